#include <algorithm>

#include "translate/declaration.hpp"

namespace easecheck::gpu {
namespace {

bool is_variable(std::span<const Token> code, std::size_t i) {
  return code[i].kind == Token::Kind::word && (i == 0 || code[i - 1] != ".");
}

/// The position of the statement's assignment sign, or its size.
std::size_t find_assignment(std::span<const Token> statement) {
  for (std::size_t i = 0; i + 1 < statement.size(); i = skip_brackets(statement, i)) {
    if (i > 0 && statement[i] == "=" && statement[i + 1] != "=") return i;
  }
  return statement.size();
}

}  // namespace

std::vector<Flow> trace_members(const Declaration& function, const std::set<std::string>& members,
                                const Source& source) {
  std::vector<Flow> flows;
  std::map<std::string, std::set<std::string>> held;
  const auto ends_statement = [](const Token& token) { return token == ";" || token == "{" || token == "}"; };
  for (auto start = function.code.begin(); start < function.code.end();) {
    const std::span statement(start, std::find_if(start, function.code.end(), ends_statement));
    start += std::min(std::ssize(statement) + 1, function.code.end() - start);
    const std::size_t sign = find_assignment(statement);
    if (sign == statement.size()) continue;

    // Assigning to a part, or with an operator, adds to what the variable holds.
    const bool replaces = is_variable(statement, sign - 1);
    const std::string& target = statement[replaces ? sign - 1 : 0].text;
    Flow flow{source.locate(statement[0].line), replaces ? std::set<std::string>() : held[target]};
    for (std::size_t i = sign + 1; i < statement.size(); ++i) {
      const std::string& word = statement[i].text;
      if (members.contains(word)) flow.members.insert(word);
      if (is_variable(statement, i)) flow.members.insert(held[word].begin(), held[word].end());
    }
    held[target] = flow.members;
    if (!flow.members.empty()) flows.push_back(std::move(flow));
  }
  return flows;
}

}  // namespace easecheck::gpu
