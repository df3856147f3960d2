// PR_SET_PDEATHSIG would not do: it reaches no grandchild, and fires when the thread that started a child
// ends.
#include "watchdog.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <mutex>
#include <set>
#include <string>

namespace easecheck {
namespace {

/// A shell that is sent a line with all the groups after each change. Its input ends with this program.
class Watchdog {
 public:
  /// Never destroyed, since a static object may stop its child late.
  static Watchdog& instance() {
    static auto* const watchdog = new Watchdog;
    return *watchdog;
  }

  void set(pid_t group, bool watched) {
    const std::scoped_lock lock(mutex_);
    if (watched) {
      groups_.insert(group);
    } else {
      groups_.erase(group);
    }
    const std::string line = fmt::format("{}\n", fmt::join(groups_, " "));
    while (write(pipe_, line.data(), line.size()) < 0 && errno == EINTR) continue;
  }

 private:
  /// If it cannot start, the children only lack this protection.
  Watchdog() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) return;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO})
      posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_WRONLY, 0);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);  // A signal to our group spares it.
    std::array<std::string, 3> words{
        "sh", "-c",
        "while read -r line; do set -- $line; done; for group; do kill -s KILL -- -$group $group; done"};
    const std::array<char*, 4> arguments{words[0].data(), words[1].data(), words[2].data(), nullptr};
    const std::array<char*, 1> environment{};
    const int error =
        posix_spawn(&shell_, "/bin/sh", &actions, &attributes, arguments.data(), environment.data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[0]);
    pipe_ = ends[1];
    if (error == 0) std::atexit([] { instance().dismiss(); });
  }

  /// In a container that reaps no orphans, each run would otherwise leave a zombie.
  void dismiss() {
    if (getpid() != owner_) return;
    const std::scoped_lock lock(mutex_);
    if (!groups_.empty() || waitpid(shell_, nullptr, WNOHANG) != 0) return;
    kill(shell_, SIGKILL);
    waitpid(shell_, nullptr, 0);
  }

  const pid_t owner_ = getpid();
  pid_t shell_ = 0;
  int pipe_ = -1;
  std::mutex mutex_;
  std::set<pid_t> groups_;
};

}  // namespace

void watch_group(pid_t group) { Watchdog::instance().set(group, true); }
void unwatch_group(pid_t group) { Watchdog::instance().set(group, false); }

}  // namespace easecheck
