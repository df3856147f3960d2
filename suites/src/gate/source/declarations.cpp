#include "declarations.hpp"

#include <algorithm>
#include <array>

#include "unreadable.hpp"

namespace easecheck::gate {
namespace {

/// Words that may stand before `(...) {` without naming a function.
constexpr std::array<std::string_view, 12> statement_words = {"if",     "for",       "foreach",  "while",
                                                              "switch", "catch",     "using",    "lock",
                                                              "fixed",  "constexpr", "noexcept", "alignas"};

bool is_type_keyword(const Token& token) {
  return token.is("struct") || token.is("class") || token.is("enum") || token.is("union");
}

/// The tokens inside the bracket at `open`, if it is closed.
std::optional<Tokens> inside_bracket(Tokens tokens, std::size_t open) {
  const std::size_t close = closing_bracket(tokens, open);
  if (close >= tokens.size()) return std::nullopt;
  return tokens.subspan(open + 1, close - open - 1);
}

/// The index of the first brace, semicolon or `=` from `start`, or the size.
std::size_t end_of_head(Tokens tokens, std::size_t start) {
  std::size_t end = start;
  while (end < tokens.size() && !tokens[end].is("{") && !tokens[end].is(";") && !tokens[end].is("=")) ++end;
  return end;
}

std::optional<Definition> type_at(const SourceFile& file, std::size_t keyword) {
  const Tokens tokens = file.tokens();
  std::size_t at = keyword + 1;
  if (starts_with(tokens.subspan(at), {"[", "["}))
    at = std::min(closing_bracket(tokens, at) + 1, tokens.size());
  if (starts_with(tokens.subspan(at), {"alignas", "("})) at = closing_bracket(tokens, at + 1) + 1;
  if (at + 1 >= tokens.size() || tokens[at].kind != Token::Kind::word) return std::nullopt;
  if (!tokens[at + 1].is("{") && !tokens[at + 1].is(":") && !tokens[at + 1].is("final")) return std::nullopt;
  const std::size_t open = end_of_head(tokens, at);
  if (open == tokens.size() || !tokens[open].is("{")) return std::nullopt;
  const std::optional<Tokens> body = inside_bracket(tokens, open);
  if (!body) return std::nullopt;
  const Tokens head = tokens.subspan(keyword + 1, open - keyword - 1);
  return Definition{std::string(tokens[at].spelling), file.at(tokens[at].line), head, {&file, *body}};
}

/// Skips `const`, `noexcept`, `-> float` and the like after a parameter list.
std::size_t after_specifiers(Tokens tokens, std::size_t start) {
  std::size_t at = start;
  while (at < tokens.size() &&
         (tokens[at].kind == Token::Kind::word || tokens[at].is("->") || tokens[at].is("::"))) {
    ++at;
  }
  return at;
}

bool holds_line(const Definition& definition, std::size_t line) {
  const Tokens body = definition.body.tokens;
  return !body.empty() && body.front().line <= line && line <= body.back().line;
}

/// Whether the name at `at` ends `const T name`, `T const name` or `constexpr T name`.
bool is_declared_constant(Tokens tokens, std::size_t at) {
  return at >= 2 &&
         (tokens[at - 1].is("const") || tokens[at - 2].is("const") || tokens[at - 2].is("constexpr") ||
          tokens[at - 2].is("readonly") || tokens[at - 2].is("static"));
}

std::optional<Constant> constant_at(const SourceFile& file, std::size_t at) {
  const Tokens tokens = file.tokens();
  const Tokens after = tokens.subspan(at + 1);
  if (at > 0 && tokens[at - 1].kind == Token::Kind::macro) {
    const Tokens text = macro_text(tokens.subspan(at - 1));
    return text.empty() ? std::nullopt : std::optional(Constant{{&file, text.subspan(1)}});
  }
  const bool has_sign = starts_with(after, {"="});
  if (!is_declared_constant(tokens, at) || !(has_sign || starts_with(after, {"{"}))) return std::nullopt;
  const Token* semicolon = find_token(after, ";");
  if (semicolon == nullptr || function_around(file, tokens[at].line)) return std::nullopt;
  return Constant{{&file, Tokens(&after[has_sign ? 1 : 0], semicolon)},
                  tokens[at - (tokens[at - 1].is("const") ? 2 : 1)].spelling};
}

}  // namespace

std::vector<Definition> types_in(const SourceFile& file) {
  std::vector<Definition> types;
  const Tokens tokens = file.tokens();
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (auto type = is_type_keyword(tokens[i]) ? type_at(file, i) : std::nullopt)
      types.push_back(std::move(*type));
  }
  return types;
}

std::vector<Definition> find_types(const SourceFiles& files, std::string_view name) {
  std::vector<Definition> types;
  for (const SourceFile* file : files) {
    if (file->tokens_if_it_has(name).empty()) continue;
    for (Definition& type : types_in(*file)) {
      if (type.name == name) types.push_back(std::move(type));
    }
  }
  return types;
}

std::optional<Definition> function_at(const Excerpt& scope, std::size_t at) {
  const Tokens tokens = scope.tokens;
  const Token& name = tokens[at];
  if (name.kind != Token::Kind::word) return std::nullopt;
  const bool is_lambda = starts_with(tokens.subspan(at + 1), {"=", "["});
  const std::size_t list = is_lambda ? std::min(closing_bracket(tokens, at + 2) + 1, tokens.size()) : at + 1;
  if (!starts_with(tokens.subspan(list), {"("}) || std::ranges::count(statement_words, name.spelling) > 0 ||
      (at > 0 && tokens[at - 1].is("new"))) {
    return std::nullopt;
  }
  const std::optional<Tokens> parameters = inside_bracket(tokens, list);
  if (!parameters) return std::nullopt;
  const std::size_t open = after_specifiers(tokens, list + parameters->size() + 2);
  Definition function{std::string(name.spelling), scope.file->at(name.line), *parameters, {scope.file}};
  if (at > 0) function.result = tokens[at - 1].spelling;
  if (function.result == "auto") function.result = tokens[open - 1].spelling;
  if (starts_with(tokens.subspan(open), {"=>"})) {
    const Tokens rest = tokens.subspan(open + 1);
    function.body.tokens = rest.first(statement_end(rest));
    function.is_expression = true;
    return function.body.tokens.size() < rest.size() ? std::optional(function) : std::nullopt;
  }
  const auto body = starts_with(tokens.subspan(open), {"{"}) ? inside_bracket(tokens, open) : std::nullopt;
  if (!body) return std::nullopt;
  function.body.tokens = *body;
  return function;
}

std::vector<Definition> functions_in(const Excerpt& scope) {
  std::vector<Definition> functions;
  for (std::size_t i = 0; i < scope.tokens.size(); ++i) {
    if (auto function = function_at(scope, i)) functions.push_back(std::move(*function));
  }
  return functions;
}

std::vector<Definition> find_functions(const SourceFiles& files, std::string_view name) {
  std::vector<Definition> functions;
  for (const SourceFile* file : files) {
    const Excerpt scope{file, file->tokens_if_it_has(name)};
    for (std::size_t i = 0; i < scope.tokens.size(); ++i) {
      if (auto function = scope.tokens[i].is(name) ? function_at(scope, i) : std::nullopt) {
        functions.push_back(std::move(*function));
      }
    }
  }
  return functions;
}

std::optional<Definition> type_around(const SourceFile& file, std::size_t line) {
  std::optional<Definition> innermost;
  for (Definition& type : types_in(file)) {
    if (holds_line(type, line)) innermost = std::move(type);
  }
  return innermost;
}

std::optional<Definition> function_around(const SourceFile& file, std::size_t line) {
  for (Definition& function : functions_in({&file, file.tokens()})) {
    if (holds_line(function, line)) return std::move(function);
  }
  return std::nullopt;
}

std::optional<Constant> find_constant(const SourceFiles& files, std::string_view name) {
  std::optional<Constant> first;
  for (const SourceFile* file : files) {
    const Tokens tokens = file->tokens_if_it_has(name);
    for (std::size_t i = 0; i < tokens.size(); ++i) {
      const auto constant = tokens[i].is(name) ? constant_at(*file, i) : std::nullopt;
      if (constant && first && !std::ranges::equal(constant->value.tokens, first->value.tokens))
        throw Unreadable(file->at(tokens[i].line),
                         "`" + std::string(name) + "` is given a second value here");
      if (constant) first = constant;
    }
    if (first) break;
  }
  return first;
}

void throw_missing(std::string_view name, const Place& expected) {
  throw Unreadable(expected, "no whole definition of `" + std::string(name) + "` is here");
}

Definition the_only(const std::vector<Definition>& definitions, std::string_view name,
                    const Place& expected) {
  const std::string quoted = "`" + std::string(name) + "`";
  if (definitions.empty()) throw_missing(name, expected);
  if (definitions.size() > 1) {
    throw Unreadable(definitions[1].place, quoted + " is also defined at " +
                                               place_text(definitions[0].place) +
                                               ", and which one counts depends on the build");
  }
  return definitions.front();
}

}  // namespace easecheck::gate
