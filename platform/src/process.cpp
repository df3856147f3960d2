#include "platform/process.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <csignal>
#include <cstring>

#include "platform/error.hpp"

namespace easecheck {

Command shell_command(const std::string& line) { return {{"/bin/sh", "-c", line}}; }

std::string shell_quote(std::string_view text) {
  const auto plain = [](unsigned char c) {
    return std::isalnum(c) != 0 || (c != 0 && std::strchr("_-+.,/:@%", c));
  };
  if (!text.empty() && std::all_of(text.begin(), text.end(), plain)) return std::string(text);
  std::string quoted = "'";
  for (const char c : text) quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return quoted + "'";
}

Process::~Process() { stop(Seconds(0)); }

Process::Clock::time_point Process::after(Seconds timeout) {
  return Clock::now() + std::chrono::duration_cast<Clock::duration>(timeout);
}

void Process::keep_errors(std::string_view more) {
  constexpr std::size_t kept_bytes = 1 << 18;  // Enough for a message and a stack of a thousand frames.
  errors_ += more;
  if (errors_.size() > kept_bytes) errors_.erase(0, errors_.size() - kept_bytes);
}

Process::Wait Process::read_line(std::string& line, Seconds timeout, std::size_t limit) {
  const auto deadline = after(timeout);
  for (std::size_t searched = 0;;) {
    if (const std::size_t end = unread_.find('\n', searched); end != std::string::npos) {
      line.assign(unread_, 0, end);
      unread_.erase(0, end + 1);
      return Wait::ready;
    }
    searched = unread_.size();
    if (searched > limit) return Wait::flooded;
    if (const Wait wait = await_output(deadline); wait != Wait::ready) return wait;
  }
}

Process::Wait Process::read_bytes(std::span<std::byte> bytes, Seconds timeout) {
  const auto deadline = after(timeout);
  while (unread_.size() < bytes.size()) {
    if (const Wait wait = await_output(deadline); wait != Wait::ready) return wait;
  }
  std::memcpy(bytes.data(), unread_.data(), bytes.size());
  unread_.erase(0, bytes.size());
  return Wait::ready;
}

Process::Wait Process::read_all(std::string& text, Seconds timeout, std::size_t limit) {
  const auto deadline = after(timeout);
  Wait wait = Wait::ready;
  while (wait == Wait::ready) wait = unread_.size() > limit ? Wait::flooded : await_output(deadline);
  text = std::move(unread_);
  unread_.clear();
  return wait;
}

std::string describe_exit(int status) {
  const int number = status - signal_base;
  if (number <= 0 || number > SIGSYS) return fmt::format("exited with status {}", status);
  return fmt::format("was killed by signal {} ({})", number, strsignal(number));
}

Finished run_command(const Command& command, Seconds timeout, std::string_view input) {
  constexpr std::size_t output_limit = std::size_t{1} << 30;
  Process process(command);
  process.send(input);
  process.end_input();
  Finished finished;
  const Process::Wait wait = process.read_all(finished.output, timeout, output_limit);
  if (wait == Process::Wait::flooded) throw Error(command.arguments[0] + " printed more than 1 GiB");
  if (wait == Process::Wait::timed_out) {
    throw Error(fmt::format("{} did not finish within {} s", command.arguments[0], timeout.count()));
  }
  finished.status = process.stop(timeout);
  finished.errors = process.errors();
  return finished;
}

}  // namespace easecheck
