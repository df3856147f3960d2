// The error of one operation, under the rules in force on this thread.
#pragma once

#include <initializer_list>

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

/// Whether the interval is one such number, by which a product or a quotient is exact.
bool is_power_of_two(const Bounded& x);

/// The smallest interval that holds the values; NaN if any is.
Bounded hull(std::initializer_list<double> values);

double magnitude(const Bounded& x);

/// Widened by a relative and an absolute error. A subnormal end may also be rounded or flushed to zero.
Bounded widened(const Bounded& x, double relative, double absolute = 0);

}  // namespace easecheck
