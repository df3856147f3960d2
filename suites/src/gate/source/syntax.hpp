#pragma once

#include <string>
#include <vector>

#include "source_file.hpp"

// The part of C++ and C# in which easing code is written: arithmetic, local variables, calls, `if`,
// `switch`, `for`, `while` and `return`. The parsers throw `Unreadable` at anything else.

namespace easecheck::gate {

struct Expression {
  enum class Kind {
    number,  ///< `text` is the literal.
    name,    ///< `text` is a whole path, such as `Type::Linear` or `data.Scale[0].x`.
    unary,   ///< `text` is the operator, here and in the next two.
    binary,
    assignment,
    conditional,  ///< Three operands.
    call,         ///< `text` is the function, or the type of a cast or constructor.
    list,         ///< `{a, b, c}`, with or without `new float[]` before it.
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
  };

  Kind kind = Kind::block;
  std::size_t line = 0;
  std::vector<Expression> expressions = {};
  std::vector<Statement> children = {};
  std::string type = {};
  std::string name = {};
};

/// The tokens must be one whole expression.
Expression parse_expression(const Excerpt& excerpt);

/// The statements of a function's body, as a block.
Statement parse_body(const Excerpt& body);

/// `name` for `Scope::name`.
inline std::string_view unscoped(std::string_view path) { return path.substr(path.rfind(':') + 1); }

/// `Linear` for `Easing3Type::Linear` or `EasingType.Linear`.
std::string_view last_name(std::string_view path);

}  // namespace easecheck::gate
