#pragma once

#include <filesystem>
#include <string>

#include "platform/error.hpp"
#include "platform/files.hpp"

namespace easecheck {

/// Absolute, because loaders look for a bare name in the system's folders.
inline std::string library_path(const std::filesystem::path& library) {
  std::error_code error;
  if (!is_regular_file(library, error)) {
    throw Error("cannot open " + library.string() + ": " + (error ? error.message() : "it is not a file"));
  }
  return absolute_path(library).string();
}

}  // namespace easecheck
