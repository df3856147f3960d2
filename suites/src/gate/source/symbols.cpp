#include "symbols.hpp"

#include <algorithm>

namespace easecheck::gate {
namespace {

Function::Parameter read_parameter(Tokens tokens) {
  Function::Parameter parameter;
  if (const Token* sign = find_token(tokens.subspan(1), "=")) {
    parameter.fallback = Tokens(sign + 1, tokens.data() + tokens.size());
    tokens = Tokens(tokens.data(), sign);
  }
  parameter.name = tokens.back().spelling;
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
  const std::string_view name = own_name(call.function, *call.file);
  auto entry = functions_.find(name);
  if (entry == functions_.end()) entry = functions_.emplace(name, find_functions(files_, name)).first;
  const auto rank = [&](const Definition& function) {
    const bool is_beside = function.body.file == call.file;
    return std::pair(is_beside, is_beside && function.place.line <= call.line ? function.place.line : 0);
  };
  const Definition* nearest = nullptr;
  for (const Definition& function : entry->second) {
    if (!read_signature(function).takes(call.arguments.size())) continue;
    if (nearest == nullptr || rank(*nearest) < rank(function)) nearest = &function;
  }
  return nearest;
}

const Function& Symbols::parsed(const Definition& function) {
  const Token* start = function.body.tokens.data();
  if (const auto entry = parsed_.find(start); entry != parsed_.end()) return entry->second;
  Function code = read_signature(function);
  code.body = parse_body(function.body);
  return parsed_.emplace(start, std::move(code)).first->second;
}

const std::optional<Constant>& Symbols::constant(std::string_view path, const SourceFile& user) {
  const std::string_view name = own_name(path, user);
  const auto [entry, is_new] = constants_.try_emplace({&user, std::string(name)});
  if (is_new) entry->second = find_constant({&user}, name);
  if (is_new && !entry->second) entry->second = find_constant(files_, name);
  return entry->second;
}

}  // namespace easecheck::gate
