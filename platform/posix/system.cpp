#include "src/system.hpp"

#include <unistd.h>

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

int process_id() { return getpid(); }

bool is_terminal_descriptor(int descriptor) { return isatty(descriptor) != 0; }

}  // namespace easecheck
