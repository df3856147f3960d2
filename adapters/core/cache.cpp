#include "cache.hpp"

#include <algorithm>
#include <chrono>
#include <set>
#include <utility>
#include <vector>

#include "platform/files.hpp"

namespace easecheck {
namespace {

void prune(const std::filesystem::path& folder, std::size_t file_limit) {
  std::error_code gone;  // Another run may be pruning too.
  std::vector<std::pair<std::filesystem::file_time_type, std::filesystem::path>> files;
  const auto yesterday = std::filesystem::file_time_type::clock::now() - std::chrono::hours(24);
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    const auto time = entry.last_write_time(gone);
    if (entry.path().stem() != "draft") {
      files.emplace_back(time, entry.path());
    } else if (time < yesterday) {  // Its run was killed.
      std::filesystem::remove_all(entry.path(), gone);
    }
  }
  std::ranges::sort(files, std::greater());
  for (std::size_t i = file_limit; i < files.size(); ++i) std::filesystem::remove_all(files[i].second, gone);
}

}  // namespace

std::filesystem::path cached_file(const Shelf& shelf, const std::string& key, const char* extension,
                                  const std::function<void(const std::filesystem::path&)>& make) {
  const std::filesystem::path folder = cache_directory() / shelf.name;
  std::filesystem::path file = folder / (sha256(key).substr(0, 32) + extension);
  std::error_code absent;
  last_write_time(file, std::filesystem::file_time_type::clock::now(), absent);
  if (exists(file)) return file;

  create_directories(folder);
  const TemporaryDirectory draft(folder / "draft");
  make(draft.path() / file.filename());
  std::filesystem::rename(draft.path() / file.filename(), file);
  prune(folder, shelf.file_limit);
  return file;
}

std::string digest_of_sources(const std::filesystem::path& folder) {
  std::set<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    const std::filesystem::path& file = entry.path();
    const std::filesystem::path suffix = file.extension();
    if (suffix == ".h" || suffix == ".hpp" || suffix == ".cs" || file.filename() == "main.cpp")
      files.insert(file);
  }
  std::string digests;
  for (const std::filesystem::path& file : files)
    digests += file.lexically_relative(folder).string() + sha256(read_file(file));
  return sha256(digests);
}

}  // namespace easecheck
