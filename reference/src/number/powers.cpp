#include "reference/number/powers.hpp"

#include <algorithm>
#include <cmath>

#include "number/rounding.hpp"

namespace easecheck {

// pow(u, n) is exp2(n log2 u). With x = n |log2 u|, the exponent is off by n 2^-21 + 4x ulps (the logarithm,
// then the product) and exp2 by 3 + 2x. So the result is off by at most (2.8n + 3 + 4.8x) ulps of u^n. For
// u <= 1, x u^n is at most 0.54. Every compiler turns a square into a product.
Bounded through_pow(const Bounded& value, int n) {
  if (!under_vulkan_rules() || n < 3 || value.is_nan()) return value;
  const double power = std::max(magnitude(value), magnitude({1 - value.high, 1 - value.low}));
  const double size = std::max(power, 1.0);
  return widened(value, 0, (2.8 * n + 3 + 4.8 * std::max(std::log2(size), 0.54)) * ulp * size);
}

}  // namespace easecheck
