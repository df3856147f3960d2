#include "check_groups.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "reports/text.hpp"
#include "vectors/op.hpp"

namespace easecheck {
namespace {

/// The first target of `inspect` is its files. That keeps every failure, where others keep the first few.
std::map<std::string, std::size_t> faults_by_file(const Report& report) {
  std::map<std::string, std::size_t> faults;
  if (report.command != "inspect" || report.targets.empty()) return faults;
  for (const CheckResult& check : report.targets.front().checks) {
    if (check.status() != CheckResult::Status::failed) continue;
    for (const Failure& failure : check.failures) {
      if (failure.place) ++faults[failure.place->file];
    }
  }
  return faults;
}

/// Wrong values break the laws of their curve too. That an answer is not repeated is news of its own.
bool follows_from(const CheckResult& law, const CheckResult& subject) {
  return law.name.starts_with("law.") && !law.name.starts_with("law.repeat/") &&
         std::string_view(law.name).substr(law.name.find('/') + 1) == subject.name;
}

/// The witness of another failure of the check, if its input is much shorter: a shrunk one, as a rule.
const Witness* simpler_witness(const CheckResult& check, const Witness& shown) {
  const Witness* simplest = nullptr;
  std::size_t longest = to_text(shown.request.in).size() * 3 / 4;
  for (const Failure& failure : check.failures) {
    if (!failure.witness || to_text(failure.witness->request.in).size() > longest) continue;
    simplest = &*failure.witness;
    longest = to_text(simplest->request.in).size();
  }
  return simplest;
}

/// Each feature of a script builds on those before it, so the earliest that fails is the one to look at. The
/// checks of scripts trade places to that end, and the others stay where they are.
void order_scripts(std::vector<const CheckResult*>& checks) {
  std::vector<std::size_t> places;
  std::vector<std::pair<std::ptrdiff_t, const CheckResult*>> scripts;
  for (std::size_t i = 0; i < checks.size(); ++i) {
    const Op* op = find_op(group_name(*checks[i]));
    if (op == nullptr || op->scripting == nullptr) continue;
    const std::string feature = checks[i]->name.substr(checks[i]->name.find('/') + 1);
    places.push_back(i);
    scripts.emplace_back(std::ranges::find(op->extras, feature) - op->extras.begin(), checks[i]);
  }
  std::ranges::sort(scripts);
  for (std::size_t i = 0; i < places.size(); ++i) checks[places[i]] = scripts[i].second;
}

}  // namespace

std::string group_name(const CheckResult& check) { return check.name.substr(0, check.name.find('/')); }

CheckResult::Status CheckGroup::status() const {
  using enum CheckResult::Status;
  if (lacks_required && count(failed) == 0) return absent;
  for (const CheckResult::Status each : {failed, not_judged, waived, passed, absent}) {
    if (count(each) > 0) return each;
  }
  return unspecified;
}

std::string CheckGroup::tally() const {
  using enum CheckResult::Status;
  std::string words;
  for (const CheckResult::Status each : {failed, not_judged, passed, waived, absent, unspecified}) {
    if (count(each) > 0)
      words += fmt::format("{}{} {}", words.empty() ? "" : ", ", count(each), outcome_name(each));
  }
  return words;
}

std::vector<CheckGroup> groups_of(const TargetResult& target) {
  std::vector<CheckGroup> groups;
  for (const CheckResult& check : target.checks) {
    const std::string name = group_name(check);
    auto group = std::ranges::find(groups, name, &CheckGroup::name);
    if (group == groups.end()) group = groups.insert(group, {name});
    ++group->statuses[static_cast<int>(check.status())];
    group->counts += check.counts;
    group->lacks_required |= check.required && check.status() == CheckResult::Status::absent;
  }
  return groups;
}

std::string worst_error_text(const std::string& op, double error) {
  const Tolerance& tolerance = *op_named(op).tolerance;
  return fmt::format("worst error of {}: {} in the {} (tolerance {})", op,
                     std::isinf(error) ? "unbounded" : fmt::format("{:.3g}", error), tolerance.quantity,
                     tolerance.limit);
}

std::string advice_for(const TargetResult& target) {
  return verdict_of(target) == Verdict::fail ? target.better_table : "";
}

std::vector<std::vector<const CheckResult*>> causes_of(const TargetResult& target) {
  std::vector<const CheckResult*> failed;
  for (const CheckResult& check : target.checks) {
    if (check.status() == CheckResult::Status::failed) failed.push_back(&check);
  }
  std::ranges::stable_sort(failed, {}, [](const CheckResult* check) {
    return std::pair(check->name.starts_with("law."), -check->deviation);
  });
  order_scripts(failed);
  std::vector<std::vector<const CheckResult*>> causes;
  for (const CheckResult* check : failed) {
    const auto same = std::ranges::find_if(causes, [&](const auto& checks) {
      return (!check->diagnosis.empty() && checks.front()->diagnosis == check->diagnosis) ||
             std::ranges::any_of(checks,
                                 [&](const CheckResult* other) { return follows_from(*check, *other); });
    });
    (same == causes.end() ? causes.emplace_back() : *same).push_back(check);
  }
  return causes;
}

std::string totals_text(const Report& report) {
  if (report.details.contains("summary")) return report.details["summary"];
  Counts total;
  std::size_t failed = 0;
  std::size_t waived = 0;
  for (const TargetResult& target : report.targets) {
    total += target.counts();
    failed += std::ranges::count(target.checks, CheckResult::Status::failed, &CheckResult::status);
    waived += std::ranges::count(target.checks, CheckResult::Status::waived, &CheckResult::status);
  }
  std::string words;
  if (const auto files = faults_by_file(report); !files.empty()) {
    std::size_t faults = 0;
    for (const auto& [file, count] : files) faults += count;
    words = fmt::format("{} in {}; ", counted(faults, "fault"), counted(files.size(), "file"));
  }
  if (failed > 0) words += counted(failed, "check") + " failed; ";
  if (waived > 0) words += counted(waived, "check") + " waived; ";
  words += fmt::format("{} in {}", counted(total.values, "value"), counted(total.cases, "case"));
  if (total.unspecified + total.unsupported > 0) {
    words +=
        fmt::format("; not counted: {} unspecified, {} unsupported", total.unspecified, total.unsupported);
  }
  if (total.not_judged > 0) words += fmt::format("; {} not judged", counted(total.not_judged, "case"));
  return words;
}

std::vector<std::string> faulty_files(const Report& report) {
  std::vector<std::string> lines;
  for (const auto& [file, count] : faults_by_file(report))
    lines.push_back(file + ": " + counted(count, "fault"));
  return lines;
}

std::optional<Story> story_of(const Failure& failure) {
  const auto& witness = failure.witness;
  if (!witness) return std::nullopt;
  const Op* op = find_op(witness->request.op);
  if (op == nullptr || op->scripting == nullptr) return std::nullopt;
  return op->scripting->story(witness->request.in, witness->expected, witness->actual);
}

std::vector<std::pair<std::string_view, std::string>> failure_details(const CheckResult& check,
                                                                      const Failure& failure) {
  const auto cut = [](const Json& value) {
    constexpr std::size_t widest = 400;
    const std::string words = to_text(value);
    return words.size() <= widest ? words : words.substr(0, widest) + "...";
  };
  std::vector<std::pair<std::string_view, std::string>> details{{"cause", check.diagnosis},
                                                                {"differs", check.difference}};
  if (failure.place) details.emplace_back("at", place_text(*failure.place));
  if (const std::optional<Story> story = story_of(failure)) {
    details.insert(details.end(), {{"script", story->program},
                                   {"expected", story->expected},
                                   {"actual", story->actual},
                                   {"allowed", failure.witness ? failure.witness->allowed : ""}});
  } else if (const auto& witness = failure.witness) {
    details.emplace_back("input", cut(witness->request.in));
    details.emplace_back("expected", cut(witness->expected));
    if (!witness->actual.contains("crash")) details.emplace_back("actual", cut(witness->actual));
    details.emplace_back("allowed", witness->allowed);
    if (const Witness* simpler = simpler_witness(check, *witness))
      details.emplace_back("simpler", cut(simpler->request.in));
  }
  details.emplace_back("waived", check.waived);
  details.emplace_back("replay", check.replay);
  std::erase_if(details, [](const auto& detail) { return detail.second.empty(); });
  return details;
}

}  // namespace easecheck
