// Files and well-known folders. Every failure is an Error that names the path.
#pragma once

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace easecheck {

/// The bytes of a file. One of more than `limit` bytes is refused.
std::string read_file(const std::filesystem::path& path, std::size_t limit = std::size_t{256} << 20);

/// Calls `visit` with each line and its number, in constant memory. LF, CRLF or CR ends a line. A line of
/// more than `limit` bytes is refused.
void read_lines(const std::filesystem::path& path, std::size_t limit,
                const std::function<void(std::string_view line, std::size_t number)>& visit);

/// A file that takes the place of an older one only when it is whole: until `commit`, nothing changes.
class AtomicFile {
 public:
  explicit AtomicFile(const std::filesystem::path& path);
  ~AtomicFile();
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;

  void write(std::string_view bytes);
  void commit();

 private:
  std::filesystem::path path_;
  std::filesystem::path draft_;  ///< Empty when writing straight to a device or pipe.
  std::FILE* file_ = nullptr;
  bool is_unnamed_ = false;  ///< Then `draft_` exists only during `commit`, and even SIGKILL leaves nothing.
};

/// Replaces a file atomically.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// Creates a new folder whose name starts with `prefix`.
std::filesystem::path make_unique_directory(const std::filesystem::path& prefix);

/// Such a folder, which goes with its object.
class TemporaryDirectory {
 public:
  explicit TemporaryDirectory(const std::filesystem::path& prefix) : path_(make_unique_directory(prefix)) {}
  ~TemporaryDirectory();
  TemporaryDirectory(const TemporaryDirectory&) = delete;
  TemporaryDirectory& operator=(const TemporaryDirectory&) = delete;

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

/// A file for reading and writing that goes when it is closed. Null, with errno set, if none can be made.
std::FILE* nameless_file();

/// Paths have forward slashes on every system. On Windows they may start with a drive, which std::filesystem
/// takes for a folder. So call these three, and not its is_absolute, absolute and canonical.
bool is_rooted(const std::filesystem::path& path);
std::filesystem::path absolute_path(const std::filesystem::path& path);

/// Absolute, and without links as far as it exists.
std::filesystem::path real_path(const std::filesystem::path& path);

bool is_windows();

/// The folder of the running program, and that of the data which ships with it.
std::filesystem::path program_directory();
std::filesystem::path share_directory();

/// The user's cache folder for easecheck, created if need be.
std::filesystem::path cache_directory();

/// The absolute path of a program in a folder, or on the PATH.
std::optional<std::filesystem::path> program_in(const std::filesystem::path& folder, std::string_view name);
std::optional<std::filesystem::path> find_program(std::string_view name);

/// One of our native programs: beside this one, or else beside an easecheck on the PATH.
std::optional<std::filesystem::path> find_helper(std::string_view name);

/// SHA-256 in lower-case hexadecimal.
std::string sha256(std::string_view bytes);

}  // namespace easecheck
