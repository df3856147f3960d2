// The suites that check one implementation.
#pragma once

#include <filesystem>
#include <functional>

#include "adapters/adapter.hpp"
#include "suites/ledger.hpp"

namespace easecheck {

/// For a release and an extension file as a user names them; either may be empty. An Error about the release
/// starts with `option`.
Model model_of(std::string_view option, const std::string& release, const std::string& extension_file);

/// The golden vectors, and the dense grids that go with them, for each op that the target announces.
void check_vectors(Adapter& adapter, Ledger& ledger);

/// Every suite that needs only this target.
TargetResult check_live(Adapter& adapter, const RunOptions& options);

/// Calls `check`, and again for each waived check at the seed of its waiver, so that the waiver meets the
/// cases that it knows.
TargetResult with_waived_seeds(const RunOptions& options,
                               const std::function<TargetResult(const RunOptions&)>& check);

/// The patterns that selected nothing to judge. A selection without patterns counts as the empty pattern.
std::vector<std::string> idle_patterns(const Report& report, const Selection& selection);

/// Each case as it stands, in constant memory. Throws an Error with the file, line and field of a bad one.
TargetResult check_recording(const std::filesystem::path& path, const RunOptions& options);

/// The names of all the checks that one live target can meet.
std::vector<std::string> check_names(const Model& model);

/// Those that `check_live` makes of a target which announces these ops.
std::vector<std::string> check_names(const Model& model, const std::set<std::string>& announced);

}  // namespace easecheck
