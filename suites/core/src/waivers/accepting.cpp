// --write-waivers.
#include <algorithm>
#include <cmath>

#include "waivers/matching.hpp"

namespace easecheck {
namespace {

using namespace waiving;

/// An entry names its target only if the file must tell several apart.
std::string name_in(const WaiverFile& file, const Report& report, const TargetResult& target) {
  const auto is_named = [](const Baseline& baseline) { return !baseline.target.empty(); };
  return report.targets.size() > 1 || std::ranges::any_of(file.baselines, is_named) ? target.target : "";
}

/// What was written for one target stays with it when a second comes to share the file.
void keep_for_earlier_target(WaiverFile& file, const Report& report) {
  for (Baseline& baseline : file.baselines) {
    const auto is_another = [&](const TargetResult& target) {
      return file.means_another(baseline.written_for, target);
    };
    if (!baseline.target.empty() || report.command == "inspect" ||
        std::ranges::none_of(report.targets, is_another))
      continue;
    baseline.target = baseline.written_for;
    for (Waiver& waiver : file.waivers) {
      if (waiver.target.empty() && waiver.behaviour) waiver.target = baseline.target;
    }
  }
}

void accept_failure(Waiver& waiver, const CheckResult& check, int format) {
  const bool by_hand = format > 1 && waiver.bound && !waiver.behaviour;
  if (waiver.bound && check.deviation > *waiver.bound)
    waiver.bound = std::isinf(check.deviation) ? std::nullopt : std::optional(bound_for(check.deviation));
  if (by_hand && waiver.bound) return;
  if (!waiver.behaviour || !objection(waiver, check).empty()) waiver.behaviour = behaviour_of(check);
}

void accept_failures(WaiverFile& file, const Report& report, const TargetResult& target) {
  const std::string name = name_in(file, report, target);
  const std::vector<Waiver*> known = entries_for(file.waivers, file, target);
  std::vector<Waiver> added;
  for (const CheckResult& check : target.checks) {
    if (check.failures.empty() || check.crashed) continue;
    Waiver* waiver = waiver_of(known, check.name);
    // Another target may need a waiver for every target as it is.
    const bool is_shared = waiver != nullptr && waiver->target.empty() && !name.empty();
    if (is_shared && objection(*waiver, check).empty()) continue;
    if (waiver == nullptr || is_shared) {
      waiver = &added.emplace_back(Waiver{check.name, name, is_shared ? waiver->reason : check.headline()});
      if (report.command != "run") waiver->entry["command"] = report.command;
    }
    accept_failure(*waiver, check, file.format);
  }
  std::ranges::move(added, std::back_inserter(file.waivers));
}

void accept_baseline(WaiverFile& file, const Report& report, const TargetResult& target,
                     const Selection& selection) {
  const std::string name = name_in(file, report, target);
  const std::vector<Baseline*> known = entries_for(file.baselines, file, target);
  const bool has_own = !known.empty() && (name.empty() || !known.front()->target.empty());
  Baseline& baseline = has_own ? *known.front() : file.baselines.emplace_back(Baseline{name});
  if (baseline.written_for.empty() || !file.means(baseline.written_for, target))
    baseline.written_for = target.target;
  const bool is_run = report.command == "run";
  std::erase_if(baseline.checked,
                [&](const auto& entry) { return is_run && selection.includes(entry.first); });
  for (const CheckResult& check : target.checks) {
    const bool absent = check.was_declined();
    if (absent) baseline.checked.erase(check.name);
    if (absent && check.required && !accepts_absence(baseline, check.name))
      baseline.absent.insert(check.name);
    if (check.was_judged()) baseline.absent.erase(check.name);
    if (is_run && check.counts.cases > 0) baseline.checked[check.name] = check.answers.right;
  }
  for (const auto& [id, finding] : target.defects) {
    if (finding.state == DefectState::fixed) baseline.fixed.insert(id);
    if (finding.state == DefectState::present) baseline.fixed.erase(id);
  }
}

}  // namespace

bool accept_report(WaiverFile& file, const Report& report, const RunOptions& options) {
  const auto is_incomplete = [](const TargetResult& target) {
    return !target.error.empty() || std::ranges::any_of(target.checks, [](const CheckResult& check) {
      return !check.not_judged.empty();
    });
  };
  if (!report.error.empty() || std::ranges::any_of(report.targets, is_incomplete)) return false;
  keep_for_earlier_target(file, report);
  std::erase_if(file.waivers,
                [&](const Waiver& waiver) { return is_stale(waiver, file, report, options.selection); });
  for (const TargetResult& target : report.targets) {
    accept_failures(file, report, target);
    if (has_baseline(report, target)) accept_baseline(file, report, target, options.selection);
  }
  return true;
}

}  // namespace easecheck
