#include "reference/number/powers.hpp"

#include <algorithm>

#include "number/rounding.hpp"

namespace easecheck {

Bounded through_pow(const Bounded& value, int n) {
  if (value.is_nan()) return value;
  const double error = power_error(n, std::max(magnitude(value), magnitude({1 - value.high, 1 - value.low})));
  return error > 0 ? widened(value, 0, error) : value;
}

}  // namespace easecheck
