// Elementary functions whose results are the same on every platform.
#pragma once

#include "reference/number/number.hpp"

namespace easecheck {

/// Within this of the true value, relatively.
inline constexpr double estimate_error = 0x1p-39;

/// The function rounded to 41 bits: as fast as the platform's library, without its last bits.
double estimate(Elementary function, double x);

}  // namespace easecheck
