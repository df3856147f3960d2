// The members of Process that touch the child. Each call crosses to another thread, so input waits here until
// output is wanted.
#include <utility>

#include "call.hpp"
#include "platform/process.hpp"

namespace easecheck {

Process::Process(const Command& command) {
  const std::string directory = command.directory.string();
  const std::string count = std::to_string(command.arguments.size());
  std::vector<std::string_view> words{directory, count};
  words.insert(words.end(), command.arguments.begin(), command.arguments.end());
  for (const auto& [name, value] : command.environment) words.insert(words.end(), {name, value});
  pid_ = std::stoi(call_node("start", words).at(0));
}

void Process::send(std::string_view bytes) { unsent_ += bytes; }

void Process::end_input() { input_ends_ = true; }

Process::Wait Process::await_output(Clock::time_point deadline) {
  if (status_) return Wait::ended;
  const std::vector<std::string> results =
      call_node("exchange", {std::to_string(pid_), std::exchange(unsent_, ""), input_ends_ ? "end" : "",
                             std::to_string(Seconds(deadline - Clock::now()).count())});
  const std::string& output = results.at(0);
  unread_ += output;
  keep_errors(results.at(1));
  if (output.empty()) return results.at(2) == "ended" ? Wait::ended : Wait::timed_out;
  return Clock::now() > deadline ? Wait::timed_out : Wait::ready;
}

int Process::stop(Seconds grace) {
  if (status_) return *status_;
  const std::vector<std::string> results =
      call_node("stop", {std::to_string(pid_), std::to_string(grace.count())});
  keep_errors(results.at(1));
  return *(status_ = std::stoi(results.at(0)));
}

}  // namespace easecheck
