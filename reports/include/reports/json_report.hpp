#pragma once

#include "suites/result.hpp"

namespace easecheck {

inline constexpr int json_report_format = 1;

/// docs/reports.md describes its members.
Json json_report(const Report& report);

}  // namespace easecheck
