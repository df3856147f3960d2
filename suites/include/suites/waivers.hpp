// Differences that a user has accepted on purpose. docs/waivers.md describes the file.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "suites/result.hpp"

namespace easecheck {

struct Waiver {
  std::string check;
  std::string target;  ///< As given on the command line. Empty for every target.
  std::string reason;
  double bound = 0;  ///< On the deviation. Infinite if it is not a difference of numbers.
  Json entry;        ///< As read, with any members that the user added.
};

/// Whether the run would have made a check, if the target has it.
using Reach = std::function<bool(const std::string& check)>;

/// Throws an Error that names the file and the field.
std::vector<Waiver> read_waivers(const std::filesystem::path& path);
void write_waivers(const std::vector<Waiver>& waivers, const std::filesystem::path& path);

/// A waiver for each failing check of the report. One of `earlier` keeps its reason, or stays as it is if its
/// check is out of reach.
std::vector<Waiver> waivers_for(const Report& report, const Reach& reach, const std::vector<Waiver>& earlier);

/// Marks as waived each failing check that stays within its bound. A crash cannot be waived.
void apply_waivers(Report& report, const std::vector<Waiver>& waivers);

/// A failing check for each waiver whose own check is in reach and did not fail.
std::vector<CheckResult> stale_waivers(const Report& report, const Reach& reach,
                                       const std::vector<Waiver>& waivers);

}  // namespace easecheck
