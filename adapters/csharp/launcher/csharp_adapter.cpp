// Chooses the files of a csharp: target, has the host compile them, and starts it on the result.
#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "adapters/hosts.hpp"
#include "core/cache.hpp"
#include "core/library_path.hpp"
#include "core/spellings.hpp"
#include "dotnet/launcher/dotnet.hpp"
#include "platform/error.hpp"
#include "platform/files.hpp"
#include "platform/strings.hpp"

namespace easecheck {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t source_limit = 20'000;
constexpr auto readable_entries = fs::directory_options::skip_permission_denied;

bool has_extension(const fs::path& file, std::string_view extension) {
  return lower_case(file.extension().string()) == extension;
}

/// Whether a folder holds what a tool made or fetched, and not the user's sources.
bool is_generated(const fs::path& folder) {
  const std::string name = folder.filename().string();
  return name == "bin" || name == "obj" ||
         ((name == "Library" || name == "Temp") && exists(folder.parent_path() / "Assets"));
}

std::set<fs::path> sources_in(const fs::path& folder, bool with_subfolders) {
  std::set<fs::path> files;
  std::error_code unreadable;
  for (fs::recursive_directory_iterator entry(folder, readable_entries), end; entry != end; ++entry) {
    const fs::path& path = entry->path();
    const bool is_hidden = path.filename().string().starts_with('.');
    if (!with_subfolders || is_hidden || is_generated(path)) entry.disable_recursion_pending();
    if (!is_hidden && has_extension(path, ".cs") && entry->is_regular_file(unreadable)) files.insert(path);
    if (files.size() > source_limit)
      throw Error(fmt::format("{} has over {} C# files", folder.string(), source_limit));
  }
  return files;
}

bool is_project(const fs::path& folder) {
  std::error_code unreadable;
  const fs::directory_iterator entries(folder, unreadable);
  return folder.filename() == "Assets" || std::any_of(begin(entries), end(entries), [](const auto& entry) {
           return has_extension(entry.path(), ".csproj") || has_extension(entry.path(), ".asmdef");
         });
}

/// The files that code in this folder may use: those of its project, or else its neighbours.
std::set<fs::path> context_of(const fs::path& folder) {
  for (fs::path above = folder; above.has_relative_path(); above = above.parent_path()) {
    if (is_project(above)) return sources_in(above, true);
    if (exists(above / ".git")) break;
  }
  return sources_in(folder, false);
}

fs::path compiled(const fs::path& sources, Command host) {
  const bool is_folder = is_directory(sources);
  const std::set<fs::path> own = is_folder ? sources_in(sources, true) : std::set{sources};
  if (own.empty()) throw Error(sources.string() + " has no .cs files");
  std::set<fs::path> all = context_of(is_folder ? sources : sources.parent_path());
  all.insert(own.begin(), own.end());

  Json files{{"own", Json::array()}, {"context", Json::array()}};
  std::string key = to_text(host.arguments);
  for (const fs::path& file : all) {
    files[own.contains(file) ? "own" : "context"].push_back(file.string());
    key += sha256(read_file(file));
  }
  return cached_file(dotnet_shelf, key + to_text(files), ".dll", [&](const fs::path& made) {
    host.arguments.insert(host.arguments.end(), {"compile", roslyn_folder().string(), made.string()});
    const Finished run = run_command(host, std::chrono::minutes(5), to_text(files));
    if (run.status != 0) throw Error(run.errors);
  });
}

}  // namespace

std::unique_ptr<Adapter> open_csharp(const fs::path& location, const std::string& selection,
                                     const AdapterSettings& settings) {
  const bool is_folder = is_directory(location);
  const fs::path path = is_folder ? real_path(location) : fs::path(library_path(location));
  const fs::path shared = share_directory() / "hosts" / "dotnet";
  std::vector<std::string> borrowed{"Bulk",
                                    "Json",
                                    "Protocol",
                                    "Dotween/Methods",
                                    "Dotween/ScriptFeatures",
                                    "Dotween/ScriptRunner",
                                    "Dotween/UnityValues"};
  for (std::string& source : borrowed) source = read_file(shared / source.append(".cs"));
  Command host = dotnet_program("csharp", borrowed);
  host.arguments.push_back(to_text(spellings_by_ordinal()));
  const bool is_built = !is_folder && (has_extension(path, ".dll") || has_extension(path, ".exe"));
  const fs::path library = is_built ? path : compiled(path, host);
  host.arguments.insert(host.arguments.end(), {"serve", library.string(), selection});
  return open_process(host, settings);
}

}  // namespace easecheck
