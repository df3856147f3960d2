#include <algorithm>
#include <map>

#include "cursor.hpp"
#include "number.hpp"
#include "syntax.hpp"

namespace easecheck::gate {
namespace {

using Form = Expression::Kind;

/// How tightly the binary operator at the cursor binds; 0 if there is none.
int binding_power(const Cursor& cursor) {
  static const std::map<std::string_view, int> powers = {
      {"||", 1}, {"&&", 2}, {"|", 3},  {"&", 4}, {"==", 5}, {"!=", 5}, {"<", 6}, {">", 6}, {"<=", 6},
      {">=", 6}, {"<<", 7}, {">>", 7}, {"+", 8}, {"-", 8},  {"*", 9},  {"/", 9}, {"%", 9}};
  if (!cursor.sees(Token::Kind::symbol)) return 0;
  const auto found = powers.find(cursor.rest().front().spelling);
  return found == powers.end() ? 0 : found->second;
}

template <typename... Operands>
Expression node(Form form, std::string text, std::size_t line, Operands... operands) {
  Expression expression{form, std::move(text), {}, line};
  (expression.operands.push_back(std::move(operands)), ...);
  return expression;
}

std::string read_path(Cursor& cursor) {
  cursor.accept("::");
  if (cursor.accept("this") && !cursor.accept("->")) cursor.expect(".");
  std::string path = cursor.expect_word();
  for (;;) {
    if (cursor.accept("::")) {
      path += "::" + cursor.expect_word();
    } else if (cursor.accept(".") || cursor.accept("->")) {
      path += "." + cursor.expect_word();
    } else {
      return path;
    }
  }
}

/// `++name` and `--name`, as `name += 1` and `name -= 1`.
Expression increment(const std::string& symbol, Expression name) {
  const std::size_t line = name.line;
  return node(Form::assignment, symbol.substr(1) + "=", line, std::move(name), node(Form::number, "1", line));
}

std::vector<Expression> read_index(Cursor& cursor, std::string_view closing) {
  std::vector<Expression> index;
  index.push_back(read_expression(cursor));
  cursor.expect(closing);
  return index;
}

Expression read_name_or_call(Cursor& cursor) {
  const std::size_t line = cursor.line();
  std::string path = read_path(cursor);
  if (path == "static_cast") {
    cursor.expect("<");
    path = cursor.read_type().value_or("");
    cursor.expect(">");
  }
  if (cursor.accept("[")) return {Form::element, path, read_index(cursor, "]"), line};
  if (path.ends_with(".at") && cursor.accept("("))
    return {Form::element, path.substr(0, path.rfind('.')), read_index(cursor, ")"), line};
  if (cursor.accept("(")) return {Form::call, path, read_arguments(cursor, ")"), line};
  if (cursor.accept("{")) return {Form::call, path, read_arguments(cursor, "}"), line};
  // The old value of `name++` is not kept, so that form must be a whole statement or the step of a `for`.
  const Tokens rest = cursor.rest();
  if ((cursor.sees("++") || cursor.sees("--")) && rest.size() > 1 && (rest[1].is(";") || rest[1].is(")"))) {
    return increment(cursor.next(), node(Form::name, path, line));
  }
  return node(Form::name, path, line);
}

/// Reads `(type)`, if a cast stands here and not an expression in brackets.
std::optional<std::string> accept_cast(Cursor& cursor) {
  Cursor ahead = cursor;
  if (!ahead.accept("(")) return std::nullopt;
  std::optional<std::string> type = ahead.read_type();
  if (!type || !ahead.accept(")")) return std::nullopt;
  if (!arithmetic_type(*type) && !ahead.sees(Token::Kind::word) && !ahead.sees(Token::Kind::number)) {
    return std::nullopt;
  }
  cursor = ahead;
  return type;
}

/// What follows `new`: `float[] {a, b, c}`, or `float[3]`, which holds zeros.
Expression read_array_creation(Cursor& cursor) {
  Expression list{Form::list, "", {}, cursor.line()};
  if (cursor.sees(Token::Kind::word)) list.text = cursor.next();
  if (!cursor.sees("[")) cursor.refuse();
  const std::size_t length = read_array_length(cursor);
  list.operands = cursor.accept("{") ? read_arguments(cursor, "}")
                                     : std::vector(length, node(Form::number, "0", list.line));
  return list;
}

Expression read_operand(Cursor& cursor) {
  const std::size_t line = cursor.line();
  const auto operand = [&] { return cursor.nested([&] { return read_operand(cursor); }); };
  if (cursor.sees("-") || cursor.sees("+") || cursor.sees("!")) {
    std::string sign = cursor.next();
    return node(Form::unary, std::move(sign), line, operand());
  }
  if (cursor.sees("++") || cursor.sees("--")) {
    const std::string symbol = cursor.next();
    return increment(symbol, node(Form::name, read_path(cursor), line));
  }
  if (const std::optional<std::string> type = accept_cast(cursor)) {
    return node(Form::call, *type, line, operand());
  }
  if (cursor.accept("(")) {
    Expression inner = read_expression(cursor);
    cursor.expect(")");
    return inner;
  }
  if (cursor.accept("new")) return read_array_creation(cursor);
  if (cursor.accept("{")) return {Form::list, "", read_arguments(cursor, "}"), line};
  if (cursor.accept("[")) return {Form::list, "", read_arguments(cursor, "]"), line};
  if (cursor.sees(Token::Kind::number)) return node(Form::number, cursor.next(), line);
  if (cursor.sees(Token::Kind::text)) {
    // A string matters only as a condition, in `assert(!"why")`, where it is true.
    cursor.next();
    return node(Form::number, "1", line);
  }
  return read_name_or_call(cursor);
}

Expression read_binary(Cursor& cursor, int weakest) {
  Expression left = read_operand(cursor);
  for (int power = binding_power(cursor); power >= weakest; power = binding_power(cursor)) {
    const std::size_t line = cursor.line();
    std::string symbol = cursor.next();
    Expression right = read_binary(cursor, power + 1);
    left = node(Form::binary, std::move(symbol), line, std::move(left), std::move(right));
  }
  return left;
}

Expression read_conditional_or_assignment(Cursor& cursor) {
  Expression left = read_binary(cursor, 1);
  const std::size_t line = left.line;
  if (cursor.accept("?")) {
    Expression chosen = read_expression(cursor);
    cursor.expect(":");
    Expression otherwise = read_expression(cursor);
    return node(Form::conditional, "", line, std::move(left), std::move(chosen), std::move(otherwise));
  }
  for (const char* symbol : {"=", "+=", "-=", "*=", "/="}) {
    if ((left.kind == Form::name || left.kind == Form::element) && cursor.accept(symbol)) {
      Expression value = read_expression(cursor);
      return node(Form::assignment, symbol, line, std::move(left), std::move(value));
    }
  }
  return left;
}

}  // namespace

Expression read_expression(Cursor& cursor) {
  return cursor.nested([&] { return read_conditional_or_assignment(cursor); });
}

std::vector<Expression> read_arguments(Cursor& cursor, std::string_view closing) {
  std::vector<Expression> arguments;
  while (!cursor.accept(closing)) {
    arguments.push_back(read_expression(cursor));
    if (!cursor.sees(closing)) cursor.expect(",");
  }
  return arguments;
}

std::size_t read_array_length(Cursor& cursor) {
  constexpr double longest = 256;
  cursor.expect("[");
  if (cursor.accept("]")) return 0;
  const auto length =
      cursor.sees(Token::Kind::number) ? parse_literal(cursor.rest()[0].spelling, false) : std::nullopt;
  if (!length || length->value > longest) cursor.refuse();
  cursor.next();
  cursor.expect("]");
  return static_cast<std::size_t>(length->value);
}

Expression parse_expression(const Excerpt& excerpt) {
  Cursor cursor(excerpt);
  Expression expression = read_expression(cursor);
  if (!cursor.at_end()) cursor.refuse();
  return expression;
}

std::string_view last_name(std::string_view path) { return path.substr(path.find_last_of(":.") + 1); }

}  // namespace easecheck::gate
