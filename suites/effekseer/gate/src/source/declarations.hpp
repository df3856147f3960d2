// What a file of C++ or C# declares: types, functions, the members of enums, and all that some of them need.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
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
  const Token* token = nullptr;  ///< Its name.
};

/// The types defined in a file, at any depth, in order.
std::vector<Definition> types_in(const SourceFile& file);

/// Every definition of a type of this name. Forward declarations do not count.
std::vector<Definition> find_types(const SourceFiles& files, std::string_view name);

/// The functions defined in `scope`, at any depth, in order.
std::vector<Definition> functions_in(const Excerpt& scope);

/// Every definition of a function of this name.
std::vector<Definition> find_functions(const SourceFiles& files, std::string_view name);

/// The innermost type that holds a token of the file.
std::optional<Definition> type_around(const SourceFile& file, const Token& token);

/// The outermost function that this line belongs to.
std::optional<Definition> function_around(const SourceFile& file, std::size_t line);

/// What stands around a token of a C++ file.
struct Scope {
  std::string namespaces;    ///< Such as `Effekseer::SIMD`, or empty.
  std::string prefix;        ///< What makes a name there whole, such as `::Effekseer::Color::`.
  bool is_namespace = true;  ///< Whether there is nothing but namespaces.
};

Scope scope_of(const SourceFile& file, const Token& token);

/// How many tokens the attributes at the start take up.
std::size_t attributes_length(Tokens tokens);

/// Throws `Unreadable` for a definition that should be at `expected`, with the line that would name it.
[[noreturn]] void throw_missing(std::string_view name, const Place& expected);

/// What to add to the extension file if upstream's `name` has become another.
std::string rename_line(std::string_view name);

/// The only one of `definitions`. If there is none or several, throws `Unreadable`, at `expected` if none.
Definition the_only(const std::vector<Definition>& definitions, std::string_view name, const Place& expected);

/// The language key in a C# attribute: `[Key(key = "Easing_Linear")]`.
struct LanguageKey {
  std::string text;
  Place place;
};

struct Enumerator {
  std::string name;
  std::int64_t value = 0;
  Place place;
  std::optional<LanguageKey> key;
  bool has_computed_key = false;  ///< It has a key, which is not one string literal.
};

/// An enum of C++ or C#.
struct Enumeration {
  std::string name;
  Place place;
  std::vector<Enumerator> members;

  const Enumerator* find(std::string_view member) const;
};

/// The members' names, places and keys. Their values are left for a compiler to give.
Enumeration list_members(const Definition& definition);

/// Every `key = "..."` among the tokens.
std::vector<LanguageKey> language_keys_in(const Excerpt& excerpt);

/// Some declarations of a C# project with all that they need, so that they compile without the rest of it.
struct CsharpSlice {
  std::vector<std::string> sources;  ///< They leave out the attributes.
  std::string digest;                ///< Of the tokens.
};

/// Takes each type and member of these names, then each whose name one of those uses, and so on. Too much is
/// harmless, and too little does not compile. Throws `Unreadable` for one that depends on the build.
CsharpSlice slice_csharp(const SourceFiles& files, const std::set<std::string>& names);

}  // namespace easecheck::gate
