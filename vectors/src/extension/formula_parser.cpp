#include "formula_parser.hpp"

#include <fmt/format.h>

#include <charconv>
#include <optional>
#include <set>

namespace easecheck::extension {
namespace {

using Kind = Expression::Kind;
using Relation = Condition::Relation;

constexpr std::size_t most_nodes = 2000;
constexpr int deepest_nesting = 100;

struct Function {
  Kind kind;
  std::size_t arguments;
};

const std::map<std::string_view, Function> functions = {
    {"abs", {Kind::abs, 1}},   {"asin", {Kind::asin, 1}}, {"cos", {Kind::cos, 1}},
    {"exp", {Kind::exp, 1}},   {"exp2", {Kind::exp2, 1}}, {"floor", {Kind::floor, 1}},
    {"log", {Kind::log, 1}},   {"max", {Kind::max, 2}},   {"min", {Kind::min, 2}},
    {"pow", {Kind::power, 2}}, {"sin", {Kind::sin, 1}},   {"sqrt", {Kind::sqrt, 1}},
    {"tan", {Kind::tan, 1}}};

const std::map<std::string_view, Relation> relations = {
    {"<", Relation::less},           {"<=", Relation::less_equal}, {">", Relation::greater},
    {">=", Relation::greater_equal}, {"=", Relation::equal},       {"==", Relation::equal},
    {"!=", Relation::not_equal}};

const std::set<std::string_view> keywords = {"and", "curve", "if", "let", "otherwise"};

std::string function_names() {
  std::vector<std::string_view> names;
  names.reserve(functions.size());
  for (const auto& [name, function] : functions) names.push_back(name);
  return fmt::format("{}", fmt::join(names, ", "));
}

std::vector<Expression> pair_of(Expression left, Expression right) {
  std::vector<Expression> operands;
  operands.push_back(std::move(left));
  operands.push_back(std::move(right));
  return operands;
}

}  // namespace

void FormulaParser::read_definition() {
  const Token name = scanner_.expect(Token::Kind::name, "a name");
  if (name.spelling == "t" || name.spelling == "pi" || keywords.contains(name.spelling) ||
      functions.contains(name.spelling) || definitions_.contains(name.spelling)) {
    scanner_.fail(name, fmt::format("`{}` already has a meaning", name.spelling));
  }
  scanner_.expect("=");
  definitions_.emplace(name.spelling, read_sum());
}

std::vector<Condition> FormulaParser::read_conditions() {
  std::vector<Condition> conditions;
  do {
    Expression left = read_sum();
    if (!relations.contains(scanner_.peek().spelling)) scanner_.fail_expecting("a comparison such as `<=`");
    while (relations.contains(scanner_.peek().spelling)) {
      const Relation relation = relations.at(scanner_.next().spelling);
      conditions.push_back({std::move(left), relation, read_sum()});
      left = copy(conditions.back().right);
    }
  } while (accept_operator("and"));
  return conditions;
}

Expression FormulaParser::read_sum() {
  Expression sum = read_product();
  for (;;) {
    const Kind kind = scanner_.sees("+") ? Kind::add : Kind::subtract;
    if (!accept_operator("+") && !accept_operator("-")) return sum;
    sum = make(kind, pair_of(std::move(sum), read_product()));
  }
}

Expression FormulaParser::read_product() {
  Expression product = read_signed();
  for (;;) {
    const Kind kind = scanner_.sees("*") ? Kind::multiply : Kind::divide;
    if (!accept_operator("*") && !accept_operator("/")) break;
    product = make(kind, pair_of(std::move(product), read_signed()));
  }
  const Token& after = scanner_.peek();
  const bool is_name = after.kind == Token::Kind::name && !keywords.contains(after.spelling);
  if (is_name || after.kind == Token::Kind::number || after.spelling == "(") {
    scanner_.fail_expecting("an operator such as `*`");
  }
  return product;
}

Expression FormulaParser::read_signed() {
  if (++depth_ > deepest_nesting) {
    scanner_.fail(scanner_.peek(),
                  fmt::format("this is nested deeper than the limit of {}", deepest_nesting));
  }
  Expression value;
  if (scanner_.accept("-")) {
    value = make(Kind::negate, {read_signed()});
  } else {
    value = scanner_.accept("+") ? read_signed() : read_power();
  }
  --depth_;
  return value;
}

Expression FormulaParser::read_power() {
  Expression base = read_atom();
  if (!accept_operator("^") && !accept_operator("**")) return base;
  return make(Kind::power, pair_of(std::move(base), read_signed()));
}

Expression FormulaParser::read_atom() {
  if (scanner_.sees(Token::Kind::number)) return read_number();
  if (!scanner_.accept("(")) return read_name();
  Expression inner = read_sum();
  scanner_.expect(")");
  return inner;
}

Expression FormulaParser::read_number() {
  const Token token = scanner_.next();
  Expression number = make(Kind::number);
  if (std::from_chars(token.spelling.begin(), token.spelling.end(), number.number).ec != std::errc()) {
    scanner_.fail(token, "this number is out of range");
  }
  return number;
}

Expression FormulaParser::read_name() {
  if (!scanner_.sees(Token::Kind::name) || keywords.contains(scanner_.peek().spelling)) {
    scanner_.fail_expecting("a number, `t` or `(`");
  }
  const Token name = scanner_.next();
  if (name.spelling == "t") return make(Kind::time);
  if (name.spelling == "pi") return make(Kind::pi);
  if (functions.contains(name.spelling)) return read_call(name);
  if (definitions_.contains(name.spelling)) return copy(definitions_.at(name.spelling));
  scanner_.fail(name, fmt::format("`{}` is unknown; a formula may use t, pi, names from `let`, and {}",
                                  name.spelling, function_names()));
}

Expression FormulaParser::read_call(const Token& name) {
  const Function function = functions.at(name.spelling);
  std::vector<Expression> arguments;
  scanner_.expect("(");
  do {
    arguments.push_back(read_sum());
  } while (scanner_.accept(","));
  scanner_.expect(")");
  if (arguments.size() != function.arguments) {
    scanner_.fail(name, fmt::format("`{}` takes {}", name.spelling,
                                    function.arguments == 1 ? "one argument" : "two arguments"));
  }
  return make(function.kind, std::move(arguments));
}

/// A line that ends in an operator goes on in the next.
bool FormulaParser::accept_operator(std::string_view symbol) {
  if (!scanner_.accept(symbol)) return false;
  scanner_.skip_line_ends();
  return true;
}

Expression FormulaParser::make(Kind kind, std::vector<Expression> operands) {
  if (++nodes_ > most_nodes) {
    scanner_.fail(scanner_.peek(),
                  fmt::format("this curve is longer than the limit of {} terms", most_nodes));
  }
  return {kind, 0, std::move(operands)};
}

/// Copies node by node, so that definitions that double at each step meet the limit.
Expression FormulaParser::copy(const Expression& expression) {
  Expression copied = make(expression.kind);
  copied.number = expression.number;
  for (const Expression& operand : expression.operands) copied.operands.push_back(copy(operand));
  return copied;
}

}  // namespace easecheck::extension
