#pragma once

#include <optional>
#include <string>
#include <vector>

#include "source_file.hpp"

// The part of C++ and C# in which easing code is written: arithmetic, local variables and arrays, calls,
// `if`, `switch`, `for`, `while` and `return`. The parsers throw `Unreadable` at anything else, unless it
// lies within one statement: that matters only if it is run.

namespace easecheck::gate {

struct Expression {
  enum class Kind {
    number,   ///< `text` is the literal.
    name,     ///< `text` is a whole path, such as `Type::Linear` or `data.Scale.x`.
    element,  ///< `text` is the array; the operand is the index.
    unary,    ///< `text` is the operator, here and in the next two.
    binary,
    assignment,
    conditional,  ///< Three operands.
    call,         ///< `text` is the function, or the type of a cast or constructor.
    list,         ///< `{a, b, c}`. `text` is the type of a `new float[]` before it.
  };

  Kind kind = Kind::number;
  std::string text;
  std::vector<Expression> operands;
  std::size_t line = 0;
};

struct Statement {
  enum class Kind {
    block,         ///< `children`.
    declarations,  ///< `children` are the variables of one statement.
    declaration,   ///< `type` and `name`; `expressions` holds the initial value, if any.
    expression,
    branch,     ///< The condition; `children` are the two arms, or the first alone.
    selection,  ///< A `switch`: its value; labels stand among the `children`.
    loop,       ///< The condition, and the step of a `for`; `children` is the body.
    label,      ///< `case` with its value, or `default` with none.
    leave,      ///< `break`.
    result,     ///< `return`, with or without a value.
    abort,      ///< `throw`, or a call that ends the program.
    opaque,     ///< Not understood. `name` says why.
  };

  Kind kind = Kind::block;
  std::size_t line = 0;
  std::vector<Expression> expressions = {};
  std::vector<Statement> children = {};
  std::string type = {};
  std::string name = {};
  std::optional<std::size_t> length = {};  ///< Of a declaration with brackets after its name.
};

/// The tokens must be one whole expression.
Expression parse_expression(const Excerpt& excerpt);

/// The statements of a function's body, as a block.
Statement parse_body(const Excerpt& body);

/// The name that a statement starts with, without its scopes.
std::string_view leading_name(Tokens statement);

bool is_assertion(std::string_view function);

/// `name` for `Scope::name`.
inline std::string_view unscoped(std::string_view path) { return path.substr(path.rfind(':') + 1); }

/// `Linear` for `Easing3Type::Linear` or `EasingType.Linear`.
std::string_view last_name(std::string_view path);

}  // namespace easecheck::gate
