#include <algorithm>

#include "cursor.hpp"
#include "declarations.hpp"
#include "syntax.hpp"
#include "unreadable.hpp"

namespace easecheck::gate {
namespace {

using Role = Statement::Kind;

Statement read_statement(Cursor& cursor);

bool has_any(Tokens tokens, std::initializer_list<std::string_view> spellings) {
  return std::ranges::any_of(spellings,
                             [&](std::string_view one) { return find_token(tokens, one) != nullptr; });
}

bool starts_with_any(Tokens statement, std::initializer_list<std::string_view> names) {
  return std::ranges::count(names, leading_name(statement)) > 0;
}

/// Whether the statement only prints a message, or is checked by the compiler.
bool computes_nothing(Tokens statement) {
  const bool is_message =
      starts_with_any(statement, {"Log", "printf", "fprintf", "puts", "cerr", "cout", "Write", "WriteLine"});
  return starts_with_any(statement, {"using", "static_assert"}) ||
         (is_message && !has_any(statement, {"=", "+=", "-=", "*=", "/=", "++", "--"}));
}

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
  if (cursor.sees("[")) variable.length = read_array_length(cursor);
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
  // A variable is a value of one call, so it can be neither another's second name nor outlive the call.
  const Tokens head = cursor.rest().first(cursor.rest().size() - ahead.rest().size());
  if (has_any(head, {"&", "static"}) && !has_any(head, {"const", "constexpr"})) cursor.refuse();
  cursor = ahead;
  Statement declarations{Role::declarations, cursor.line()};
  do {
    declarations.children.push_back(read_variable(cursor, *type));
  } while (cursor.accept(","));
  cursor.expect(";");
  return declarations;
}

/// A statement that runs to the next semicolon.
Statement read_plain(Cursor& cursor) {
  const std::size_t line = cursor.line();
  const Tokens rest = cursor.rest();
  const Tokens statement = rest.first(statement_end(rest));
  const auto skipped = [&](Role role, std::string reason = {}) {
    cursor.skip(statement.size());
    cursor.expect(";");
    return Statement{.kind = role, .line = line, .name = std::move(reason)};
  };
  // Neither of these may be skipped: the first can be jumped to, and the second may hide one.
  const bool is_whole = !has_any(statement, {"case", "default", "else"}) &&
                        std::ranges::count(statement, Token::Kind::condition, &Token::kind) == 0;
  if (is_whole && computes_nothing(statement)) return skipped(Role::block);
  if (is_whole &&
      starts_with_any(statement, {"throw", "abort", "terminate", "unreachable", "__builtin_unreachable"}))
    return skipped(Role::abort);
  const Cursor start = cursor;
  try {
    if (cursor.accept("return")) return read_simple(cursor, Role::result, ";");
    if (std::optional<Statement> declarations = accept_declarations(cursor)) return std::move(*declarations);
    return read_simple(cursor, Role::expression, ";");
  } catch (const Unreadable& unreadable) {
    if (!is_whole) throw;
    cursor = start;
    return skipped(Role::opaque, unreadable.what());
  }
}

/// Only assertions and messages may depend on the build, since they change no value.
Statement read_build_condition(Cursor& cursor) {
  const Cursor start = cursor;
  Statement block{Role::block, cursor.line()};
  for (cursor.next(); !cursor.sees(Token::Kind::condition);) {
    const Tokens statement = cursor.rest().first(statement_end(cursor.rest()));
    if (!is_assertion(leading_name(statement)) && !computes_nothing(statement)) start.refuse();
    block.children.push_back(read_plain(cursor));
  }
  if (cursor.next().find("endif") == std::string::npos) start.refuse();
  return block;
}

/// The tokens up to the end of a lambda or a local function that starts here, which is called by its name.
std::size_t local_function_length(const Cursor& cursor) {
  Cursor ahead = cursor;
  if (!ahead.read_type() || ahead.at_end()) return 0;
  const std::optional<Definition> function = function_at({&cursor.file(), ahead.rest()}, 0);
  if (!function) return 0;
  const Tokens body = function->body.tokens;
  return static_cast<std::size_t>(body.data() - cursor.rest().data()) + body.size() + 1;
}

Statement read_any_statement(Cursor& cursor) {
  while (starts_with(cursor.rest(), {"[", "["}))
    cursor.skip(std::min(closing_bracket(cursor.rest(), 0) + 1, cursor.rest().size()));
  const std::size_t line = cursor.line();
  for (const char* word : {"foreach", "do", "continue", "goto", "try", "else"}) {
    if (cursor.sees(word)) cursor.refuse();
  }
  if (cursor.sees(Token::Kind::condition)) return read_build_condition(cursor);
  if (cursor.accept("{")) return {Role::block, line, {}, read_until_brace(cursor)};
  if (cursor.accept("if")) return read_branch(cursor);
  if (cursor.accept("while")) return read_while(cursor);
  if (cursor.accept("for")) return read_for(cursor);
  if (cursor.accept("switch")) return read_selection(cursor);
  if (cursor.accept("case") || cursor.accept("default")) return read_simple(cursor, Role::label, ":");
  if (cursor.accept("break")) return read_simple(cursor, Role::leave, ";");
  const std::size_t definition = cursor.sees("return") ? 0 : local_function_length(cursor);
  cursor.skip(definition);
  return definition > 0 ? Statement{Role::block, line} : read_plain(cursor);
}

Statement read_statement(Cursor& cursor) {
  return cursor.nested([&] { return read_any_statement(cursor); });
}

}  // namespace

std::string_view leading_name(Tokens statement) {
  std::string_view name;
  for (const Token& token : statement) {
    if (token.kind == Token::Kind::word && name.empty()) {
      name = token.spelling;
    } else if (token.is("::") || token.is(".")) {
      name = {};
    } else {
      break;
    }
  }
  return name;
}

bool is_assertion(std::string_view function) {
  return function == "assert" || function == "static_assert" || function == "EFK_ASSERT" ||
         function == "Assert";
}

Statement parse_body(const Excerpt& body) {
  Cursor cursor(body);
  Statement block{Role::block, cursor.line()};
  while (!cursor.at_end()) block.children.push_back(read_statement(cursor));
  return block;
}

}  // namespace easecheck::gate
