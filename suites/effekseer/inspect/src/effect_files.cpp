#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <unordered_set>

#include "platform/strings.hpp"
#include "suites/inspect.hpp"

namespace easecheck::inspect {
namespace {

namespace fs = std::filesystem;

/// The path with its links resolved. One that leads nowhere stays, and reading it reports that.
fs::path real_path(const fs::path& path) {
  std::error_code error;
  fs::path real = fs::canonical(path, error);
  return error ? path : real;
}

/// In lower case. Empty for ._NAME, where macOS keeps the attributes of NAME on shared drives and in
/// archives.
std::string extension_of(const fs::path& path) {
  return path.filename().string().starts_with("._") ? "" : lower_case(path.extension().string());
}

bool is_named_as_effect(const fs::path& path) {
  const std::string extension = extension_of(path);
  return extension == ".efkefc" || extension == ".efkproj" || extension == ".efk" || extension == ".efkpkg";
}

struct Finder {
  std::vector<EffectFile> files;
  std::unordered_set<std::string> seen;
  std::size_t met = 0;  ///< Files, errors and repeats.

  void add_argument(const std::string& path) {
    std::error_code ignored;  // Reading the file reports it.
    const fs::path real = real_path(path);
    if (!fs::is_directory(path, ignored)) return add_file(path, real);
    const std::size_t earlier = met;
    add_folder(path, real);
    if (met == earlier)
      files.push_back({path, fmt::format("{}: no .efkefc, .efkproj or .efk file here", path)});
  }

  void add_file(const fs::path& path, const fs::path& real) {
    ++met;
    if (seen.insert(real.string()).second)
      files.push_back({.path = path.string(), .is_package = extension_of(path) == ".efkpkg"});
  }

  void add_folder(const fs::path& folder, const fs::path& real) {
    if (!seen.insert(real.string()).second) {
      ++met;
      return;
    }
    std::vector<fs::directory_entry> entries;
    try {
      entries.assign(fs::directory_iterator(folder), {});
    } catch (const fs::filesystem_error& error) {
      ++met;
      files.push_back(
          {folder.string(), fmt::format("{}: cannot list: {}", folder.string(), error.code().message())});
    }
    std::ranges::sort(entries);
    for (const fs::directory_entry& entry : entries) {
      std::error_code ignored;
      const auto resolved = [&] {
        return entry.is_symlink(ignored) ? real_path(entry) : real / entry.path().filename();
      };
      if (entry.is_directory(ignored)) {
        add_folder(entry, resolved());
      } else if (is_named_as_effect(entry) && !entry.is_other(ignored)) {  // A pipe would block.
        add_file(entry, resolved());
      }
    }
  }
};

}  // namespace

std::vector<EffectFile> find_effect_files(std::span<const std::string> paths) {
  Finder finder;
  for (const std::string& path : paths) finder.add_argument(path);
  return std::move(finder.files);
}

}  // namespace easecheck::inspect
