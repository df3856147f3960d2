// What a diagnosis costs.
#include "command.hpp"
#include "vectors/json.hpp"

namespace easecheck::bench {
namespace {

void diagnose_port(benchmark::State& state) {
  time_command(state, {"run", test::source_path("tests/recordings/port-before-review.jsonl").string()}, 1);
}
BENCHMARK(diagnose_port)->Apply(whole_process);

/// An ordinal outside DOTween's table is OutQuad, and names a check. Each gets one of 21 wrong polynomials.
void diagnose_checks(benchmark::State& state) {
  constexpr int steps = 64;
  std::string cases;
  for (int check = 0; check < state.range(); ++check) {
    Json line{{"op", "dotween.curve"}, {"in", {{"ease", 100 + check}}}};
    for (int i = 0; i <= steps; ++i) {
      const double t = 1.0 * i / steps;
      line["in"]["t"].push_back(t);
      line["out"]["value"].push_back(t * (2 - t) * (1.001 + check % 7 * 1e-3) +
                                     t * t * (1 - t) * (check % 3) / 100);
    }
    cases += to_text(line) + '\n';
  }
  const test::Scratch scratch;
  time_command(state, {"run", scratch.write("cases.jsonl", cases), "--html", scratch.path() / "report.html"},
               1);
}
BENCHMARK(diagnose_checks)->Apply(whole_process)->Arg(500)->Arg(5000);

}  // namespace
}  // namespace easecheck::bench
