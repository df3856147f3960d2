// What is wrong with an implementation, from its outputs alone. docs/diagnosis.md lists the causes.
#pragma once

#include "suites/options.hpp"
#include "suites/result.hpp"

namespace easecheck {

/// For each failing check that kept its cases: sets `difference`, and `diagnosis` if a cause reproduces all
/// of them.
void diagnose(TargetResult& target, const RunOptions& options);

}  // namespace easecheck
