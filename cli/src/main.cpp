#include <exception>

#include "checking.hpp"
#include "commands.hpp"

int main(int count, char** arguments) {
  using namespace easecheck;
  try {
    return run_command_line(count, arguments, [](Parser& program) {
      add_run_command(program);
      add_gate_command(program);
      add_sweep_command(program);
      add_merge_command(program);
      add_vectors_command(program);
      add_inspect_command(program);
      add_diff_command(program);
      add_eval_command(program);
      add_list_command(program);
      add_serve_command(program);
    });
  } catch (const std::exception& error) {
    complain(error.what());
    return static_cast<int>(Verdict::error);
  }
}
