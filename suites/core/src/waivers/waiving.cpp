// --waivers.
#include <fmt/format.h>

#include <algorithm>

#include "waivers/matching.hpp"

namespace easecheck {
namespace {

using namespace waiving;

constexpr const char* renewal = "if that is meant, run again with --write-waivers";

void fail_as_vanished(CheckResult& check, std::string_view what) {
  const std::string message =
      fmt::format("the waiver file says that it was checked, but {}; {}", what, renewal);
  check.waived.clear();
  check.failures.insert(check.failures.begin(), {message});
  check.diagnosis = message;
}

bool shares_a_key(const std::set<CaseKey>& keys, const Baseline* baseline, const std::string& check) {
  if (baseline == nullptr || !baseline->checked.contains(check)) return false;
  return std::ranges::any_of(
      keys, [&known = baseline->checked.at(check)](CaseKey key) { return known.contains(key); });
}

/// A law is tried at a few random times, so a waived curve may break it at one seed and not at another. The
/// curve's own check holds it to its recorded behaviour, and that waiver then covers the law. A bound alone
/// covers a law as far as two values within it can differ.
const Waiver* subject_waiver(const CheckResult& check, const std::vector<const Waiver*>& waivers,
                             const Baseline* baseline) {
  const Waiver* found = nullptr;
  for (const auto& [key, answer] : check.answers.wrong) {
    found = waiver_of(waivers, answer.subject);
    if (found == nullptr || shares_a_key({key}, baseline, check.name)) return nullptr;
    if (found->behaviour ? baseline == nullptr : check.deviation > 2 * found->bound.value_or(0))
      return nullptr;
  }
  return check.name.starts_with("law.") ? found : nullptr;
}

void waive_failures(CheckResult& check, const std::vector<const Waiver*>& waivers, const Baseline* baseline) {
  if (check.failures.empty() || check.crashed) return;
  if (const Waiver* waiver = waiver_of(waivers, check.name)) {
    const std::string words = objection(*waiver, check);
    if (words.empty()) check.waived = waiver->reason;
    if (!words.empty()) check.failures.front().message.insert(0, words + ": ");
  } else if (const Waiver* of_subject = subject_waiver(check, waivers, baseline)) {
    check.waived = of_subject->reason;
  }
}

void hold_to(const Baseline& baseline, TargetResult& target) {
  for (CheckResult& check : target.checks) {
    const bool absent = check.was_declined();
    // Generated cases differ from seed to seed, so only the same case or a whole curve can have vanished.
    if (shares_a_key(check.answers.declined, &baseline, check.name)) {
      fail_as_vanished(check, absent ? "the target now lacks it" : "the target now lacks a part of it");
    } else if (absent && check.answers.declined.empty() && baseline.checked.contains(check.name)) {
      fail_as_vanished(check, "the target now lacks it");
    } else if (absent && check.required && accepts_absence(baseline, check.name)) {
      check.required = false;
      check.skipped = "the waiver file accepts that the target lacks it";
    }
  }
  for (const auto& [id, finding] : target.defects) {
    if (finding.state != DefectState::present || !baseline.fixed.contains(id)) continue;
    const std::string message =
        fmt::format("the known defect {} was fixed, and has returned: {}", id, finding.summary);
    std::erase_if(target.checks,
                  [name = "defect/" + id](const CheckResult& check) { return check.name == name; });
    target.checks.push_back({.name = "defect/" + id, .failures = {{message}}, .shown_by = finding.check});
  }
}

/// The checks of a baseline that none of its targets has at all, as when a port no longer offers an op.
void fail_missing(const Baseline& baseline, const WaiverFile& file, Report& report, const RunOptions& options,
                  CheckNames check_names) {
  std::set<std::string> missing;
  for (const auto& [name, keys] : baseline.checked) {
    if (options.selection.includes(name)) missing.insert(name);
  }
  TargetResult* first = nullptr;
  for (TargetResult& target : report.targets) {
    if (!has_baseline(report, target) || !file.means(baseline.target, target)) continue;
    if (!target.error.empty()) return;
    if (first == nullptr) first = &target;
    for (const CheckResult& check : target.checks) missing.erase(check.name);
  }
  // A failure keeps the laws of its subject from being tried, and says enough.
  if (first == nullptr || missing.empty() || verdict_of(*first) == Verdict::fail) return;
  // A check that easecheck itself no longer makes is not the target's loss.
  const std::vector<std::string> made = check_names(options.model);
  for (const std::string& name : missing) {
    if (first->recorded || std::ranges::count(made, name) > 0)
      fail_as_vanished(first->checks.emplace_back(CheckResult{name}), "the target now lacks it");
  }
}

}  // namespace

void prepare_for_waivers(RunOptions& options, const WaiverFile& file) {
  options.keeps_answers = true;
  for (const Waiver& waiver : file.waivers) {
    if (waiver.behaviour) options.waived_seeds.emplace(waiver.check, waiver.behaviour->seed);
  }
}

void apply_waivers(Report& report, const WaiverFile& file) {
  for (TargetResult& target : report.targets) {
    const std::vector<const Waiver*> waivers = entries_for(file.waivers, file, target);
    const std::vector<const Baseline*> baselines = entries_for(file.baselines, file, target);
    const Baseline* baseline =
        baselines.empty() || !has_baseline(report, target) ? nullptr : baselines.front();
    for (CheckResult& check : target.checks) waive_failures(check, waivers, baseline);
    if (baseline != nullptr) hold_to(*baseline, target);
  }
}

void review_waivers(Report& report, const WaiverFile& file, const RunOptions& options,
                    CheckNames check_names) {
  TargetResult review{.target = file.path.string(), .name = "waivers"};
  std::map<std::string, std::vector<std::string>> idle;  // By target.
  const auto note_if_idle = [&](const std::string& written, const std::string& what) {
    const auto is_meant = [&](const TargetResult& target) { return file.means(written, target); };
    if (std::ranges::none_of(report.targets, is_meant)) idle[written].push_back(what);
  };
  for (const Waiver& waiver : file.waivers) {
    note_if_idle(waiver.target, "the waiver of " + waiver.check);
    if (!is_stale(waiver, file, report, options.selection)) continue;
    const std::string message = fmt::format(
        "the waiver is stale: {} does not fail; remove it, or run again with --write-waivers", waiver.check);
    review.checks.push_back({.name = "waiver/" + waiver.check, .failures = {{message}}});
  }
  for (const Baseline& baseline : file.baselines) {
    note_if_idle(baseline.target, "its baseline");
    if (report.command == "run") fail_missing(baseline, file, report, options, check_names);
  }
  for (const auto& [target, entries] : idle) {
    review.notes.push_back(
        fmt::format("{} is no target of this run, so {}{} to nothing", target, entries[0],
                    entries.size() > 1 ? fmt::format(" and {} more apply", entries.size() - 1) : " applies"));
  }
  if (!review.checks.empty() || !review.notes.empty()) report.targets.push_back(std::move(review));
}

}  // namespace easecheck
