#include "suites/diff.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <mutex>
#include <utility>

#include "checking.hpp"
#include "commands.hpp"
#include "platform/error.hpp"
#include "platform/files.hpp"
#include "platform/parallel.hpp"
#include "platform/terminal.hpp"
#include "reports/diff_report.hpp"
#include "targets.hpp"
#include "vectors/effekseer/family.hpp"
#include "vectors/field.hpp"

namespace easecheck {
namespace {

using diff::EffectDiff;

constexpr std::size_t plots_of_an_effect = 4;

struct DiffArguments : CheckArguments {
  std::array<std::string, 2> sides;
  std::vector<std::string> paths;
  std::string with;
  double step = 1;
  double frames = INFINITY;
};

/// An effect on its way through the command.
struct Compared {
  const inspect::EffectFile* file = nullptr;
  EffectDiff diff;
  std::vector<Plot> plots;
};

class Diff {
 public:
  explicit Diff(const DiffArguments& arguments)
      : arguments_(arguments),
        run_(arguments.run_options()),
        settings_(arguments.adapter_settings(run_.model)) {
    if (!(arguments.step >= 0.01 && arguments.step <= 1000))
      throw Error("--step: expected frames from 0.01 to 1000");
    if (!(arguments.frames > 0)) throw Error("--frames: expected a number above 0");
    options_.exact = arguments.exact;
    if (std::isfinite(arguments.frames)) options_.frames = arguments.frames;
    // One build against itself is compiled once.
    const std::size_t builds = arguments.sides[0] == arguments.sides[1] ? 1 : 2;
    parallel_for(builds, [&](std::size_t i) {
      (i == 0 ? options_.players.before : options_.players.after) =
          player_of(parse_target(arguments.sides[i]));
    });
    if (builds == 1) options_.players.after = options_.players.before;
    if (arguments.with.empty()) return;
    editor_ = open_target(parse_target(arguments.with), settings_);
    if (!editor_->hello().ops.contains(effekseer::export_project_query))
      throw Error("--with: expected an editor, such as editor:EffekseerCore.dll");
  }

  /// A batch is played on all threads and then reported in order, so memory does not grow with the files.
  void compare_all(DiffSummary& summary, Appendices& appendices) {
    std::vector<inspect::EffectFile> files = inspect::find_effect_files(arguments_.paths);
    std::erase_if(files,
                  [&](const inspect::EffectFile& file) { return !run_.selection.includes(file.path); });
    const std::size_t batch_size = 16 * thread_count();
    for (std::size_t first = 0; first < files.size(); first += batch_size) {
      status_.show(fmt::format("playing effect {} of {}", first + 1, files.size()));
      std::vector<Compared> batch(std::min(batch_size, files.size() - first));
      for (std::size_t i = 0; i < batch.size(); ++i) batch[i].file = &files[first + i];
      parallel_for(batch.size(), [&](std::size_t i) { play(batch[i]); });
      for (auto& [file, effect, plots] : batch) {
        effect.file = file->path;
        if (effect.outcome == EffectDiff::Outcome::differs) {
          explain(*file, effect);
          if (!arguments_.html.empty())
            appendices.html.add(appendices.with_relative_paths(diff_html(effect, std::move(plots))));
        } else if (!arguments_.json.empty()) {
          appendices.json.add(diff_json(effect));
        }
        summary.add(std::move(effect));
      }
    }
  }

  std::vector<std::string> notes;

 private:
  /// What a runtime loads: the file itself, or a project's export.
  std::string playable_bytes(const inspect::EffectFile& file) {
    std::string bytes = inspect::read_effect(file);
    if (inspect::has_binary(bytes)) return bytes;
    if (!editor_) throw Error("a project must be exported: give --with editor:DLL");
    const std::scoped_lock lock(editor_mutex_);
    const Request request{effekseer::export_project_query, {{"path", absolute_path(file.path).string()}}};
    const Reply reply = editor_->ask({&request, 1}).at(0);
    if (reply.kind != Reply::Kind::answered) throw Error("the editor cannot export it: " + reply.text);
    return Field(reply.out, "out")["bytes"].bytes();
  }

  void play(Compared& each) {
    try {
      const Performance performance{
          playable_bytes(*each.file),
          [&](const std::string& name) { return inspect::read_resource(*each.file, name); }, arguments_.step,
          static_cast<std::int32_t>(run_.seed & 0x7fffffffU), settings_.timeout};
      each.diff = diff::compare(performance, options_);
      const std::span all = each.diff.differences;
      if (!arguments_.html.empty())
        each.plots =
            diff::plots_of(performance, options_, all.first(std::min(all.size(), plots_of_an_effect)));
    } catch (const Error& error) {
      std::string reason = error.what();
      if (reason.starts_with(each.file->path + ": ")) reason.erase(0, each.file->path.size() + 2);
      each.diff = {.outcome = EffectDiff::Outcome::not_played, .trouble = std::move(reason)};
    }
  }

  /// Names the nodes, and looks for causes. Those need the hosts of `run`, which are built on first use.
  void explain(const inspect::EffectFile& file, EffectDiff& effect) {
    if (effect.differences.empty()) return;
    inspect::Options options{{run_.model}};
    inspect::Inspection inspection = inspect::inspect_file(file, options);
    if (inspection.source == inspect::Inspection::Source::none && has_runtimes()) {
      options.adapter = runtimes_[0].get();
      inspection = inspect::inspect_file(file, options);
    }
    for (diff::Difference& difference : effect.differences) {
      if (inspection.nodes.contains(difference.path)) difference.node = inspection.nodes.at(difference.path);
    }
    if (diff::has_suspects(effect, inspection, arguments_.step) && has_runtimes())
      effect.causes =
          diff::causes_of(effect, inspection, arguments_.step, {runtimes_[0].get(), runtimes_[1].get()});
  }

  bool has_runtimes() {
    if (std::exchange(has_tried_runtimes_, true)) return notes.empty();
    status_.show("looking for causes");
    try {
      parallel_for(2, [&](std::size_t i) {
        const Target target = parse_target(arguments_.sides[i]);
        if (target.kind != "runtime") throw Error("that needs a runtime: on each side");
        runtimes_[i] = open_target(target, settings_);
      });
    } catch (const Error& error) {
      const std::string_view message = error.what();
      notes.push_back(fmt::format("no causes were looked for: {}", message.substr(0, message.find('\n'))));
    }
    return notes.empty();
  }

  const DiffArguments& arguments_;
  RunOptions run_;
  AdapterSettings settings_;
  diff::Options options_;
  StatusLine status_;
  std::unique_ptr<Adapter> editor_;
  std::mutex editor_mutex_;
  std::array<std::unique_ptr<Adapter>, 2> runtimes_;
  bool has_tried_runtimes_ = false;
};

int run_diff(const DiffArguments& arguments) {
  DiffSummary summary;
  Appendices appendices;
  appendices.make_relative_to(arguments.paths);
  appendices.json.make_list("effects");
  const auto check = [&](Report& report) {
    Diff command(arguments);
    command.compare_all(summary, appendices);
    summary.finish(report, {.target = fmt::format("{} against {}", arguments.sides[0], arguments.sides[1]),
                            .notes = command.notes});
    if (!arguments.json.empty()) appendices.json.make_list("effects", summary.json());
    if (!arguments.html.empty())
      appendices.html.opening = appendices.with_relative_paths(summary.html(report));
  };
  return report_on(
      "diff", arguments, check,
      [&](const Report& report, bool colour) { return summary.text(report, colour); }, appendices);
}

}  // namespace

void add_diff_command(Parser& program) {
  const auto arguments = std::make_shared<DiffArguments>();
  Parser command = program.command("diff", "Play effects on two runtimes, and list those that differ");
  command.option("old", "TARGET", arguments->sides[0],
                 "runtime:LIBRARY, or exec:COMMAND for a player of your own");
  command.option("new", "TARGET", arguments->sides[1], "The same, after the change");
  command.option("paths", "PATH", arguments->paths,
                 ".efk, .efkefc, .efkpkg and .efkproj files, and folders of them");
  for (const char* name : {"old", "new", "paths"}) command.require(name);
  command.option("--with", "TARGET", arguments->with, "The editor that exports .efkproj files");
  command.flag("--exact", arguments->exact, "Count every bit, and not only what could be seen");
  command.option("--step", "FRAMES", arguments->step, "The frames of an update (default 1)");
  command.option("--frames", "N", arguments->frames, "Compare this many frames of an effect that has more");
  command.option("--seed", "N", arguments->seed, "The random seed of both sides (default 1)");
  command.option("--shard", "I/N", arguments->shard, "Only part I of N of the files, from 1");
  command.option("--threads", "N", arguments->threads,
                 "At most this many effects at once (default: one for each core)");
  command.option("--timeout", "SECONDS", arguments->timeout, "How long to wait for an update (default 10)");
  arguments->declare_extend(command);
  arguments->declare_report_files(command);
  command.action([arguments] { return run_diff(*arguments); });
}

}  // namespace easecheck
