#include "reports/writers.hpp"

#include <set>

#include "check_groups.hpp"
#include "reports/text.hpp"
#include "vectors/op.hpp"

namespace easecheck {
namespace {

constexpr int json_report_format = 1;

Json counts_json(const Counts& counts) {
  return {{"cases_checked", counts.cases},     {"values_checked", counts.values},
          {"cases_failed", counts.failed},     {"unspecified", counts.unspecified},
          {"unsupported", counts.unsupported}, {"not_judged", counts.not_judged}};
}

void set_unless_empty(Json& object, const char* key, const std::string& text) {
  if (!text.empty()) object[key] = text;
}

Json failure_json(const TargetResult& target, const CheckResult& check, const Failure& failure) {
  Json entry = {{"check", check.name}, {"target", target.target}, {"message", failure.message}};
  if (failure.place) {
    entry["file"] = failure.place->file;
    if (failure.place->line > 0) entry["line"] = failure.place->line;
  }
  if (const auto& witness = failure.witness) {
    entry.update(to_json(witness->request));
    entry["expected"] = witness->expected;
    entry["actual"] = witness->actual;
    if (const auto story = story_of(failure)) entry["script"] = story->program;
    set_unless_empty(entry, "allowed", witness->allowed);
  }
  set_unless_empty(entry, "diagnosis", check.diagnosis);
  set_unless_empty(entry, "difference", check.difference);
  set_unless_empty(entry, "replay", check.replay);
  return entry;
}

Json check_json(const CheckResult& check) {
  Json entry = {{"check", check.name},
                {"status", status_name(check.status())},
                {"outcome", outcome_name(check.status())}};
  entry.update(counts_json(check.counts));
  if (!check.failures.empty()) entry["deviation"] = number_json(check.deviation);
  set_unless_empty(entry, "skipped", check.not_judged.empty() ? check.skipped : check.not_judged);
  set_unless_empty(entry, "waived", check.waived);
  return entry;
}

Json target_json(const TargetResult& target) {
  Json entry = {{"target", target.target},
                {"name", target.name},
                {"recording", target.recorded},
                {"verdict", verdict_name(verdict_of(target))}};
  set_unless_empty(entry, "error", target.error);
  entry.update(counts_json(target.counts()));
  set_unless_empty(entry, "better_table", advice_for(target));
  entry["notes"] = target.notes;
  entry["unsupported_ops"] = target.unsupported_ops;
  entry["defects"] = Json::object();
  for (const auto& [id, finding] : target.defects) entry["defects"][id] = defect_state_name(finding.state);
  for (const auto& [op, worst] : target.worst_errors) {
    const Tolerance& tolerance = *op_named(op).tolerance;
    entry["worst_errors"][op] = {{"error", number_json(worst.error)},
                                 {"quantity", tolerance.quantity},
                                 {"tolerance", tolerance.limit},
                                 {"in", worst.in},
                                 {"value", number_json(worst.value)}};
  }
  entry["checks"] = Json::array();
  for (const CheckResult& check : target.checks) entry["checks"].push_back(check_json(check));
  return entry;
}

}  // namespace

Json json_report(const Report& report) {
  Counts total;
  std::set<std::string> present;
  std::set<std::string> fixed;
  Json failures = Json::array();
  Json errors = Json::array();
  Json targets = Json::array();
  if (!report.error.empty()) errors.push_back(report.error);
  for (const TargetResult& target : report.targets) {
    total += target.counts();
    for (const auto& [id, finding] : target.defects)
      (finding.state == DefectState::fixed ? fixed : present).insert(id);
    for (const CheckResult& check : target.checks) {
      if (check.status() != CheckResult::Status::failed) continue;
      for (const Failure& failure : check.failures) failures.push_back(failure_json(target, check, failure));
    }
    for (const std::string& gap : gaps_of(target, report)) errors.push_back(gap);
    targets.push_back(target_json(target));
  }
  std::erase_if(fixed, [&](const std::string& id) { return present.contains(id); });
  Json json = {{"format", json_report_format},
               {"command", report.command},
               {"verdict", verdict_name(report.verdict())}};
  json.update(counts_json(total));
  json["defects"] = present;
  json["defects_fixed"] = fixed;
  json["failures"] = std::move(failures);
  json["errors"] = std::move(errors);
  json["targets"] = std::move(targets);
  json.update(report.details);
  return json;
}

}  // namespace easecheck
