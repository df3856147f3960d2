// Commands on an input and on one ten times as large: the benchmark's argument is the size.
#include <fmt/core.h>

#include <cmath>
#include <cstdlib>

#include "command.hpp"
#include "platform/files.hpp"

namespace easecheck::bench {
namespace {

void small_and_large(benchmark::internal::Benchmark* settings) {
  settings->Apply(whole_process)->Arg(1)->Arg(10);
}

/// About 10 MB for each unit of size, of all four recordings.
void run_recording(benchmark::State& state) {
  std::string all;
  for (const char* name : {"dotween", "effekseer-editor", "effekseer-runtime", "effekseer-shader"})
    all += read_file(test::source_path(fmt::format("vectors/recordings/{}.jsonl", name)));
  std::string cases;
  while (std::ssize(cases) < state.range() * 10'000'000) cases += all;
  const test::Scratch scratch;
  time_command(state, {"run", scratch.write("cases.jsonl", cases)});
  state.SetBytesProcessed(state.iterations() * std::ssize(cases));
}
BENCHMARK(run_recording)->Apply(small_and_large);

/// A thousand times for each unit of size.
void eval(benchmark::State& state) {
  std::vector<std::string> arguments{"eval", "InOutElastic"};
  for (int i = 0; i < state.range() * 1000; ++i) arguments.push_back(fmt::format("0.{:04}", i));
  time_command(state, arguments);
}
BENCHMARK(eval)->Apply(small_and_large);

/// Sweeps `binades` powers of two for each unit of size. One holds 2^23 times.
void sweep(benchmark::State& state, const std::string& target, const char* curve, double binades = 1) {
  const double count = binades * static_cast<double>(state.range());
  const double from = count < 1 ? 1 - count / 2 : std::exp2(-count);
  time_command(state, {"sweep", target, "--only", curve, "--from", fmt::format("{}", from)});
}

void sweep_named(benchmark::State& state, const std::string& kind, const std::string& variable,
                 const char* curve) {
  const char* location = std::getenv(variable.c_str());
  if (location == nullptr) return state.SkipWithError(("skipped: " + variable + " is not set").c_str());
  sweep(state, kind + location, curve);
}

std::string in_source(const char* path) { return test::source_path(path).string(); }

constexpr const char* out_quad = "dotween.curve/OutQuad";

BENCHMARK_CAPTURE(sweep, reference, "reference", out_quad)->Apply(small_and_large);
BENCHMARK_CAPTURE(sweep, native, "native:" + (program_directory() / "optimised_curves.so").string(), out_quad)
    ->Apply(small_and_large);
BENCHMARK_CAPTURE(sweep, node, in_source("tests/hosts/typescript/port.ts#curveFor"), out_quad)
    ->Apply(small_and_large);
BENCHMARK_CAPTURE(sweep, shader, in_source("examples/shaders/curves.glsl"), out_quad)->Apply(small_and_large);
BENCHMARK_CAPTURE(sweep, plain_protocol, "exec:" + shell_quote(test::program_path().string()) + " serve",
                  out_quad, 1.0 / 64)
    ->Apply(small_and_large);
BENCHMARK_CAPTURE(sweep_named, dotween, "dotween:", "EASECHECK_DOTWEEN", out_quad)->Apply(small_and_large);
BENCHMARK_CAPTURE(sweep_named, runtime, "runtime:", "EASECHECK_RUNTIME_1_80",
                  "effekseer.curve/EaseOutQuadratic")
    ->Apply(small_and_large);

}  // namespace
}  // namespace easecheck::bench
