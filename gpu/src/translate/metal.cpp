#include <algorithm>

#include "translate/declaration.hpp"

namespace easecheck::gpu {
namespace {

bool is_qualifier(const Tokens& tokens, std::size_t i) {
  return tokens[i].kind == Token::Kind::word && i + 2 < tokens.size() && tokens[i + 1] == ":" &&
         tokens[i + 2] == ":";
}

/// Drops attributes, address spaces and namespaces, none of which changes a value.
Tokens without_decoration(const Tokens& tokens) {
  static const std::set<std::string_view> dropped{"static", "inline",   "thread",
                                                  "device", "noexcept", "METAL_FUNC"};
  Tokens kept;
  std::set<std::size_t> namespace_ends;
  for (std::size_t i = 0; i < tokens.size();) {
    const auto ahead = [&](std::size_t n, std::string_view text) {
      return i + n < tokens.size() && tokens[i + n] == text;
    };
    if (ahead(0, "__attribute__")) {
      i = skip_brackets(tokens, i + 1);
    } else if (ahead(0, "[") && ahead(1, "[")) {
      i = skip_brackets(tokens, i);
    } else if (is_qualifier(tokens, i)) {
      i += 3;
    } else if (ahead(0, "namespace") && (ahead(1, "{") || ahead(2, "{"))) {
      i += ahead(1, "{") ? 1 : 2;
      namespace_ends.insert(skip_brackets(tokens, i++) - 1);
    } else if (ahead(0, "static_cast") && ahead(1, "<") && ahead(3, ">")) {
      kept.push_back(tokens[i + 2]);
      kept.back().spaced = true;
      i += 4;
    } else if (dropped.contains(tokens[i].text) || namespace_ends.contains(i)) {
      ++i;
    } else {
      Token& token = kept.emplace_back(tokens[i++]);
      if (token == "constant" || token == "constexpr") token.text = "const";
      if (token.text.starts_with("simd_float") || token.text.starts_with("vector_float")) {
        token.text.erase(0, token.text.find('_') + 1);
      }
      if (kept.size() > 1 && kept.end()[-2].kind == Token::Kind::word && token.kind == Token::Kind::word) {
        token.spaced = true;
        if (token == "const" && kept.end()[-2] == "const") kept.pop_back();
      }
    }
  }
  return kept;
}

/// `const T& x` is passed by value, and `T& x` becomes `inout T x`.
void replace_references(Tokens& code, std::size_t open) {
  for (std::size_t i = open + 2; i < skip_brackets(code, open); ++i) {
    if (code[i] != "&") continue;
    code[i] = code[i - 1];
    code[i].spaced = true;
    code[i - 1].text = code[i - 2] == "const" ? "" : "inout";
    if (i + 1 < code.size()) code[i + 1].spaced = true;
  }
  std::erase_if(code, [](const Token& token) { return token.text.empty(); });
}

/// Members of the form `[alignas(N)] TYPE NAME[N], NAME;`. Any other ends what is known of the layout.
std::vector<StructureField> read_fields(std::span<const Token> body) {
  std::vector<StructureField> fields;
  StructureField next;
  for (std::size_t i = 0; i + 1 < body.size(); ++i) {
    if (body[i] == "alignas" && i + 3 < body.size()) {
      next.align = integer_value(body[i + 2].text);
      i += 3;
    } else if (body[i] == ";") {
      next = {};
    } else if (body[i] == "[" && !fields.empty()) {
      const std::size_t end = skip_brackets(body, i);
      const std::size_t count = end == i + 3 ? integer_value(body[i + 1].text) : 0;
      fields.back().count = fields.back().count.value_or(1) * count;
      i = end - 1;
    } else if (body[i].kind != Token::Kind::word) {
      if (body[i] != ",") fields.emplace_back();
    } else if (body[i] != "const" && next.type.empty()) {
      next.type = body[i].text;
    } else if (body[i] != "const") {
      next.name = body[i].text;
      fields.push_back(next);
    }
  }
  return fields;
}

/// A template over one type is checked as it is for float.
void instantiate(Tokens& code) {
  if (code.size() < 6 || code[0] != "template" || code[4] != ">") return;
  if (code[2] != "typename" && code[2] != "class") return;
  const std::string parameter = code[3].text;
  code.erase(code.begin(), code.begin() + 5);
  for (Token& token : code) {
    if (token == parameter) token.text = "float";
  }
}

/// `float3{a, b, c}` and `float3 v{a, b, c}` become calls of the constructor.
void replace_brace_lists(Tokens& code) {
  for (std::size_t i = 2; i < code.size(); ++i) {
    if (code[i] != "{") continue;
    const bool declares = code[i - 1].kind == Token::Kind::word && parse_value_type(code[i - 2].text);
    if (declares) {
      const Token type = code[i - 2];
      code.insert(code.begin() + static_cast<std::ptrdiff_t>(i),
                  {{Token::Kind::symbol, "=", type.line}, type});
    } else if (parse_value_type(code[i - 1].text)) {
      code[skip_brackets(code, i) - 1].text = ")";
      code[i].text = "(";
    }
  }
}

Declaration classify(Tokens code) {
  instantiate(code);
  replace_brace_lists(code);
  // HLSL wants const before the type.
  for (std::size_t i = 1; i < code.size(); ++i) {
    if (code[i] == "const" && parse_value_type(code[i - 1].text)) std::swap(code[i - 1].text, code[i].text);
  }
  const auto stop = std::ranges::find_if(code, [](const Token& token) {
    return token == "(" || token == "=" || token == "[" || token == "{" || token == ";";
  });
  if (stop == code.begin() || stop == code.end()) return {};
  const auto position = static_cast<std::size_t>(stop - code.begin());
  Declaration declaration{.name = stop[-1].text};
  if (code[0] == "struct" && *stop == "{") {
    declaration.kind = Declaration::Kind::structure;
    declaration.fields = read_fields(std::span(stop + 1, code.end() - 1));
  } else if (*stop == "(") {
    declaration.kind = Declaration::Kind::function;
    replace_references(code, position);
  } else if (code[0] != "typedef") {
    code.insert(code.begin(), {Token::Kind::word, "static", code[0].line});
    code[1].spaced = true;
  }
  declaration.code = std::move(code);
  return declaration;
}

/// A declaration ends at a semicolon, or at the brace that closes a function.
std::size_t declaration_end(const Tokens& tokens, std::size_t i) {
  while (i < tokens.size()) {
    const bool body = tokens[i] == "{" && i > 0 && tokens[i - 1] == ")";
    if (body || tokens[i] == ";") return skip_brackets(tokens, i);
    i = skip_brackets(tokens, i);
  }
  return i;
}

}  // namespace

Declarations read_metal(const Tokens& source_tokens) {
  const Tokens tokens = without_decoration(source_tokens);
  Declarations declarations;
  for (auto start = tokens.begin(); start != tokens.end();) {
    auto end = start;
    if (start->directive) {
      while (end != tokens.end() && end->directive && end->line == start->line) ++end;
      const bool for_the_compiler = end - start < 2 || start[1] == "include" || start[1] == "pragma";
      const std::string name = end - start > 2 && start[1] == "define" ? start[2].text : "";
      if (!for_the_compiler) declarations.push_back({Declaration::Kind::directive, name, {start, end}});
    } else {
      end = tokens.begin() + static_cast<std::ptrdiff_t>(declaration_end(tokens, start - tokens.begin()));
      declarations.push_back(classify({start, end}));
    }
    start = end;
  }
  return declarations;
}

}  // namespace easecheck::gpu
