#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "suites/waivers.hpp"

namespace easecheck {
namespace {

bool is_for(const Waiver& waiver, const TargetResult& target) {
  return waiver.target.empty() || waiver.target == target.target;
}

/// One that names the target comes before one for every target.
template <class Waivers>
auto* find_waiver(Waivers& waivers, const TargetResult& target, const CheckResult& check) {
  decltype(waivers.data()) found = nullptr;
  for (auto& waiver : waivers) {
    if (waiver.check == check.name && is_for(waiver, target) && (found == nullptr || !waiver.target.empty()))
      found = &waiver;
  }
  return found;
}

bool is_stale(const Waiver& waiver, const Report& report, const Reach& reach) {
  // What a sweep finds at one float, `run` does not sample.
  if (waiver.entry.contains("command") && waiver.entry["command"] != report.command) return false;
  bool has_target = false;
  for (const TargetResult& target : report.targets) {
    if (!is_for(waiver, target)) continue;
    const auto check = std::ranges::find(target.checks, waiver.check, &CheckResult::name);
    if (!target.error.empty() || (check != target.checks.end() && !check->failures.empty())) return false;
    has_target = true;
  }
  return has_target && reach(waiver.check);
}

/// Two digits, rounded up with some room, since another seed samples other times.
double bound_for(double deviation) {
  constexpr double room = 1.06;  // Rounding to two digits takes off at most 5%.
  return std::isfinite(deviation * room)
             ? parse_json(fmt::format("{:.1e}", std::max(deviation * room, 1e-300))).get<double>()
             : INFINITY;
}

}  // namespace

std::vector<Waiver> waivers_for(const Report& report, const Reach& reach,
                                const std::vector<Waiver>& earlier) {
  std::vector<Waiver> waivers = earlier;
  std::erase_if(waivers, [&](const Waiver& waiver) { return is_stale(waiver, report, reach); });
  for (const TargetResult& target : report.targets) {
    for (const CheckResult& check : target.checks) {
      if (check.failures.empty() || check.crashed) continue;
      if (Waiver* waiver = find_waiver(waivers, target, check)) {
        if (check.deviation > waiver->bound) waiver->bound = bound_for(check.deviation);
        continue;
      }
      waivers.push_back({check.name, report.targets.size() > 1 ? target.target : "",
                         check.diagnosis.empty() ? check.failures.front().message : check.diagnosis,
                         bound_for(check.deviation)});
      if (report.command != "run") waivers.back().entry["command"] = report.command;
    }
  }
  return waivers;
}

void apply_waivers(Report& report, const std::vector<Waiver>& waivers) {
  for (TargetResult& target : report.targets) {
    for (CheckResult& check : target.checks) {
      const Waiver* waiver =
          check.failures.empty() || check.crashed ? nullptr : find_waiver(waivers, target, check);
      if (waiver == nullptr) continue;
      if (check.deviation <= waiver->bound) {
        check.waived = waiver->reason;
      } else {
        check.failures.front().message.insert(
            0, fmt::format("the deviation {:.3g} outgrows its waiver's bound of {}: ", check.deviation,
                           waiver->bound));
      }
    }
  }
}

std::vector<CheckResult> stale_waivers(const Report& report, const Reach& reach,
                                       const std::vector<Waiver>& waivers) {
  std::vector<CheckResult> stale;
  for (const Waiver& waiver : waivers) {
    if (!is_stale(waiver, report, reach)) continue;
    stale.push_back(
        {.name = "waiver/" + waiver.check,
         .failures = {{fmt::format(
             "the waiver is stale: {} does not fail; remove it, or run again with --write-waivers",
             waiver.check)}}});
  }
  return stale;
}

}  // namespace easecheck
