#include "targets.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "adapters/held_adapter.hpp"
#include "adapters/hosts.hpp"
#include "adapters/player.hpp"
#include "adapters/reference_adapter.hpp"
#include "adapters/shader_adapter.hpp"
#include "platform/error.hpp"
#include "platform/strings.hpp"

namespace easecheck {
namespace {

using Opener = std::unique_ptr<Adapter> (*)(const std::string& location, const AdapterSettings& settings);

struct TargetKind {
  std::string name;
  Opener open;
  std::vector<std::string>
      files;  ///< Globs over a bare file's name in lower case. The first kind that fits wins.
};

std::unique_ptr<Adapter> open_command(const std::string& line, const AdapterSettings& settings) {
  return open_process(shell_command(line), settings);
}

template <auto open>
std::unique_ptr<Adapter> open_path(const std::string& location, const AdapterSettings& settings) {
  return open(location, settings);
}

/// PATH[#SELECTION]. A path may itself hold a "#".
std::pair<std::string, std::string> split_selection(const std::string& location) {
  std::error_code unusable;
  for (std::size_t mark = location.size(); mark != std::string::npos && mark > 0;
       mark = location.rfind('#', mark - 1)) {
    if (std::filesystem::exists(location.substr(0, mark), unusable)) {
      return {location.substr(0, mark), location.substr(std::min(mark + 1, location.size()))};
    }
  }
  return {location.substr(0, location.rfind('#')), ""};
}

template <auto open>
std::unique_ptr<Adapter> open_selection(const std::string& location, const AdapterSettings& settings) {
  const auto [path, selection] = split_selection(location);
  return open(path, selection, settings);
}

const TargetKind target_kinds[] = {
    {"recording", nullptr, {"*.jsonl", "*.ndjson"}},
    {"exec", open_command, {}},
    {"runtime", open_selection<open_runtime>, {"libeffekseer*.a", "libeffekseer*.so"}},
    {"native", open_path<open_native>, {"*.so", "*.so.*", "*.dylib"}},
    {"shader",
     open_selection<open_shader>,
     {"*.glsl", "*.comp", "*.frag", "*.vert", "*.hlsl", "*.hlsli", "*.cginc", "*.compute", "*.fx", "*.spv",
      "*.metal", "*.wgsl", "*.wgslc", "*.h"}},
    {"node", open_node, {"*.js", "*.[cm]js", "*.ts", "*.[cm]ts", "*.[jt]sx"}},
    {"editor", open_path<open_editor>, {"effekseer*.dll"}},
    {"dotween", open_path<open_dotween>, {"*dotween*.dll"}},
    {"csharp", open_selection<open_csharp>, {"*.cs"}},
};

const TargetKind* find_kind(std::string_view name) {
  const auto* kind = std::ranges::find(target_kinds, name, &TargetKind::name);
  return kind == std::end(target_kinds) ? nullptr : kind;
}

}  // namespace

bool names_its_kind(const std::string& text) {
  const std::size_t colon = text.find(':');
  return text == "reference" || (colon != std::string::npos && find_kind(text.substr(0, colon)) != nullptr);
}

Target parse_target(const std::string& text) {
  if (text == "reference") return {text, ""};
  if (names_its_kind(text)) {
    const std::size_t colon = text.find(':');
    if (colon + 1 == text.size()) throw Error(fmt::format("{}: nothing follows the colon", text));
    return {text.substr(0, colon), text.substr(colon + 1)};
  }
  const std::string file = lower_case(std::filesystem::path(split_selection(text).first).filename().string());
  std::vector<std::string> names;
  for (const TargetKind& kind : target_kinds) {
    const auto fits = [&](const std::string& glob) { return matches_glob(glob, file); };
    if (std::ranges::any_of(kind.files, fits)) return {kind.name, text};
    names.push_back(kind.name + ':');
  }
  throw Error(
      fmt::format(R"({}: not "reference", nor a file whose name tells its kind; put one of {} before it)",
                  text, fmt::join(names, " ")));
}

std::filesystem::path file_of(const Target& target) {
  return target.kind == "exec" ? "" : split_selection(target.location).first;
}

std::unique_ptr<Adapter> open_target(const Target& target, const AdapterSettings& settings) {
  if (target.kind == "reference") return open_reference(settings.model);
  const Opener open = find_kind(target.kind)->open;
  if (open == nullptr) throw Error(fmt::format("{}: a recording cannot answer new cases", target.location));
  std::unique_ptr<Adapter> adapter = open(target.location, settings);
  return settings.reference != nullptr ? held_to(*settings.reference, std::move(adapter))
                                       : std::move(adapter);
}

Command player_of(const Target& target) {
  if (target.kind == "exec") return shell_command(target.location);
  if (target.kind != "runtime")
    throw Error(fmt::format("{}: cannot play effects; expected runtime:LIBRARY or exec:COMMAND",
                            target.location.empty() ? target.kind : target.location));
  const auto [library, headers] = split_selection(target.location);
  return runtime_player(library, headers);
}

}  // namespace easecheck
