// cubic-bezier(): the curve (x(s), y(s)) from (0, 0) to (1, 1), read as y of x.
#pragma once

#include <type_traits>

#include "reference/css/root.hpp"
#include "reference/number/bounded.hpp"

namespace easecheck::css {

/// Both x lie in [0, 1], so x(s) never falls and each time has one parameter s.
struct Bezier {
  double x1 = 0;
  double y1 = 0;
  double x2 = 0;
  double y2 = 0;
};

/// x(s) or y(s), from that coordinate of the two control points.
template <class R>
struct Coordinate {
  Coordinate(const R& first, const R& second) : c(3 * first), b(3 * (second - first) - c), a(1 - c - b) {}

  R operator()(const R& s) const { return ((a * s + b) * s + c) * s; }

  R c;
  R b;
  R a;
};

/// Every value that the curve has within the tolerance of a time in [0, 1]. See tolerance.hpp.
Bounded values_near(const Bezier& curve, double t);

/// The slope with which a curve goes on past one of its ends. The control points are measured from that end,
/// the nearer first.
template <Number R>
R end_slope(const R& x1, const R& y1, const R& x2, const R& y2) {
  if (x1 > 0) return y1 / x1;
  // Here browsers and the web platform's tests leave the standard's text. They stay level past a vertical
  // tangent, and go on along the diagonal if both control points are at the end.
  if (other_platform<R>() && !(y1 == 0)) return R(0.0);
  if (x2 > 0) return y2 / x2;
  return other_platform<R>() && y2 == 0 ? R(1) : R(0.0);
}

template <Number R>
R value_at(const Bezier& curve, double time, bool /*before*/) {
  R t = time;
  const auto& [x1, y1, x2, y2] = curve;
  if (time < 0) return at_scale(t * end_slope<R>(x1, y1, x2, y2), R(1));
  if (time > 1) return at_scale(1 + (t - 1) * end_slope<R>(1 - R(x2), 1 - R(y2), 1 - R(x1), 1 - R(y1)), t);
  if constexpr (std::is_base_of_v<Bounded, R>) {
    return values_near(curve, time);
  } else {
    if (time == 0 || time == 1) return t;
    using Wide = typename R::Wide;
    const Coordinate<Wide> x(x1, x2);
    const Wide goal = time;
    const auto residual = [&](const Wide& s) { return x(s) - goal; };
    return R::narrowed(at_root<Wide>(residual, Coordinate<Wide>(y1, y2), 0.0, 1.0));
  }
}

}  // namespace easecheck::css
