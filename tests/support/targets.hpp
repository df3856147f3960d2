// Targets for tests, and the program's report on one.
#pragma once

#include <functional>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "adapters/adapter.hpp"
#include "suites/options.hpp"
#include "suites/result.hpp"
#include "support/support.hpp"

namespace easecheck::test {

/// The reference for `model`, with each reply passed through `alter`.
std::unique_ptr<Adapter> altered_reference(std::function<void(const Request&, Reply&)> alter,
                                           const Model& model = {});

/// The vectors suite alone.
TargetResult vectors_of(Adapter& adapter, const RunOptions& options);

std::set<std::string> failed_checks(const TargetResult& result);

struct Reported : Finished {
  Json report;

  std::set<std::string> failed(std::string_view prefix = {}) const;
};

/// Runs the program with --json.
Reported run_reported(std::vector<std::string> arguments);

}  // namespace easecheck::test
