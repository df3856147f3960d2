// A report in each of its forms. docs/reports.md describes them.
#pragma once

#include <string>

#include "suites/result.hpp"

namespace easecheck {

/// A line for each group of checks, the first failures in full, the known defects, and the verdict. Errors
/// are left to standard error.
std::string terminal_report(const Report& report, bool colour);

Json json_report(const Report& report);

/// A test suite for each target and a test case for each check. A waived check shows as skipped.
std::string junit_report(const Report& report);

/// What a failed test says: each failure of the check, with its input and its expected and actual results.
std::string failures_text(const CheckResult& check);

/// One self-contained page: a matrix of targets against checks, and each failure with its plots.
std::string html_report(const Report& report);

}  // namespace easecheck
