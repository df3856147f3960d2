// How near to its curve a right answer lies. docs/css.md has the measurements behind the tolerance.
//
// Where a curve is vertical, a tiny error in the time is a large one in the value, and every solver stops on
// the former. So an answer is right if the curve has that value, to within rounding, at a time nearby.
#pragma once

#include <type_traits>

#include "reference/css/bezier.hpp"

namespace easecheck::css {

inline constexpr double time_tolerance = 1e-5;

/// In the bounded reading, any time within the tolerance. In the others, the time itself.
template <Number R>
R near_time(double t) {
  if constexpr (std::is_base_of_v<Bounded, R>)
    return Bounded(t - time_tolerance, t + time_tolerance);
  else
    return t;
}

/// How far from `t` the nearest time in [0, 1] lies at which the curve has the value. Infinite if it has
/// none.
double time_error(const Bezier& curve, double t, double value);

/// The s at which x(s) is the time, or the nearer end.
double parameter_at(const Bezier& curve, double t);

/// dx/ds.
double x_slope(const Bezier& curve, double s);

}  // namespace easecheck::css
