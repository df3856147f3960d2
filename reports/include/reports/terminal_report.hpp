#pragma once

#include <string>

#include "suites/result.hpp"

namespace easecheck {

/// A line for each group of checks, the first failures in full, the known defects, and the verdict. Errors
/// are left to standard error.
std::string terminal_report(const Report& report, bool colour);

}  // namespace easecheck
