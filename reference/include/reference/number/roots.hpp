// The root of a cubic, and the functions that its closed formula needs.
#pragma once

#include <array>
#include <cmath>
#include <numbers>
#include <type_traits>

#include "reference/number/bounded.hpp"
#include "reference/number/float.hpp"

namespace easecheck {

/// Item i is the coefficient of t^i.
template <class R>
using CubicTerms = std::array<R, 4>;

// In binary32 these three are what C# computes: the function in binary64, rounded once.

template <Number R>
R cube_root(const R& x) {
  const auto of_positive = [](const R& y) -> R {
    if constexpr (std::is_same_v<R, Binary32>) return rounded_power<float>(y.value, 1.0 / 3);
    return pow(y, R(1) / 3);
  };
  return x < 0 ? -of_positive(-x) : of_positive(x);
}

template <Number R>
R acos(const R& x) {
  if constexpr (std::is_same_v<R, Binary32>)
    return 2 * rounded_function<float>(Elementary::asin, std::sqrt((1.0 - x.value) / 2));
  return R::pi() / 2 - asin(x);
}

/// The cosine of `angle` and some thirds of a turn.
template <Number R>
R turned_cos(const R& angle, int thirds) {
  if constexpr (std::is_same_v<R, Binary32>)
    return rounded_function<float>(Elementary::cos, angle.value + 2 * thirds * std::numbers::pi / 3);
  return cos(angle + R::pi() * (2 * thirds) / 3);
}

/// Where a cubic that rises through zero between t = 0 and 1 does so, by bisection. The bounded reading gives
/// every t at which rounding at `scale` leaves its sign open.
template <Number R>
R rising_root(const CubicTerms<R>& c, const R& scale) {
  const auto at = [&](const R& t) -> R { return at_scale(c[0] + (c[1] + (c[2] + c[3] * t) * t) * t, scale); };
  constexpr int bits = std::is_same_v<R, Binary32> || std::is_base_of_v<Bounded, R> ? 24 : 53;
  const auto first_where = [&](const auto& has_passed) {
    double t = 1;
    double step = 1;
    for (int bit = 0; bit < bits; ++bit) {
      step /= 2;
      if (has_passed(at(t - step))) t -= step;
    }
    return t;
  };
  if constexpr (std::is_base_of_v<Bounded, R>) {
    return Bounded(first_where([](const R& x) { return x.high >= 0; }) - 0x1p-24,
                   first_where([](const R& x) { return x.low > 0; }));
  } else {
    return first_where([](const R& x) { return x >= 0; });
  }
}

}  // namespace easecheck
