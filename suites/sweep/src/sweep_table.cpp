#include "suites/sweep.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "reports/text.hpp"

namespace easecheck {

std::string sweep_table(const SweepResult& result) {
  std::size_t widest = 0;
  for (const auto& [name, tally] : result.tallies) widest = std::max(widest, name.size());
  const auto row = [&](std::string_view name, const auto& checked, const auto& failed, std::string_view error,
                       std::string_view t) {
    return fmt::format("{:<{}}  {:>10}  {:>10}  {:>11}  {}\n", printable(name), widest, checked, failed,
                       error, t);
  };
  std::string rows;
  for (const CheckResult& check : result.target.checks) {
    if (!check.skipped.empty() || !result.tallies.contains(check.name)) continue;
    const Tally& tally = result.tallies.at(check.name);
    const auto& worst = tally.worst;
    rows += row(check.name, tally.checked, tally.failing.count(),
                worst ? fmt::format("{:.2e}", worst->error) : "-",
                worst ? fmt::format("{}", std::bit_cast<float>(worst->time)) : "-");
    if (tally.checked + tally.unspecified < result.planned && !tally.covered.list().empty())
      rows += fmt::format("  covered only {}\n", describe_times(tally.covered));
  }
  return rows.empty() ? rows : row("curve", "checked", "failed", "worst error", "at t") + rows + '\n';
}

}  // namespace easecheck
