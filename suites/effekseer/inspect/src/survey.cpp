#include "suites/survey.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "runtime/runtime.hpp"
#include "suites/diagnosis.hpp"
#include "vectors/keyed_json.hpp"

namespace easecheck::inspect {
namespace {

constexpr const char* parameters_check = "inspect.parameters";
constexpr const char* unread_check = "inspect.unread";

}  // namespace

Survey::Survey(const Options& options, std::string adapter_name)
    : options_(options), adapter_name_(std::move(adapter_name)), files_(options) {
  if (options.adapter == nullptr) return;
  RunOptions unsharded = options;  // The files are what is shared out.
  unsharded.selection = {options.selection.patterns};
  adapter_.emplace(unsharded, options.adapter->hello());
}

void Survey::add(const Inspection& inspection) {
  if (!inspection.not_judged.empty() && options_.selection.matches(unread_check)) {
    CheckResult& check = files_.check(unread_check);
    if (++check.counts.not_judged == 1) check.not_judged = inspection.path + ": " + inspection.not_judged;
  }
  if (options_.upgrade_from && !inspection.unexamined.empty())
    totals_.unexamined.emplace_back(inspection.path, inspection.unexamined);
  if (!inspection.error.empty()) {
    unreadable_.push_back({.target = inspection.path, .name = "not read", .error = inspection.error});
  } else if (inspection.source != Inspection::Source::none) {
    ++totals_.files;
    add_findings(inspection);
    if (adapter_) ask_adapter(inspection);
  }
}

void Survey::add_findings(const Inspection& inspection) {
  for (const auto& [name, blocks, fields, findings] : inspection.checks) {
    CheckResult& check = files_.check(name);
    check.counts += {.cases = blocks, .values = fields, .failed = findings.size()};
    check.skipped = check.counts.cases == 0 ? "no active easing" : "";
    for (const std::string& finding : findings) {
      check.failures.push_back({finding, Place{inspection.path}});
      check.deviation = INFINITY;
    }
  }
  const auto add = [&](const auto& parameter, std::string_view site) {
    for (const Remark& remark : parameter.remarks) {
      if (remark.defect != nullptr) ++touched_[remark.defect];
    }
    if (parameter.change)
      totals_.changes.push_back({inspection.path, parameter.node, site, *parameter.change});
  };
  for (const InspectedParameter& parameter : inspection.parameters) {
    ++totals_.by_site[parameter.value.site->name];
    add(parameter, parameter.value.site->name);
  }
  for (const InspectedKeys& parameter : inspection.keyed) {
    ++totals_.keyed_by_site[keyed_subject(*parameter.site)];
    add(parameter, parameter.site->name);
  }
}

void Survey::ask_adapter(const Inspection& inspection) {
  std::vector<Request> requests;
  const auto add = [&](const auto& parameter) {
    const auto seed = static_cast<std::int32_t>((options_.seed + requests.size()) & 0x7fffffffU);
    for (Request& request : cases_of(parameter, options_.model, seed)) {
      if (supports(options_.adapter->hello(), request)) requests.push_back(std::move(request));
    }
  };
  for (const InspectedParameter& parameter : inspection.parameters) {
    if (parameter.damage.empty()) add(parameter.value);
  }
  for (const InspectedKeys& parameter : inspection.keyed) {
    if (parameter.damage.empty()) add(parameter);
  }
  adapter_->ask(*options_.adapter, std::move(requests));
  for (CheckResult& check : adapter_->target().checks) {
    for (Failure& failure : check.failures) failure.place = failure.place.value_or(Place{inspection.path});
  }
}

std::string Survey::why_nothing_was_checked(const Report& report) const {
  if (!unreadable_.empty()) return {};
  for (const std::string& pattern : options_.selection.patterns) {
    // Another shard may have the files for a check, but no file has one for a mistyped name.
    const Selection alone{{pattern}};
    if (!alone.may_include("inspect.") && !alone.may_include("effekseer."))
      return fmt::format(R"(--only "{}" matches no check)", pattern);
  }
  if (options_.selection.shards > 1) return {};
  if (totals_.files == 0) return "nothing was checked: no file has editor data";
  for (const std::string& pattern : options_.selection.patterns) {
    const auto selected = [&](const CheckResult& check) { return matches_pattern(pattern, check.name); };
    const auto has_one = [&](const TargetResult& target) {
      return std::ranges::any_of(target.checks, selected);
    };
    if (std::ranges::none_of(report.targets, has_one)) {
      return fmt::format(R"(--only "{}" matches no check of these files)", pattern);
    }
  }
  if (adapter_ && !totals_.by_site.empty() && options_.selection.patterns.empty() &&
      std::ranges::none_of(report.targets.back().checks, &CheckResult::was_judged)) {
    return fmt::format("{}: nothing was checked: it supports no op that these files need", adapter_name_);
  }
  return {};
}

Totals Survey::finish(Report& report) {
  TargetResult& files = files_.target();
  files.target = "effect files";
  for (const auto& [defect, count] : touched_) {
    const std::string summary = fmt::format("{} (parameters touched: {})", defect->shipped, count);
    files.note_defect(std::string(defect->id), {DefectState::present, summary, parameters_check});
  }
  report.targets.push_back(diagnosed(files_));
  if (adapter_) {
    report.targets.emplace_back(diagnosed(*adapter_)).target = adapter_name_;
    check_exit(options_.adapter->finish(), report.targets.back());
  }
  report.error = why_nothing_was_checked(report);
  std::ranges::move(unreadable_, std::back_inserter(report.targets));

  std::ranges::stable_sort(totals_.changes, std::greater(),
                           [](const UpgradeEntry& entry) { return entry.change.difference; });
  return std::move(totals_);
}

}  // namespace easecheck::inspect
