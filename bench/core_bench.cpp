#include "command.hpp"

namespace easecheck::bench {
namespace {

void run_reference(benchmark::State& state) { time_command(state, {"run", "reference"}); }
BENCHMARK(run_reference)->Apply(whole_process);

void run_bundled(benchmark::State& state) { time_command(state, {"run"}); }
BENCHMARK(run_bundled)->Apply(whole_process);

void run_exec(benchmark::State& state) {
  time_command(state, {"run", "exec:" + shell_quote(test::program_path().string()) + " serve"});
}
BENCHMARK(run_exec)->Apply(whole_process);

void vectors_generate(benchmark::State& state) {
  const test::Scratch scratch;
  time_command(state, {"vectors", "generate", scratch.path().string()});
}
BENCHMARK(vectors_generate)->Apply(whole_process);

void vectors_check(benchmark::State& state) { time_command(state, {"vectors", "check"}); }
BENCHMARK(vectors_check)->Apply(whole_process);

void vectors_diff(benchmark::State& state) {
  const std::string golden = test::source_path("vectors/golden");
  time_command(state, {"vectors", "diff", golden, golden});
}
BENCHMARK(vectors_diff)->Apply(whole_process);

void list(benchmark::State& state) { time_command(state, {"list"}); }
BENCHMARK(list)->Apply(whole_process);

}  // namespace
}  // namespace easecheck::bench
