// The error of one operation, under the rules in force on this thread.
#pragma once

#include <algorithm>
#include <cmath>
#include <concepts>

#include "reference/number/bounded.hpp"

namespace easecheck {

/// The most that one unit in the last place of a binary32 value can be, relative to the value.
inline constexpr double ulp = 0x1p-23;

bool under_vulkan_rules();

/// Whether the target is a shader that takes even its squares and cubes from pow.
bool uses_pow_throughout();

/// The relative error of an addition or a multiplication: half an ulp to nearest, or a whole one in Vulkan,
/// which leaves the direction free.
double rounding_unit();

/// How far a result may lie from the true one.
struct Slack {
  double relative = 0;
  double absolute = 0;
};

// The allowance of each operation. Those that take sizes never shrink as the sizes grow.
double quotient_error();
double root_error();
Slack function_error(Elementary function, double argument_size);
double argument_error(double time_size, double duration_size);
double regrouping_error(double sum_of_sizes);
double power_error(int n, double size);

/// The relative error of pow(x, y).
double pow_error(double x, double y);

/// The function rounded to 41 bits: as fast as the platform's library, without its last bits, which differ
/// between platforms. It is within `estimate_error` of the true value, relatively.
double estimate(Elementary function, double x);
inline constexpr double estimate_error = 0x1p-39;

// The rest is inline, since every operation on intervals ends in it.

/// Whether the interval is one such number, by which a product or a quotient is exact.
inline bool is_power_of_two(const Bounded& x) {
  int exponent = 0;
  return x.is_point() && std::abs(std::frexp(x.low, &exponent)) == 0.5;
}

/// The smallest interval that holds the values; NaN if any is.
[[gnu::always_inline]] inline Bounded hull(double first, std::same_as<double> auto... more) {
  if ((std::isnan(first) || ... || std::isnan(more))) return {NAN, NAN};
  Bounded all(first, first);
  ((all = {std::min(all.low, more), std::max(all.high, more)}), ...);
  return all;
}

inline double magnitude(const Bounded& x) { return std::max(std::abs(x.low), std::abs(x.high)); }

[[gnu::always_inline]] inline double widened_upwards(double x, double relative, double absolute) {
  // The ends are themselves rounded, in binary64; the extra 2^-20 of the error covers that.
  const double end = x + std::abs(x) * relative * (1 + 0x1p-20) + absolute;
  if (std::abs(end) >= 0x1p-126) return end;
  // A zero keeps its sign, which decides on which side a quotient by it lies.
  if (std::isinf(x) || (x == 0 && absolute == 0)) return x;
  return end == 0 ? end : end < 0 ? 0 : end + 0x1p-149;
}

/// Widened by a relative and an absolute error. A subnormal end may also be rounded or flushed to zero.
[[gnu::always_inline]] inline Bounded widened(const Bounded& x, double relative, double absolute = 0) {
  return {-widened_upwards(-x.low, relative, absolute), widened_upwards(x.high, relative, absolute)};
}

}  // namespace easecheck
