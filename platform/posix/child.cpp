// The members of Process that touch the child.
#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <thread>

#include "cleanup.hpp"
#include "platform/error.hpp"
#include "platform/process.hpp"

namespace easecheck {
namespace {

void close_descriptor(int& descriptor) {
  if (descriptor >= 0) close(descriptor);
  descriptor = -1;
}

/// Appends what a pipe holds, and closes it at its end. Returns whether anything came.
bool drain(int& descriptor, std::string& text) {
  std::array<char, 1 << 16> block;
  const ssize_t size = descriptor < 0 ? 0 : read(descriptor, block.data(), block.size());
  if (size > 0) text.append(block.data(), static_cast<std::size_t>(size));
  if (size == 0 || (size < 0 && errno != EAGAIN && errno != EINTR)) close_descriptor(descriptor);
  return size > 0;
}

std::vector<std::string> child_environment(const Command& command) {
  std::vector<std::string> entries;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string text = *entry;
    if (!command.environment.contains(text.substr(0, text.find('=')))) entries.push_back(text);
  }
  for (const auto& [name, value] : command.environment) entries.push_back(fmt::format("{}={}", name, value));
  return entries;
}

std::vector<char*> c_strings(std::vector<std::string>& texts) {
  std::vector<char*> pointers(texts.size() + 1);
  std::transform(texts.begin(), texts.end(), pointers.begin(), [](std::string& text) { return text.data(); });
  return pointers;
}

/// Starts the command with `streams` as its standard input, output and error. Returns 0 or an errno value.
int spawn(pid_t& pid, const Command& command, const std::array<int, 3>& streams) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int stream = 0; stream < 3; ++stream)
    posix_spawn_file_actions_adddup2(&actions, streams[stream], stream);
  if (!command.directory.empty()) posix_spawn_file_actions_addchdir_np(&actions, command.directory.c_str());

  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t all_signals;
  sigfillset(&all_signals);
  posix_spawnattr_setsigdefault(&attributes, &all_signals);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

  std::vector<std::string> arguments = command.arguments;
  std::vector<std::string> environment = child_environment(command);
  const int error = posix_spawnp(&pid, arguments.at(0).c_str(), &actions, &attributes,
                                 c_strings(arguments).data(), c_strings(environment).data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

}  // namespace

Process::Process(const Command& command) {
  std::array<std::array<int, 2>, 3> pipes{{{-1, -1}, {-1, -1}, {-1, -1}}};
  int error = 0;
  for (auto& ends : pipes) {
    if (pipe2(ends.data(), O_CLOEXEC) != 0) error = errno;
  }
  std::array<int, 3> theirs{pipes[0][0], pipes[1][1], pipes[2][1]};
  input_ = pipes[0][1];
  output_ = pipes[1][0];
  error_ = pipes[2][0];
  if (error == 0) error = spawn(pid_, command, theirs);
  for (int& descriptor : theirs) close_descriptor(descriptor);
  if (error != 0) {
    for (int* descriptor : {&input_, &output_, &error_}) close_descriptor(*descriptor);
    throw Error(fmt::format("cannot start {}: {}", command.arguments[0], std::strerror(error)));
  }
  kill_on_interrupt(pid_);
  for (const int descriptor : {input_, output_, error_}) fcntl(descriptor, F_SETFL, O_NONBLOCK);
}

void Process::send(std::string_view bytes) {
  unsent_ += bytes;
  write_input();
}

void Process::end_input() {
  input_ends_ = true;
  write_input();
}

void Process::write_input() {
  if (input_ >= 0 && sent_ < unsent_.size()) {
    const ssize_t size = write(input_, unsent_.data() + sent_, unsent_.size() - sent_);
    if (size > 0) sent_ += static_cast<std::size_t>(size);
    if (size < 0 && errno != EAGAIN && errno != EINTR) close_descriptor(input_);
  }
  if (input_ >= 0 && sent_ < unsent_.size()) return;
  unsent_.clear();
  sent_ = 0;
  if (input_ends_) close_descriptor(input_);
}

void Process::read_errors() {
  std::string more;
  drain(error_, more);
  keep_errors(more);
}

bool Process::has_exited() const {
  // The child stays a zombie, so its number cannot pass to another process before the group is killed.
  siginfo_t info{};
  return status_ || waitid(P_PID, pid_, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

Process::Wait Process::await_output(Clock::time_point deadline) {
  while (output_ >= 0) {
    // A grandchild may hold the pipe open after the child is gone, so look at the child now and then.
    const bool exited = has_exited();
    std::array<pollfd, 3> watched{
        {{output_, POLLIN, 0}, {error_, POLLIN, 0}, {unsent_.empty() ? -1 : input_, POLLOUT, 0}}};
    poll(watched.data(), watched.size(), exited ? 0 : 50);
    if (watched[1].revents != 0) read_errors();
    if (watched[2].revents != 0) write_input();
    if (watched[0].revents != 0 && drain(output_, unread_)) {
      return Clock::now() > deadline ? Wait::timed_out : Wait::ready;
    }
    if (exited) break;
    if (Clock::now() > deadline) return Wait::timed_out;
  }
  return Wait::ended;
}

int Process::stop(Seconds grace) {
  if (status_) return *status_;
  close_descriptor(input_);
  for (const auto deadline = after(grace); !has_exited() && Clock::now() < deadline;) {
    read_errors();
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  kill(-pid_, SIGKILL);
  kill(pid_, SIGKILL);  // It may have left its group.
  forget_on_interrupt(pid_);
  int raw = 0;
  while (waitpid(pid_, &raw, 0) < 0 && errno == EINTR) continue;
  read_errors();
  close_descriptor(output_);
  close_descriptor(error_);
  return *(status_ = WIFSIGNALED(raw) ? signal_base + WTERMSIG(raw) : WEXITSTATUS(raw));
}

}  // namespace easecheck
