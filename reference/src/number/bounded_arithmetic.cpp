// The four operations on intervals, and the freedoms that number.hpp names.
#include <algorithm>
#include <cmath>
#include <numbers>

#include "number/rounding.hpp"

namespace easecheck {
namespace {

bool is_binary32(double x) { return static_cast<float>(x) == x; }
bool is_zero(const Bounded& x) { return x.is_point() && x.low == 0; }

/// `result` is the true range of an operation, which rounds unless it is `exact`.
Bounded after_rounding(const Bounded& result, bool exact, double error) {
  return widened(result, exact ? 0 : error);
}

}  // namespace

Bounded::Bounded(double x) { *this = after_rounding({x, x}, is_binary32(x), ulp / 2); }

Bounded Bounded::pi() { return std::numbers::pi; }

Bounded operator+(const Bounded& x, const Bounded& y) {
  const Bounded sum = hull(x.low + y.low, x.high + y.high);
  const bool fits = x.is_point() && y.is_point() && is_binary32(sum.low) && sum.low - x.low == y.low &&
                    sum.low - y.low == x.low;
  return after_rounding(sum, fits || is_zero(x) || is_zero(y), rounding_unit());
}

Bounded operator*(const Bounded& x, const Bounded& y) {
  const Bounded product = hull(x.low * y.low, x.low * y.high, x.high * y.low, x.high * y.high);
  // Points are binary32 values, so their product in binary64 is the true one.
  const bool fits = x.is_point() && y.is_point() && is_binary32(product.low);
  return after_rounding(product, fits || is_power_of_two(x) || is_power_of_two(y), rounding_unit());
}

Bounded operator/(const Bounded& x, const Bounded& y) {
  if (!y.is_point() && y.low <= 0 && y.high >= 0 && !x.is_nan()) return {-HUGE_VAL, HUGE_VAL};
  const Bounded quotient = hull(x.low / y.low, x.low / y.high, x.high / y.low, x.high / y.high);
  if (under_vulkan_rules()) return after_rounding(quotient, is_power_of_two(y), quotient_error());
  const bool fits =
      x.is_point() && y.is_point() && is_binary32(quotient.low) && quotient.low * y.low == x.low;
  return after_rounding(quotient, fits || is_power_of_two(y), quotient_error());
}

Bounded abs(const Bounded& x) {
  if (x.low < 0 && x.high > 0) return {0, magnitude(x)};
  return hull(std::abs(x.low), std::abs(x.high));
}

Bounded fmod(const Bounded& x, const Bounded& y) {
  if (x.is_point() && y.is_point()) return std::fmod(x.low, y.low);
  return x - trunc(x / y) * y;
}

double to_double(const Bounded& x) { return x.is_point() ? x.low : NAN; }

Bounded at_scale(const Bounded& x, const Bounded& scale) {
  const double size = magnitude(scale);
  return std::isfinite(size) ? widened(x, 0, ulp * size) : x;
}

Bounded as_argument(const Bounded& t, const Bounded& duration) {
  const bool at_exact_end = t.is_point() && t.low == duration.low && is_power_of_two(duration);
  if (is_zero(t) || at_exact_end || !std::isfinite(magnitude(duration))) return t;
  Bounded result = widened(t, 0, argument_error(magnitude(t), magnitude(duration)));
  // Rounding is monotonic, so it never carries a time past either end.
  if (t.low >= 0) result.low = std::max(result.low, 0.0);
  if (t.high <= duration.low) result.high = std::min(result.high, duration.high);
  return result;
}

Bounded inexact(const Bounded& x) { return widened(x, 0x1p-50); }

Bounded sum_in_any_order(const Bounded& x, const Bounded& y, const Bounded& z) {
  const Bounded sum = hull(x.low + y.low + z.low, x.high + y.high + z.high);
  return widened(sum, 0, regrouping_error(magnitude(x) + magnitude(y) + magnitude(z)));
}

}  // namespace easecheck
