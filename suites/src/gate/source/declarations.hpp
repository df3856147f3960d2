#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "source_file.hpp"

namespace easecheck::gate {

/// The definition of an enum, struct, class or function.
struct Definition {
  std::string name;
  Place place;
  /// Of a type, what stands between its keyword and its body; of a function, its parameters.
  Tokens head;
  Excerpt body;
  std::string_view result;     ///< Of a function, the last word of its return type.
  bool is_expression = false;  ///< Whether the body is that of C#'s `=> value;`.
};

/// The types defined in a file, at any depth, in order.
std::vector<Definition> types_in(const SourceFile& file);

/// Every definition of a type of this name. Forward declarations do not count.
std::vector<Definition> find_types(const SourceFiles& files, std::string_view name);

/// The function or named lambda whose name is the token `at`, if it is one.
std::optional<Definition> function_at(const Excerpt& scope, std::size_t at);

/// The functions defined in `scope`, at any depth, in order.
std::vector<Definition> functions_in(const Excerpt& scope);

/// Every definition of a function of this name.
std::vector<Definition> find_functions(const SourceFiles& files, std::string_view name);

/// The innermost type, and the outermost function, whose body holds this line.
std::optional<Definition> type_around(const SourceFile& file, std::size_t line);
std::optional<Definition> function_around(const SourceFile& file, std::size_t line);

struct Constant {
  Excerpt value;
  std::string_view type;  ///< Empty for a macro.
};

/// `const T name = value;` outside any function, or `#define name value`. Throws `Unreadable`
/// if the file that has it gives it two values.
std::optional<Constant> find_constant(const SourceFiles& files, std::string_view name);

/// Throws `Unreadable` for a definition that should be at `expected`.
[[noreturn]] void throw_missing(std::string_view name, const Place& expected);

/// The only one of `definitions`. If there is none or several, throws `Unreadable`, at `expected` if none.
Definition the_only(const std::vector<Definition>& definitions, std::string_view name, const Place& expected);

}  // namespace easecheck::gate
