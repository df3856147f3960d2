#include "macros.hpp"

#include <algorithm>

#include "unreadable.hpp"

namespace easecheck::gate {
namespace {

constexpr int deepest_macro = 50;
constexpr std::size_t most_macro_steps = 100'000;

/// Only a bracket that touches the name starts parameters.
bool takes_arguments(Tokens macro) {
  return macro.size() > 2 && macro[1].is("(") && closing_bracket(macro, 1) < macro.size() &&
         macro[1].spelling.data() == macro[0].spelling.data() + macro[0].spelling.size();
}

}  // namespace

Expansion::Expansion(const Excerpt& code) : file_(code.file) {
  for (Tokens rest = file_->tokens(); !rest.empty(); rest = rest.subspan(1)) {
    if (rest[0].kind == Token::Kind::macro && takes_arguments(macro_text(rest)))
      macros_.push_back(macro_text(rest));
  }
  append(code.tokens, 0);
}

void Expansion::append(Tokens code, int depth) {
  for (std::size_t i = 0; i < code.size(); ++i) {
    const auto is_named = [&](Tokens macro) { return macro[0] == code[i]; };
    const bool is_use =
        starts_with(code.subspan(i + 1), {"("}) && std::ranges::count_if(macros_, is_named) == 1;
    const std::size_t close = is_use ? closing_bracket(code, i + 1) : code.size();
    if (code[i].kind == Token::Kind::macro) {
      i += macro_text(code.subspan(i)).size();
    } else if (close == code.size()) {
      tokens_.push_back(code[i]);
    } else if (depth < deepest_macro) {
      const Tokens macro = *std::ranges::find_if(macros_, is_named);
      append(replacement(macro, code.subspan(i + 2, close - i - 2), code[i].line), depth + 1);
      i = close;
    } else {
      throw Unreadable(file_->at(code[i].line), "these macros are nested too deeply");
    }
  }
}

std::vector<Token> Expansion::replacement(Tokens macro, Tokens arguments, std::size_t line) {
  const std::size_t close = closing_bracket(macro, 1);
  const std::vector<Tokens> names = split(macro.subspan(2, close - 2), ",");
  const std::vector<Tokens> values = split(arguments, ",");
  if (names.size() != values.size())
    throw Unreadable(file_->at(line), "these are not the arguments that the macro takes");
  std::vector<Token> tokens;
  for (const Token& token : macro.subspan(close + 1)) {
    const auto name = std::ranges::find(names, token, &Tokens::front);
    for (Token next : name == names.end() ? Tokens(&token, 1) : values[name - names.begin()]) {
      if (++steps_ > most_macro_steps) throw Unreadable(file_->at(line), "these macros give too much code");
      next.line = line;
      if (tokens.size() < 2 || !tokens.back().is("##")) {
        tokens.push_back(next);
        continue;
      }
      tokens.pop_back();
      tokens.back().spelling = pasted_.emplace_back(std::string(tokens.back().spelling) += next.spelling);
    }
  }
  return tokens;
}

}  // namespace easecheck::gate
