#include "reference/css/tolerance.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <vector>

#include "reference/number/float.hpp"

namespace easecheck::css {
namespace {

/// The s from `first` to `last` at which a coordinate is nearest to a level. It must not turn between them.
double crossing(const Coordinate<double>& coordinate, double level, double first, double last) {
  const double sign = coordinate(first) <= coordinate(last) ? 1 : -1;
  const auto rising = [&](Binary64 s) { return Binary64(sign * (coordinate(s.value) - level)); };
  if (rising(first) >= 0) return first;
  if (rising(last) <= 0) return last;
  return at_root<Binary64>(rising, std::identity(), first, last).value;
}

/// `first`, the parameters after it at which y(s) turns, and `last`.
std::vector<double> turns_between(const Coordinate<double>& y, double first, double last) {
  // The roots of 3a s^2 + 2b s + c, in the form that neither cancels nor needs a to be other than 0.
  const double q = -(y.b + std::copysign(std::sqrt(y.b * y.b - 3 * y.a * y.c), y.b));
  std::vector<double> turns{first, last};
  for (const double s : {q / (3 * y.a), y.c / q}) {
    if (s > first && s < last) turns.push_back(s);
  }
  std::ranges::sort(turns);
  return turns;
}

/// Two roundings in binary32 at the size of the terms of y(s), with its coefficients multiplied out.
double value_rounding(const Bezier& curve) {
  return 0x1p-23 * (1 + 12 * std::abs(curve.y1) + 6 * std::abs(curve.y2));
}

}  // namespace

double parameter_at(const Bezier& curve, double t) { return crossing({curve.x1, curve.x2}, t, 0, 1); }

double x_slope(const Bezier& curve, double s) {
  const Coordinate<double> x(curve.x1, curve.x2);
  return (3 * x.a * s + 2 * x.b) * s + x.c;
}

Bounded values_near(const Bezier& curve, double t) {
  const Coordinate<double> y(curve.y1, curve.y2);
  Bounded values(HUGE_VAL, -HUGE_VAL);
  for (const double s :
       turns_between(y, parameter_at(curve, t - time_tolerance), parameter_at(curve, t + time_tolerance))) {
    values = {std::min(values.low, y(s)), std::max(values.high, y(s))};
  }
  return {values.low - value_rounding(curve), values.high + value_rounding(curve)};
}

double time_error(const Bezier& curve, double t, double value) {
  const Coordinate<double> x(curve.x1, curve.x2);
  const Coordinate<double> y(curve.y1, curve.y2);
  const double low = value - value_rounding(curve);
  const double high = value + value_rounding(curve);
  const std::vector<double> turns = turns_between(y, 0, 1);
  double error = INFINITY;
  for (std::size_t i = 1; i < turns.size(); ++i) {
    const double first = turns[i - 1];
    const double last = turns[i];
    if (!(low <= std::max(y(first), y(last)) && high >= std::min(y(first), y(last)))) continue;
    // This piece has the value from one of these times to the other.
    const double one = x(crossing(y, low, first, last));
    const double other = x(crossing(y, high, first, last));
    error = std::min(error, std::max({0.0, std::min(one, other) - t, t - std::max(one, other)}));
  }
  return error;
}

}  // namespace easecheck::css
