#include "cursor.hpp"

#include "unreadable.hpp"

namespace easecheck::gate {
namespace {

constexpr std::size_t most_tokens = 10'000;
constexpr int deepest_nesting = 300;

}  // namespace

Cursor::Cursor(const Excerpt& excerpt)
    : file_(excerpt.file), rest_(excerpt.tokens), last_line_(rest_.empty() ? 0 : rest_.back().line) {
  if (rest_.size() > most_tokens) {
    throw Unreadable(file_->at(line()),
                     "this code is longer than the limit of " + std::to_string(most_tokens) + " tokens");
  }
}

bool Cursor::sees(std::string_view spelling) const { return starts_with(rest_, {spelling}); }

bool Cursor::sees(Token::Kind kind) const { return !at_end() && rest_.front().kind == kind; }

std::string Cursor::next() {
  if (at_end()) refuse();
  std::string spelling(rest_.front().spelling);
  rest_ = rest_.subspan(1);
  return spelling;
}

bool Cursor::accept(std::string_view spelling) {
  const bool seen = sees(spelling);
  if (seen) next();
  return seen;
}

void Cursor::expect(std::string_view spelling) {
  if (!accept(spelling)) refuse();
}

std::string Cursor::expect_word() {
  if (!sees(Token::Kind::word)) refuse();
  return next();
}

std::optional<std::string> Cursor::read_type() {
  while (accept("const") || accept("constexpr") || accept("static")) {
  }
  std::string name;
  do {
    if (!sees(Token::Kind::word)) return std::nullopt;
    name = next();
  } while (accept("::") || accept("."));
  if (name == "unsigned") accept("int");
  if (name == "array" && sees("<") && rest_.size() > 1) name = rest_[1].spelling;
  if (sees("<") && !skip_template_arguments()) return std::nullopt;
  if (starts_with(rest_, {"[", "]"})) rest_ = rest_.subspan(2);
  while (accept("const") || accept("&") || accept("&&")) {
  }
  return name;
}

bool Cursor::skip_template_arguments() {
  int open = 0;
  while (!at_end() && !sees(";")) {
    const std::string spelling = next();
    open += spelling == "<" ? 1 : 0;
    open -= spelling == ">" || spelling == ">>" ? static_cast<int>(spelling.size()) : 0;
    if (open <= 0) return true;
  }
  return false;
}

void Cursor::refuse() const {
  const Place place = file_->at(line());
  if (at_end()) throw Unreadable(place, "the code ends unexpectedly");
  const std::string spelling(sees(Token::Kind::macro) ? "#define" : rest_.front().spelling);
  if (sees(Token::Kind::condition)) {
    throw Unreadable(place, "what `" + spelling + "` selects depends on the build");
  }
  throw Unreadable(place, "`" + spelling + "` is not understood here");
}

void Cursor::descend() {
  if (++depth_ > deepest_nesting) {
    throw Unreadable(file_->at(line()), "this code is nested deeper than the limit of " +
                                            std::to_string(deepest_nesting) + " levels");
  }
}

}  // namespace easecheck::gate
