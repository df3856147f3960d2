// Library functions on intervals. A CPU's library may be off by an ulp; the figures for Vulkan are those of
// the precision table in its specification.
#include <algorithm>
#include <cmath>
#include <numbers>

#include "number/library.hpp"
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
  Bounded y = hull({estimate(function, x.low), estimate(function, x.high)});
  if (y.is_nan()) return y;
  if (function == Elementary::tan && reaches(x, half_turn / 2, half_turn)) return {-INFINITY, INFINITY};
  if (function == Elementary::sin || function == Elementary::cos) {
    const double peak = function == Elementary::sin ? half_turn / 2 : 0;
    if (reaches(x, peak, 2 * half_turn)) y.high = 1;
    if (reaches(x, peak + half_turn, 2 * half_turn)) y.low = -1;
  }
  return widened(y, estimate_error);
}

Bounded with_vulkan_error(Elementary function, const Bounded& x, const Bounded& y) {
  switch (function) {
    case Elementary::sin:
    case Elementary::cos: return widened(y, 0, 0x1p-11);
    case Elementary::tan: return sin(x) / cos(x);
    case Elementary::asin: return widened(y, 4096 * ulp);
    case Elementary::exp2:
    case Elementary::exp: return widened(y, (3 + 2 * magnitude(x)) * ulp);
    case Elementary::log: return widened(y, 3 * ulp, 0x1p-21);
  }
  return y;
}

}  // namespace

Bounded apply(Elementary function, const Bounded& x) {
  const Bounded y = true_range(function, x);
  return under_vulkan_rules() ? with_vulkan_error(function, x, y) : widened(y, ulp);
}

Bounded sqrt(const Bounded& x) {
  if (!(x.high >= 0)) return {NAN, NAN};
  const Bounded root(std::sqrt(std::max(x.low, 0.0)), std::sqrt(x.high));
  // Vulkan's is 1 / inversesqrt: 2.5 ulps and 2.
  return widened(root, under_vulkan_rules() ? 4.5 * ulp : rounding_unit());
}

Bounded pow(const Bounded& x, const Bounded& y) {
  if (!(x.high >= 0)) return {NAN, NAN};
  const double lowest = std::max(x.low, 0.0);
  const auto power = rounded_power<double>;
  return widened(
      hull({power(lowest, y.low), power(lowest, y.high), power(x.high, y.low), power(x.high, y.high)}), ulp);
}

}  // namespace easecheck
