// Effekseer's curves: the eased time p = E(type, t). Neither t nor p is clamped.
#pragma once

#include <cstdint>

#include "reference/effekseer/easing_type.hpp"
#include "reference/effekseer/range.hpp"
#include "reference/formula.hpp"
#include "reference/horner.hpp"
#include "reference/number/number.hpp"

namespace easecheck::effekseer {

/// Type 0, and the only curve of the legacy structs and the shaders. Upstream does not use Horner's form.
template <Number R>
R speed_cubic(const Coefficients<R>& coefficients, const R& time) {
  const auto& [a, b, c] = coefficients;
  const R t = inexact(time);
  return at_scale(sum_in_any_order(a * t * t * t, b * t * t, c * t), R(1));
}

/// The slope that an angle of the editor stands for: 0 degrees is the diagonal.
template <Number R>
R speed_slope(double degrees) {
  using Wide = typename R::Wide;
  return at_scale(R::narrowed(tan((Wide(degrees) + 45) / 180 * Wide::pi())), R(1));
}

/// The cubic with C(0) = 0, C(1) = 1 and the slopes of the two angles at its ends.
template <Number R>
Coefficients<R> speed_coefficients(double start_degrees, double end_degrees) {
  const R c = speed_slope<R>(start_degrees);
  const R d = speed_slope<R>(end_degrees) - c;
  const R a = d - (1 - c) * 2;
  const R b = (d - a * 3) / 2;
  return {a, b, c};
}

/// A named type is 10 profile + mode.
enum class Profile { quadratic = 1, cubic, quartic, quintic, back, bounce };
enum class Mode { in, out, in_out };

inline constexpr double back_overshoot = 1.8;

/// The "in" curve of every profile but bounce.
template <Number R>
R rising(Profile profile, const R& u, double overshoot) {
  switch (profile) {
    case Profile::quadratic: return u * u;
    case Profile::cubic: return u * u * u;
    case Profile::quartic: return u * u * u * u;
    case Profile::quintic: return u * u * u * u * u;
    default: return (R(overshoot) + 1) * u * u * u - R(overshoot) * u * u;
  }
}

/// A parabola up to 1, then three arcs that dip to 89/121, 113/121 and 119/121. It is not Penner's bounce.
template <Number R>
R bounce_out(const R& t) {
  const auto elevenths = [](double n) { return R(n) / 11; };
  const auto arc = [&](double from, double half_width) {
    const R h = elevenths(half_width);
    const R u = (t - elevenths(from)) - h;
    return 1 + (u * u - h * h) * 8;
  };
  if (t < elevenths(4)) {
    const R u = t / 4 * 11;
    return u * u;
  }
  if (t < elevenths(8)) return arc(4, 2);
  if (t < elevenths(10)) return arc(8, 1);
  return arc(10, 0.5);
}

template <Number R>
R bounce(Mode mode, const R& t) {
  const auto bounce_in = [](const R& u) { return 1 - bounce_out(1 - u); };
  if (mode == Mode::in) return bounce_in(t);
  if (mode == Mode::out) return bounce_out(t);
  return t <= 0.5 ? bounce_in(t * 2) * 0.5 : bounce_out((t - 0.5) * 2) * 0.5 + 0.5;
}

/// A built-in type other than 0.
template <Number R>
R named_curve(std::int32_t type, const R& time, double overshoot = back_overshoot) {
  R t = as_argument(time, R(1));
  if (type == linear_type) return t;
  const auto profile = static_cast<Profile>(type / 10);
  const auto mode = static_cast<Mode>(type % 10);
  const auto in = [&](const R& u) { return rising(profile, u, overshoot); };
  if (profile == Profile::bounce) return bounce(mode, t);
  if (mode == Mode::in) return in(t);
  if (mode == Mode::out) return 1 - in(1 - inexact(time));  // The subtraction is the time's one rounding.
  return t <= 0.5 ? in(t * 2) * 0.5 : 1 - in((1 - t) * 2) * 0.5;
}

/// An unknown type aborts a build with assertions and gives 0 in one without.
template <Number R>
R curve(std::int32_t type, const Coefficients<R>& coefficients, const R& t, const Model& model) {
  if (const ExtensionCurve* own = extension_curve(type, model))
    return or_horner(at_scale(value_of(own->formula, t), R(1)), type, t, model);
  if (type == speed_type) return speed_cubic(coefficients, t);
  if (!is_known_type(type, model)) throw Indeterminate("the easing type is unknown");
  return or_horner(at_scale(named_curve(type, t), R(1)), type, t, model);
}

}  // namespace easecheck::effekseer
