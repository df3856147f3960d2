#include "cursor.hpp"
#include "syntax.hpp"

namespace easecheck::gate {
namespace {

using Role = Statement::Kind;

Statement read_statement(Cursor& cursor);

std::vector<Statement> read_until_brace(Cursor& cursor) {
  std::vector<Statement> statements;
  while (!cursor.accept("}")) statements.push_back(read_statement(cursor));
  return statements;
}

/// Reads `(value)` after `if` or `switch`.
Statement read_head(Cursor& cursor, Role role) {
  Statement statement{role, cursor.line()};
  cursor.accept("constexpr");
  cursor.expect("(");
  statement.expressions.push_back(read_expression(cursor));
  cursor.expect(")");
  return statement;
}

Statement read_branch(Cursor& cursor) {
  Statement branch = read_head(cursor, Role::branch);
  branch.children.push_back(read_statement(cursor));
  if (cursor.accept("else")) branch.children.push_back(read_statement(cursor));
  return branch;
}

Statement read_while(Cursor& cursor) {
  Statement loop = read_head(cursor, Role::loop);
  loop.children.push_back(read_statement(cursor));
  return loop;
}

/// A block of the first statement and a loop.
Statement read_for(Cursor& cursor) {
  Statement block{Role::block, cursor.line()};
  Statement loop{Role::loop, cursor.line()};
  cursor.expect("(");
  block.children.push_back(read_statement(cursor));
  loop.expressions.push_back(read_expression(cursor));
  cursor.expect(";");
  for (Expression& step : read_arguments(cursor, ")")) loop.expressions.push_back(std::move(step));
  loop.children.push_back(read_statement(cursor));
  block.children.push_back(std::move(loop));
  return block;
}

Statement read_selection(Cursor& cursor) {
  Statement selection = read_head(cursor, Role::selection);
  cursor.expect("{");
  selection.children = read_until_brace(cursor);
  return selection;
}

/// Reads an expression, unless the terminator comes at once, and the terminator.
Statement read_simple(Cursor& cursor, Role role, std::string_view terminator) {
  Statement statement{role, cursor.line()};
  if (!cursor.sees(terminator)) statement.expressions.push_back(read_expression(cursor));
  cursor.expect(terminator);
  return statement;
}

Statement read_variable(Cursor& cursor, const std::string& type) {
  Statement variable{.kind = Role::declaration, .line = cursor.line(), .type = type};
  variable.name = cursor.expect_word();
  if (cursor.accept("=")) {
    variable.expressions.push_back(read_expression(cursor));
  } else if (cursor.sees("{") || cursor.sees("(")) {
    const std::string_view closing = cursor.next() == "{" ? "}" : ")";
    variable.expressions.push_back(
        {Expression::Kind::list, "", read_arguments(cursor, closing), variable.line});
  }
  return variable;
}

std::optional<Statement> accept_declarations(Cursor& cursor) {
  Cursor ahead = cursor;
  const std::optional<std::string> type = ahead.read_type();
  if (!type || !ahead.sees(Token::Kind::word)) return std::nullopt;
  cursor = ahead;
  Statement declarations{Role::declarations, cursor.line()};
  do {
    declarations.children.push_back(read_variable(cursor, *type));
  } while (cursor.accept(","));
  cursor.expect(";");
  return declarations;
}

/// Skips `[[fallthrough]]` and `using ...;`, which compute nothing.
void skip_annotations(Cursor& cursor) {
  while (starts_with(cursor.rest(), {"[", "["}) || cursor.sees("using")) {
    const bool is_attribute = cursor.sees("[");
    while (!cursor.sees(is_attribute ? "]" : ";")) cursor.next();
    while (cursor.accept("]")) {
    }
  }
}

Statement read_any_statement(Cursor& cursor) {
  skip_annotations(cursor);
  const std::size_t line = cursor.line();
  for (const char* jump : {"foreach", "do", "continue", "goto", "throw", "try"}) {
    if (cursor.sees(jump)) cursor.refuse();
  }
  if (cursor.accept("{")) return {Role::block, line, {}, read_until_brace(cursor)};
  if (cursor.accept("if")) return read_branch(cursor);
  if (cursor.accept("while")) return read_while(cursor);
  if (cursor.accept("for")) return read_for(cursor);
  if (cursor.accept("switch")) return read_selection(cursor);
  if (cursor.accept("case") || cursor.accept("default")) return read_simple(cursor, Role::label, ":");
  if (cursor.sees("else")) cursor.refuse();
  if (cursor.accept("break")) return read_simple(cursor, Role::leave, ";");
  if (cursor.accept("return")) return read_simple(cursor, Role::result, ";");
  if (std::optional<Statement> declarations = accept_declarations(cursor)) return std::move(*declarations);
  return read_simple(cursor, Role::expression, ";");
}

Statement read_statement(Cursor& cursor) {
  return cursor.nested([&] { return read_any_statement(cursor); });
}

}  // namespace

Statement parse_body(const Excerpt& body) {
  Cursor cursor(body);
  Statement block{Role::block, cursor.line()};
  while (!cursor.at_end()) block.children.push_back(read_statement(cursor));
  return block;
}

}  // namespace easecheck::gate
