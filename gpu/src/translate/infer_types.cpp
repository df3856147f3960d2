#include <algorithm>
#include <utility>

#include "translate/declaration.hpp"

namespace easecheck::gpu {
namespace {

using Scalar = ValueType::Scalar;
using Scope = std::map<std::string, ValueType>;

constexpr std::string_view scalar_names[] = {"bool", "int", "uint", "half", "float"};

ValueType join(const ValueType& a, const ValueType& b) {
  return {std::max(a.scalar, b.scalar), std::max(a.width, b.width)};
}

ValueType literal_type(std::string_view text) {
  if (text.ends_with('u')) return {Scalar::natural};
  if (text.starts_with("0x") || text.find_first_of(".eE") == std::string_view::npos) return {Scalar::integer};
  return {text.ends_with('h') ? Scalar::half : Scalar::real};
}

/// Built-in functions give the joined type of their arguments, but for these.
ValueType call_type(const std::string& name, ValueType arguments) {
  static const std::set<std::string_view> keep_integers{"abs", "min", "max", "clamp", "select", "sign"};
  if (name == "all" || name == "any") return {};
  if (name == "dot" || name == "length" || name == "distance") arguments.width = 1;
  if (!keep_integers.contains(name) && arguments.scalar < Scalar::half) arguments.scalar = Scalar::real;
  return arguments;
}

bool compares(std::span<const Token> code, std::size_t i) {
  const bool doubled = (i + 1 < code.size() && code[i + 1].text == code[i].text) ||
                       (i > 0 && code[i - 1].text == code[i].text);
  if (code[i] == "<" || code[i] == ">") return !doubled;  // Doubled, they shift.
  return code[i] == "=" || code[i] == "!" || (doubled && (code[i] == "&" || code[i] == "|"));
}

/// The type of an expression, or the joined types of a list of them.
ValueType expression_type(std::span<const Token> code, const Scope& scope, int depth = 0) {
  constexpr int depth_limit = 256;
  ValueType list;
  ValueType item;
  bool comparison = false;
  const auto end_item = [&] {
    list = join(list, std::exchange(comparison, false) ? ValueType{Scalar::boolean, item.width} : item);
    item = {};
  };
  for (std::size_t i = 0; i < code.size() && depth < depth_limit;) {
    const Token& token = code[i];
    if (token.kind == Token::Kind::symbol && token != "(") {
      if (token == "," || token == "?") end_item();
      comparison |= compares(code, i++);
      continue;
    }
    const std::size_t open = token == "(" ? i : i + 1;
    const bool bracketed = open < code.size() && code[open] == "(";
    i = bracketed ? skip_brackets(code, open) : open;
    // An unknown name is a macro, such as Metal's M_PI_F.
    ValueType operand{token == "true" || token == "false" ? Scalar::boolean : Scalar::real};
    if (token.kind == Token::Kind::number) {
      operand = literal_type(token.text);
    } else if (const auto constructed = parse_value_type(token.text)) {
      operand = *constructed;
    } else if (scope.contains(token.text)) {
      operand = scope.at(token.text);
    } else if (bracketed) {
      operand = expression_type(code.subspan(open + 1, i - open - 1), scope, depth + 1);
      if (token != "(") operand = call_type(token.text, operand);
    }
    while (i + 1 < code.size() && (code[i] == "." || code[i] == "[")) {
      operand.width = code[i] == "." ? static_cast<std::uint32_t>(code[i + 1].text.size()) : 1;
      i = code[i] == "." ? i + 2 : skip_brackets(code, i);
    }
    item = join(item, operand);
  }
  end_item();
  return list;
}

}  // namespace

std::optional<ValueType> parse_value_type(std::string_view name) {
  ValueType type;
  if (!name.empty() && name.back() >= '2' && name.back() <= '4') {
    type.width = name.back() - '0';
    name.remove_suffix(1);
  }
  const auto* found = std::ranges::find(scalar_names, name);
  if (found == std::end(scalar_names)) return {};
  type.scalar = static_cast<Scalar>(found - scalar_names);
  return type;
}

void infer_types(Tokens& code) {
  std::vector<Scope> outer;
  Scope scope;
  for (std::size_t i = 0; i + 2 < code.size(); ++i) {
    if (code[i] == "{") outer.push_back(scope);
    if (code[i] == "}" && !outer.empty()) {
      scope = std::move(outer.back());
      outer.pop_back();
    }
    if (code[i] == "auto" && code[i + 2] == "=") {
      const auto rest = std::span(code).subspan(i + 3);
      const auto end = std::ranges::find(rest, ";", &Token::text);
      const ValueType type = expression_type({rest.begin(), end}, scope);
      code[i].text = scalar_names[static_cast<int>(type.scalar)];
      if (type.width > 1) code[i].text += std::to_string(type.width);
    }
    const auto type = parse_value_type(code[i].text);
    if (type && code[i + 1].kind == Token::Kind::word) scope[code[i + 1].text] = *type;
  }
}

}  // namespace easecheck::gpu
