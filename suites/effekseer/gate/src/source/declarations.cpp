#include "declarations.hpp"

#include <algorithm>
#include <array>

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

std::optional<Definition> type_at(const SourceFile& file, std::size_t keyword) {
  const Tokens tokens = file.tokens();
  std::size_t at = keyword + 1;
  if (starts_with(tokens.subspan(at), {"[", "["})) at = skip_brackets(tokens, at);
  if (starts_with(tokens.subspan(at), {"alignas", "("})) at = skip_brackets(tokens, at + 1);
  if (at + 1 >= tokens.size() || tokens[at].kind != Token::Kind::word) return std::nullopt;
  if (!tokens[at + 1].is("{") && !tokens[at + 1].is(":") && !tokens[at + 1].is("final")) return std::nullopt;
  const auto ends_head = [](const Token& token) { return token.is("{") || token.is(";") || token.is("="); };
  const std::size_t open = std::ranges::find_if(tokens.subspan(at), ends_head) - tokens.begin();
  if (open == tokens.size() || !tokens[open].is("{")) return std::nullopt;
  const std::optional<Tokens> body = inside_bracket(tokens, open);
  if (!body) return std::nullopt;
  const Tokens head = tokens.subspan(keyword + 1, open - keyword - 1);
  return Definition{
      std::string(tokens[at].spelling), file.at(tokens[at].line), head, {&file, *body}, &tokens[at]};
}

bool holds(Tokens tokens, const Token& token) {
  return tokens.data() <= &token && &token < tokens.data() + tokens.size();
}

std::optional<Definition> function_at(const Excerpt& scope, std::size_t at) {
  const Tokens tokens = scope.tokens;
  const Token& name = tokens[at];
  if (name.kind != Token::Kind::word || !starts_with(tokens.subspan(at + 1), {"("}) ||
      std::ranges::count(statement_words, name.spelling) > 0 || (at > 0 && tokens[at - 1].is("new"))) {
    return std::nullopt;
  }
  const std::optional<Tokens> parameters = inside_bracket(tokens, at + 1);
  if (!parameters) return std::nullopt;
  // `const`, `noexcept`, `-> float` and the like may follow the parameters.
  const auto is_specifier = [](const Token& token) {
    return token.kind == Token::Kind::word || token.is("->") || token.is("::");
  };
  const Tokens rest = tokens.subspan(at + parameters->size() + 3);
  const std::size_t open = std::ranges::find_if_not(rest, is_specifier) - tokens.begin();
  std::optional<Tokens> body;
  if (starts_with(tokens.subspan(open), {"{"})) body = inside_bracket(tokens, open);
  if (starts_with(tokens.subspan(open), {"=>"}))
    body = tokens.subspan(open + 1, statement_end(tokens.subspan(open + 1)));
  if (!body) return std::nullopt;
  return Definition{
      std::string(name.spelling), scope.file->at(name.line), *parameters, {scope.file, *body}, &name};
}

template <typename Lister>
std::vector<Definition> find_named(const SourceFiles& files, std::string_view name, Lister definitions_in) {
  std::vector<Definition> found;
  for (const SourceFile* file : files) {
    if (file->tokens_if_it_has(name).empty()) continue;
    for (Definition& definition : definitions_in(*file)) {
      if (definition.name == name) found.push_back(std::move(definition));
    }
  }
  return found;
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
  return find_named(files, name, types_in);
}

std::vector<Definition> functions_in(const Excerpt& scope) {
  std::vector<Definition> functions;
  for (std::size_t i = 0; i < scope.tokens.size(); ++i) {
    if (auto function = function_at(scope, i)) functions.push_back(std::move(*function));
  }
  return functions;
}

std::vector<Definition> find_functions(const SourceFiles& files, std::string_view name) {
  return find_named(files, name, [](const SourceFile& file) { return functions_in({&file, file.tokens()}); });
}

std::optional<Definition> type_around(const SourceFile& file, const Token& token) {
  std::optional<Definition> innermost;
  for (Definition& type : types_in(file)) {
    if (holds(type.body.tokens, token)) innermost = std::move(type);
  }
  return innermost;
}

std::optional<Definition> function_around(const SourceFile& file, std::size_t line) {
  for (Definition& function : functions_in({&file, file.tokens()})) {
    const Tokens body = function.body.tokens;
    if (!body.empty() && function.place.line <= line && line <= body.back().line) return std::move(function);
  }
  return std::nullopt;
}

Scope scope_of(const SourceFile& file, const Token& token) {
  Scope scope{.prefix = "::"};
  const Tokens tokens = file.tokens();
  for (std::size_t i = 0, start = 0; &tokens[i] < &token; ++i) {
    if (tokens[i].is(";")) start = i + 1;
    if (!tokens[i].is("{") && !tokens[i].is("(")) continue;
    const Tokens head = tokens.subspan(start, i - start);
    const std::size_t close = closing_bracket(tokens, i);
    if (!holds(tokens.subspan(i, close - i), token)) {
      i = close;
    } else if (const Token* keyword = find_token(head, "namespace"); keyword == nullptr) {
      scope.is_namespace = false;
    } else if (keyword != &head.back()) {
      scope.namespaces += (scope.namespaces.empty() ? "" : "::") + spelt({keyword + 1, &tokens[i]});
    }
    start = i + 1;
  }
  if (!scope.namespaces.empty()) scope.prefix += scope.namespaces + "::";
  for (const Definition& type : scope.is_namespace ? std::vector<Definition>() : types_in(file)) {
    if (holds(type.body.tokens, token)) scope.prefix += type.name + "::";
  }
  return scope;
}

std::size_t attributes_length(Tokens tokens) {
  std::size_t length = 0;
  while (length < tokens.size() && tokens[length].is("[")) length = skip_brackets(tokens, length);
  return length;
}

void throw_missing(std::string_view name, const Place& expected) {
  throw Unreadable(
      expected,
      "no whole definition of `" + std::string(name) +
          "` is here. If it has a new name, add this line to the extension file, easecheck.curves",
      rename_line(name));
}

std::string rename_line(std::string_view name) {
  return "rename " + std::string(name.substr(name.find_last_of(".:") + 1)) + " NEW_NAME\n";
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
