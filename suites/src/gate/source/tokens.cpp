#include "tokens.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <string>

namespace easecheck::gate {
namespace {

constexpr std::array<std::string_view, 20> two_character_symbols = {
    "::", "->", "==", "!=", "<=", ">=", "&&", "||", "<<", ">>",
    "+=", "-=", "*=", "/=", "|=", "&=", "++", "--", "=>", "##"};

bool is_digit(char c) { return c >= '0' && c <= '9'; }

bool is_word_character(char c) {
  const auto byte = static_cast<unsigned char>(c);
  return std::isalnum(byte) != 0 || c == '_' || byte >= 0x80;
}

class Lexer {
 public:
  explicit Lexer(std::string_view text) : rest_(text) {}

  std::vector<Token> run() {
    while (!rest_.empty()) read_next();
    return std::move(tokens_);
  }

 private:
  /// The state of one open `#if`.
  enum class Branch { depends_on_build, taken, not_yet_taken, finished };

  void read_next() {
    const char first = rest_.front();
    if (std::isspace(static_cast<unsigned char>(first)) != 0 || first == '\\') {
      take(1);
    } else if (rest_.starts_with("//")) {
      take(rest_.find('\n'));
    } else if (rest_.starts_with("/*")) {
      take(2);
      take_through("*/");
    } else if (first == '#' && rest_.size() <= after_macro_) {
      read_directive();
    } else if (rest_.starts_with("R\"")) {
      read_raw_string();
    } else if (rest_.starts_with("@\"")) {
      take(1);
      read_verbatim_string();
    } else if (first == '"' || first == '\'') {
      read_string(first);
    } else if (is_digit(first) || (first == '.' && is_digit(at(1)))) {
      emit(Token::Kind::number, number_length());
    } else if (is_word_character(first)) {
      emit(Token::Kind::word, word_length());
    } else {
      emit(Token::Kind::symbol, symbol_length());
    }
  }

  char at(std::size_t index) const { return index < rest_.size() ? rest_[index] : '\0'; }

  std::string_view take(std::size_t length) {
    const std::string_view taken = rest_.substr(0, length);
    rest_.remove_prefix(taken.size());
    line_ += static_cast<std::size_t>(std::ranges::count(taken, '\n'));
    return taken;
  }

  void take_through(std::string_view terminator) {
    take(rest_.find(terminator));
    take(terminator.size());
  }

  void emit(Token::Kind kind, std::size_t length) {
    const std::size_t line = line_;
    const std::string_view spelling = take(length);
    if (left_out_ == 0) tokens_.push_back({kind, spelling, line});
  }

  std::size_t word_length() const {
    std::size_t length = 0;
    while (is_word_character(at(length))) ++length;
    return length;
  }

  std::size_t symbol_length() const {
    return std::ranges::count(two_character_symbols, rest_.substr(0, 2)) > 0 ? 2 : 1;
  }

  std::size_t number_length() const {
    const bool hexadecimal = at(1) == 'x' || at(1) == 'X';
    const char exponent = hexadecimal ? 'p' : 'e';
    std::size_t length = 1;
    for (;; ++length) {
      const char c = at(length);
      const bool after_exponent = std::tolower(static_cast<unsigned char>(at(length - 1))) == exponent;
      const bool is_sign = after_exponent && (c == '+' || c == '-');
      if (!is_word_character(c) && c != '.' && c != '\'' && !is_sign) return length;
    }
  }

  void read_string(char quote) {
    take(1);
    std::size_t length = 0;
    while (length < rest_.size() && at(length) != quote && at(length) != '\n') {
      length += at(length) == '\\' ? 2U : 1U;
    }
    emit(Token::Kind::text, length);
    take(1);
  }

  /// C#'s `@"..."`, where a backslash is itself and a quote is doubled.
  void read_verbatim_string() {
    take(1);
    std::size_t length = 0;
    while (length < rest_.size() && (at(length) != '"' || at(length + 1) == '"')) {
      length += at(length) == '"' ? 2U : 1U;
    }
    emit(Token::Kind::text, length);
    take(1);
  }

  void read_raw_string() {
    take(2);
    const std::string terminator = ")" + std::string(take(rest_.find('('))) + "\"";
    take(1);
    emit(Token::Kind::text, rest_.find(terminator));
    take(terminator.size());
  }

  std::string_view take_directive_word() {
    take(rest_.find_first_not_of(" \t"));
    return take(word_length());
  }

  /// What is left of a directive's line, up to a comment.
  std::string_view take_directive_rest() {
    take(rest_.find_first_not_of(" \t"));
    std::string_view line = rest_.substr(0, rest_.find('\n'));
    line = line.substr(0, std::min(line.find("//"), line.find("/*")));
    return take(line.find_last_not_of(" \t\r") + 1);
  }

  std::size_t continued_line_length() const {
    std::size_t end = rest_.find('\n');
    while (end != std::string_view::npos &&
           (rest_.substr(0, end).ends_with('\\') || rest_.substr(0, end).ends_with("\\\r")))
      end = rest_.find('\n', end + 1);
    return end;
  }

  void read_directive() {
    const std::string_view start = rest_;
    take(1);
    const std::string_view name = take_directive_word();
    if (name == "define") {
      const std::string_view text = rest_.substr(0, continued_line_length());
      after_macro_ = rest_.size() - text.size();
      if (left_out_ == 0) tokens_.push_back({Token::Kind::macro, text, line_});
      return;
    }
    const std::string_view argument = take_directive_rest();
    if (follow_condition(name, argument) && left_out_ == 0) {
      const std::string_view line = start.substr(0, start.size() - rest_.size());
      tokens_.push_back({Token::Kind::condition, line, line_});
    }
  }

  /// Tracks `#if 0` and `#if 1`. Returns whether the directive depends on the build.
  bool follow_condition(std::string_view name, std::string_view argument) {
    if (name.starts_with("if")) {
      branches_.push_back(Branch::not_yet_taken);
      ++left_out_;
    } else if (branches_.empty() || !(name.starts_with("el") || name == "endif")) {
      return false;
    }
    Branch& branch = branches_.back();
    left_out_ -= is_left_out(branch) ? 1 : 0;
    if (name != "endif") {
      branch = next_branch(branch, name == "else" ? "1" : argument);
      left_out_ += is_left_out(branch) ? 1 : 0;
    }
    const bool depends_on_build = branch == Branch::depends_on_build;
    if (name == "endif") branches_.pop_back();
    return depends_on_build;
  }

  static bool is_left_out(Branch branch) {
    return branch == Branch::not_yet_taken || branch == Branch::finished;
  }

  static Branch next_branch(Branch branch, std::string_view condition) {
    if (branch != Branch::not_yet_taken) {
      return branch == Branch::depends_on_build ? branch : Branch::finished;
    }
    if (condition == "0" || condition == "false") return Branch::not_yet_taken;
    return condition == "1" || condition == "true" ? Branch::taken : Branch::depends_on_build;
  }

  std::string_view rest_;
  std::size_t line_ = 1;
  std::size_t after_macro_ = std::string_view::npos;  ///< How much text follows the last `#define`.
  std::vector<Branch> branches_;
  int left_out_ = 0;  ///< How many of the open branches leave the present text out.
  std::vector<Token> tokens_;
};

int bracket_step(const Token& token) {
  if (token.kind != Token::Kind::symbol) return 0;
  if (token.is("(") || token.is("[") || token.is("{")) return 1;
  return token.is(")") || token.is("]") || token.is("}") ? -1 : 0;
}

}  // namespace

std::vector<Token> tokenize(std::string_view text) { return Lexer(text).run(); }

Tokens macro_text(Tokens tokens) {
  const std::string_view text = tokens.front().spelling;
  const auto is_after = [&](const Token& token) {
    return token.spelling.data() >= text.data() + text.size();
  };
  return {tokens.begin() + 1, std::ranges::find_if(tokens.subspan(1), is_after)};
}

const Token* find_token(Tokens tokens, std::string_view spelling) {
  const auto found = std::ranges::find_if(tokens, [&](const Token& token) { return token.is(spelling); });
  return found == tokens.end() ? nullptr : &*found;
}

bool starts_with(Tokens tokens, std::initializer_list<std::string_view> spellings) {
  return tokens.size() >= spellings.size() &&
         std::ranges::equal(tokens.first(spellings.size()), spellings, &Token::is);
}

std::size_t closing_bracket(Tokens tokens, std::size_t open) {
  int depth = 0;
  for (std::size_t i = open; i < tokens.size(); ++i) {
    depth += bracket_step(tokens[i]);
    if (depth == 0) return i;
  }
  return tokens.size();
}

std::size_t statement_end(Tokens tokens) {
  int depth = 0;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    depth += bracket_step(tokens[i]);
    if (depth < 0 || (depth == 0 && tokens[i].is(";"))) return i;
  }
  return tokens.size();
}

std::vector<Tokens> split(Tokens tokens, std::string_view separator) {
  std::vector<Tokens> runs;
  std::size_t start = 0;
  int depth = 0;
  for (std::size_t i = 0; i <= tokens.size(); ++i) {
    if (i < tokens.size() && (depth > 0 || !tokens[i].is(separator))) {
      depth += bracket_step(tokens[i]);
      continue;
    }
    if (i > start) runs.push_back(tokens.subspan(start, i - start));
    start = i + 1;
  }
  return runs;
}

}  // namespace easecheck::gate
