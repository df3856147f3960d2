// A formula as data: a list of steps, each of which works on the results of earlier ones. The parser writes a
// tape from a user's formula, and `Traced` writes one from a formula in C++.
#pragma once

#include <cmath>
#include <cstdint>
#include <vector>

#include "reference/number/number.hpp"
#include "reference/number/powers.hpp"

namespace easecheck {

struct Tape {
  static constexpr int none = -1;

  enum class Kind : std::uint8_t {
    constant,
    input,
    pi,
    negate,
    abs,
    floor,
    sqrt,
    function,
    add,
    subtract,
    multiply,
    divide,
    min,
    max,
    pow,    ///< The library's function.
    power,  ///< x^y as a user writes it: see `power_of`.
    // These give no value. They record how a comparison went when the formula was traced.
    less,
    equal,
    unordered,
  };

  struct Step {
    Kind kind = Kind::constant;
    int left = none;  ///< The operands, as indices of steps.
    int right = none;
    double number = 0;  ///< The value of a constant, or the index of an input.
    Elementary function = Elementary::sin;

    bool is_comparison() const { return kind >= Kind::less; }
    friend bool operator==(const Step&, const Step&) = default;
  };

  /// Returns the index of the new step.
  int append(const Step& step) {
    steps.push_back(step);
    return static_cast<int>(steps.size()) - 1;
  }

  bool is_constant(int index) const { return index != none && steps[index].kind == Kind::constant; }
  bool is_constant(int index, double number) const {
    return is_constant(index) && steps[index].number == number;
  }

  /// The indices of the `roots` and of every step that they depend on, in order.
  std::vector<int> used_by(const std::vector<int>& roots) const;

  friend bool operator==(const Tape&, const Tape&) = default;

  std::vector<Step> steps;
  int result = none;  ///< The step that gives a traced formula's value.
};

/// The result of a step that has operands. One with a single operand ignores y.
template <Number R>
[[gnu::always_inline]] inline R perform(const Tape::Step& step, const R& x, const R& y) {
  using Kind = Tape::Kind;
  switch (step.kind) {
    case Kind::negate: return -x;
    case Kind::abs: return abs(x);
    case Kind::floor: return floor(x);
    case Kind::sqrt: return sqrt(x);
    case Kind::add: return x + y;
    case Kind::subtract: return x - y;
    case Kind::multiply: return x * y;
    case Kind::divide: return x / y;
    case Kind::min: return y < x ? y : x;
    case Kind::max: return y > x ? y : x;
    case Kind::pow: return pow(x, y);
    default: return apply(step.function, x);
  }
}

template <Number R, class Input>
R power_of(const Tape& tape, const Tape::Step& step, const Input* inputs);

/// The value of the step at `index`, in any reading.
template <Number R, class Input>
R value_of(const Tape& tape, int index, const Input* inputs) {
  const Tape::Step& step = tape.steps[index];
  if (step.kind == Tape::Kind::constant) return step.number;
  if (step.kind == Tape::Kind::input) return inputs[static_cast<int>(step.number)];
  if (step.kind == Tape::Kind::pi) return R::pi();
  if (step.kind == Tape::Kind::power) return power_of<R>(tape, step, inputs);
  const R x = value_of<R>(tape, step.left, inputs);
  return perform(step, x, step.right == Tape::none ? x : value_of<R>(tape, step.right, inputs));
}

/// Small whole powers are products, as an implementation writes them, so their base may be negative.
template <Number R, class Input>
R power_of(const Tape& tape, const Tape::Step& step, const Input* inputs) {
  constexpr double most_factors = 64;
  const bool negated = tape.steps[step.right].kind == Tape::Kind::negate;
  const int size = negated ? tape.steps[step.right].left : step.right;
  const double n = tape.steps[size].number;  // A parsed number has no sign.
  const R x = value_of<R>(tape, step.left, inputs);
  if (tape.is_constant(size, std::trunc(n)) && n <= most_factors) {
    R product = 1;
    for (int i = 0; i < static_cast<int>(n); ++i) product = product * x;
    if (n != 0) product = as_power(product, x, R(n));
    return negated ? 1 / product : product;
  }
  const R y = value_of<R>(tape, step.right, inputs);
  return tape.is_constant(step.left, 2) ? as_power(exp2(y), x, y) : pow(x, y);
}

}  // namespace easecheck
