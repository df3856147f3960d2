#include "suites/gate.hpp"

#include <cstdlib>

#include "adapters/shader_adapter.hpp"
#include "checking.hpp"
#include "commands.hpp"
#include "platform/error.hpp"
#include "platform/files.hpp"
#include "platform/terminal.hpp"
#include "reports/checklist.hpp"
#include "targets.hpp"

namespace easecheck {
namespace {

struct GateArguments : CheckArguments {
  std::string checkout;
  std::string base;
  std::vector<std::string> with;
  bool source_only = false;
  bool verbose = false;
  std::string sarif;
  std::string markdown;
};

BuiltTarget built_target(const std::string& text, const GateArguments& arguments) {
  Target target = parse_target(text);
  if (target.kind == "reference" || target.kind == "recording") {
    throw Error("--with " + text + ": this was not built from the checkout, so it proves nothing about it");
  }
  const std::filesystem::path file = file_of(target);
  // Much of the runtime's easing is inline, so the headers to compile against are the checkout's.
  if (target.kind == "runtime" && file == target.location) target.location += '#' + arguments.checkout;
  return {text, file, [target, &arguments](const Model& model) {
            return open_target(target, arguments.adapter_settings(model));
          }};
}

GateOptions gate_options(const GateArguments& arguments) {
  GateOptions options{.checkout = arguments.checkout,
                      .base = arguments.base,
                      .extension = arguments.extend,
                      .source_only = arguments.source_only,
                      .timeout = arguments.adapter_settings({}).timeout,
                      .run = arguments.run_options(),
                      .waivers = arguments.waivers};
  if (!arguments.write_waivers.empty())
    throw Error(
        "--write-waivers: the gate only reads waivers; write them with `easecheck run` on the target that "
        "differs");
  if (!arguments.release.empty()) options.release = options.run.model.release;
  for (const std::string& text : arguments.with) options.built.push_back(built_target(text, arguments));
  options.open_shader = [&](const std::filesystem::path& file, const Model& model) {
    return open_shader(file, "", arguments.adapter_settings(model));
  };
  return options;
}

bool is_in_github_actions() {
  const char* value = std::getenv("GITHUB_ACTIONS");
  return value != nullptr && std::string_view(value) == "true";
}

/// The way from the workflow's workspace to a checkout inside it.
std::string workspace_prefix(const std::string& checkout) {
  const char* workspace = std::getenv("GITHUB_WORKSPACE");
  if (!is_in_github_actions() || workspace == nullptr) return "";
  const std::string path = path_below(checkout, workspace).value_or(".");
  return path == "." ? "" : path + "/";
}

/// What keeps the gate from starting must reach the pull request too, and replace an earlier run's files.
Checklist checklist_or_reason(const GateArguments& arguments) try {
  return run_gate(gate_options(arguments));
} catch (const Error& error) {
  return {.checkout = arguments.checkout, .error = error.what()};
}

int run_gate_command(const GateArguments& arguments) {
  Checklist checklist;
  const std::string prefix = workspace_prefix(arguments.checkout);
  const auto check = [&](Report& report) {
    checklist = checklist_or_reason(arguments);
    report = checklist.report();
    if (!arguments.sarif.empty()) write_file(arguments.sarif, checklist_sarif(checklist, prefix));
    if (!arguments.markdown.empty()) write_file(arguments.markdown, checklist_markdown(checklist));
    if (is_in_github_actions()) print(checklist_github_log(checklist, prefix, arguments.verbose));
  };
  // The waivers are for the checks within an item, and never for a whole item.
  CheckArguments reporting = arguments;
  reporting.waivers = reporting.write_waivers = "";
  return report_on("gate", reporting, check, [&](const Report& /*report*/, bool colour) {
    return is_in_github_actions() ? "" : checklist_terminal(checklist, colour, arguments.verbose);
  });
}

}  // namespace

void add_gate_command(Parser& program) {
  const auto arguments = std::make_shared<GateArguments>();
  Parser command = program.command("gate", "Run the Change Checklist for easing on an Effekseer checkout");
  command.option("checkout", "CHECKOUT", arguments->checkout, "The top of the checkout");
  command.require("checkout");
  command.option("--base", "REF", arguments->base, "A git revision to compare with");
  command.option("--with", "TARGET", arguments->with, "The built runtime or editor; give both");
  command.flag("--source-only", arguments->source_only, "Pass without the built runtime and editor");
  command.flag("--verbose", arguments->verbose, "Also list what was checked, and the known defects");
  arguments->declare_without_selection(command);
  command.output("--sarif", arguments->sarif, sarif_kind, "Write the findings as SARIF");
  command.output("--markdown", arguments->markdown, markdown_kind, "Write the checklist as Markdown");
  command.action([arguments] { return run_gate_command(*arguments); });
}

}  // namespace easecheck
