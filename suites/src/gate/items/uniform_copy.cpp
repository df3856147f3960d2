#include "uniform_copy.hpp"

#include <map>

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
    while (!block.empty()) {
      const Tokens statement = block.first(statement_length(block));
      block = block.subspan(statement.size());
      if (find_token(statement, member_) == nullptr) {
        note_alias(statement);
      } else if (statement.front().is("{")) {
        read(statement.subspan(1, statement.size() - 2), depth + 1);
      } else if (statement.front().is("if")) {
        read(guarded_part(statement), depth + 1);
      } else {
        assign(parse_expression({&file_, statement.first(statement.size() - 1)}));
      }
    }
  }

  const std::optional<UniformCopy>& copy() const { return copy_; }

 private:
  static std::size_t statement_length(Tokens tokens) {
    for (std::size_t i = 0; i < tokens.size(); ++i) {
      const bool is_block =
          tokens[i].is("{") && (i == 0 || tokens[i - 1].is(")") || tokens[i - 1].is("else"));
      if (tokens[i].is("(") || tokens[i].is("{")) i = std::min(closing_bracket(tokens, i), tokens.size() - 1);
      if (is_block || tokens[i].is(";")) return i + 1;
    }
    return tokens.size();
  }

  Tokens guarded_part(Tokens statement) const {
    const std::size_t close = closing_bracket(statement, 1);
    const Expression condition =
        parse_expression({&file_, statement.subspan(1, std::min(close, statement.size() - 1))});
    const bool selects_easing = condition.kind == Expression::Kind::binary && condition.text == "==" &&
                                resolve(condition.operands[0]) == selector_ &&
                                last_name(condition.operands[1].text) == "Easing";
    if (!selects_easing) {
      throw Unreadable(file_.at(condition.line),
                       "whether " + std::string(member_) + " is set depends on this condition");
    }
    return statement.subspan(close + 1);
  }

  /// Notes `TYPE name = a.b.c;`, and forgets a name that gets any other value.
  void note_alias(Tokens statement) {
    const Token* sign = find_token(statement, "=");
    if (sign == nullptr || sign - statement.data() < 2 || (sign - 2)->is(".")) return;
    std::string path;
    for (const Token& token : Tokens(sign + 1, &statement.back())) path += token.spelling;
    aliases_[std::string((sign - 1)->spelling)] = resolve({Expression::Kind::name, path});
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
    UniformCopy copy = copy_.value_or(UniformCopy{});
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
    if (copy.place.line > 0) copy_ = copy;
  }

  static constexpr int deepest_block = 50;

  const SourceFile& file_;
  std::string_view member_;
  std::string_view selector_;
  std::map<std::string, std::optional<std::string>> aliases_;
  std::optional<UniformCopy> copy_;
};

}  // namespace

std::optional<UniformCopy> trace_copy(const Definition& function, std::string_view member,
                                      std::string_view selector) {
  CopyTracer tracer(function, member, selector);
  tracer.read(function.body.tokens);
  return tracer.copy();
}

}  // namespace easecheck::gate
