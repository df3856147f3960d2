#include "symbols.hpp"

#include <algorithm>

#include "macros.hpp"

namespace easecheck::gate {
namespace {

Function::Parameter read_parameter(Tokens tokens) {
  Function::Parameter parameter;
  if (const Token* sign = find_token(tokens.subspan(1), "=")) {
    parameter.fallback = Tokens(sign + 1, tokens.data() + tokens.size());
    tokens = Tokens(tokens.data(), sign);
  }
  parameter.name = tokens.back().spelling;
  parameter.type_name = tokens[tokens.size() > 1 && tokens[0].is("const") ? 1 : 0].spelling;
  parameter.is_reference = find_token(tokens, "&") != nullptr;
  for (const Token& token : tokens) {
    if (!parameter.type) parameter.type = arithmetic_type(token.spelling);
  }
  return parameter;
}

Function read_signature(const Definition& definition) {
  Function function;
  for (const Tokens parameter : split(definition.head, ",")) {
    function.parameters.push_back(read_parameter(parameter));
  }
  return function;
}

/// C++ writes a scope with `::`, and a dot there selects from an object. C# writes both with a dot.
std::string_view own_name(std::string_view path, const SourceFile& user) {
  return user.is_csharp() ? last_name(path) : unscoped(path);
}

}  // namespace

bool Function::takes(std::size_t count) const {
  return count == parameters.size() || (count < parameters.size() && !parameters[count].fallback.empty());
}

const Definition* Symbols::callee(const Call& call) {
  const auto [entry, is_new] =
      callees_.try_emplace({call.file, call.line, call.arguments.size(), std::string(call.function)});
  if (is_new) entry->second = nearest(call);
  return entry->second;
}

bool Symbols::hides_library(const Call& call) {
  // A scope such as `std::`, `Math.` or `Color::` settles it, and so does an overload for vectors.
  const bool is_bare = last_name(call.function) == call.function || call.function.starts_with("Effekseer::");
  const Definition* function = is_bare ? callee(call) : nullptr;
  return function != nullptr && arithmetic_type(function->result).has_value();
}

const Definition* Symbols::nearest(const Call& call) {
  const std::string_view name = own_name(call.function, *call.file);
  auto entry = functions_.find(name);
  if (entry == functions_.end()) entry = functions_.emplace(name, find_functions(files_, name)).first;
  const auto owner = [&](std::size_t line) {
    return type_around(*call.file, line).value_or(Definition{}).name;
  };
  const auto rank = [&](const Definition& function) {
    const std::size_t line = function.place.line;
    const bool is_beside = function.body.file == call.file;
    return std::tuple(is_beside, is_beside && owner(line) == owner(call.line),
                      is_beside && line <= call.line ? line : 0);
  };
  const Definition* best = nullptr;
  for (const Definition& function : entry->second) {
    if (!read_signature(function).takes(call.arguments.size())) continue;
    if (best == nullptr || rank(*best) < rank(function)) best = &function;
  }
  return best;
}

const Function& Symbols::parsed(const Definition& function) {
  const Token* start = function.body.tokens.data();
  if (const auto entry = parsed_.find(start); entry != parsed_.end()) return entry->second;
  Function code = read_signature(function);
  code.body = function.is_expression
                  ? Statement{Statement::Kind::result, function.place.line, {parse_expression(function.body)}}
                  : parse_body(Expansion(function.body).code());
  return parsed_.emplace(start, std::move(code)).first->second;
}

const std::optional<Constant>& Symbols::constant(std::string_view path, const SourceFile& user) {
  const std::string_view name = own_name(path, user);
  const std::pair key(&user, std::string(name));
  if (const auto entry = constants_.find(key); entry != constants_.end()) return entry->second;
  const std::optional<Constant> own = find_constant({&user}, name);
  return constants_[key] = own ? own : find_constant(files_, name);
}

}  // namespace easecheck::gate
