// `sweep`, and `merge`, which joins its shards.
#include "suites/sweep.hpp"

#include <fmt/core.h>

#include <bit>
#include <cmath>

#include "checking.hpp"
#include "commands.hpp"
#include "platform/error.hpp"
#include "platform/files.hpp"
#include "platform/terminal.hpp"
#include "reports/writers.hpp"
#include "targets.hpp"

namespace easecheck {
namespace {

struct SweepArguments : CheckArguments {
  std::string target;
  std::string from = "0";
  std::string to = "1";
};

struct MergeArguments : CheckArguments {
  std::vector<std::string> reports;
};

std::uint32_t read_end(std::string_view option, const std::string& text) {
  const std::optional<float> time = read_time(text);
  if (!(time >= 0.0F && time <= 1.0F))
    throw Error(fmt::format(R"({}: expected a time from 0 to 1, found "{}")", option, text));
  return std::bit_cast<std::uint32_t>(std::abs(time.value_or(0)));
}

std::string in_words(Seconds time) {
  const long seconds = std::lround(std::ceil(time.count()));
  if (seconds < 100) return fmt::format("{} s", seconds);
  const long minutes = (seconds + 30) / 60;
  return minutes < 100 ? fmt::format("{} min", minutes)
                       : fmt::format("{} h {} min", minutes / 60, minutes % 60);
}

SweepResult sweep_target(const SweepArguments& arguments, const RunOptions& options) {
  const TimeRange range{read_end("--from", arguments.from), read_end("--to", arguments.to)};
  if (range.first > range.last) throw Error("--from must not be above --to");
  const Target target = parse_target(arguments.target);
  const AdapterSettings settings = arguments.adapter_settings(options.model);
  StatusLine status;
  Seconds shown{};
  // It is redrawn on a terminal, and a line now and then in a log.
  const auto show = [&, watched = is_terminal(stderr)](const SweepProgress& now) {
    if (now.fraction <= 0 || now.elapsed - shown < Seconds(watched ? 0.1 : 10)) return;
    shown = now.elapsed;
    const std::string text = fmt::format("{:.1f}% done, about {} left: {}", 100 * now.fraction,
                                         in_words(now.elapsed * (1 / now.fraction - 1)), now.curve);
    watched ? status.show(text) : complain(text);
  };
  SweepResult result = sweep([&] { return open_target(target, settings); }, options, range, show);
  result.target.target = arguments.target;
  result.settings = {{"from", std::bit_cast<float>(range.first)},
                     {"to", std::bit_cast<float>(range.last)},
                     {"options", arguments.replay_options()},
                     {"extension", arguments.extend.empty() ? "" : sha256(read_file(arguments.extend))}};
  return result;
}

/// A replay sweeps from the first time that failed to the last.
void add_replays(TargetResult& target, const SweepResult& result) {
  for (CheckResult& check : target.checks) {
    if (check.failures.empty() || !result.tallies.contains(check.name)) continue;
    const std::vector<TimeRange>& failing = result.tallies.at(check.name).failing.list();
    const auto time = [&](const char* key) { return result.settings.at(key).get<float>(); };
    check.replay = fmt::format("easecheck sweep {} --only {} --from {} --to {}{}", shell_quote(target.target),
                               shell_quote(check.name),
                               failing.empty() ? time("from") : std::bit_cast<float>(failing.front().first),
                               failing.empty() ? time("to") : std::bit_cast<float>(failing.back().last),
                               result.settings.at("options").get<std::string>());
  }
}

void fill(Report& report, const SweepResult& result) {
  std::uint64_t failed = 0;
  for (const auto& [name, tally] : result.tallies) failed += tally.failing.count();
  add_replays(report.targets.emplace_back(summarised(result)), result);
  report.details = {{"values_failed", failed}, {"sweep", to_json(result)}};
}

int report_sweep(const std::string& command, const CheckArguments& arguments,
                 const std::function<SweepResult()>& check) {
  SweepResult result;
  return report_on(
      command, arguments,
      [&](Report& report) {
        fill(report, result = check());
        report.acceptance = arguments.acceptance({result.target.target});
      },
      [&](const Report& report, bool colour) {
        return sweep_table(result) + terminal_report(report, colour);
      });
}

}  // namespace

void add_sweep_command(Parser& program) {
  const auto arguments = std::make_shared<SweepArguments>();
  Parser command = program.command("sweep", "Check curves at every binary32 time from 0 to 1");
  command.option("target", "TARGET", arguments->target, "Any live target of `run`");
  command.require("target");
  command.option("--from", "T", arguments->from, "The first time (default 0)");
  command.option("--to", "T", arguments->to, "The last time (default 1)");
  arguments->declare_reference(command);
  arguments->declare(command);
  command.action([arguments] {
    return report_sweep("sweep", *arguments,
                        [&] { return sweep_target(*arguments, arguments->run_options()); });
  });
}

void add_merge_command(Parser& program) {
  const auto arguments = std::make_shared<MergeArguments>();
  Parser command = program.command("merge", "Join the JSON reports of a sweep's shards into one verdict");
  command.option("reports", "REPORT", arguments->reports, "The file of --json from each shard");
  command.require("reports");
  arguments->declare_reports(command, merged_json_kind);
  command.action([arguments] {
    return report_sweep("merge", *arguments, [&] {
      return merge_sweeps({arguments->reports.begin(), arguments->reports.end()});
    });
  });
}

}  // namespace easecheck
