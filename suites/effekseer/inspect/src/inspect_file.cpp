#include <fmt/core.h>

#include <algorithm>

#include <filesystem>

#include "adapters/adapter.hpp"
#include "binary/exporter.hpp"
#include "binary/pattern.hpp"
#include "platform/files.hpp"
#include "playing/playing.hpp"
#include "project/project.hpp"
#include "reference/effekseer/exporting.hpp"
#include "reference/effekseer/loading.hpp"
#include "reference/effekseer/writing.hpp"
#include "runtime/runtime.hpp"
#include "suites/inspect.hpp"
#include "vectors/effekseer/family.hpp"
#include "vectors/reading.hpp"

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

std::string damage_of(const InspectedKeys& parameter, const effekseer::KeyedParameter& value,
                      const Model& model) {
  const auto is_undefined = [](const auto& field) { return field.integer == undefined_level; };
  if (parameter.site->kind == effekseer::KeyedKind::gradient &&
      std::ranges::any_of(exported_fields(value, newest_version, model), is_undefined))
    return fmt::format("the editor cannot export its alpha keys ({})",
                       effekseer::gpu_gradient_alpha_misplaced.id);
  return keyed_damage(parameter.block, *parameter.site);
}

FileCheck check_parameters(const Inspection& inspection, const Model& model) {
  FileCheck check{"inspect.parameters", inspection.parameters.size() + inspection.keyed.size()};
  const auto add = [&](const auto& parameter, std::size_t fields) {
    check.fields += fields;
    if (!parameter.damage.empty()) check.findings.push_back(label_of(parameter) + ": " + parameter.damage);
  };
  for (const InspectedParameter& parameter : inspection.parameters) {
    const effekseer::Block<double> block{exported_settings(parameter.value, model)};
    add(parameter, block_fields(block, parameter.value.site->runtime, newest_version).size());
  }
  for (const InspectedKeys& parameter : inspection.keyed)
    add(parameter, keyed_fields(parameter.block, *parameter.site, newest_version).size());
  return check;
}

/// `where` names the binary, and `label` a parameter by its position.
void add_match(FileCheck& check, const BinaryMatch& match, const std::string& where, const auto& label) {
  check.blocks += match.blocks;
  check.fields += match.fields;
  for (const auto& [parameter, explanation] : match.mismatches)
    check.findings.push_back(fmt::format("{}, {}: {}", where, label(parameter), explanation));
}

void check_binaries(const Project& project, const Container& container, const Options& options,
                    Inspection& inspection) {
  for (const Binary& binary : container.binaries) {
    FileCheck check{fmt::format("inspect.binary/{}", binary.version)};
    if (!options.selection.matches(check.name)) continue;
    const std::string where =
        fmt::format("the {} binary (version {})",
                    &binary == &container.binaries.front() ? "main" : "fallback", binary.version);
    add_match(check, compare(patterns_of(project, binary.version, options.model), binary, options.model),
              where, [&](std::size_t i) { return label_of(project.parameters[i]); });
    add_match(check, compare_keyed(project, binary, Exporter::of_the_file, options.model), where,
              [&](std::size_t i) { return label_of(inspection.keyed[i]); });
    inspection.checks.push_back(std::move(check));
  }
}

/// An editor opens the file itself, so its reading of the project and its conversions are judged too.
void check_editors_export(const Project& project, const Options& options, Inspection& inspection) {
  FileCheck check{"inspect.exported"};
  const std::string_view release = release_name(options.model.release);
  const bool can_open = std::filesystem::is_regular_file(inspection.path) &&
                        tool_version_rank(project.tool_version) / 1000 <= tool_version_rank(release) / 1000;
  if (project.keyed.empty() || !can_open || !options.selection.matches(check.name)) return;
  const Request request{effekseer::export_project_query,
                        object_of("path", absolute_path(inspection.path).string())};
  const Reply reply = options.adapter->ask({&request, 1}).at(0);
  if (reply.kind != Reply::Kind::answered) {
    inspection.not_judged = "the editor did not export it: " + reply.text;
    return;
  }
  const std::string bytes = Field(reply.out, "out")["bytes"].bytes();
  const Binary binary{.version = binary_version(options.model.release), .bytes = bytes};
  add_match(check,
            compare_keyed(project, binary, options.exact ? Exporter::to_the_bit : Exporter::modelled,
                          options.model),
            "the editor's export", [&](std::size_t i) { return label_of(inspection.keyed[i]); });
  inspection.checks.push_back(std::move(check));
}

bool offers(const Options& options, const char* query) {
  return options.adapter != nullptr && options.adapter->hello().ops.contains(query);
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
    inspection.keyed.reserve(project.keyed.size());
    for (const ActiveKeys& keys : project.keyed) {
      const effekseer::KeyedParameter& value = keys.loaded_by(options.model.release);
      InspectedKeys& parameter = inspection.keyed.emplace_back(
          InspectedKeys{keys.node, value.site, keys, exported_block(value, options.model)});
      parameter.damage = damage_of(parameter, value, options.model);
    }
    check_binaries(project, container, options, inspection);
    if (offers(options, effekseer::export_project_query)) check_editors_export(project, options, inspection);
    inspection.source = Inspection::Source::project;
    inspection.tool_version = project.tool_version;
    inspection.unexamined = project.unmodelled;
    inspection.nodes = std::move(project.nodes);
    if (project.is_newer) {
      inspection.not_judged = fmt::format(
          "its editor, {}, is newer than any that easecheck knows, and may save its easing otherwise than {}",
          project.tool_version, release_name(all_releases.back()));
    }
    inspection.parameters.reserve(project.parameters.size());
    for (ActiveParameter& parameter : project.parameters) {
      std::string damage = damage_of(parameter.value, options.model);
      inspection.parameters.push_back({std::move(parameter), std::move(damage)});
    }
  } else if (offers(options, effekseer::effect_query)) {
    inspection.source = Inspection::Source::runtime;
    inspection.unexamined = {"all but its easing and keys"};
    load_effect(*options.adapter, container.binaries.front(), options.model, inspection);
  } else {
    inspection.not_judged = "no editor data; give --with runtime:LIBRARY to read its easing";
    inspection.unexamined = {"all of it"};
    return inspection;
  }

  const auto play = [&](auto& parameters) {
    for (auto& parameter : parameters) {
      if (!parameter.damage.empty()) continue;
      parameter.remarks = remarks_on(parameter, options.model);
      if (options.upgrade_from) parameter.change = change_of(parameter, *options.upgrade_from, options.model);
    }
  };
  play(inspection.parameters);
  play(inspection.keyed);
  const auto is_unplayed = [](const InspectedParameter& parameter) {
    return !parameter.damage.empty() || !can_be_played(*parameter.value.site) ||
           playable_life(parameter.node) < parameter.node.life;
  };
  if (std::ranges::any_of(inspection.parameters, is_unplayed))
    inspection.unexamined.emplace_back("easing that is not played in full");
  const auto is_cut_short = [](const InspectedKeys& parameter) {
    return !parameter.damage.empty() || playable_life(parameter.node) < parameter.node.life;
  };
  if (std::ranges::any_of(inspection.keyed, is_cut_short))
    inspection.unexamined.emplace_back("keys that are not played in full");
  FileCheck check = check_parameters(inspection, options.model);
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

bool Node::has_name() const {
  constexpr std::string_view wide_space = "\u3000";
  std::size_t at = 0;
  while ((at = name.find_first_not_of(" \t\r\n", at)) != std::string::npos) {
    if (name.compare(at, wide_space.size(), wide_space) != 0) return true;
    at += wide_space.size();
  }
  return false;
}

std::string Node::label() const {
  return has_name() ? fmt::format(R"(node {} "{}")", path, name) : "node " + path;
}

std::string label_of(const Node& node, std::string_view site) {
  return fmt::format("{}, {}", node.label(), site);
}

std::string label_of(const ActiveParameter& parameter) {
  return label_of(parameter.node, parameter.value.site->name);
}
std::string label_of(const InspectedKeys& parameter) {
  return label_of(parameter.node, parameter.site->name);
}

}  // namespace easecheck::inspect
