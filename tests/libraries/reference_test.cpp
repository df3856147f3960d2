// --reference, and the first line of a report that recommends it.
#include "platform/files.hpp"
#include "verdicts/ports.hpp"

namespace easecheck::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

std::string first_line(const Finished& run) { return run.output.substr(0, run.output.find('\n')); }

class Reference : public Ports {
 protected:
  std::string penners() const { return table("...elastics(1)"); }
};

TEST_F(Reference, APortPassesItsOwnTableAndIsSentThereFromTheOther) {
  EXPECT_EQ(run(penners(), {"--reference", "penner"}).status, 0);
  const Reported by_default = run(penners());
  EXPECT_EQ(by_default.status, 1);
  EXPECT_THAT(first_line(by_default),
              AllOf(HasSubstr("0 of 31 curves differ, against 3"), HasSubstr("--reference penner")));

  EXPECT_EQ(run(table(""), {"--reference", "DOTween"}).status, 0);
  const Reported held = run(table(""), {"--reference", "penner"});
  EXPECT_THAT(held.failed("penner.curve/"), ElementsAre("InElastic", "InOutElastic", "OutElastic"));
  EXPECT_THAT(first_line(held), HasSubstr("--reference dotween"));
  EXPECT_THAT(held.output,
              AllOf(HasSubstr("amplitude 1.70158, expected 1\n"), HasSubstr("Elastic --reference penner\n")));
}

TEST_F(Reference, IsNotRecommendedForAFaultOfItsOwnOrAWaivedOne) {
  EXPECT_THAT(run(table("InQuad: (t) => t")).output, Not(HasSubstr("--reference")));
  const std::string mixed = table("InElastic: elastics(1).InElastic");
  EXPECT_THAT(run(mixed).output, Not(HasSubstr("--reference")));
  EXPECT_THAT(run(penners(), {"--write-waivers", waivers_}).output, Not(HasSubstr("--reference")));
}

TEST_F(Reference, HoldsNamedCurvesToEffekseer) {
  const std::string port = module(R"(
    const arc = (q, from, to) => (8 * (q - from) * (to - q)) / 121;
    const bounce = (t, q = 11 * (1 - t)) =>
      q < 4 ? 1 - (q * q) / 16 : q < 8 ? arc(q, 4, 8) : q < 10 ? arc(q, 8, 10) : arc(q, 10, 11);
    export const eases = { ...right };
    for (const [name, f] of [["Back", (t) => t * t * (2.8 * t - 1.8)], ["Bounce", (t) => bounce(t)]]) {
      eases["In" + name] = f;
      eases["Out" + name] = (t) => 1 - f(1 - t);
      eases["InOut" + name] = (t) => (t <= 0.5 ? f(2 * t) / 2 : 1 - f(2 - 2 * t) / 2);
    })");
  EXPECT_THAT(first_line(run(port)), HasSubstr("--reference effekseer"));
  const Reported held = run(port, {"--reference", "effekseer"});
  EXPECT_EQ(held.status, 0) << held.output << held.errors;
  EXPECT_EQ(run(table(""), {"--reference", "effekseer"}).failed("effekseer.curve").size(), 6);
}

TEST_F(Reference, AppliesToASweep) {
  const auto sweep = [&](const std::string& target) {
    return run_program({"sweep", target, "--reference", "penner", "--only", "penner.curve/OutElastic",
                        "--from", "0.25", "--to", "0.2501"});
  };
  EXPECT_EQ(sweep(penners()).status, 0);
  const Finished wrong = sweep(table(""));
  EXPECT_EQ(wrong.status, 1);
  EXPECT_THAT(wrong.output, HasSubstr("--reference dotween"));
}

TEST_F(Reference, AppliesToARecording) {
  const auto recorded = [](const char* name) {
    return run(source_path("tests/recordings").string() + name, {"--reference", "penner"});
  };
  const Reported before = recorded("/port-before-review.jsonl");
  EXPECT_EQ(before.status, 0) << before.output;
  EXPECT_THAT(before.output, HasSubstr("not checked, as part of another table"));
  EXPECT_EQ(recorded("/port-after-review.jsonl").failed().size(), 3);
}

TEST_F(Reference, AppliesToTheVectorsAndEval) {
  const std::string folder = scratch_.path() / "vectors";
  EXPECT_EQ(run_program({"vectors", "generate", folder, "--reference", "penner"}).status, 0);
  EXPECT_THAT(read_file(folder + "/manifest.json"),
              AllOf(HasSubstr("penner.curve"), Not(HasSubstr("dotween"))));
  EXPECT_THAT(run_program({"eval", "OutElastic", "0.5"}).output, HasSubstr(" 0.978366"));
  EXPECT_THAT(run_program({"eval", "OutElastic", "0.5", "--reference", "penner"}).output,
              HasSubstr(" 1.015625"));
}

TEST_F(Reference, ChecksPennersArgumentsAndGivesHisDefaultAmplitude) {
  const auto ranged = [&](const std::string& amplitude) {
    return module(R"(export const eases = Object.fromEntries(Object.keys(right).map((name) => [name,
      (t, b, c, d, a) => b + c * ({ ...right, ...elastics(Math.max(1, a ? )" +
                  amplitude + R"( : 1)) })[name](t / d)]));)");
  };
  const Reported right = run(ranged("a / c"), {"--reference", "penner"});
  EXPECT_EQ(right.status, 0) << right.output;
  EXPECT_THAT(right.output, HasSubstr("ok   penner.evaluate"));
  EXPECT_EQ(run(ranged("a / c / 2"), {"--reference", "penner"}).failed("penner.evaluate").size(), 3);

  const std::string shaped =
      module(R"(export const eases = Object.fromEntries(Object.keys(right).map((name) =>
      [name, (t, d, a) => ({ ...right, ...elastics(a) })[name](t / d)]));)");
  EXPECT_EQ(run(shaped, {"--reference", "penner", "--only", "penner.curve"}).status, 0);
}

TEST_F(Reference, AnUnknownOneIsRefused) {
  const Reported refused = run("reference", {"--reference", "jquery"});
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.errors, HasSubstr("expected effekseer, dotween or penner"));
}

}  // namespace
}  // namespace easecheck::test
