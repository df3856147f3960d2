// Finds the headers of a built Effekseer library, and starts the host for it.
#include <fmt/core.h>

#include <optional>

#include "adapters/hosts.hpp"
#include "adapters/player.hpp"
#include "adapters/stale_build.hpp"
#include "platform/error.hpp"
#include "platform/files.hpp"
#include "runtime/launcher/host_build.hpp"
#include "vectors/json.hpp"

namespace easecheck {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> headers_in(const fs::path& folder, const char* needed) {
  for (const char* below : {".", "..", "Effekseer", "Cpp/Effekseer", "Dev/Cpp/Effekseer", "src/Effekseer",
                            "include", "include/Effekseer"}) {
    std::error_code unreadable;
    if (fs::exists(folder / below / needed, unreadable)) {
      return real_path(folder / below);
    }
  }
  return std::nullopt;
}

/// Where CMake says that the library's sources are, if `folder` is the top of a build.
std::optional<fs::path> configured_sources(const fs::path& folder) {
  const fs::path cache = folder / "CMakeCache.txt";
  std::error_code unreadable;
  if (!fs::exists(cache, unreadable)) return std::nullopt;
  constexpr std::string_view key = "Effekseer_SOURCE_DIR:STATIC=";
  const std::string text = read_file(cache);
  const std::size_t line = text.find(key);
  if (line == std::string::npos) return std::nullopt;
  const std::size_t start = line + key.size();
  return text.substr(start, text.find_first_of("\r\n", start) - start);
}

std::optional<fs::path> headers_near(const fs::path& library, const char* needed) {
  for (fs::path folder = library.parent_path(); folder.has_relative_path(); folder = folder.parent_path()) {
    if (auto headers = headers_in(configured_sources(folder).value_or(folder), needed)) return headers;
  }
  return std::nullopt;
}

/// The folder of Effekseer's source tree that holds Effekseer.h and Effekseer/. `named` may be that folder,
/// its Effekseer/, a checkout or an unpacked release. If it is empty, the library's build folder tells.
fs::path find_headers(const fs::path& library, const fs::path& named, const char* needed) {
  if (named.empty()) {
    if (const auto headers = headers_near(library, needed)) return *headers;
    throw Error(
        fmt::format("{0}: cannot tell which headers it was built from; name them, as in "
                    "runtime:{0}#CHECKOUT/Dev/Cpp/Effekseer",
                    library.string()));
  }
  if (!fs::is_directory(named)) throw Error(fmt::format("{}: no such include folder", named.string()));
  if (const auto headers = headers_in(named, needed)) return *headers;
  throw Error(
      fmt::format("{}: {} is not there. The installed headers leave "
                  "out the easing classes: name Dev/Cpp/Effekseer of the source tree",
                  named.string(), needed));
}

/// The library's real path, and the folder of its headers, which must hold the `needed` one.
std::pair<fs::path, fs::path> find_build(const fs::path& library, const fs::path& include_folder,
                                         const char* needed) {
  if (!fs::is_regular_file(library)) {
    throw Error(
        fmt::format("{}: no such file; name the built library, such as libEffekseer.a", library.string()));
  }
  const auto file = real_path(library);
  const auto headers = find_headers(file, include_folder, needed);
  // Outside the build folder or checkout of its headers, the library may be a copy, whose time says little.
  if (headers_near(file, needed) == headers) require_fresh(file, headers / "Effekseer");
  return {file, headers};
}

}  // namespace

std::unique_ptr<Adapter> open_runtime(const fs::path& library, const fs::path& include_folder,
                                      const AdapterSettings& settings) {
  const auto [file, headers] = find_build(library, include_folder, "Effekseer/Effekseer.InternalStruct.h");
  Json releases;
  for (const auto& [name, version] : release_table) releases.push_back(Json::array({name, version}));
  const Release release = settings.model.release;
  Command host{{runtime::build_host(file, headers, settings.model).string(),
                std::string(release_name(release)), std::to_string(binary_version(release))},
               {{"EASECHECK_RELEASES", to_text(releases)}}};
  if (const auto source = newer_source(file, headers / "Effekseer"))
    host.arguments.push_back(fmt::format("{} is newer than the library: rebuild it?", source->string()));
  return open_process(host, settings);
}

Command runtime_player(const fs::path& library, const fs::path& include_folder) {
  const auto [file, headers] = find_build(library, include_folder, "Effekseer.Modules.h");
  return {{runtime::build_player(file, headers).string()}};
}

}  // namespace easecheck
