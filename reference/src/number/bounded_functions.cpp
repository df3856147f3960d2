// Library functions on intervals.
#include <algorithm>
#include <cmath>
#include <numbers>

#include "number/rounding.hpp"
#include "reference/number/float.hpp"

namespace easecheck {
namespace {

constexpr double half_turn = std::numbers::pi;

/// Whether the interval holds `phase` plus a multiple of `period`.
bool reaches(const Bounded& x, double phase, double period) {
  return std::ceil((x.low - phase) / period) <= (x.high - phase) / period;
}

Bounded true_range(Elementary function, Bounded x) {
  if (function == Elementary::asin && x.low <= 1 && x.high >= -1)
    x = {std::max(x.low, -1.0), std::min(x.high, 1.0)};
  if (function == Elementary::log && x.high >= 0) x.low = std::max(x.low, 0.0);
  Bounded y = hull(estimate(function, x.low), estimate(function, x.high));
  if (y.is_nan()) return y;
  if (function == Elementary::tan && reaches(x, half_turn / 2, half_turn)) return {-HUGE_VAL, HUGE_VAL};
  if (function == Elementary::sin || function == Elementary::cos) {
    const double peak = function == Elementary::sin ? half_turn / 2 : 0;
    if (reaches(x, peak, 2 * half_turn)) y.high = 1;
    if (reaches(x, peak + half_turn, 2 * half_turn)) y.low = -1;
  }
  return widened(y, estimate_error);
}

/// Vulkan's asin(x) is atan2(x, sqrt(1 - x x)), and that root is far from exact where x is near 1.
Bounded arcsine_by_root(const Bounded& x) {
  const Bounded plain = true_range(Elementary::asin, x);
  const Bounded root = sqrt(1 - x * x);
  if (plain.is_nan() || root.is_nan()) return plain;
  return hull(plain.low, plain.high, std::atan2(x.low, root.low), std::atan2(x.low, root.high),
              std::atan2(x.high, root.low), std::atan2(x.high, root.high));
}

}  // namespace

Bounded apply(Elementary function, const Bounded& x) {
  if (function == Elementary::tan && under_vulkan_rules()) return sin(x) / cos(x);
  const auto [relative, absolute] = function_error(function, magnitude(x));
  const bool by_root = function == Elementary::asin && under_vulkan_rules();
  return widened(by_root ? arcsine_by_root(x) : true_range(function, x), relative, absolute);
}

Bounded sqrt(const Bounded& x) {
  if (!(x.high >= 0)) return {NAN, NAN};
  const Bounded root(std::sqrt(std::max(x.low, 0.0)), std::sqrt(x.high));
  return widened(root, root_error());
}

Bounded pow(const Bounded& x, const Bounded& y) {
  if (!(x.high >= 0)) return {NAN, NAN};
  Bounded all{HUGE_VAL, -HUGE_VAL};
  for (const double base : {std::max(x.low, 0.0), x.high}) {
    for (const double exponent : {y.low, y.high}) {
      const double power = rounded_power<double>(base, exponent);
      const Bounded corner = widened({power, power}, pow_error(base, exponent));
      if (std::isnan(power)) return {NAN, NAN};
      all = {std::min(all.low, corner.low), std::max(all.high, corner.high)};
    }
  }
  return all;
}

}  // namespace easecheck
