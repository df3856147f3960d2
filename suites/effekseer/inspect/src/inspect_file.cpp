#include <fmt/core.h>

#include <algorithm>

#include "adapters/adapter.hpp"
#include "binary/pattern.hpp"
#include "playing/playing.hpp"
#include "project/project.hpp"
#include "reference/effekseer/exporting.hpp"
#include "reference/effekseer/loading.hpp"
#include "reference/effekseer/writing.hpp"
#include "runtime/runtime.hpp"
#include "suites/inspect.hpp"
#include "vectors/effekseer/family.hpp"

namespace easecheck::inspect {
namespace {

constexpr int newest_version = 1810;

std::string damage_of(const effekseer::Parameter& value, const Model& model) {
  for (const std::int32_t space : {value.start_color_space, value.end_color_space}) {
    if (space != effekseer::rgba_space && space != effekseer::hsva_space)
      return fmt::format("the colour space {} is unknown", space);
  }
  return block_damage(exported_settings(value, model), value.site->runtime, model);
}

FileCheck check_parameters(const std::vector<InspectedParameter>& parameters, const Model& model) {
  FileCheck check{"inspect.parameters", parameters.size()};
  for (const InspectedParameter& parameter : parameters) {
    const effekseer::Block<double> block{exported_settings(parameter.value, model)};
    check.fields += block_fields(block, parameter.value.site->runtime, newest_version).size();
    if (!parameter.damage.empty()) check.findings.push_back(label_of(parameter) + ": " + parameter.damage);
  }
  return check;
}

void check_binaries(const Project& project, const Container& container, const Options& options,
                    Inspection& inspection) {
  for (const Binary& binary : container.binaries) {
    FileCheck check{fmt::format("inspect.binary/{}", binary.version)};
    if (!options.selection.matches(check.name)) continue;
    const BinaryMatch match =
        compare(patterns_of(project, binary.version, options.model), binary, options.model);
    check.blocks = match.blocks;
    check.fields = match.fields;
    for (const auto& [parameter, explanation] : match.mismatches) {
      check.findings.push_back(fmt::format(
          "the {} binary (version {}), {}: {}", &binary == &container.binaries.front() ? "main" : "fallback",
          binary.version, label_of(project.parameters[parameter]), explanation));
    }
    inspection.checks.push_back(std::move(check));
  }
}

void note_versions(const Container& container, Release release, Inspection& inspection) {
  for (const Binary& binary : container.binaries) inspection.binary_versions.push_back(binary.version);
  if (container.binaries.empty()) return;
  const int version = container.binaries.front().version;
  if (version > newest_version) {
    inspection.not_judged =
        fmt::format("version {} is newer than any that easecheck knows; it is held to the layouts of {}",
                    version, newest_version);
  } else if (version > binary_version(release)) {
    inspection.notes.push_back(
        fmt::format("runtime {} does not load version {}", release_name(release), version));
  }
}

Inspection inspect_bytes(const std::string& path, std::string_view bytes, const Options& options) {
  const Container container = read_container(bytes);
  Inspection inspection{.path = path};
  note_versions(container, options.model.release, inspection);
  if (container.project) {
    Project project = read_project(*container.project);
    check_binaries(project, container, options, inspection);
    inspection.source = Inspection::Source::project;
    inspection.tool_version = project.tool_version;
    inspection.unexamined = project.unmodelled;
    inspection.nodes = std::move(project.nodes);
    if (project.is_newer) inspection.not_judged = "its editor is newer than any that easecheck knows";
    inspection.parameters.reserve(project.parameters.size());
    for (ActiveParameter& parameter : project.parameters) {
      std::string damage = damage_of(parameter.value, options.model);
      inspection.parameters.push_back({std::move(parameter), std::move(damage)});
    }
  } else if (options.adapter != nullptr && options.adapter->hello().ops.contains(effekseer::effect_query)) {
    inspection.source = Inspection::Source::runtime;
    inspection.unexamined = {"all but its easing"};
    inspection.parameters = load_effect(*options.adapter, container.binaries.front(), options.model);
  } else {
    inspection.not_judged = "no editor data; give --with runtime:LIBRARY to read its easing";
    inspection.unexamined = {"all of it"};
    return inspection;
  }

  for (InspectedParameter& parameter : inspection.parameters) {
    if (!parameter.damage.empty()) continue;
    parameter.remarks = remarks_on(parameter, options.model);
    if (options.upgrade_from) parameter.change = change_of(parameter, *options.upgrade_from, options.model);
  }
  const auto is_unplayed = [](const InspectedParameter& parameter) {
    return !parameter.damage.empty() || !can_be_played(*parameter.value.site) ||
           playable_life(parameter.node) < parameter.node.life;
  };
  if (std::ranges::any_of(inspection.parameters, is_unplayed))
    inspection.unexamined.emplace_back("easing that is not played in full");
  FileCheck check = check_parameters(inspection.parameters, options.model);
  if (options.selection.matches(check.name))
    inspection.checks.insert(inspection.checks.begin(), std::move(check));
  return inspection;
}

}  // namespace

Inspection inspect_file(const EffectFile& file, const Options& options) {
  std::string bytes;
  try {
    bytes = read_effect(file);
  } catch (const Error& error) {
    return {file.path, error.what()};
  }
  try {
    return inspect_bytes(file.path, bytes, options);
  } catch (const Error& error) {
    return {file.path, fmt::format("{}: {}", file.path, error.what())};
  }
}

std::string label_of(const ActiveParameter& parameter) {
  const auto& [name, path, life, outlives] = parameter.node;
  return fmt::format("node {}{}, {}", path, name.empty() ? "" : " \"" + name + '"',
                     parameter.value.site->name);
}

}  // namespace easecheck::inspect
