// The number type in which a family's formula is computed with some of its constants changed.
#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

#include "curves/shape.hpp"
#include "reference/number/float.hpp"
#include "reference/number/traced.hpp"

namespace easecheck::diagnosis {

inline thread_local const Tuning* tuning_in_force = nullptr;

/// Computes under the tuning in force, and writes the tape as a person would write the formula.
struct Tuner {
  static constexpr bool writes_comparisons = false;

  static double constant(double x) {
    double value = x;
    for (const auto& [constant, replacement] : tuning_in_force->constants) {
      if (std::abs(x) == constant) value = x < 0 ? -replacement : replacement;
    }
    return value;
  }

  [[gnu::always_inline]] static double result(const Tape::Step& step, double x, double y) {
    if (step.kind == Tape::Kind::function && step.function == Elementary::sin)
      x += 2 * std::numbers::pi * tuning_in_force->phase;
    const double value = perform<QuickDouble>(step, x, y).value;
    if (step.function == Elementary::exp2 && tuning_in_force->rescaled)
      return (value - 0x1p-10) / (1 - 0x1p-10);
    if (step.function == Elementary::asin && tuning_in_force->quarter_phase) return std::numbers::pi / 2;
    return value;
  }

  /// A step is left out if it is there already or does nothing, as x * 1.
  static int write(Tape& tape, Tape::Step step, double /*result*/) {
    using enum Tape::Kind;
    if (step.kind == divide && tape.is_constant(step.right, 0.5))
      step = {multiply, write(tape, {.number = 2}, 2), step.left};
    if ((step.kind == multiply || step.kind == divide) && tape.is_constant(step.right, 1)) return step.left;
    if (step.kind == multiply && tape.is_constant(step.left, 1)) return step.right;
    if (step.kind == add && tape.is_constant(step.left, 0)) return step.right;
    const auto found = std::ranges::find(tape.steps, step);
    return found == tape.steps.end() ? tape.append(step) : static_cast<int>(found - tape.steps.begin());
  }
};

using Tuned = Traced<Tuner>;

}  // namespace easecheck::diagnosis
