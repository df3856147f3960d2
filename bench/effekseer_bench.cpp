// Commands on a built Effekseer.
#include <cstdlib>
#include <sstream>

#include "command.hpp"

namespace easecheck::bench {
namespace {

void run_effekseer(benchmark::State& state, bool with_editor) {
  const char* runtime = std::getenv("EASECHECK_RUNTIME_1_80");
  const char* editor = std::getenv("EASECHECK_EDITOR_1_80");
  if (runtime == nullptr)
    return state.SkipWithError("skipped: set EASECHECK_RUNTIME_1_80 to LIBRARY#HEADERS");
  if (with_editor && editor == nullptr)
    return state.SkipWithError("skipped: set EASECHECK_EDITOR_1_80 to the DLL");
  std::vector<std::string> arguments{"run", std::string("runtime:") + runtime};
  if (with_editor) arguments.push_back(std::string("editor:") + editor);
  test::run_program(arguments);
  time_command(state, arguments);
}
BENCHMARK_CAPTURE(run_effekseer, runtime, false)->Apply(whole_process);
BENCHMARK_CAPTURE(run_effekseer, editor_and_runtime, true)->Apply(whole_process);

void run_runtime_cold(benchmark::State& state) {
  const char* runtime = std::getenv("EASECHECK_RUNTIME_1_80");
  if (runtime == nullptr)
    return state.SkipWithError("skipped: set EASECHECK_RUNTIME_1_80 to LIBRARY#HEADERS");
  time_first_use(state, {"run", std::string("runtime:") + runtime});
}
BENCHMARK(run_runtime_cold)->Apply(whole_process);

void diff_with_itself(benchmark::State& state) {
  const char* runtime = std::getenv("EASECHECK_RUNTIME_1_80");
  const char* effects = std::getenv("EASECHECK_EFFECTS");
  if (runtime == nullptr || effects == nullptr)
    return state.SkipWithError("skipped: needs EASECHECK_RUNTIME_1_80 and EASECHECK_EFFECTS");
  std::vector<std::string> arguments{"diff", std::string("runtime:") + runtime,
                                     std::string("runtime:") + runtime};
  std::istringstream folders(effects);
  for (std::string folder; std::getline(folders, folder, ':');) arguments.push_back(folder);
  // Projects are not played, so the status may be 2.
  time_command(state, arguments, test::run_program(arguments).status == 0 ? 0 : 2);
}
BENCHMARK(diff_with_itself)->Apply(whole_process);

void run_pipeline(benchmark::State& state) {
  time_command(state, {"run", "reference", "--only", "pipeline"});
}
BENCHMARK(run_pipeline)->Apply(whole_process);

}  // namespace
}  // namespace easecheck::bench
