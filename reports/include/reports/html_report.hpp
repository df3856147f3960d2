#pragma once

#include <string>

#include "suites/result.hpp"

namespace easecheck {

/// One self-contained page with no script: a matrix of targets against checks, and each failure with its
/// plots.
std::string html_report(const Report& report);

}  // namespace easecheck
