#include "uniform_copy.hpp"

#include <map>
#include <set>

#include "gate/source/syntax.hpp"
#include "gate/source/unreadable.hpp"

namespace easecheck::gate {
namespace {

constexpr std::string_view axis_suffixes[] = {".x", ".y", ".z"};

class CopyTracer {
 public:
  CopyTracer(const Definition& function, std::string_view member, std::string_view selector)
      : file_(*function.body.file), member_(member), selector_(selector) {
    for (const Tokens parameter : split(function.head, ","))
      aliases_[std::string(parameter.back().spelling)] = "";
  }

  /// Only the statements that matter are parsed: the rest of the function may be any C++.
  void read(Tokens block, int depth = 0) {
    if (depth > deepest_block && !block.empty())
      throw Unreadable(file_.at(block.front().line), "this code is nested too deeply");
    int build_conditions = 0;
    while (!block.empty() && !returned_) {
      if (block.front().kind == Token::Kind::condition) {
        const std::string_view directive = block.front().spelling.substr(1);
        const std::string_view word = directive.substr(directive.find_first_not_of(" \t"));
        build_conditions += word.starts_with("if") ? 1 : (word.starts_with("endif") ? -1 : 0);
        block = block.subspan(1);
        continue;
      }
      const Tokens statement = block.first(statement_length(block));
      block = block.subspan(statement.size());
      if (build_conditions > 0 && find_token(statement, member_) != nullptr)
        refuse(statement.front().line, "depends on the build");
      read_statement(statement, depth);
    }
  }

  std::optional<UniformCopy> copy() const {
    // With no plain `return name;`, the one object that is filled must be meant.
    const auto copy = returned_ && !returned_->empty() ? copies_.find(*returned_) : copies_.begin();
    return copy == copies_.end() ? std::nullopt : std::optional(copy->second);
  }

 private:
  /// Of the first statement, with its `else` if it has one.
  static std::size_t statement_length(Tokens tokens) {
    std::size_t length = arm_length(tokens);
    while (starts_with(tokens.subspan(length), {"else"})) length += arm_length(tokens.subspan(length));
    return length;
  }

  static std::size_t arm_length(Tokens tokens) {
    for (std::size_t i = 0; i < tokens.size(); ++i) {
      const bool is_block =
          tokens[i].is("{") && (i == 0 || tokens[i - 1].is(")") || tokens[i - 1].is("else"));
      if (tokens[i].is("(") || tokens[i].is("{")) i = std::min(closing_bracket(tokens, i), tokens.size() - 1);
      if (is_block || tokens[i].is(";")) return i + 1;
    }
    return tokens.size();
  }

  [[noreturn]] void refuse(std::size_t line, const std::string& reason) const {
    throw Unreadable(file_.at(line), "whether " + std::string(member_) + " is set " + reason);
  }

  void read_statement(Tokens statement, int depth) {
    if (is_assertion(leading_name(statement))) return;
    if (find_token(statement, member_) == nullptr) {
      if (statement.front().is("return")) returned_ = statement.size() == 3 ? statement[1].spelling : "";
      note_alias(statement);
    } else if (statement.front().is("{")) {
      read(statement.subspan(1, statement.size() - 2), depth + 1);
    } else if (statement.front().is("if")) {
      read(arm_for_easing(statement), depth + 1);
    } else {
      assign(parse_expression({&file_, statement.first(statement.size() - 1)}));
    }
  }

  Tokens arm_for_easing(Tokens statement) const {
    const std::size_t close = std::min(closing_bracket(statement, 1), statement.size() - 1);
    const Expression condition = parse_expression({&file_, statement.subspan(1, close)});
    const bool is_on_selector = condition.kind == Expression::Kind::binary &&
                                (condition.text == "==" || condition.text == "!=") &&
                                resolve(condition.operands[0]) == selector_ &&
                                condition.operands[1].text.find("::") != std::string::npos;
    if (!is_on_selector) refuse(condition.line, "depends on this condition");
    const Tokens arms = statement.subspan(close + 1);
    const std::size_t first = arm_length(arms);
    const bool holds = (last_name(condition.operands[1].text) == "Easing") == (condition.text == "==");
    return holds ? arms.first(first) : arms.subspan(std::min(first + 1, arms.size()));
  }

  /// Notes `TYPE name = a.b.c;` and `TYPE name{a.b.c};`. Forgets a variable that the statement may change.
  void note_alias(Tokens statement) {
    const Token* sign = find_token(statement, "=");
    if (sign == nullptr && statement.size() > 2 && (&statement.back() - 1)->is("}"))
      sign = find_token(statement, "{");
    const Tokens target = sign == nullptr ? statement : Tokens(statement.data(), sign);
    if (sign != nullptr && target.size() == 1) copies_.erase(std::string(target[0].spelling));
    for (const Token& token : target) {
      if (variables_.contains(token.spelling)) aliases_.erase(std::string(token.spelling));
    }
    if (sign == nullptr || target.size() < 2 || (sign - 2)->is(".") || target[0].is("if")) return;
    std::string path;
    for (const Token& token : Tokens(sign + 1, &statement.back())) {
      if (!token.is("}")) path += token.spelling;
    }
    aliases_[std::string(target.back().spelling)] = resolve({Expression::Kind::name, path});
    const bool is_read_only = find_token(target, "const") != nullptr || find_token(target, "&") != nullptr;
    if (!is_read_only) variables_.insert(target.back().spelling);
  }

  /// The path from the function's parameter, without the parameter's own name.
  std::optional<std::string> resolve(const Expression& expression) const {
    if (expression.kind != Expression::Kind::name) return std::nullopt;
    const std::size_t dot = std::min(expression.text.find('.'), expression.text.size());
    const auto alias = aliases_.find(expression.text.substr(0, dot));
    if (alias == aliases_.end() || !alias->second) return std::nullopt;
    const std::string path = *alias->second + expression.text.substr(dot);
    return path.starts_with('.') ? path.substr(1) : path;
  }

  std::string source_of(const Expression& value, std::string_view suffix = "") const {
    const std::optional<std::string> path = resolve(value);
    if (!path && (value.kind == Expression::Kind::name || value.kind == Expression::Kind::call ||
                  value.kind == Expression::Kind::conditional)) {
      throw Unreadable(file_.at(value.line), "where this value comes from is not understood");
    }
    return path ? *path + std::string(suffix) : "";
  }

  void assign(const Expression& assignment) {
    const Place place = file_.at(assignment.line);
    if (assignment.kind != Expression::Kind::assignment) {
      throw Unreadable(place, "this use of " + std::string(member_) + " is not an assignment");
    }
    const std::string& target = assignment.operands[0].text;
    const Expression& value = assignment.operands[1];
    const bool is_whole = last_name(target) == member_;
    const bool is_built = value.kind == Expression::Kind::list || last_name(value.text) == "float3";
    if (target.find(member_) == std::string::npos) return;  // It is only read.
    UniformCopy& copy = copies_[target.substr(0, target.find('.'))];
    for (std::size_t i = 0; i < 3; ++i) {
      if (!is_whole && !target.ends_with(std::string(member_) + std::string(axis_suffixes[i]))) continue;
      copy.place = place;
      if (assignment.text != "=" || (is_built && value.operands.empty())) {
        copy.sources[i].clear();
      } else if (is_built && value.operands.size() == 3) {
        copy.sources[i] = source_of(value.operands[i]);
      } else {
        copy.sources[i] = source_of(is_built ? value.operands[0] : value, is_whole ? axis_suffixes[i] : "");
      }
    }
    if (copy.place != place)
      throw Unreadable(place, "this part of " + std::string(member_) + " is not known");
  }

  static constexpr int deepest_block = 50;

  const SourceFile& file_;
  std::string_view member_;
  std::string_view selector_;
  std::map<std::string, std::optional<std::string>> aliases_;
  std::set<std::string_view> variables_;       ///< The aliases that are copies, and can be changed.
  std::map<std::string, UniformCopy> copies_;  ///< By the object that they are made in.
  std::optional<std::string> returned_;
};

}  // namespace

std::optional<UniformCopy> trace_copy(const Definition& function, std::string_view member,
                                      std::string_view selector) {
  CopyTracer tracer(function, member, selector);
  tracer.read(function.body.tokens);
  return tracer.copy();
}

}  // namespace easecheck::gate
