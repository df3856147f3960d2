// The sweep against its yardsticks. The results are the counters: times in nanoseconds for a value, and
// ratios.
#include <dlfcn.h>
#include <fmt/core.h>

#include <cstdlib>
#include <deque>

#include "../command.hpp"
#include "adapters/hosts.hpp"
#include "adapters/reference_adapter.hpp"
#include "adapters/sampler.hpp"
#include "adapters/shader_adapter.hpp"
#include "easecheck.h"
#include "platform/error.hpp"
#include "platform/files.hpp"
#include "platform/parallel.hpp"
#include "reference/bulk_curve.hpp"
#include "reference/dotween/ease.hpp"
#include "suites/sweep.hpp"
#include "suites/sweep_judge.hpp"
#include "vectors/curve_readings.hpp"
#include "yardsticks.hpp"

namespace easecheck::bench {
namespace {

constexpr std::uint32_t binade_size = 1 << 23;

void once(benchmark::internal::Benchmark* settings) {
  settings->UseRealTime()->Unit(benchmark::kSecond)->Iterations(1);
}

Request request_of(const std::string& name) {
  const std::vector<NamedCurve> curves = swept_curves({});
  return std::ranges::find(curves, name, &NamedCurve::name)->request;
}

/// Every time of [0, 1), in the sweep's order. Computing the values is not timed.
double judging_cost(const Request& curve, bool exact) {
  const Model model;
  BulkCurve reference(curve_readings(curve, model));
  constexpr int runs = 3;
  std::deque<SweepJudge> judges;
  for (int run = 0; run < runs; ++run) judges.emplace_back(curve, model, exact);
  std::array<Tally, runs> tallies;
  AlignedFloats values(1 << 15);
  std::optional<SweptValue> worst;
  double total = 0;
  for (std::uint32_t binade = unit_interval.last / binade_size; binade-- > 0;) {
    tallies.fill({.worst = worst});
    for (std::uint32_t first = binade * binade_size; first < (binade + 1) * binade_size;
         first += values.size()) {
      reference.evaluate(first, values);
      // Each run has a judge of its own, so none finds the envelopes of another ready.
      int run = 0;
      total += least_nanoseconds(
          [&] {
            judges[run].judge(first, std::span(values), tallies[run]);
            ++run;
          },
          runs);
    }
    if (tallies[0].failing.count() > 0) throw Error("the reference failed");
    worst = tallies[0].worst;
  }
  return total / unit_interval.last;
}

void sweep_judging(benchmark::State& state, const std::string& name) {
  while (state.KeepRunning()) {
    const double cost = judging_cost(request_of(name), false);
    state.counters = {{"ns", cost},
                      {"scalar/this", scalar_checker() / cost},
                      {"mpfr/this", mpfr_checker() / cost},
                      {"exact_ns", judging_cost(request_of(name), true)}};
  }
}
BENCHMARK_CAPTURE(sweep_judging, cubic, "effekseer.curve/StartEndSpeed/speed+30+30")->Apply(once);
BENCHMARK_CAPTURE(sweep_judging, back, "effekseer.curve/EaseOutBack")->Apply(once);
BENCHMARK_CAPTURE(sweep_judging, bounce, "dotween.curve/InOutBounce")->Apply(once);
BENCHMARK_CAPTURE(sweep_judging, sine, "dotween.curve/OutSine")->Apply(once);
BENCHMARK_CAPTURE(sweep_judging, expo, "dotween.curve/OutExpo")->Apply(once);
BENCHMARK_CAPTURE(sweep_judging, circ, "dotween.curve/OutCirc")->Apply(once);
BENCHMARK_CAPTURE(sweep_judging, elastic, "dotween.curve/OutElastic")->Apply(once);

/// `easecheck sweep` as a whole process.
double process_cost(std::vector<std::string> arguments, const TimeRange& range = unit_interval,
                    int runs = 3) {
  arguments.insert(arguments.begin(), {"sweep", "--from", fmt::format("{}", time_at(range.first))});
  const auto run = [&] {
    const Finished finished = test::run_program(arguments);
    if (finished.status != 0) throw Error(finished.output + finished.errors);
  };
  return least_nanoseconds(run, runs) / static_cast<double>(range.count);
}

/// The whole of `sweep reference` on one thread. It runs in this process, which can choose the instruction
/// set.
void sweep_reference(benchmark::State& state, const char* curve, InstructionSet set) {
  if (set > instruction_sets().back())
    return state.SkipWithError("skipped: the processor lacks these instructions");
  choose_instruction_set(set);
  const std::size_t threads = thread_count();
  limit_threads(1);
  const auto cost = [&](bool exact) {
    const RunOptions options{.selection = {{curve}}, .exact = exact};
    const auto run = [&] {
      const SweepResult result =
          sweep([] { return open_reference({}); }, options, unit_interval, [](const auto&) {});
      if (result.tallies.at(curve).checked != unit_interval.count) throw Error("the sweep is not whole");
    };
    return least_nanoseconds(run) / static_cast<double>(unit_interval.count);
  };
  while (state.KeepRunning()) {
    const double plain = cost(false);
    state.counters = {{"ns", plain}, {"scalar/this", scalar_checker() / plain}, {"exact_ns", cost(true)}};
  }
  limit_threads(threads);
  choose_instruction_set(instruction_sets().back());
}
constexpr const char* out_back = "effekseer.curve/EaseOutBack";
constexpr const char* out_elastic = "dotween.curve/OutElastic";
BENCHMARK_CAPTURE(sweep_reference, back_avx2, out_back, InstructionSet::avx2)->Apply(once);
BENCHMARK_CAPTURE(sweep_reference, back_avx512, out_back, InstructionSet::avx512)->Apply(once);
BENCHMARK_CAPTURE(sweep_reference, elastic_avx2, out_elastic, InstructionSet::avx2)->Apply(once);
BENCHMARK_CAPTURE(sweep_reference, elastic_avx512, out_elastic, InstructionSet::avx512)->Apply(once);

/// Judging a port whose every value is the last binary32 number inside its interval, or the first outside.
/// It is the mean over a stretch of each binade.
void sweep_edge(benchmark::State& state, const char* name) {
  const Request curve = request_of(name);
  const Model model;
  const CurveReadings readings = curve_readings(curve, model);
  const auto cost = [&](bool inside) {
    std::vector<float> values(1 << 13);
    const auto compute = [&](std::uint32_t first) {
      for (float& value : values) {
        double edge = -HUGE_VAL;
        Bounded::explore([&] { edge = std::max(edge, readings.bounded(time_at(first)).high); });
        value = static_cast<float>(edge);
        if ((value <= edge) != inside) value = std::nextafter(value, inside ? -INFINITY : INFINITY);
        ++first;
      }
    };
    return over_binades(values.size(), compute, [&](std::uint32_t first) {
      Tally tally;
      SweepJudge(curve, model, false).judge(first, std::span(values), tally);
      if (tally.failing.count() != (inside ? 0 : values.size())) throw Error("a value is on the other side");
    });
  };
  while (state.KeepRunning()) state.counters = {{"inside_ns", cost(true)}, {"outside_ns", cost(false)}};
}
BENCHMARK_CAPTURE(sweep_edge, back, out_back)->Apply(once);
BENCHMARK_CAPTURE(sweep_edge, sine, "dotween.curve/OutSine")->Apply(once);
BENCHMARK_CAPTURE(sweep_edge, elastic, out_elastic)->Apply(once);

void sweep_threads(benchmark::State& state) {
  const auto cost = [](const char* threads) {
    return process_cost({"reference", "--only", "effekseer.curve/EaseOut", "--threads", threads});
  };
  while (state.KeepRunning()) state.counters["one/two"] = cost("1") / cost("2");
}
BENCHMARK(sweep_threads)->Apply(once);

/// A sweep on one thread, start-up included, beside the implementation making the same values by itself.
void compare(benchmark::State& state, const std::string& target, const std::string& curve,
             const TimeRange& range, const std::function<void()>& alone) {
  while (state.KeepRunning()) {
    const double swept = process_cost({target, "--only", curve, "--threads", "1"}, range, 2);
    const double own = least_nanoseconds(alone, 2) / static_cast<double>(range.count);
    state.counters = {
        {"ns", swept}, {"alone_ns", own}, {"this/alone", swept / own}, {"extra_ns", swept - own}};
  }
}

void sweep_native(benchmark::State& state) {
  const std::string library = (program_directory() / "optimised_curves.so").string();
  const auto entry = reinterpret_cast<decltype(&easecheck_entry)>(
      dlsym(dlopen(library.c_str(), RTLD_NOW), "easecheck_entry"));
  compare(state, "native:" + library, "dotween.curve/OutQuad", unit_interval, [&] {
    std::array<float, 2048> t{};
    std::array<float, 2048> values{};
    for (std::uint32_t bits = 0; bits < unit_interval.last;) {
      for (float& time : t) time = time_at(bits++);
      entry()->dotween_curve(dotween::out_quad, t.data(), values.data(), t.size());
    }
  });
}
BENCHMARK(sweep_native)->Apply(once);

void sweep_node(benchmark::State& state, const std::string& name, const std::string& formula) {
  const test::Scratch scratch;
  const auto port = scratch.write("port.mjs", fmt::format("export const {} = (t) => {};", name, formula));
  const auto alone = scratch.write("alone.mjs", fmt::format(R"(
    import {{ {} as curve }} from "./port.mjs";
    const values = new Float64Array(1 << 15), bits = new Uint32Array(2), times = new Float32Array(bits.buffer);
    function fill(t, step) {{ for (let i = 0; i < values.length; ++i) values[i] = curve(t + i * step); }}
    for (; bits[0] < {}; bits[0] += values.length) {{ bits[1] = bits[0] + 1; fill(times[0], times[1] - times[0]); }})",
                                                            name, unit_interval.last));
  compare(state, "node:" + port.string(), "dotween.curve/" + name, unit_interval, [&] {
    run_command({{"node", alone.string()}}, std::chrono::minutes(10));
  });
}
BENCHMARK_CAPTURE(sweep_node, cubic, "OutCubic", "1 - (1 - t) * (1 - t) * (1 - t)")->Apply(once);
BENCHMARK_CAPTURE(sweep_node, sine, "OutSine", "Math.sin(t * Math.PI / 2)")->Apply(once);

/// These implementations run only inside their hosts. So "alone" is the host with nobody reading its values.
void compare_with_host(benchmark::State& state, const std::string& target, const std::string& curve,
                       const TimeRange& range, const std::function<std::unique_ptr<Adapter>()>& open) {
  open();  // Compiles the host.
  compare(state, target, curve, range, [&] {
    const std::shared_ptr<Sampler> sampler = sampler_of(open());
    sampler->select(request_of(curve));
    for (std::uint32_t first = range.first; first < range.last; first += sampler->capacity())
      sampler->sample(first, sampler->capacity());
  });
}

void sweep_runtime(benchmark::State& state) {
  const char* variable = std::getenv("EASECHECK_RUNTIME_1_80");
  if (variable == nullptr)
    return state.SkipWithError("skipped: set EASECHECK_RUNTIME_1_80 to LIBRARY#HEADERS");
  const std::string location = variable;
  const std::size_t mark = location.find('#');
  compare_with_host(state, "runtime:" + location, "effekseer.curve/EaseOutBack", unit_interval, [&] {
    return open_runtime(location.substr(0, mark), mark == std::string::npos ? "" : location.substr(mark + 1),
                        {});
  });
}
BENCHMARK(sweep_runtime)->Apply(once);

void sweep_dotween(benchmark::State& state) {
  const char* path = std::getenv("EASECHECK_DOTWEEN");
  if (path == nullptr) return state.SkipWithError("skipped: set EASECHECK_DOTWEEN to the DLL");
  compare_with_host(state, std::string("dotween:") + path, "dotween.curve/OutBack",
                    {bits_of(0x1p-16F), unit_interval.last}, [&] { return open_dotween(path, {}); });
}
BENCHMARK(sweep_dotween)->Apply(once);

/// On all threads, as users run it.
void sweep_dotween_elastic(benchmark::State& state) {
  const char* path = std::getenv("EASECHECK_DOTWEEN");
  if (path == nullptr) return state.SkipWithError("skipped: set EASECHECK_DOTWEEN to the DLL");
  time_command(state, {"sweep", std::string("dotween:") + path, "--only", out_elastic});
}
BENCHMARK(sweep_dotween_elastic)->Apply(once);

void sweep_shader(benchmark::State& state) {
  const auto file = test::source_path("examples/shaders/curves.glsl");
  compare_with_host(state, "shader:" + file.string(), "dotween.curve/OutBack", unit_interval,
                    [&] { return open_shader(file, "", {}); });
}
BENCHMARK(sweep_shader)->Apply(once);

}  // namespace
}  // namespace easecheck::bench
