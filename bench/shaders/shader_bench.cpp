// Checking one shader file, and evaluating its cubic in bulk on the default Vulkan device.
#include <algorithm>
#include <bit>

#include "../command.hpp"
#include "gpu/evaluator.hpp"
#include "gpu/shader.hpp"

namespace easecheck::bench {
namespace {

constexpr const char* update_shader = "examples/shaders/particles_update.comp";

void run_shader(benchmark::State& state, const char* file) {
  time_command(state, {"run", "shader:" + test::source_path(file).string()});
}
BENCHMARK_CAPTURE(run_shader, whole_glsl, update_shader)->Apply(whole_process);
BENCHMARK_CAPTURE(run_shader, whole_hlsl, "tests/shaders/fixtures/update.hlsl")->Apply(whole_process);
BENCHMARK_CAPTURE(run_shader, function_wgsl, "tests/shaders/fixtures/update.wgsl")->Apply(whole_process);
BENCHMARK_CAPTURE(run_shader, curves_glsl, "examples/shaders/curves.glsl")->Apply(whole_process);

enum class Route { listed_times, consecutive_times, plain_loop };

/// The device's routes include upload and read-back. The plain loop on one core is their yardstick.
void shader_values(benchmark::State& state, Route route) {
  const gpu::Device device;
  const auto shader = gpu::load_shader(gpu::read_source(test::source_path(update_shader)));
  const std::vector<gpu::Function> functions = shader->functions();
  gpu::Evaluator evaluator(
      device, shader->isolate({std::ranges::find(functions, "EasingSpeed", &gpu::Function::name), 1}));
  gpu::Call call{0, {2, -3, 2}};
  benchmark::DoNotOptimize(call);
  const std::vector<float> times(state.range(0), 0.25F);
  std::vector<float> values(times.size());
  const auto evaluate = [&] {
    if (route == Route::listed_times) return evaluator.evaluate(call, times, values);
    if (route == Route::consecutive_times) {
      return evaluator.evaluate_range(call, std::bit_cast<std::uint32_t>(times[0]), values);
    }
    const auto k = call.constants;
    std::ranges::transform(times, values.begin(),
                           [k](float t) { return ((k[0] * t + k[1]) * t + k[2]) * t; });
  };
  evaluate();  // The first dispatch compiles the pipeline.
  while (state.KeepRunning()) evaluate();
  if (values[0] != 0.34375F) state.SkipWithError("the cubic is wrong");
  state.SetItemsProcessed(state.iterations() * state.range(0));
}

void batch_sizes(benchmark::internal::Benchmark* settings) {
  settings->Arg(1 << 12)->Arg(1 << 22)->UseRealTime()->MeasureProcessCPUTime()->Unit(benchmark::kMicrosecond);
}
BENCHMARK_CAPTURE(shader_values, listed_times, Route::listed_times)->Apply(batch_sizes);
BENCHMARK_CAPTURE(shader_values, consecutive_times, Route::consecutive_times)->Apply(batch_sizes);
BENCHMARK_CAPTURE(shader_values, plain_loop, Route::plain_loop)->Apply(batch_sizes);

}  // namespace
}  // namespace easecheck::bench
