#pragma once

#include <string>

#include "suites/result.hpp"

namespace easecheck {

/// A test suite for each target and a test case for each check. A waived check shows as skipped.
std::string junit_report(const Report& report);

}  // namespace easecheck
