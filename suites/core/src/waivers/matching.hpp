// Which entries of a waiver file are for a target, and whether a waiver covers what a check found.
#pragma once

#include <string>
#include <vector>

#include "suites/waivers.hpp"

namespace easecheck::waiving {

/// The entries for a target. One that names it comes before one for every target.
template <class Entries>
auto entries_for(Entries& entries, const WaiverFile& file, const TargetResult& target) {
  std::vector<decltype(entries.data())> found;
  for (auto& entry : entries) {
    if (file.means(entry.target, target))
      found.insert(entry.target.empty() ? found.end() : found.begin(), &entry);
  }
  return found;
}

/// The first of them for a check, or null.
template <class Pointer>
Pointer waiver_of(const std::vector<Pointer>& waivers, const std::string& check) {
  for (const Pointer waiver : waivers) {
    if (waiver->check == check) return waiver;
  }
  return nullptr;
}

/// Why the waiver does not cover the check's failures, or empty if it does.
std::string objection(const Waiver& waiver, const CheckResult& check);

Behaviour behaviour_of(const CheckResult& check);

/// Two digits, rounded up with some room, since other times may be a little worse.
double bound_for(double deviation);

/// Whether the run would have met the waiver's failure, and met none.
bool is_stale(const Waiver& waiver, const WaiverFile& file, const Report& report, const Selection& selection);

/// Effect files and pipelines have none, since their checks depend on what else the command names.
inline bool has_baseline(const Report& report, const TargetResult& target) {
  return report.command != "inspect" && target.target != "pipeline";
}

bool accepts_absence(const Baseline& baseline, const std::string& check);

}  // namespace easecheck::waiving
