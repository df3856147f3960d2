#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "source_file.hpp"
#include "syntax.hpp"

namespace easecheck::gate {

/// A parser's position in some tokens.
class Cursor {
 public:
  explicit Cursor(const Excerpt& excerpt);

  const SourceFile& file() const { return *file_; }
  bool at_end() const { return rest_.empty(); }
  Tokens rest() const { return rest_; }
  bool sees(std::string_view spelling) const;
  bool sees(Token::Kind kind) const;
  std::size_t line() const { return at_end() ? last_line_ : rest_.front().line; }

  std::string next();
  void skip(std::size_t count) { rest_ = rest_.subspan(count); }
  bool accept(std::string_view spelling);
  void expect(std::string_view spelling);
  std::string expect_word();

  /// Reads a type such as `const std::array<float, 3>&` and returns the name of its numbers, here `float`.
  /// If no type stands here the position is then meaningless, so try it on a copy.
  std::optional<std::string> read_type();

  /// Throws `Unreadable` for the token at this position.
  [[noreturn]] void refuse() const;

  /// Calls `parse` one level deeper, and refuses nesting that would exhaust the stack.
  template <typename Parse>
  auto nested(Parse parse) {
    descend();
    auto parsed = parse();
    --depth_;
    return parsed;
  }

 private:
  void descend();
  bool skip_template_arguments();

  const SourceFile* file_;
  Tokens rest_;
  std::size_t last_line_;
  int depth_ = 0;
};

/// Reads an expression, and stops before the first token that cannot continue it.
Expression read_expression(Cursor& cursor);

/// Reads `[3]`, or `[]` as 0.
std::size_t read_array_length(Cursor& cursor);

/// Reads `a, b, c` up to and including the closing bracket.
std::vector<Expression> read_arguments(Cursor& cursor, std::string_view closing);

}  // namespace easecheck::gate
