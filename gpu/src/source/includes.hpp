#pragma once

#include "gpu/source.hpp"

namespace easecheck::gpu {

/// Reads the files that one shader includes, within limits on their nesting, number and size.
class IncludeReader {
 public:
  /// The file that `name` spells from a folder, with either kind of slash.
  static std::filesystem::path resolve(const std::filesystem::path& folder, std::string name);

  /// Throws an Error past a limit.
  std::string read(const std::filesystem::path& path, std::size_t depth);

 private:
  std::size_t count_ = 0;
  std::size_t bytes_ = 0;
};

/// Puts each file that is included by a quoted name in the place of its first inclusion. Metal has such
/// includes, and libraries of WGSL borrow them.
Source with_includes(const Source& source);

}  // namespace easecheck::gpu
