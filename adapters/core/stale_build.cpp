#include "adapters/stale_build.hpp"

#include <fmt/core.h>

#include <set>
#include <string>

#include "platform/error.hpp"
#include "platform/files.hpp"

namespace easecheck {
namespace {

namespace fs = std::filesystem;

const std::set<std::string> cpp_suffixes = {".h",   ".hh",  ".hpp", ".hxx", ".inl", ".inc", ".ipp",
                                            ".tpp", ".def", ".c",   ".cc",  ".cpp", ".cxx"};

/// The text in which the build names the files that it read: Make's beside the library, or Ninja's at the
/// top.
std::string dependency_records(const fs::path& built) {
  constexpr std::size_t size_limit = std::size_t{1} << 30;
  std::error_code absent;
  std::string records;
  for (const auto& entry :
       fs::recursive_directory_iterator(built.parent_path() / "CMakeFiles/Effekseer.dir", absent)) {
    if (entry.path().extension() == ".d") records += read_file(entry.path(), size_limit);
  }
  for (fs::path folder = built.parent_path(); records.empty() && folder.has_relative_path();
       folder = folder.parent_path()) {
    if (fs::exists(folder / ".ninja_deps", absent)) return read_file(folder / ".ninja_deps", size_limit);
  }
  return records;
}

}  // namespace

std::optional<fs::path> newer_source(const fs::path& built, const fs::path& sources,
                                     const std::function<bool(const fs::path&)>& filter) {
  const auto built_at = fs::last_write_time(built);
  std::optional<std::string> records;
  for (auto entry = fs::recursive_directory_iterator(sources); entry != fs::end(entry); ++entry) {
    const fs::path& path = entry->path();
    // A .NET build writes sources of its own there.
    if (path.filename() == "obj" || path.filename() == "bin") entry.disable_recursion_pending();
    const bool is_cpp = cpp_suffixes.contains(path.extension().string());
    if (!is_cpp && path.extension() != ".cs") continue;
    if (!entry->is_regular_file() || entry->last_write_time() <= built_at) continue;
    if (filter && !filter(path)) continue;
    if (!is_cpp) return path;
    if (!records) records = dependency_records(absolute_path(built));
    if (records->empty() || records->find('/' + path.filename().string()) != std::string::npos) return path;
  }
  return std::nullopt;
}

void require_fresh(const fs::path& built, const fs::path& sources) {
  if (const auto source = newer_source(built, sources)) {
    throw Error(
        fmt::format("{} is older than its source {}: build it again", built.string(), source->string()));
  }
}

}  // namespace easecheck
