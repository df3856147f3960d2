#include <map>

#include "gpu/shader.hpp"

namespace easecheck::gpu {
namespace {

using Names = std::set<std::string>;

bool is_variable(Tokens code, std::size_t i) {
  return code[i].kind == Token::Kind::word && (i == 0 || !code[i - 1].is("."));
}

/// The position of the statement's assignment sign or of its `return`, or else its size.
std::size_t find_assignment(Tokens statement) {
  for (std::size_t i = 0; i + 1 < statement.size(); i = skip_brackets(statement, i)) {
    if (statement[i].is("return") || (i > 0 && statement[i].ends_in_equals())) return i;
  }
  return statement.size();
}

/// Whether the vector of three at `i` is followed by a swizzle that gives three other components.
bool is_reordered(Tokens code, std::size_t i) {
  if (i + 2 >= code.size() || !code[i + 1].is(".")) return false;
  return code[i + 2].written.size() == 3 && !code[i + 2].is("xyz") && !code[i + 2].is("rgb");
}

/// `held` is what each variable of the function has received so far.
Flow follow(Tokens statement, const Names& names, std::map<std::string_view, Names>& held) {
  const std::size_t sign = find_assignment(statement);
  if (sign == statement.size()) return {};
  // Assigning to a part, or with an operator, adds to what the variable holds.
  const bool returns = statement[sign].is("return");
  const bool has_type =
      sign > 2 && statement[2].is(":") && (statement[0].is("let") || statement[0].is("var"));
  const bool replaces = returns || has_type || (statement[sign].is("=") && is_variable(statement, sign - 1));
  const std::string_view target = statement[returns ? sign : has_type ? 1 : replaces ? sign - 1 : 0].written;
  Flow flow;
  for (std::size_t i = sign + 1; i < statement.size(); ++i) {
    const std::string word(statement[i].written);
    if (names.contains(word)) flow.names.insert(word);
    if (names.contains(word) && is_reordered(statement, i)) flow.reordered.insert(word);
    if (is_variable(statement, i) && held.contains(word))
      flow.names.insert(held.at(word).begin(), held.at(word).end());
  }
  flow.assigned = flow.names;
  if (!replaces) flow.names.insert(held[target].begin(), held[target].end());
  held[target] = flow.names;
  return flow;
}

}  // namespace

std::vector<Flow> trace_names(Tokens code, const Names& names, const Source& source) {
  std::vector<Flow> flows;
  std::map<std::string_view, Names> held;
  int depth = 0;
  auto start = code.begin();
  for (auto end = start; end != code.end(); ++end) {
    if (!end->is(";") && !end->is("{") && !end->is("}")) continue;
    if (Flow flow = follow({start, end}, names, held); !flow.names.empty()) {
      flow.location = source.locate(start->line);
      flows.push_back(std::move(flow));
    }
    if (end->is("{")) ++depth;
    if (end->is("}") && --depth == 0) held.clear();
    start = end + 1;
  }
  return flows;
}

}  // namespace easecheck::gpu
