// A failure as people see it: in words, and in plots.
#pragma once

#include "suites/comparison.hpp"
#include "suites/result.hpp"

namespace easecheck {

/// `expected` is the binary32 reading as `out`.
Failure failure_of(const Case& observed, const Json& expected, const Mismatch& mismatch, bool exact);

/// For the first failure that is a sample of a curve: both curves overlaid, and the error against its
/// interval. Empty if there is none.
std::vector<Plot> failure_plots(const CheckResult& check, const Model& model);

}  // namespace easecheck
