#include "css/scanner.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>

#include "reference/cannot_judge.hpp"
#include "reference/css/easing.hpp"

namespace easecheck::css {

bool Scanner::at_end() {
  while (true) {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\n\r\f"), rest_.size()));
    if (!rest_.starts_with("/*")) return rest_.empty();
    const std::size_t close = rest_.find("*/", 2);
    rest_.remove_prefix(close == std::string_view::npos ? rest_.size() : close + 2);
  }
}

bool Scanner::take(char mark) {
  if (at_end() || rest_.front() != mark) return false;
  rest_.remove_prefix(1);
  return true;
}

std::string Scanner::name() {
  std::string word;
  if (at_end()) return word;
  for (const unsigned char c : rest_) {
    if (c == '\\') throw CannotJudge("easecheck does not read the escapes of CSS");
    if (std::isalpha(c) == 0 && c != '-' && (c != '(' || word.empty())) break;
    word += static_cast<char>(std::tolower(c));
    if (c == '(') break;
  }
  rest_.remove_prefix(word.size());
  return word;
}

std::optional<Quantity> Scanner::quantity() {
  if (const std::string function = Scanner(*this).name(); function.ends_with('('))
    throw CannotJudge("easecheck does not evaluate " + function.substr(0, 40) + ") in an easing function");
  if (at_end()) return std::nullopt;
  std::size_t end = 0;
  const auto one_of = [&](std::string_view marks) {
    const bool found = end < rest_.size() && marks.find(rest_[end]) != std::string_view::npos;
    end += found ? 1 : 0;
    return found;
  };
  const auto digits = [&] {
    const std::size_t first = end;
    end = std::min(rest_.find_first_not_of("0123456789", end), rest_.size());
    return end > first;
  };
  one_of("+-");
  const bool has_whole = digits();
  const std::size_t whole_end = end;
  if (one_of(".") ? !digits() : !has_whole) return std::nullopt;
  if (one_of("eE")) {
    one_of("+-");
    if (!digits()) return std::nullopt;
  }
  Quantity found{.is_integer = end == whole_end};
  const auto read =
      std::from_chars(rest_.data() + (rest_[0] == '+' ? 1 : 0), rest_.data() + end, found.value);
  if (read.ec != std::errc() || std::abs(found.value) > largest_number)
    throw CannotJudge("a number of an easing function is too large or too small for easecheck");
  found.is_percentage = one_of("%");
  rest_.remove_prefix(end);
  return found;
}

}  // namespace easecheck::css
