// One Bezier segment of an F-curve, as the editor evaluates it.
#pragma once

#include <array>
#include <optional>
#include <type_traits>

#include "reference/effekseer/sampling_defects.hpp"
#include "reference/number/roots.hpp"

namespace easecheck::effekseer {

/// One coordinate of a segment: a key, its right handle, the next key's left handle, and that key.
template <class R>
using Controls = std::array<R, 4>;

template <Number R>
CubicTerms<R> multiplied_out(const Controls<R>& p) {
  return {p[0], 3 * (p[1] - p[0]), 3 * (p[0] - 2 * p[1] + p[2]), p[3] - p[0] + 3 * (p[1] - p[2])};
}

/// The scale at which de Casteljau's three rounds of blending, or Bernstein's four terms, would round.
template <Number R>
R rounding_scale(const Controls<R>& p) {
  return 2 * (abs(p[0]) + abs(p[1]) + abs(p[2]) + abs(p[3]));
}

/// Handles that together are longer than the segment are shortened in proportion, so that time never runs
/// backwards.
template <Number R>
void shorten_handles(Controls<R>& x, Controls<R>& y) {
  const R reach = abs(x[0] - x[1]) + abs(x[3] - x[2]);
  const R length = x[3] - x[0];
  if (reach <= length) return;
  const R share = length / reach;
  for (Controls<R>* p : {&x, &y}) {
    auto& [key, right, left, next] = *p;
    right = key - share * (key - right);
    left = next - share * (next - left);
  }
}

/// The first of the roots that lies in the segment, give or take a little.
template <Number R>
std::optional<R> first_inside(std::initializer_list<R> roots) {
  for (const R& t : roots) {
    if (t >= -1e-8 && t <= 1.000001) return t;
  }
  return std::nullopt;
}

template <Number R>
std::optional<R> quadratic_root(const R& a, const R& b, const R& c) {
  if (a == 0) return first_inside<R>({-c / b});
  const R discriminant = b * b - 4 * a * c;
  if (discriminant < 0) return std::nullopt;
  return first_inside<R>({(-b - sqrt(discriminant)) / (2 * a), (-b + sqrt(discriminant)) / (2 * a)});
}

/// With t = s - shift, the cubic is s^3 + 3 p s + 2 q. Cardano's formula gives its one real root, and Viete's
/// its three. Dividing by c[3] loses every digit when the handles are near a third of the segment.
template <Number R>
std::optional<R> closed_root(const CubicTerms<R>& c) {
  if (c[3] == 0) return quadratic_root(c[2], c[1], c[0]);
  const R square = c[2] / c[3];
  const R linear = c[1] / c[3];
  const R shift = square / 3;
  const R p = linear / 3 - square * square / 9;
  const R q = (2 * square * square * square / 27 - shift * linear + c[0] / c[3]) / 2;
  const R discriminant = q * q + p * p * p;
  if (discriminant > 0)
    return first_inside<R>({cube_root(-q + sqrt(discriminant)) + cube_root(-q - sqrt(discriminant)) - shift});
  // The double root is at s = -u. The editor looks for it at -2u.
  if (discriminant == 0) return first_inside<R>({2 * cube_root(-q) - shift, -2 * cube_root(-q) - shift});
  const R cosine = -q / sqrt(-(p * p * p));
  if (abs(cosine) > 1) return std::nullopt;
  const R angle = acos(cosine) / 3;
  const auto root = [&](int thirds) -> R { return 2 * sqrt(-p) * turned_cos(angle, thirds) - shift; };
  return first_inside<R>({root(0), root(1), root(2)});
}

/// The formula's own bits stand where only rounding parts them from the right value, so that the defect shows
/// only where it matters.
template <Number R>
R kept_if_right(const auto& formula, const R& right, const R& scale) {
  if constexpr (std::is_same_v<R, Binary32>) {
    if (const R value = formula(); abs(value - right) <= scale * 0x1p-23) return value;
  }
  return right;
}

template <Number R>
R bezier_value(Controls<R> x, Controls<R> y, const R& frame, const Model& model) {
  shorten_handles(x, y);
  CubicTerms<R> time = multiplied_out(x);
  time[0] = time[0] - frame;
  const CubicTerms<R> c = multiplied_out(y);
  const auto value_at = [&](const R& t) -> R {
    return at_scale(c[0] + t * c[1] + t * t * c[2] + t * t * t * c[3], rounding_scale(y));
  };
  const auto by_formula = [&]() -> R {
    const std::optional<R> root = closed_root(time);
    return root ? value_at(*root) : R(0.0);
  };
  if (model.has(bezier_root_lost) && !other_platform<R>()) return by_formula();
  return kept_if_right(by_formula, value_at(rising_root(time, rounding_scale(x))), rounding_scale(y));
}

}  // namespace easecheck::effekseer
