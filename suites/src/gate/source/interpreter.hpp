#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "symbols.hpp"

namespace easecheck::gate {

/// Runs easing code straight from its source, so that what it computes is judged and not how it is
/// written. Code outside `syntax.hpp`, an unknown name or an endless loop throws `Unreadable`.
class Interpreter {
 public:
  /// Sees each call of the code's own functions, and may answer in the function's place.
  using StandIn = std::function<std::optional<Number>(const Call&)>;

  struct Outcome {
    std::vector<Number> returned;    ///< None, one, or the elements of a returned array.
    std::vector<Number> parameters;  ///< As the function left them.
    bool assertion_failed = false;   ///< Or the code threw or aborted.
  };

  /// Functions and constants are looked for in these files.
  explicit Interpreter(SourceFiles files) : symbols_(std::move(files)) {}

  /// Gives a value to a member variable, by its path, or to an enumerator, by its last name.
  void define(const std::string& name, Number value) { globals_[name] = value; }

  void define_array(const std::string& name, std::vector<Number> elements) {
    arrays_[name] = std::move(elements);
  }

  Outcome run(const Definition& function, const std::vector<Number>& arguments, const StandIn& stand_in = {});
  Number evaluate(const Excerpt& expression);

  Symbols& symbols() { return symbols_; }

 private:
  class Run;

  Symbols symbols_;
  std::map<std::string, Number, std::less<>> globals_;
  std::map<std::string, std::vector<Number>, std::less<>> arrays_;
};

/// The line that computed a number, or `otherwise` if it was only handed on.
inline Place origin(const Number& number, const Place& otherwise) {
  return number.file == nullptr ? otherwise : number.file->at(number.line);
}

}  // namespace easecheck::gate
