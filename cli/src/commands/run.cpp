#include "suites/run.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "adapters/recorder.hpp"
#include "adapters/shader_adapter.hpp"
#include "checking.hpp"
#include "commands.hpp"
#include "platform/error.hpp"
#include "platform/files.hpp"
#include "platform/terminal.hpp"
#include "reports/text.hpp"
#include "reports/writers.hpp"
#include "suites/pipeline.hpp"
#include "targets.hpp"
#include "vectors/op.hpp"

namespace easecheck {
namespace {

struct RunArguments : CheckArguments {
  std::vector<std::string> targets;
  std::string record;
};

struct BundledTarget {
  std::string_view kind;
  std::string_view file;  ///< In the shared data.
  std::string_view name;
  bool on_gpu = false;  ///< It has no one right set of bits.
};

constexpr BundledTarget bundled_targets[] = {
    {"recording", "recordings/effekseer-runtime.jsonl", "the Effekseer 1.80.5 runtime"},
    {"recording", "recordings/effekseer-editor.jsonl", "the Effekseer 1.80.5 editor"},
    {"recording", "recordings/effekseer-shader.jsonl", "the Effekseer 1.80.5 shader on lavapipe", true},
    {"recording", "recordings/dotween.jsonl", "DOTween 1.2.765"},
    {"recording", "recordings/dotween-scripts.jsonl", "DOTween 1.2.765, on scripts"},
    {"recording", "recordings/chromium.jsonl", "Chromium 156"},
    {"recording", "recordings/firefox.jsonl", "Firefox 153"},
    {"shader", "shaders/particles_update.comp", "our own particle shader, live", true},
};

/// The user did not ask for the bundled shader, so a machine without Vulkan is no error.
void skip_without_vulkan(TargetResult& result) {
  try {
    vulkan_devices();
  } catch (const Error& error) {
    result = {.notes = {fmt::format("skipped: {}", error.what())}};
  }
}

/// What a recording's cases do not show: an error at exit, or that the live run could not judge them all.
Reply ending_of(const TargetResult& target) {
  Reply ending{Reply::Kind::answered, Json::object()};
  for (const CheckResult& check : target.checks) {
    if (check.name == exit_check) return {Reply::Kind::broken, {}, check.failures.front().message};
    if (!check.not_judged.empty()) ending = {Reply::Kind::not_run, {}, check.name + ": " + check.not_judged};
  }
  return ending;
}

class Run {
 public:
  Run(const RunArguments& arguments, Report& report)
      : arguments_(arguments), report_(report), options_(arguments.run_options()) {}

  void check_all() {
    report_.acceptance = arguments_.acceptance(arguments_.targets);
    if (!arguments_.record.empty()) {
      if (arguments_.targets.size() != 1 || parse_target(arguments_.targets[0]).kind == "recording") {
        throw Error("--record needs exactly one live target");
      }
      recording_.emplace(arguments_.record);
    }
    for (const std::string& text : arguments_.targets) parse_target(text);
    check_targets();
    require_checks();
    if (recording_ && report_.targets[0].error.empty())
      end_recording(*recording_, ending_of(report_.targets[0]));
  }

 private:
  void check_targets() {
    for (const std::string& text : arguments_.targets) check(text);
    check_pipelines();
    if (arguments_.targets.empty()) check_bundled();
    for (TargetResult& target : report_.targets) {
      add_replays(target, arguments_.targets.empty() ? "" : ' ' + shell_quote(target.target));
    }
    for (const auto& [position, adapter] : live_) check_exit(adapter->finish(), report_.targets[position]);
  }

  TargetResult& check(const std::string& text) {
    const Target target = parse_target(text);
    TargetResult& result = report_.targets.emplace_back();
    status_.show(fmt::format("checking target {}: {}", report_.targets.size(),
                             printable(text.substr(0, text.find('\n')))));
    try {
      result = target.kind == "recording" ? check_recording(target.location, options_)
                                          : check_live(open(text), options_);
    } catch (const Error& error) {
      const std::string message = error.what();
      result.error = message.starts_with(target.location) ? message : fmt::format("{}: {}", text, message);
    }
    result.target = text;
    return result;
  }

  Adapter& open(const std::string& text) {
    std::unique_ptr<Adapter> adapter =
        open_target(parse_target(text), arguments_.adapter_settings(options_.model));
    if (recording_) adapter = recorded(std::move(adapter), *recording_);
    return *live_.emplace_back(report_.targets.size() - 1, std::move(adapter)).second;
  }

  /// A target that has crashed may have been given up, so it starts afresh. False if it does not.
  bool restart(const std::string& text, std::unique_ptr<Adapter>& adapter) const {
    if (recording_ || chains_of({{text, adapter.get()}}).empty()) return false;
    try {
      adapter = open_target(parse_target(text), arguments_.adapter_settings(options_.model));
      return true;
    } catch (const Error&) {
      return false;  // Its crashes are in the report already.
    }
  }

  void check_pipelines() {
    std::vector<LiveTarget> sound;
    for (auto& [position, adapter] : live_) {
      const TargetResult& result = report_.targets[position];
      const bool crashed = std::ranges::any_of(result.checks, &CheckResult::crashed);
      if (result.error.empty() && (!crashed || restart(result.target, adapter)))
        sound.push_back({result.target, adapter.get()});
    }
    for (const Chain& chain : chains_of(sound)) {
      status_.show("checking the pipeline");
      TargetResult result = with_waived_seeds(
          options_, [&](const RunOptions& options) { return check_pipeline(chain, options); });
      std::string words;
      std::set<std::string> named;
      for (const auto& [role, layer] : chain) {
        if (named.insert(layer.target).second) words += ' ' + shell_quote(layer.target);
      }
      add_replays(result, words);
      if (!result.checks.empty()) report_.targets.push_back(std::move(result));
    }
  }

  void check_bundled() {
    if (options_.model.release != Model().release) {
      throw Error("the bundled recordings are of the newest release; name a target to use --release");
    }
    if (options_.reference != nullptr) throw Error("--reference needs a target");
    for (const auto& [kind, file, name, on_gpu] : bundled_targets) {
      const std::string label = fmt::format("bundled {}", file);
      if (on_gpu && options_.exact) {
        report_.targets.push_back(
            {label, std::string(name), {"skipped: a GPU has no one right set of bits"}});
        continue;
      }
      TargetResult& result = check(fmt::format("{}:{}", kind, (share_directory() / file).string()));
      if (kind == "shader" && !result.error.empty()) skip_without_vulkan(result);
      result.target = label;
      result.name = name;
    }
  }

  /// `words` are the targets of the command.
  void add_replays(TargetResult& target, const std::string& words) const {
    for (CheckResult& check : target.checks) {
      if (check.failures.empty() || !check.replay.empty()) continue;
      check.replay = fmt::format("easecheck run{} --only {}{}", words,
                                 shell_quote(check.shown_by.empty() ? check.name : check.shown_by),
                                 arguments_.replay_options());
    }
  }

  /// Of the patterns that select nothing in this shard, those that select nothing in any.
  std::vector<std::string> idle_in_all_shards(const std::vector<std::string>& patterns) const {
    const auto is_pipe = [](const std::string& text) { return is_fifo(file_of(parse_target(text))); };
    if (patterns.empty() || options_.selection.shards == 1 ||
        std::ranges::any_of(arguments_.targets, is_pipe))
      return patterns;
    Report whole;
    Run unsharded(arguments_, whole);
    unsharded.options_.selection = {patterns};
    unsharded.check_targets();
    return idle_patterns(whole, {patterns});
  }

  /// A run that checked nothing is an error, and so is a pattern or a target for which nothing was checked.
  void require_checks() {
    const auto is_broken = [](const TargetResult& target) { return !target.error.empty(); };
    if (std::ranges::any_of(report_.targets, is_broken)) return;
    for (auto& [position, adapter] : live_) {
      TargetResult& target = report_.targets[position];
      if (std::ranges::none_of(adapter->hello().ops, find_op))
        target.error = target.target + ": nothing was checked: it supports no known op";
    }
    if (std::ranges::any_of(report_.targets, is_broken)) return;
    for (const std::string& pattern : idle_in_all_shards(idle_patterns(report_, options_.selection))) {
      if (pattern.empty()) throw Error("nothing was checked: no case is both specified and supported");
      const bool known = std::ranges::any_of(all_check_names(options_.model), [&](const std::string& name) {
        return matches_pattern(pattern, name);
      });
      if (!known && pattern.starts_with("defect/"))
        throw Error(fmt::format(
            R"(--only "{}" names no defect that a run can show; see `easecheck list defects`)", pattern));
      throw Error(
          fmt::format(R"(--only "{}" matches no check {})", pattern,
                      known ? "that these targets support" : "at all; `easecheck list checks` shows them"));
    }
    if (options_.selection.shards > 1 || !options_.selection.patterns.empty()) return;
    for (TargetResult& target : report_.targets) {
      if (target.recorded && std::ranges::none_of(target.checks, &CheckResult::was_judged))
        target.error = target.target + ": nothing was checked: no case is both specified and supported";
    }
  }

  const RunArguments& arguments_;
  Report& report_;
  RunOptions options_;
  StatusLine status_;
  std::optional<AtomicFile> recording_;
  std::vector<std::pair<std::size_t, std::unique_ptr<Adapter>>> live_;  ///< With their places in the report.
};

}  // namespace

void add_run_command(Parser& program) {
  const auto arguments = std::make_shared<RunArguments>();
  Parser command =
      program.command("run", "Check implementations against the model; with no target, what is bundled");
  command.option("targets", "TARGET", arguments->targets,
                 "reference, recording:FILE, exec:COMMAND, native:LIBRARY, shader:FILE, node:MODULE, "
                 "csharp:FILE, dotween:DLL, "
                 "editor:DLL, runtime:LIBRARY, or a path");
  arguments->declare_reference(command);
  arguments->declare(command);
  command.output("--record", arguments->record, recording_kind,
                 "Save what a live target answers as a recording");
  command.action([arguments] {
    return report_on(
        "run", *arguments, [&](Report& report) { Run(*arguments, report).check_all(); }, terminal_report);
  });
}

}  // namespace easecheck
