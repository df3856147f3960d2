// The start of an instance: the points of a common easing are drawn from their ranges.
#pragma once

#include <cstdint>
#include <vector>

#include "reference/effekseer/block.hpp"
#include "reference/effekseer/random.hpp"
#include "reference/model.hpp"

namespace easecheck::effekseer {

inline constexpr double epsilon = 1e-6;

/// A stand-in for a dynamic equation.
struct Equation {
  enum class Kind {
    constant,     ///< `value`, whatever the bound.
    affine,       ///< bound gain + offset.
    random_gain,  ///< The same, with one draw as the gain.
  };

  Kind kind = Kind::constant;
  Point<double> value{};
  double gain = 1;
  double offset = 0;
};

/// A vector's equations work in the editor's units: `scale` is the magnification and handedness of the site.
struct Dynamics {
  std::vector<Equation> equations;
  Point<double> scale{1, 1, 1};
  Point<double> scale_inv{1, 1, 1};
};

template <Number R>
struct Instance {
  Point<R> start;
  Point<R> end;
  Point<R> middle;
  R rate;  ///< The eased time at which the middle point is passed.
};

template <Number R>
Point<R> apply_equation(std::int32_t reference, Point<R> bound, int n, const Dynamics& dynamics,
                        Draws& draws) {
  if (reference < 0) return bound;
  const Equation& equation = dynamics.equations.at(reference);
  const R gain = equation.kind == Equation::Kind::random_gain ? draws.unit<R>() : R(equation.gain);
  for (int i = 0; i < n; ++i) {
    const R argument = n == 1 ? bound[i] : bound[i] * dynamics.scale_inv[i];
    const R result =
        equation.kind == Equation::Kind::constant ? R(equation.value[i]) : argument * gain + equation.offset;
    bound[i] = n == 1 ? result : result * dynamics.scale[i];
  }
  return bound;
}

template <Number R>
Range<R> apply_equations(const References& references, Range<R> range, int n, const Dynamics& dynamics,
                         Draws& draws) {
  range.max = apply_equation(references.max, range.max, n, dynamics, draws);
  range.min = apply_equation(references.min, range.min, n, dynamics, draws);
  return range;
}

/// A float takes one draw. A vector takes one for each channel, used or not, and axes of a channel share it.
template <Number R>
Point<R> draw_point(const Range<R>& range, const BlockSettings& block, int n, Draws& draws) {
  if (n == 1) return {pick_real(range.min[0], range.max[0], draws.unit<R>())};
  std::array<R, 3> units;
  if (block.channel_count(n) > n) throw Indeterminate("the runtime writes past an array of draws");
  for (int channel = 0; channel < block.channel_count(n); ++channel) units[channel] = draws.unit<R>();
  Point<R> point;
  for (int i = 0; i < n; ++i) point[i] = pick_real(range.min[i], range.max[i], units[block.channels[i]]);
  return point;
}

template <Number R>
R distance(const Point<R>& from, const Point<R>& to, int n, const Model& model) {
  const R x = to[0] - from[0];
  if (n == 1) return model.release == Release::v1_62 ? x : abs(x);
  const R y = to[1] - from[1];
  const R z = to[2] - from[2];
  return sqrt((x * x + y * y) + z * z);
}

/// The share of the whole way that lies before the middle point.
template <Number R>
R middle_rate(const Instance<R>& points, int n, const Model& model) {
  const R first = distance(points.start, points.middle, n, model);
  const R second = distance(points.middle, points.end, n, model);
  return first + second > epsilon ? first / (first + second) : R(0.0);
}

/// `n` is 1 for a float and 3 for a vector.
template <Number R>
Instance<R> initialise(const Block<R>& block, int n, const Dynamics& dynamics, Draws& draws,
                       const Model& model) {
  const Range<R> start = apply_equations(block.start_eq, block.start, n, dynamics, draws);
  const Range<R> end = apply_equations(block.end_eq, block.end, n, dynamics, draws);
  Instance<R> instance;
  instance.start = draw_point(start, block, n, draws);
  instance.end = draw_point(end, block, n, draws);
  if (block.has_middle) {
    const Range<R> middle = apply_equations(block.middle_eq, block.middle, n, dynamics, draws);
    instance.middle = draw_point(middle, block, n, draws);
    instance.rate = middle_rate(instance, n, model);
  }
  return instance;
}

}  // namespace easecheck::effekseer
