// A default live run on a built Effekseer, once its host is compiled.
#include <cstdlib>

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

void run_pipeline(benchmark::State& state) {
  time_command(state, {"run", "reference", "--only", "pipeline"});
}
BENCHMARK(run_pipeline)->Apply(whole_process);

}  // namespace
}  // namespace easecheck::bench
