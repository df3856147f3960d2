#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "checking.hpp"
#include "commands.hpp"
#include "platform/error.hpp"
#include "platform/parallel.hpp"
#include "platform/terminal.hpp"
#include "reports/inspect_report.hpp"
#include "reports/writers.hpp"
#include "targets.hpp"

namespace easecheck {
namespace {

/// With more files than this, the page starts as a list of their names.
constexpr std::size_t files_unfolded = 3;

struct InspectArguments : CheckArguments {
  std::vector<std::string> paths;
  std::string with;
  std::string upgrade_from;
};

/// A file's share of the output.
struct InspectedFile {
  inspect::Inspection inspection;
  std::string text;
  std::string json;
  std::string keyed;
  std::string html;
};

std::optional<Release> release_to_upgrade(const InspectArguments& arguments, Release to) {
  if (arguments.upgrade_from.empty()) return std::nullopt;
  const std::optional<Release> from = find_release(arguments.upgrade_from);
  if (!from || *from == to) {
    throw Error(fmt::format(R"(--upgrade-from: expected {}, other than --release; found "{}")",
                            release_choices(), arguments.upgrade_from));
  }
  return from;
}

void inspect_all(const InspectArguments& arguments, Report& report, Appendices& appendices) {
  appendices.json.make_list("parameters");
  appendices.make_relative_to(arguments.paths);
  inspect::Options options{arguments.run_options()};
  options.upgrade_from = release_to_upgrade(arguments, options.model.release);
  std::unique_ptr<Adapter> adapter;
  if (!arguments.with.empty()) {
    adapter = open_target(parse_target(arguments.with), arguments.adapter_settings(options.model));
    options.adapter = adapter.get();
  }
  std::vector<inspect::EffectFile> files = inspect::find_effect_files(arguments.paths);
  const Selection shard{.shard = options.selection.shard, .shards = options.selection.shards};
  std::erase_if(files, [&](const inspect::EffectFile& file) { return !shard.includes(file.path); });

  // A batch is read on all threads and then reported in order, so memory does not grow with the files.
  Appendix keyed_list;
  inspect::Survey survey(options, arguments.with);
  const std::size_t batch_size = adapter ? 1 : 8 * thread_count();
  for (std::size_t first = 0; first < files.size(); first += batch_size) {
    std::vector<InspectedFile> batch(std::min(batch_size, files.size() - first));
    parallel_for(batch.size(), [&](std::size_t i) {
      auto& [inspection, text, json, keyed, html] = batch[i];
      inspection = inspect::inspect_file(files[first + i], options);
      text = inspection_text(inspection, options.model);
      if (!arguments.json.empty()) json = inspection_json(inspection, options.model);
      if (!arguments.json.empty()) keyed = keyed_json(inspection, options.model);
      if (!arguments.html.empty())
        html = inspection_html(inspection, options.model, files.size() <= files_unfolded);
    });
    for (const auto& [inspection, text, json, keyed, html] : batch) {
      print(text);
      appendices.json.add(json);
      keyed_list.add(keyed);
      appendices.html.add(appendices.with_relative_paths(html));
      survey.add(inspection);
    }
  }
  // The second list goes between the items of the first and its closing bracket, which it then takes over.
  keyed_list.make_list("keyed");
  keyed_list.opening.insert(0, std::exchange(keyed_list.closing, ""));
  appendices.json.add(keyed_list);
  const inspect::Totals totals = survey.finish(report);
  report.details.update(totals_json(totals, options));
  if (!arguments.html.empty())
    appendices.html.opening = appendices.with_relative_paths(totals_html(totals, options));
  print(totals_text(totals, options));
}

}  // namespace

void add_inspect_command(Parser& program) {
  const auto arguments = std::make_shared<InspectArguments>();
  Parser command = program.command("inspect", "List and check the easing and F-curves in effect files");
  command.option("paths", "PATH", arguments->paths,
                 ".efkefc, .efkproj, .efk and .efkpkg files, and folders of them");
  command.require("paths");
  command.option("--upgrade-from", "VERSION", arguments->upgrade_from,
                 "List what plays differently in this release and in that of --release");
  command.option("--with", "TARGET", arguments->with,
                 "Run the files' parameters through an implementation; a runtime also reads .efk files");
  arguments->declare(command);
  command.action([arguments] {
    Appendices appendices;
    return report_on(
        "inspect", *arguments, [&](Report& report) { inspect_all(*arguments, report, appendices); },
        terminal_report, appendices);
  });
}

}  // namespace easecheck
