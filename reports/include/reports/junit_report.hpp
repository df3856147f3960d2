#pragma once

#include <string>

#include "suites/result.hpp"

namespace easecheck {

/// A test suite for each target and a test case for each check. A waived check shows as skipped.
std::string junit_report(const Report& report);

/// What a failed test says: each failure of the check, with its input and its expected and actual results.
std::string failures_text(const CheckResult& check);

}  // namespace easecheck
