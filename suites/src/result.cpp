#include "suites/result.hpp"

#include <algorithm>

namespace easecheck {

Counts& Counts::operator+=(const Counts& other) {
  cases += other.cases;
  values += other.values;
  failed += other.failed;
  unspecified += other.unspecified;
  unsupported += other.unsupported;
  return *this;
}

CheckResult::Status CheckResult::status() const {
  if (!failures.empty()) return waived.empty() ? Status::failed : Status::waived;
  return skipped.empty() ? Status::passed : Status::skipped;
}

Counts TargetResult::counts() const {
  Counts total;
  for (const CheckResult& check : checks) total += check.counts;
  return total;
}

void TargetResult::note_defect(const std::string& id, const DefectFinding& finding) {
  const auto [entry, added] = defects.emplace(id, finding);
  if (!added && entry->second.state < finding.state) entry->second = finding;
}

Verdict verdict_of(const TargetResult& target) {
  if (!target.error.empty()) return Verdict::error;
  const auto failed = [](const CheckResult& check) { return check.status() == CheckResult::Status::failed; };
  return std::any_of(target.checks.begin(), target.checks.end(), failed) ? Verdict::fail : Verdict::pass;
}

Verdict Report::verdict() const {
  Verdict worst = targets.empty() || !error.empty() ? Verdict::error : Verdict::pass;
  for (const TargetResult& target : targets) worst = std::max(worst, verdict_of(target));
  return worst;
}

}  // namespace easecheck
