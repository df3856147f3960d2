// Every binary32 time in [0, 1], for each curve that a target has.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>

#include "adapters/adapter.hpp"
#include "platform/process.hpp"
#include "suites/options.hpp"
#include "suites/result.hpp"
#include "suites/sweep_tally.hpp"
#include "vectors/curves.hpp"

namespace easecheck {

/// 0 and 1, by their bits.
inline constexpr TimeRange unit_interval{0, 0x3f800000};

struct SweepProgress {
  std::string_view curve;
  double fraction = 0;
  Seconds elapsed{};
};

struct SweepResult {
  TargetResult target;                   ///< A check for each curve.
  std::map<std::string, Tally> tallies;  ///< By check.
  std::uint64_t planned = 0;             ///< Times for each curve.
  std::uint64_t shard = 0;
  std::uint64_t shards = 1;
  Json settings = Json::object();  ///< What shards must agree on.
};

/// `open` starts a copy of the implementation. A shard takes its part of every curve. `progress` is called
/// now and then, by one thread at a time. An interrupt ends the sweep early, with an error in the result.
/// Throws an Error if there is nothing to sweep.
SweepResult sweep(const std::function<std::unique_ptr<Adapter>()>& open, const RunOptions& options,
                  const TimeRange& range, const std::function<void(const SweepProgress&)>& progress);

/// The member `sweep` of the JSON report.
Json to_json(const SweepResult& result);

/// Joins the JSON reports of all the shards of one sweep. Throws an Error if one is missing, repeated,
/// unfinished or of another sweep.
SweepResult merge_sweeps(const std::vector<std::filesystem::path>& reports);

/// The checks, each failing one with its count and ranges in its message.
TargetResult summarised(const SweepResult& result);

/// A line for each curve that was reached: its counts, its worst error, and what it covered if not all.
std::string sweep_table(const SweepResult& result);

/// Such as "t = 0.25 to 0.5, 0.75". The nearest ranges are joined until there are only a few.
std::string describe_times(const TimeRanges& times);

}  // namespace easecheck
