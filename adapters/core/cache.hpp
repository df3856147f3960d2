// What we compile on the user's machine is kept, by the content of all that it depends on.
#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <string>

namespace easecheck {

/// A folder of the cache. Every edit of the user's code leaves a file, so the least recently used ones go.
struct Shelf {
  const char* name;
  std::size_t file_limit;
};

/// The file for `key`. If there is none, `make` writes the path that it is given, or throws. That path is in
/// a folder of its own, which `make` may use, so that no other run sees half of the file.
std::filesystem::path cached_file(const Shelf& shelf, const std::string& key, const char* extension,
                                  const std::function<void(const std::filesystem::path&)>& make);

/// A part of a key: it stands for the headers, C# files and main.cpp below a folder, but not for its path.
std::string digest_of_sources(const std::filesystem::path& folder);

}  // namespace easecheck
