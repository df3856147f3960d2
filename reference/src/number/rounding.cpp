#include "number/rounding.hpp"

#include <algorithm>
#include <cmath>

namespace easecheck {
namespace {

thread_local Arithmetic rules_in_force = Arithmetic::ieee;

double widened_upwards(double x, double relative, double absolute) {
  if (std::isinf(x)) return x;
  // The ends are themselves rounded, in binary64; the extra 2^-20 of the error covers that.
  const double end = x + std::abs(x) * relative * (1 + 0x1p-20) + absolute;
  if (end == 0 || std::abs(end) >= 0x1p-126) return end;
  return end < 0 ? 0 : end + 0x1p-149;
}

}  // namespace

Bounded::Rules::Rules(Arithmetic arithmetic) : outer_(rules_in_force) { rules_in_force = arithmetic; }
Bounded::Rules::~Rules() { rules_in_force = outer_; }

bool under_vulkan_rules() { return rules_in_force == Arithmetic::vulkan; }
double rounding_unit() { return under_vulkan_rules() ? ulp : ulp / 2; }

Bounded hull(std::initializer_list<double> values) {
  if (std::any_of(values.begin(), values.end(), [](double x) { return std::isnan(x); })) return {NAN, NAN};
  return {std::min(values), std::max(values)};
}

double magnitude(const Bounded& x) { return std::max(std::abs(x.low), std::abs(x.high)); }

Bounded widened(const Bounded& x, double relative, double absolute) {
  return {-widened_upwards(-x.low, relative, absolute), widened_upwards(x.high, relative, absolute)};
}

}  // namespace easecheck
