// DOTween's ease table, in its own order of operations.
//
// t is the elapsed time, d the duration, a the amplitude or overshoot and p the period. Nothing is clamped.
// u = t/d and h = t/(d/2) are the time through the whole and through a half.
#pragma once

#include <cstdint>

#include "reference/dotween/ease.hpp"
#include "reference/horner.hpp"
#include "reference/number/number.hpp"

namespace easecheck::dotween {

inline constexpr double default_amplitude = 1.70158;
inline constexpr double default_period = 0.3;  ///< Of the duration, when the period is 0.
inline constexpr double in_out_back_factor = 1.525;

template <Number R>
R quad_out(const R& u) {
  return -u * (u - 2);
}

template <Number R>
R quad_in_out(const R& h) {
  const R g = h - 1;
  return h < 1 ? 0.5 * h * h : -0.5 * (g * (g - 2) - 1);
}

/// The time of an Out that decays as 2^(-10 t). As 1 - In(1 - t), its exponent is 10 (1 - t) - 10, and that
/// product rounds by up to 2^-21 however small t is: by 0.4 of 2^-23 in the time.
template <Number R>
R through_reflection(const R& t, const R& d) {
  return at_scale(t, d * 0.4);
}

/// An amplitude below 1 cannot reach the ends, so it becomes 1. The phase s makes the wave meet them.
template <Number R>
R elastic(std::int32_t ease, const R& t, const R& d, R a, R p) {
  const R turn = R::pi() * 2;
  if (p == 0) p = ease == in_out_elastic ? d * (R(default_period) * 1.5) : d * default_period;
  const bool weak = a < 1;
  if (weak) a = 1;
  const R s = weak ? p / 4 : p / turn * asin(1 / a);
  const auto wave = [&](double k, const R& x) { return a * exp2(k * x) * sin((x * d - s) * turn / p); };
  if (ease == in_elastic) return -wave(10, t / d - 1);
  if (ease == out_elastic) return wave(-10, through_reflection(t, d) / d) + 1;
  const R h = t / (d * 0.5);
  return h < 1 ? -0.5 * wave(10, h - 1) : wave(-10, h - 1) * 0.5 + 1;
}

template <Number R>
R back(std::int32_t ease, const R& t, const R& d, const R& a, double in_out_factor = in_out_back_factor) {
  const auto in = [](const R& x, const R& b) { return x * x * ((b + 1) * x - b); };
  const auto out = [](const R& x, const R& b) { return x * x * ((b + 1) * x + b); };
  if (ease == in_back) return in(t / d, a);
  if (ease == out_back) return out(t / d - 1, a) + 1;
  const R h = t / (d * 0.5);
  const R b = a * in_out_factor;
  return h < 1 ? 0.5 * in(h, b) : 0.5 * (out(h - 2, b) + 2);
}

/// Penner's: a parabola up to 1, then three arcs that dip to 3/4, 15/16 and 63/64.
template <Number R>
R bounce_out(const R& t, const R& d) {
  const R q = t / d;
  const auto at = [](double n) { return R(n) / 2.75; };
  const auto arc = [&](double centre, double lowest) {
    const R y = q - at(centre);
    return 7.5625 * y * y + lowest;
  };
  if (q < at(1)) return 7.5625 * q * q;
  if (q < at(2)) return arc(1.5, 0.75);
  if (q < at(2.5)) return arc(2.25, 0.9375);
  return arc(2.625, 0.984375);
}

/// The duration is cut into a strokes that rise and fall in turn. p weakens the later or the earlier ones.
template <Number R>
R flashes(std::int32_t ease, const R& t, const R& d, const R& a, const R& p) {
  const std::int64_t stroke = to_integer(ceil(t / d * a));
  const auto number = [](std::int64_t n) { return R(static_cast<double>(n)); };
  const R length = d / a;
  R x = t - length * number(stroke - 1);
  if (stroke % 2 == 0) x = -(x - length);
  const R z = x / length;
  const R r = ease == flash       ? z
              : ease == in_flash  ? z * z
              : ease == out_flash ? quad_out(z)
                                  : quad_in_out(x / (length * 0.5));

  const std::int32_t n = to_integer(trunc(a));
  const R j = number((stroke - n) % 2 == 0 ? stroke : stroke + 1);
  R weighted = 0.0;
  R lift = 0.0;
  if (p < 0) weighted = r * j / a;
  if (p > 0) {
    const R fraction = a - n;
    weighted = r * (a - j) / a;
    lift = (n > 0 && n % 2 != 0 ? 1 - fraction : fraction) * j / a;
  }
  const R y = r + ((weighted - r) * abs(p) + lift);
  return y > 1 ? R(1) : y;
}

/// The formula of each ease, without the special cases at the ends.
template <Number R>
R between_ends(std::int32_t ease, const R& t, const R& d, const R& a, const R& p) {
  R u = t / d;
  const R v = u - 1;
  const R h = t / (d * 0.5);
  const R g = h - 1;
  const R w = h - 2;
  switch (ease) {
    case linear: return u;
    case in_sine: return -cos(u * (R::pi() * 0.5)) + 1;
    case out_sine: return sin(u * (R::pi() * 0.5));
    case in_out_sine: return -0.5 * (cos(R::pi() * t / d) - 1);
    case in_quad: return u * u;
    case in_out_quad: return quad_in_out(h);
    case in_cubic: return u * u * u;
    case out_cubic: return v * v * v + 1;
    case in_out_cubic: return h < 1 ? 0.5 * h * h * h : 0.5 * (w * w * w + 2);
    case in_quart: return u * u * u * u;
    case out_quart: return -(v * v * v * v - 1);
    case in_out_quart: return h < 1 ? 0.5 * h * h * h * h : -0.5 * (w * w * w * w - 2);
    case in_quint: return u * u * u * u * u;
    case out_quint: return v * v * v * v * v + 1;
    case in_out_quint: return h < 1 ? 0.5 * h * h * h * h * h : 0.5 * (w * w * w * w * w + 2);
    case in_expo: return exp2(10 * v);
    case out_expo: return -exp2(-10 * through_reflection(t, d) / d) + 1;
    case in_out_expo: return h < 1 ? 0.5 * exp2(10 * g) : 0.5 * (-exp2(-10 * g) + 2);
    case in_circ: return -(sqrt(1 - u * u) - 1);
    case out_circ: return sqrt(1 - v * v);
    case in_out_circ: return h < 1 ? -0.5 * (sqrt(1 - h * h) - 1) : 0.5 * (sqrt(1 - w * w) + 1);
    case in_elastic:
    case out_elastic:
    case in_out_elastic: return elastic(ease, t, d, a, p);
    case in_back:
    case out_back:
    case in_out_back: return back(ease, t, d, a);
    case in_bounce: return 1 - bounce_out(d - t, d);
    case out_bounce: return bounce_out(t, d);
    case in_out_bounce:
      return t < d * 0.5 ? (1 - bounce_out(d - t * 2, d)) * 0.5 : bounce_out(t * 2 - d, d) * 0.5 + 0.5;
    case flash:
    case in_flash:
    case out_flash:
    case in_out_flash: return flashes(ease, t, d, a, p);
    case internal_zero: return 1;
    case internal_custom: throw Indeterminate("the custom ease is the user's own function");
    default: return quad_out(u);
  }
}

/// Expo and Elastic miss their ends by about 2^-10, so the ends are pinned.
template <Number R>
R pinned(std::int32_t ease, const R& t, const R& d, const R& a, const R& p) {
  const bool is_elastic = ease >= in_elastic && ease <= in_out_elastic;
  if ((is_elastic || ease == in_expo || ease == in_out_expo) && t == 0) return 0.0;
  if ((ease == out_expo || ease == in_out_expo) && t == d) return 1;
  if (is_elastic && (ease == in_out_elastic ? t / (d * 0.5) == 2 : t / d == 1)) return 1;
  return between_ends(ease, as_argument(t, d), d, a, p);
}

/// EaseManager.Evaluate.
template <Number R>
R evaluate(std::int32_t ease, const R& t, const R& d, const R& a, const R& p) {
  return or_horner(at_scale(pinned(ease, t, d, a, p), R(1)), ease, t, d, a);
}

/// The curve that ports implement: a new tween from 0 to 1 over 1, after the one-argument SetEase.
template <Number R>
R curve(std::int32_t ease, const R& t) {
  const R zero = 0.0;
  return zero + evaluate(ease, t, R(1), is_flash(ease) ? R(1) : R(default_amplitude), zero);
}

}  // namespace easecheck::dotween
