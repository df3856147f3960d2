#pragma once

#include "reference/number/number.hpp"

namespace easecheck {

/// The C library's result: fast, and within a few ulps, but not the same on every platform.
double from_platform(Elementary function, double x);

}  // namespace easecheck
