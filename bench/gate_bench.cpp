// EASECHECK_CHECKOUT names a real Effekseer checkout; EASECHECK_RUNTIME_1_80 and EASECHECK_EDITOR_1_80, what
// was built from it.
#include <cstdlib>

#include "command.hpp"

namespace easecheck::bench {
namespace {

void gate_small_tree(benchmark::State& state) {
  time_command(state, {"gate", test::source_path("tests/gate/without_gpu").string(), "--source-only"});
}
BENCHMARK(gate_small_tree)->Apply(whole_process);

void gate_source_only(benchmark::State& state) {
  const char* checkout = std::getenv("EASECHECK_CHECKOUT");
  if (checkout == nullptr) return state.SkipWithError("skipped: EASECHECK_CHECKOUT is not set");
  test::run_program({"gate", checkout, "--source-only"});  // Fills the cache.
  time_command(state, {"gate", checkout, "--source-only"});
}
BENCHMARK(gate_source_only)->Apply(whole_process);

void gate_source_only_cold(benchmark::State& state) {
  const char* checkout = std::getenv("EASECHECK_CHECKOUT");
  if (checkout == nullptr) return state.SkipWithError("skipped: EASECHECK_CHECKOUT is not set");
  time_first_use(state, {"gate", checkout, "--source-only"});
}
BENCHMARK(gate_source_only_cold)->Apply(whole_process);

void gate_in_full(benchmark::State& state) {
  const char* checkout = std::getenv("EASECHECK_CHECKOUT");
  const char* runtime = std::getenv("EASECHECK_RUNTIME_1_80");
  const char* editor = std::getenv("EASECHECK_EDITOR_1_80");
  if (checkout == nullptr || runtime == nullptr || editor == nullptr) {
    return state.SkipWithError(
        "skipped: needs EASECHECK_CHECKOUT, EASECHECK_RUNTIME_1_80 and EASECHECK_EDITOR_1_80");
  }
  time_command(state, {"gate", checkout, "--with", runtime, "--with", editor});
}
BENCHMARK(gate_in_full)->Apply(whole_process);

}  // namespace
}  // namespace easecheck::bench
