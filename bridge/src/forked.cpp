#include "forked.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <memory>

#include "platform/files.hpp"

namespace easecheck {
namespace {

[[noreturn]] void work_and_exit(const std::function<std::string()>& work, unsigned seconds, std::FILE* file) {
  const rlimit no_core{};
  setrlimit(RLIMIT_CORE, &no_core);
  std::signal(SIGALRM, SIG_DFL);
  alarm(seconds);
  try {
    for (std::FILE* stream : {stdout, stderr}) {
      if (std::freopen("/dev/null", "w", stream) == nullptr) _exit(1);
    }
    _exit(std::fputs(work().c_str(), file) >= 0 && std::fflush(file) == 0 ? 0 : 1);
  } catch (...) {
    _exit(1);
  }
}

}  // namespace

std::string forked_result(const std::function<std::string()>& work, unsigned seconds) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(nameless_file(), std::fclose);
  std::fflush(nullptr);  // Or the copy would write the same again.
  const pid_t copy = file ? fork() : -1;
  if (copy < 0) return {};
  if (copy == 0) work_and_exit(work, seconds, file.get());
  int status = -1;
  while (waitpid(copy, &status, 0) < 0 && errno == EINTR) continue;
  std::string text;
  if (status != 0 || std::fseek(file.get(), 0, SEEK_SET) != 0) return text;
  for (int letter = 0; (letter = std::fgetc(file.get())) != EOF;) text += static_cast<char>(letter);
  return text;
}

}  // namespace easecheck
