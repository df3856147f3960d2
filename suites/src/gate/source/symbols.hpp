#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "declarations.hpp"
#include "number.hpp"
#include "syntax.hpp"

namespace easecheck::gate {

/// A call that interpreted code is about to make.
struct Call {
  std::string_view function;
  std::vector<Number> arguments;
  const SourceFile* file = nullptr;
  std::size_t line = 0;
  int depth = 0;  ///< 1 in the function that was run, 2 in one that it calls, and so on.
};

struct Function {
  struct Parameter {
    std::string_view name;
    std::string_view type_name;
    std::optional<Number::Type> type;  ///< None for a vector, an enum or a template's parameter.
    bool is_reference = false;
    Tokens fallback;  ///< The default argument.
  };

  std::vector<Parameter> parameters;
  Statement body;

  bool takes(std::size_t count) const;
};

/// What the names in some files stand for. Each is looked for, and each function parsed, once.
class Symbols {
 public:
  explicit Symbols(SourceFiles files) : files_(std::move(files)) {}

  /// The function that a call reaches, or null. Of several of that name, it is one of the caller's
  /// own type, or else the nearest above the call.
  const Definition* callee(const Call& call);

  /// Whether the call is of a function of the code's own that hides the library's of that name.
  bool hides_library(const Call& call);

  const Function& parsed(const Definition& function);

  /// A constant of the file that uses it comes before those of other files.
  const std::optional<Constant>& constant(std::string_view path, const SourceFile& user);

 private:
  const Definition* nearest(const Call& call);

  SourceFiles files_;
  std::map<const Token*, Function> parsed_;
  std::map<std::string, std::vector<Definition>, std::less<>> functions_;
  std::map<std::tuple<const SourceFile*, std::size_t, std::size_t, std::string>, const Definition*> callees_;
  std::map<std::pair<const SourceFile*, std::string>, std::optional<Constant>> constants_;
};

}  // namespace easecheck::gate
