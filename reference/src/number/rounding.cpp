#include "number/rounding.hpp"

#include <algorithm>
#include <cmath>

namespace easecheck {
namespace {

thread_local Arithmetic rules_in_force = Arithmetic::ieee;

}  // namespace

Bounded::Rules::Rules(Arithmetic arithmetic) : outer_(rules_in_force) { rules_in_force = arithmetic; }
Bounded::Rules::~Rules() { rules_in_force = outer_; }

bool under_vulkan_rules() { return rules_in_force != Arithmetic::ieee; }
bool uses_pow_throughout() { return rules_in_force == Arithmetic::vulkan_with_pow; }
double rounding_unit() { return under_vulkan_rules() ? ulp : ulp / 2; }

// On a CPU there are two roundings: x times the reciprocal of y is as right.
double quotient_error() { return under_vulkan_rules() ? 2.5 * ulp : 2 * rounding_unit(); }

// Vulkan's is 1 / inversesqrt: 2.5 ulps and 2.
double root_error() { return under_vulkan_rules() ? 4.5 * ulp : rounding_unit(); }

// A CPU's library may be off by an ulp; the figures for Vulkan are those of the precision table in its
// specification, where tan is sin / cos.
Slack function_error(Elementary function, double argument_size) {
  if (!under_vulkan_rules()) return {ulp};
  switch (function) {
    case Elementary::sin:
    case Elementary::cos: return {0, 0x1p-11};
    case Elementary::asin: return {4096 * ulp};
    case Elementary::exp2:
    case Elementary::exp: return {(3 + 2 * argument_size) * ulp};
    case Elementary::log: return {3 * ulp, 0x1p-21};
    default: return {};
  }
}

// The first is the rounding of t/d; the second that of 1 - t/d, which lies below 1.
double argument_error(double time_size, double duration_size) {
  return rounding_unit() * std::max(time_size, duration_size / 2);
}

// Each of three terms meets at most two roundings more than its own.
double regrouping_error(double sum_of_sizes) { return 2 * rounding_unit() * sum_of_sizes * (1 + 0x1p-20); }

// Vulkan's is that of exp2(y log2 x). The logarithm is off by 2^-21 in [0.5, 2] and by 3 ulps elsewhere, and
// the product by one more; that moves the exponent by `shift`. Then exp2 adds its own.
double pow_error(double x, double y) {
  const double logarithm = std::abs(std::log2(x));
  const double exponent = std::abs(y) * logarithm;
  if (!under_vulkan_rules() || !std::isfinite(exponent)) return ulp;
  const double shift = std::abs(y) * std::max(0x1p-21, 3 * ulp * logarithm) * (1 + ulp) + ulp * exponent;
  return std::exp2(shift) * (1 + function_error(Elementary::exp2, exponent + shift).relative) - 1;
}

// pow(u, n) is exp2(n log2 u). With x = n |log2 u|, the exponent is off by n 2^-21 + 4x ulps (the logarithm,
// then the product) and exp2 by 3 + 2x. So the result is off by at most (2.8n + 3 + 4.8x) ulps of u^n. For
// u <= 1, x u^n is at most 0.54.
double power_error(int n, double size) {
  if (!under_vulkan_rules() || n < (uses_pow_throughout() ? 2 : 3)) return 0;
  size = std::max(size, 1.0);
  return (2.8 * n + 3 + 4.8 * std::max(std::log2(size), 0.54)) * ulp * size;
}

}  // namespace easecheck
