#include "checking.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>

#include "platform/error.hpp"
#include "platform/parallel.hpp"
#include "suites/pipeline.hpp"
#include "suites/run.hpp"
#include "vectors/family.hpp"
#include "vectors/references.hpp"

namespace easecheck {
namespace {

void read_shard(std::string_view text, Selection& selection) {
  const auto number = [](std::string_view digits) {
    std::uint64_t value = 0;
    return std::from_chars(digits.data(), digits.data() + digits.size(), value).ptr ==
                   digits.data() + digits.size()
               ? value
               : 0;
  };
  const std::size_t slash = text.find('/');
  const std::uint64_t index = number(text.substr(0, slash));
  selection.shards = slash == std::string_view::npos ? 0 : number(text.substr(slash + 1));
  if (index < 1 || index > selection.shards) {
    throw Error(fmt::format(R"(--shard: expected I/N with I from 1 to N, found "{}")", text));
  }
  selection.shard = index - 1;
}

}  // namespace

void ModelArguments::declare(Parser& command) {
  command.option("--release", "VERSION", release,
                 "The Effekseer release to model: " + release_choices() + " (the default)");
  command.suggest("--release", [] {
    std::vector<std::string> names;
    names.reserve(all_releases.size());
    for (const ReleaseFacts& each : release_table) names.emplace_back(each.name);
    return names;
  });
  declare_extend(command);
}

void ModelArguments::declare_extend(Parser& command) {
  command.option("--extend", "FILE", extend, "Curves that your repository adds or changes");
}

void ModelArguments::declare_reference(Parser& command, const std::string& help) {
  command.option("--reference", "TABLE", reference, help + ": " + reference_choices());
  command.suggest("--reference", [] {
    std::vector<std::string> names;
    std::ranges::transform(references(), std::back_inserter(names),
                           [](const Family* family) { return std::string(family->name); });
    return names;
  });
}

const Family* ModelArguments::chosen_reference() const { return reference_named("--reference", reference); }

Model ModelArguments::model() const { return model_of("--release", release, extend); }

void CheckArguments::declare(Parser& command) {
  command.option("--only", "PATTERN", only, "Only checks whose name has this prefix or matches this glob");
  command.suggest("--only", [] { return all_check_names({}); });
  command.option("--shard", "I/N", shard, "Only part I of N, from 1");
  declare_without_selection(command);
}

void CheckArguments::declare_without_selection(Parser& command) {
  ModelArguments::declare(command);
  command.flag("--exact", exact, "Require the bits of the real implementation");
  command.flag("--strict", strict, "Fail on a known defect that is present");
  command.option("--seed", "N", seed, "The seed of generated cases (default 1)");
  command.option("--threads", "N", threads, "At most this many threads (default: one for each core)");
  command.option("--timeout", "SECONDS", timeout, "How long to wait for each reply (default 10)");
  command.option("--device", "NAME", device, "The Vulkan device for shaders");
  declare_reports(command);
}

void CheckArguments::declare_report_files(Parser& command, const OutputKind& kind_of_json) {
  command.output("--json", json, kind_of_json, "Write the report as JSON");
  command.output("--junit", junit, junit_kind, "Write the report as JUnit XML");
  command.output("--html", html, html_kind, "Write the report as one HTML page");
}

void CheckArguments::declare_reports(Parser& command, const OutputKind& kind_of_json) {
  declare_report_files(command, kind_of_json);
  command.option("--waivers", "FILE", waivers,
                 "Accept what this file lists, and hold the target to its baseline");
  command.option("--write-waivers", "FILE", write_waivers,
                 "Accept this run's differences and missing curves, keeping the file's reasons");
}

const WaiverFile* CheckArguments::waiver_file() const {
  if (waivers.empty() && write_waivers.empty()) return nullptr;
  if (!waivers.empty() && !write_waivers.empty() && waivers != write_waivers)
    throw Error(
        "--waivers and --write-waivers name different files; the second alone reads and rewrites one");
  require_file_name("--write-waivers", write_waivers);
  if (!waiver_file_)
    waiver_file_ = write_waivers.empty() ? read_waivers(waivers) : read_waivers_to_rewrite(write_waivers);
  return &*waiver_file_;
}

std::string CheckArguments::acceptance(const std::vector<std::string>& targets) const {
  const std::string file =
      shell_quote(waiver_file() != nullptr ? waiver_file()->path.string() : "waivers.json");
  std::string words;
  for (const std::string& target : targets) words += ' ' + shell_quote(target);
  for (const std::string& pattern : only) words += " --only " + shell_quote(pattern);
  return fmt::format(
      "accept it with this command, and from then on give --waivers {2}:\n    easecheck run{0}{1} "
      "--write-waivers {2}",
      words, replay_options(), file);
}

RunOptions CheckArguments::run_options() const {
  RunOptions options{model(), {only}, exact, strict, seed};
  options.reference = chosen_reference();
  if (!shard.empty()) read_shard(shard, options.selection);
  if (const WaiverFile* file = waiver_file()) prepare_for_waivers(options, *file);
  if (threads > 0) limit_threads(threads);
  return options;
}

AdapterSettings CheckArguments::adapter_settings(const Model& model) const {
  constexpr double longest = 1e6;
  if (!(timeout > 0 && timeout <= longest))
    throw Error("--timeout: expected seconds above 0, and at most a million");
  return {model, Seconds(timeout), device, chosen_reference()};
}

std::string CheckArguments::replay_options() const {
  std::string words;
  const auto add = [&](const char* name, const std::string& value) {
    if (!value.empty()) words += fmt::format(" {} {}", name, shell_quote(value));
  };
  add("--reference", reference);
  add("--release", release);
  add("--extend", extend);
  add("--device", device);
  add("--seed", seed == RunOptions().seed ? "" : std::to_string(seed));
  return words + (exact ? " --exact" : "") + (strict ? " --strict" : "");
}

std::optional<float> read_time(const std::string& text) {
  char* end = nullptr;
  const float time = std::strtof(text.c_str(), &end);
  return text.empty() || *end != '\0' ? std::nullopt : std::optional(time);
}

std::vector<std::string> all_check_names(const Model& model) {
  std::vector<std::string> names = check_names(model);
  std::ranges::move(pipeline_check_names(model), std::back_inserter(names));
  return names;
}

}  // namespace easecheck
