// The program inside a shell command, for tests of redirections, limits and signals.
#pragma once

#include <chrono>
#include <filesystem>
#include <string>
#include <thread>

#include "support/support.hpp"

namespace easecheck::test {

/// Runs a Bash script in `folder`, with the built program first on the PATH.
inline Finished run_shell(const Scratch& folder, const std::string& script) {
  const std::string path = "PATH=" + shell_quote(program_path().parent_path().string()) + ":$PATH\n";
  return run_command({{"bash", "-c", path + script}, {}, folder.path()}, Seconds(900));
}

inline std::size_t count_files(const std::filesystem::path& folder) {
  return std::distance(std::filesystem::directory_iterator(folder), {});
}

/// A killed process takes a moment to go, and stays a zombie where nothing reaps orphans.
inline bool ends_soon(int process) {
  for (int i = 0; i < 200; ++i) {
    const Finished state = run_command({{"cat", "/proc/" + std::to_string(process) + "/stat"}}, Seconds(10));
    if (state.status != 0 || state.output.find(") Z ") != std::string::npos) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(25));
  }
  return false;
}

}  // namespace easecheck::test
