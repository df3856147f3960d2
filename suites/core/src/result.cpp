#include "suites/result.hpp"

namespace easecheck {

Counts& Counts::operator+=(const Counts& other) {
  cases += other.cases;
  values += other.values;
  failed += other.failed;
  unspecified += other.unspecified;
  unsupported += other.unsupported;
  not_judged += other.not_judged;
  return *this;
}

CheckResult::Status CheckResult::status() const {
  if (!failures.empty() && waived.empty()) return Status::failed;
  if (!not_judged.empty()) return Status::not_judged;
  if (!failures.empty()) return Status::waived;
  if (skipped.empty()) return Status::passed;
  return counts.unspecified > 0 && counts.unsupported == 0 ? Status::unspecified : Status::absent;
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

}  // namespace easecheck
