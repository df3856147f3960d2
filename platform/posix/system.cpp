#include "src/system.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <string>

#include "platform/files.hpp"

namespace easecheck {

bool is_windows() { return false; }

std::filesystem::path current_directory() { return std::filesystem::current_path(); }

std::optional<std::filesystem::path> without_links(const std::filesystem::path& path) {
  std::error_code missing;
  std::filesystem::path real = canonical(path, missing);
  return missing ? std::nullopt : std::optional(std::move(real));
}

std::filesystem::path program_directory() {
  return std::filesystem::read_symlink("/proc/self/exe").parent_path();
}

std::FILE* open_unnamed(const std::filesystem::path& folder) {
  if (access("/proc/self/fd", X_OK) != 0) return nullptr;
  const int descriptor = open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
  return descriptor < 0 ? nullptr : fdopen(descriptor, "wb");
}

bool give_name(std::FILE* unnamed, const std::filesystem::path& path) {
  const std::string handle = "/proc/self/fd/" + std::to_string(fileno(unnamed));
  return linkat(AT_FDCWD, handle.c_str(), AT_FDCWD, path.c_str(), AT_SYMLINK_FOLLOW) == 0;
}

int process_id() { return getpid(); }

bool is_terminal_descriptor(int descriptor) { return isatty(descriptor) != 0; }

}  // namespace easecheck
