// A default live run through each host.
#include <cstdlib>

#include "command.hpp"
#include "platform/files.hpp"

namespace easecheck::bench {
namespace {

void run_node(benchmark::State& state) {
  const auto port = test::source_path("tests/hosts/typescript/port.ts");
  time_command(state, {"run", "node:" + port.string() + "#curveFor"});
}
BENCHMARK(run_node)->Apply(whole_process);

void run_native(benchmark::State& state) {
  // GLM has 31 of the curves, and some differ from DOTween's.
  time_command(state, {"run", "native:" + (program_directory() / "glm_port.so").string()}, 1);
}
BENCHMARK(run_native)->Apply(whole_process);

void run_csharp(benchmark::State& state) {
  if (!find_program("dotnet")) return state.SkipWithError("skipped: needs dotnet on the PATH");
  time_command(state,
               {"run", test::source_path("tests/hosts/csharp/Shapes.cs").string() + "#Penner", "--waivers",
                test::source_path("examples/few-curves.json").string(), "--only", "dotween.curve"});
}
BENCHMARK(run_csharp)->Apply(whole_process);

void run_dll(benchmark::State& state, const std::string& kind, const std::string& variable) {
  const char* path = std::getenv(variable.c_str());
  if (path == nullptr) return state.SkipWithError(("skipped: set " + variable + " to the DLL").c_str());
  time_command(state, {"run", kind + path});
}
BENCHMARK_CAPTURE(run_dll, dotween, "dotween:", "EASECHECK_DOTWEEN")->Apply(whole_process);
BENCHMARK_CAPTURE(run_dll, editor, "editor:", "EASECHECK_EDITOR_1_80")->Apply(whole_process);

}  // namespace
}  // namespace easecheck::bench
