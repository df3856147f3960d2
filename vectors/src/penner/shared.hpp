// What the ops of Penner's equations share.
#pragma once

#include <concepts>
#include <cstdint>

#include "dotween/shared.hpp"
#include "reference/penner/equations.hpp"

namespace easecheck::penner {

inline std::int32_t ease_of(const Field& in) {
  return in["ease"].integer(dotween::linear, dotween::in_out_bounce);
}

/// Expo and Elastic jump as they leave 0. A library that computes them as 1 - Out(1 - u) cannot see a time
/// for which 1 - u rounds to 1, and gives it the value at 0.
inline bool may_be_taken_for_zero(std::int32_t ease, double u) {
  if (ease == dotween::in_expo || ease == dotween::in_elastic) return u <= 0x1p-25;
  return (ease == dotween::in_out_expo || ease == dotween::in_out_elastic) && u <= 0x1p-26;
}

/// From 0 to 1, at the time t of the duration. A period of 0 stands for the default.
template <Number R>
R eased(std::int32_t ease, const R& t, double duration, double amplitude, double period) {
  // Penner defines nothing outside the duration, and libraries differ there.
  if (t < 0 || t > duration) throw Indeterminate("the time lies outside the duration");
  if constexpr (std::derived_from<R, Bounded>) {
    if (may_be_taken_for_zero(ease, t.high / duration) && other_platform<R>()) return 0.0;
  }
  const R value = R(0.0) + dotween::evaluate(ease, t, R(duration), R(amplitude), R(period));
  return dotween::ease_through_pow(value, ease, duration == 1 ? t : t / duration, amplitude);
}

/// A curve with its defaults, as a generic lambda from a time to a number.
inline auto curve_formula(const Field& in) {
  return [ease = ease_of(in)]<Number R>(const R& t) { return eased(ease, t, 1, default_amplitude(ease), 0); };
}

}  // namespace easecheck::penner
