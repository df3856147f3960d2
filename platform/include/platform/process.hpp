// Child processes. Each runs in a process group of its own, which is killed with its object or when
// this program ends.
#pragma once

#include <chrono>
#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace easecheck {

using Seconds = std::chrono::duration<double>;

struct Command {
  std::vector<std::string> arguments;              ///< The first is the program, looked up on the PATH.
  std::map<std::string, std::string> environment;  ///< On top of this program's own.
  std::filesystem::path directory;                 ///< Empty: the current one.
};

/// A command line for the user's shell.
Command shell_command(const std::string& line);

/// Text as one word of a shell command.
std::string shell_quote(std::string_view text);

/// The status of a child that a signal has ended is this plus the signal's number.
inline constexpr int signal_base = 128;

/// A child with pipes on its three streams. Input is sent while output is awaited, so neither side can block.
class Process {
 public:
  enum class Wait { ready, ended, timed_out, flooded };

  /// Throws an Error if the program cannot be started.
  explicit Process(const Command& command);
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  void send(std::string_view bytes);

  /// Closes the child's input once all of it is sent.
  void end_input();

  /// Reads up to the next line feed, and gives up on a line of more than `limit` bytes.
  Wait read_line(std::string& line, Seconds timeout, std::size_t limit);

  /// Reads exactly as many bytes as fit.
  Wait read_bytes(std::span<std::byte> bytes, Seconds timeout);

  /// Reads until the output ends.
  Wait read_all(std::string& text, Seconds timeout, std::size_t limit);

  /// Gives the child `grace` to end, then kills its group. Returns its exit status, or 128 plus the signal.
  int stop(Seconds grace);

  /// The end of what the child has written to standard error.
  const std::string& errors() const { return errors_; }

 private:
  using Clock = std::chrono::steady_clock;

  static Clock::time_point after(Seconds timeout);
  Wait await_output(Clock::time_point deadline);
  void keep_errors(std::string_view more);

  int pid_ = 0;
  bool input_ends_ = false;
  std::string unsent_;
  std::string unread_;
  std::string errors_;
  std::optional<int> status_;

  // In Node.js, JavaScript holds the pipes, and these are not used.
  void write_input();
  void read_errors();
  bool has_exited() const;

  int input_ = -1;
  int output_ = -1;
  int error_ = -1;
  std::size_t sent_ = 0;
};

/// An exit status in words, such as "exited with status 3" or "was killed by signal 11 (Segmentation fault)".
std::string describe_exit(int status);

struct Finished {
  int status = 0;
  std::string output;
  std::string errors;
};

/// Runs a command to its end. Throws an Error if it cannot start or outlasts the timeout.
Finished run_command(const Command& command, Seconds timeout, std::string_view input = {});

}  // namespace easecheck
