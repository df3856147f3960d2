// The tokens of CSS that an easing function is written in.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace easecheck::css {

struct Quantity {
  double value = 0;
  bool is_integer = false;  ///< As it is written: 2.0 is not.
  bool is_percentage = false;
};

/// Each call first passes over white space and comments. Letter case does not matter.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : rest_(text) {}

  bool at_end();
  bool take(char mark);

  /// In lower case, with the bracket if it opens a function. Empty if none is next.
  std::string name();

  /// Throws CannotJudge for a function in its place, such as calc(), and for a number past our limit.
  std::optional<Quantity> quantity();

 private:
  std::string_view rest_;
};

}  // namespace easecheck::css
