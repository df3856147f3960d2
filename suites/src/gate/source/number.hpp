#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

namespace easecheck::gate {

class SourceFile;

/// A number of C++ or C#. Its type decides how arithmetic rounds, and that `4 / 11` is 0.
struct Number {
  enum class Type { integer, binary32, binary64 };  // In the order of promotion.

  double value = 0;
  Type type = Type::integer;

  // The arithmetic that computed it, if any did: the line to show when it is wrong.
  const SourceFile* file = nullptr;
  std::size_t line = 0;

  static Number of(float x) { return {static_cast<double>(x), Type::binary32}; }

  /// The value after a cast.
  Number as(Type target) const;
  bool is_true() const { return value != 0; }
};

// Each of these returns nothing for a spelling that it does not know.

std::optional<Number::Type> arithmetic_type(std::string_view name);

/// C++ reads `010` as eight, C# as ten.
std::optional<Number> parse_literal(std::string_view literal, bool has_octal);

std::optional<Number> apply_operator(std::string_view symbol, Number left, Number right);

/// `M_PI`, `Math.PI`, `true` and the like.
std::optional<Number> library_constant(std::string_view path);

/// `sinf`, `std::pow`, `Math.Tan` and the like.
std::optional<Number> library_function(std::string_view path, std::span<const Number> arguments);

}  // namespace easecheck::gate
