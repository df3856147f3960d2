// The extension file has its own tokens. Those of platform/tokens.hpp are C's, in which `t // 2` ends in a
// comment, `2t` is a number and a line end means nothing.
#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include "platform/error.hpp"

namespace easecheck::extension {

struct Token {
  enum class Kind { name, number, symbol, line_end, file_end };

  Kind kind = Kind::file_end;
  std::string_view spelling;  ///< It points into the text, and so gives the token's place.
};

/// The tokens of a text, one at a time. Comments are left out, and so are line ends inside brackets.
class Scanner {
 public:
  Scanner(std::string_view text, std::string_view file_name) : text_(text), file_name_(file_name) { next(); }

  const Token& peek() const { return token_; }
  bool sees(std::string_view spelling) const { return token_.spelling == spelling; }
  bool sees(Token::Kind kind) const { return token_.kind == kind; }

  /// Whether `keyword` comes next, and a name after it. No expression starts so, and so a formula may still
  /// give its own meaning to the word.
  bool sees_line_of(std::string_view keyword) const {
    Scanner ahead = *this;
    return ahead.accept(keyword) && ahead.sees(Token::Kind::name) && !ahead.sees("if") &&
           !ahead.sees("otherwise");
  }

  Token next() { return std::exchange(token_, scan()); }

  bool accept(std::string_view spelling) {
    if (!sees(spelling)) return false;
    next();
    return true;
  }

  /// Takes the next token, or fails with "expected `what`".
  Token expect(Token::Kind kind, std::string_view what) {
    if (!sees(kind)) fail_expecting(what);
    return next();
  }

  void expect(std::string_view spelling) {
    if (!accept(spelling)) fail_expecting(fmt::format("`{}`", spelling));
  }

  void skip_line_ends() {
    while (sees(Token::Kind::line_end)) next();
  }

  void end_line() {
    if (!sees(Token::Kind::file_end)) expect(Token::Kind::line_end, "the end of the line");
    skip_line_ends();
  }

  std::size_t line_of(const Token& token) const { return 1 + std::ranges::count(before(token), '\n'); }

  template <class... Values>
  [[noreturn]] void fail(const Token& at, fmt::format_string<Values...> message, Values&&... values) const {
    const std::size_t line_start = before(at).rfind('\n') + 1;
    throw Error(fmt::format("{}:{}:{}: {}", file_name_, line_of(at), before(at).size() - line_start + 1,
                            fmt::format(message, std::forward<Values>(values)...)));
  }

  [[noreturn]] void fail_expecting(std::string_view what) const {
    if (sees(Token::Kind::line_end)) fail(token_, "expected {}, found the end of the line", what);
    if (sees(Token::Kind::file_end)) fail(token_, "expected {}, found the end of the file", what);
    fail(token_, "expected {}, found `{}`", what, token_.spelling);
  }

 private:
  static constexpr std::string_view digits = "0123456789";
  static constexpr std::string_view name_characters =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789";
  static constexpr std::string_view symbols[] = {"<=", ">=", "==", "!=", "**", "<", ">", "=",
                                                 "+",  "-",  "*",  "/",  "^",  "(", ")", ","};

  std::string_view before(const Token& token) const { return {text_.data(), token.spelling.data()}; }

  bool has_at(std::size_t index, std::string_view characters) const {
    return index < rest_.size() && characters.find(rest_[index]) != std::string_view::npos;
  }

  std::size_t end_of_run(std::size_t start, std::string_view characters) const {
    return std::min(rest_.find_first_not_of(characters, start), rest_.size());
  }

  std::size_t number_length() const {
    std::size_t length = end_of_run(0, digits);
    if (has_at(length, ".")) length = end_of_run(length + 1, digits);
    const std::size_t exponent = length + (has_at(length + 1, "+-") ? 2 : 1);
    return has_at(length, "eE") && has_at(exponent, digits) ? end_of_run(exponent, digits) : length;
  }

  std::string_view take(std::size_t length) {
    const std::string_view taken = rest_.substr(0, length);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  Token scan() {
    using Kind = Token::Kind;
    while (has_at(0, open_brackets_ > 0 ? " \t\r#\n" : " \t\r#"))
      take(rest_[0] == '#' ? rest_.find('\n') : 1);
    if (rest_.empty()) return {Kind::file_end, rest_};
    const char first = rest_[0];
    if (first == '\n') return {Kind::line_end, take(1)};
    if (has_at(first == '.' ? 1 : 0, digits)) return {Kind::number, take(number_length())};
    if (has_at(0, name_characters)) return {Kind::name, take(end_of_run(0, name_characters))};
    if (first == '(') ++open_brackets_;
    if (first == ')') --open_brackets_;
    for (const std::string_view symbol : symbols) {
      if (rest_.starts_with(symbol)) return {Kind::symbol, take(symbol.size())};
    }
    const Token stray{Kind::symbol, take(1)};
    if (first > ' ' && first <= '~') fail(stray, "`{}` has no meaning here", first);
    fail(stray, "formulas are written in ASCII (pi, -, *, <=), and this character is not");
  }

  std::string_view text_;
  std::string_view file_name_;
  std::string_view rest_ = text_;
  int open_brackets_ = 0;
  Token token_;
};

}  // namespace easecheck::extension
