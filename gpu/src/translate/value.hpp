// The types of the translated part of Metal and WGSL, and their conversions. Every conversion is written out
// in the GLSL, so that none of GLSL's own rules comes into play.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "gpu/source.hpp"

namespace easecheck::gpu {

/// Thrown for whatever is not on the list. The translation of the declaration adds the line.
struct Untranslated {
  std::string what;
};

/// In an operation, the later one wins. The abstract ones are WGSL's literals and constants.
enum class Scalar { none, boolean, abstract_integer, integer, natural, abstract_real, half, real };

/// A scalar, or a vector of floating-point numbers.
struct ValueType {
  Scalar scalar = Scalar::none;
  std::uint32_t width = 1;

  bool operator==(const ValueType&) const = default;
  bool is_floating() const { return scalar >= Scalar::abstract_real; }
  bool is_whole() const { return scalar > Scalar::boolean && !is_floating(); }
  ValueType concrete() const;
  std::string glsl() const;
};

struct Value {
  ValueType type;
  std::string text;                   ///< GLSL that can be an operand as it is.
  std::optional<std::int64_t> whole;  ///< Of an integer that is known to be constant.
  std::size_t variable = 0;           ///< If it can be assigned to: the number of its variable.
  bool is_pointer = false;            ///< Then the rest describes what it points to.
};

Value read_literal(const std::string& text, Language language);
Value whole_value(std::int64_t number, Scalar scalar);

/// A conversion that the source writes out.
Value cast(const Value& value, ValueType to, Language language);

/// One that the language makes by itself, as in an assignment.
Value convert(const Value& value, ValueType to, Language language);

/// Brings the operands of one operation to their common type, and at least to `least` if they are abstract.
ValueType unify(std::span<Value> operands, Language language, Scalar least = Scalar::none);

/// `float3(a, b)` or `vec3(a, b)`. The type's scalar is `none` where WGSL leaves it to the arguments.
Value construct(ValueType type, std::span<const Value> arguments, Language language);

}  // namespace easecheck::gpu
