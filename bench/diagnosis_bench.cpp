// What a diagnosis costs. The two recordings hold the same cases; in the first, three curves and more texts
// fail.
#include "command.hpp"

namespace easecheck::bench {
namespace {

void diagnose_port(benchmark::State& state, const char* recording) {
  time_command(state, {"run", test::source_path(recording).string()}, 1);
}
BENCHMARK_CAPTURE(diagnose_port, before_review, "tests/recordings/port-before-review.jsonl")
    ->Apply(whole_process);
BENCHMARK_CAPTURE(diagnose_port, after_review, "tests/recordings/port-after-review.jsonl")
    ->Apply(whole_process);

}  // namespace
}  // namespace easecheck::bench
