#include "suites/effect_files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <unordered_set>

#include "container/container.hpp"
#include "limits.hpp"
#include "package/package.hpp"
#include "platform/error.hpp"
#include "platform/files.hpp"
#include "platform/strings.hpp"

namespace easecheck::inspect {
namespace {

namespace fs = std::filesystem;

/// In lower case. Empty for ._NAME, where macOS keeps the attributes of NAME on shared drives and in
/// archives.
std::string extension_of(const fs::path& path) {
  return path.filename().string().starts_with("._") ? "" : lower_case(path.extension().string());
}

bool is_named_as_effect(const fs::path& path) {
  const std::string extension = extension_of(path);
  return extension == ".efkefc" || extension == ".efkproj" || extension == ".efk" || extension == ".efkpkg";
}

/// Effects are made on Windows and macOS, where the letter case of a name does not matter.
fs::path in_any_case(fs::path folder, const fs::path& relative) {
  for (const fs::path& step : relative) {
    std::error_code ignored;
    fs::path next = folder / step;
    if (!fs::exists(next, ignored)) {
      for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        if (lower_case(entry.path().filename().string()) == lower_case(step.string())) next = entry;
      }
    }
    folder = next;
  }
  return folder;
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
      files.push_back({path, fmt::format("{}: no .efkefc, .efkproj, .efk or .efkpkg file here", path)});
  }

  void add_file(const fs::path& path, const fs::path& real) {
    ++met;
    if (!seen.insert(real.string()).second) return;
    if (extension_of(path) != ".efkpkg") return files.push_back({path.string()});
    try {
      std::ranges::move(effects_in_package(path.string()), std::back_inserter(files));
    } catch (const Error& error) {
      files.push_back({path.string(), error.what()});
    }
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

std::string read_effect(const EffectFile& file) {
  if (!file.error.empty()) throw Error(file.error);
  return file.package.empty() ? read_file(file.path, limits::file_bytes)
                              : read_package_entry(file.package, file.entry);
}

bool has_binary(std::string_view bytes) { return !read_container(bytes).binaries.empty(); }

std::optional<std::string> read_resource(const EffectFile& file, std::string name) {
  std::ranges::replace(name, '\\', '/');
  if (!file.package.empty()) return read_package_resource(file.package, name);
  const fs::path path = in_any_case(absolute_path(file.path).parent_path(), name);
  std::error_code missing;
  if (!fs::is_regular_file(path, missing)) return std::nullopt;
  return read_file(path);
}

}  // namespace easecheck::inspect
