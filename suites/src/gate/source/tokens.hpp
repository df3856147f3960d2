#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace easecheck::gate {

/// A token of C++, C# or a shader language: their lexical rules differ too little to matter here.
struct Token {
  enum class Kind {
    word,
    number,
    text,  ///< A string or character literal; `spelling` is what stands between the quotes.
    symbol,
    condition,  ///< An `#if`, `#else` or `#endif` line whose outcome depends on the build.
    macro,      ///< A `#define`. `spelling` is the rest of the directive, whose tokens follow.
  };

  Kind kind;
  std::string_view spelling;
  std::size_t line;

  /// Whether this is the given word or symbol, and not a string that holds it.
  bool is(std::string_view word_or_symbol) const {
    return kind != Kind::text && kind != Kind::macro && spelling == word_or_symbol;
  }

  /// Tokens are equal wherever they stand.
  friend bool operator==(const Token& a, const Token& b) {
    return a.kind == b.kind && (a.kind == Kind::macro || a.spelling == b.spelling);
  }
};

using Tokens = std::span<const Token>;

/// The tokens point into `text`. Comments, code under `#if 0` and directives that cannot change a
/// value (`#include`, `#pragma`, `#region`) are left out. Any text has tokens: nothing is refused.
std::vector<Token> tokenize(std::string_view text);

/// The name and what follows it, of the `#define` that is the first of the tokens.
Tokens macro_text(Tokens tokens);

/// The first token that is this word or symbol, or null.
const Token* find_token(Tokens tokens, std::string_view spelling);

/// Whether `tokens` begins with these words and symbols.
bool starts_with(Tokens tokens, std::initializer_list<std::string_view> spellings);

/// The index of the bracket that closes the one at `open`, or the size if it is never closed.
std::size_t closing_bracket(Tokens tokens, std::size_t open);

/// The index of the first `;` outside brackets, or of a bracket that closes none, or else the size.
std::size_t statement_end(Tokens tokens);

/// The runs between the separators that stand outside all brackets. Empty runs are dropped.
std::vector<Tokens> split(Tokens tokens, std::string_view separator);

}  // namespace easecheck::gate
