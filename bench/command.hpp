#pragma once

#include <benchmark/benchmark.h>

#include <string>
#include <vector>

#include "support/support.hpp"

namespace easecheck::bench {

/// Times the program as a whole process, as users meet it. Another exit status than `status` is an error.
inline void time_command(benchmark::State& state, const std::vector<std::string>& arguments, int status = 0) {
  while (state.KeepRunning()) {
    const Finished run = test::run_program(arguments);
    if (run.status != status) state.SkipWithError((run.output + run.errors).c_str());
  }
}

/// The same with an empty cache, so that hosts and probes are compiled.
inline void time_first_use(benchmark::State& state, std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), test::program_path().string());
  while (state.KeepRunning()) {
    const test::Scratch cache;
    const Finished run =
        run_command({arguments, {{"XDG_CACHE_HOME", cache.path().string()}}}, std::chrono::minutes(10));
    if (run.status != 0) state.SkipWithError((run.output + run.errors).c_str());
  }
}

/// The settings of every benchmark of a whole process: pass it to `Apply`.
inline void whole_process(benchmark::internal::Benchmark* settings) {
  settings->UseRealTime()->Unit(benchmark::kMillisecond)->Iterations(3);
}

}  // namespace easecheck::bench
