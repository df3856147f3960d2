#include "reference/number/powers.hpp"

#include <algorithm>

#include "number/rounding.hpp"

namespace easecheck {

Bounded through_pow(const Bounded& value, int n) {
  if (value.is_nan()) return value;
  const double error = power_error(n, std::max(magnitude(value), magnitude({1 - value.high, 1 - value.low})));
  return error > 0 ? widened(value, 0, error) : value;
}

Bounded through_pow(const Bounded& value, const Bounded& a, const Bounded& b, const Bounded& u) {
  if (!uses_pow_throughout() || value.is_nan()) return value;
  const double size = magnitude(u);
  return widened(
      value, 0, size * size * (magnitude(a) * size * pow_error(size, 3) + magnitude(b) * pow_error(size, 2)));
}

Bounded as_power(const Bounded& value, const Bounded& x, const Bounded& y) {
  if (!under_vulkan_rules() || value.is_nan()) return value;
  const Bounded size = pow(abs(x), y);
  const Bounded power{value.low < 0 ? -size.high : size.low, value.high > 0 ? size.high : -size.low};
  return hull(value.low, value.high, power.low, power.high);
}

}  // namespace easecheck
