// The suites that check one implementation.
#pragma once

#include <filesystem>

#include "adapters/adapter.hpp"
#include "suites/ledger.hpp"

namespace easecheck {

/// The golden vectors, and the dense grids that go with them, for each op that the target announces.
void check_vectors(Adapter& adapter, Ledger& ledger);

/// Every suite that needs only this target.
TargetResult check_live(Adapter& adapter, const RunOptions& options);

/// Each case as it stands, in constant memory. Throws an Error with the file, line and field of a bad one.
TargetResult check_recording(const std::filesystem::path& path, const RunOptions& options);

/// The names of all the checks that a live target can meet.
std::vector<std::string> check_names(const Model& model);

/// Those that `check_live` makes of a target which announces these ops.
std::vector<std::string> check_names(const Model& model, const std::set<std::string>& announced);

}  // namespace easecheck
