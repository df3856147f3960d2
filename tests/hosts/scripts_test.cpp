// Tween runners in JavaScript and C#: how they are found, the causes of their faults, and the laws of Shake.
#include <algorithm>
#include <cstdlib>

#include "adapters/features.hpp"
#include "hosts_support.hpp"
#include "platform/files.hpp"
#include "vectors/op.hpp"

namespace easecheck::test {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string runner(const std::string& name) {
  return "node:" + source_path("tests/hosts/scripts/" + name).string();
}

std::string planted(const Scratch& scratch, const std::filesystem::path& file, const std::string& right,
                    const std::string& wrong) {
  std::string text = read_file(source_path(file));
  const std::size_t at = text.find(right);
  EXPECT_NE(at, std::string::npos) << right;
  return scratch.write(file.filename().string(), text.replace(std::min(at, text.size()), right.size(), wrong))
      .string();
}

void expect_cause(const std::string& target, const std::string& feature, const std::string& cause) {
  const Verdict verdict = check(target, {"--only", "dotween.script/" + feature});
  EXPECT_EQ(verdict.status, 1) << verdict.output;
  EXPECT_THAT(verdict.output, HasSubstr("cause     " + cause));
  const std::size_t start = std::min(verdict.output.find("    script    "), verdict.output.size());
  const std::string story = verdict.output.substr(start, verdict.output.find("    expected  ") - start);
  EXPECT_LE(std::ranges::count(story, '\n'), 7) << story;
}

const std::string linear = "the default ease is Linear";
const std::string eager = "the start value is read at creation";
const std::string repeats = "a delay repeats in each loop";
const std::string lost_at_delay = "the time that is left over at the end of a delay is lost";
const std::string lost_at_loop = "the time that is left over at the end of a loop is lost";
const std::string restarts = "an endless yoyo restarts";
const std::string late = "a yoyo turns one update late";
const std::string long_way = "a rotation takes the long way";

TEST(ScriptPorts, TheExamplePassesAndItsClockIsRemarkedOn) {
  const char* wanted = std::getenv("EASECHECK_SEEDS");
  for (long seed = wanted != nullptr ? std::strtol(wanted, nullptr, 10) : 1; seed > 0; --seed) {
    const Verdict verdict = check("node:" + source_path("examples/sequences/tweens.mjs").string(),
                                  {"--seed", std::to_string(seed)});
    EXPECT_EQ(verdict.status, 0) << verdict.output;
    EXPECT_THAT(verdict.output, HasSubstr("an update earlier or later; both are right"));
  }
}

TEST(ScriptPorts, EachUsualFaultInTheExampleIsNamed) {
  const std::string advance = "return this.moveTo(this.time + (step - wait), true);";
  const std::string loop_end = "(this.completedLoops() + 1) * this.duration";
  const std::vector<std::string> faults[] = {
      {"tween", linear, "ease = Ease.OutQuad", "ease = Ease.Linear"},
      {"tween", eager, "this.start = this.get();", ""},
      {"loops", repeats, advance,
       "const end = " + loop_end +
           ", rest = this.time + (step - wait) - end;"
           "if (rest < 0 || !this.delay || !this.duration || end >= this.length) " +
           advance + "this.waited = 0; return this.moveTo(end, true) || this.advance(rest);"},
      {"delay", lost_at_delay, "if (wait === step)", "if (wait > 0 || step === 0)"},
      {"delay", "an update of 0 starts a tween", "if (wait === step)",
       "if (wait === step && (wait > 0 || !this.delay || this.waited < this.delay))"},
      {"loops", lost_at_loop, "this.time + (step - wait)",
       "Math.min(this.time + (step - wait), " + loop_end + ")"},
      {"yoyo", restarts, "LoopType.Yoyo && loop", "LoopType.Yoyo && this.loops < Infinity && loop"},
      {"yoyo", late, "loop % 2 === 1;", "(this.shown ?? 0) % 2 === 1; this.shown = loop;"},
      {"rotation", long_way, "shortestTurn(from[axis], to[axis])", "(to[axis] - from[axis])"}};
  const Scratch scratch;
  scratch.write("eases.mjs", read_file(source_path("examples/sequences/eases.mjs")));
  for (const auto& fault : faults)
    expect_cause("node:" + planted(scratch, "examples/sequences/tweens.mjs", fault[2], fault[3]), fault[0],
                 fault[1]);
}

TEST(ScriptPorts, EachUsualFaultIsNamedInAnotherRunner) {
  const Verdict right = check(runner("counters.mjs#Right"));
  EXPECT_EQ(right.status, 0) << right.output;
  const std::vector<std::string> faults[] = {
      {"LinearByDefault", "tween", linear}, {"Eager", "tween", eager},        {"Repeating", "loops", repeats},
      {"Losing", "delay", lost_at_delay},   {"Restarting", "yoyo", restarts}, {"Late", "yoyo", late},
      {"Long", "rotation", long_way}};
  for (const auto& fault : faults) expect_cause(runner("counters.mjs#" + fault[0]), fault[1], fault[2]);
}

TEST(ScriptPorts, OneFaultDoesNotHideTheNext) {
  const Verdict verdict = check(runner("counters.mjs#Several"),
                                {"--only", "dotween.script/tween", "--only", "dotween.script/loops"});
  for (const std::string& cause : {linear, eager, repeats}) EXPECT_THAT(verdict.output, HasSubstr(cause));
}

TEST(ScriptPorts, AnotherFaultGetsNoCause) {
  const Scratch scratch;
  scratch.write("eases.mjs", read_file(source_path("examples/sequences/eases.mjs")));
  const std::vector<std::string> faults[] = {{"delay", "{ delay }", "{ delay: delay / 2 }"},
                                             {"loops", "Math.max(loops, 1)", "loops + 1"},
                                             {"yoyo", "loop % 2 === 1", "loop === 1"}};
  for (const auto& fault : faults) {
    const Verdict verdict =
        check("node:" + planted(scratch, "examples/sequences/tweens.mjs", fault[1], fault[2]),
              {"--only", "dotween.script/" + fault[0]});
    EXPECT_EQ(verdict.status, 1) << fault[2];
    EXPECT_THAT(verdict.output, Not(HasSubstr("cause     ")));
  }
}

TEST(ScriptPorts, AFaultyCurveIsBlamedOnTheCurve) {
  const Scratch scratch;
  planted(scratch, "examples/sequences/eases.mjs", "Quad: [(t) => t ** 2]", "Quad: [(t) => t ** 2.5]");
  const auto port = scratch.write("tweens.mjs", read_file(source_path("examples/sequences/tweens.mjs")));
  const Verdict verdict =
      check("node:" + port.string(), {"--only", "dotween.curve/OutQuad", "--only", "dotween.script/tween"});
  EXPECT_EQ(verdict.failed, (std::set<std::string>{"dotween.curve/OutQuad", "dotween.script/tween"}));
  // Checks with the same cause are reported as one.
  EXPECT_THAT(verdict.output, HasSubstr("also      dotween."));
}

TEST(ScriptPorts, FeaturesAreDetectedOrStated) {
  const auto features_in = [](const std::string& name) {
    return features_of(open_node(runner(name).substr(5), {})->hello(), "dotween.script");
  };
  EXPECT_EQ(features_in("counters.mjs#Right"), (Features{"tween", "ease", "delay", "loops", "yoyo",
                                                         "on_complete", "IsActive", "CompletedLoops"}));
  EXPECT_EQ(features_in("shaker.mjs#Right"), (Features{"tween", "own_shake"}));
}

/// The example with one edit.
Verdict example_with(const std::string& right, const std::string& wrong, const std::string& only) {
  const Scratch scratch;
  scratch.write("eases.mjs", read_file(source_path("examples/sequences/eases.mjs")));
  return check("node:" + planted(scratch, "examples/sequences/tweens.mjs", right, wrong), {"--only", only});
}

Verdict counters_with(const std::string& right, const std::string& wrong) {
  const Scratch scratch;
  return check("node:" + planted(scratch, "tests/hosts/scripts/counters.mjs", right, wrong) + "#Right");
}

TEST(ScriptPorts, WhatIsMisspeltIsNamedAsNotChecked) {
  const Verdict verdict = counters_with("set_delay:", "set_dealy:");
  EXPECT_EQ(verdict.status, 0);
  EXPECT_THAT(verdict.output, testing::ContainsRegex("lacks these features: [^\n]* delay,"));
  EXPECT_THAT(verdict.output,
              HasSubstr("declined these eases: InSine, OutSine, InOutSine, InQuad, InOutQuad, OutCubic,"));
  EXPECT_THAT(counters_with("on_complete:", "play() {}, on_complete:").output,
              HasSubstr("left out: pause, which also needs Pause\n"));
  const std::string output = example_with("  append = ", "  apend = ", "dotween.script/tween").output;
  EXPECT_THAT(output, HasSubstr("left out: Sequences, which also need Append\n"));
  EXPECT_THAT(output, Not(HasSubstr(" join,")));
}

TEST(ScriptPorts, OnlyAnUnknownFeatureGetsANote) {
  std::string all;
  for (const std::string_view feature : op_named("dotween.script").extras)
    all += feature == "tween" ? "" : std::string(feature) + ": false, ";
  const std::string output = counters_with("shared_variable: false,", all + "yoyoo: false,").output;
  EXPECT_THAT(output, HasSubstr(R"(features names "yoyoo", which is no feature)"));
  EXPECT_EQ(output.find("features names"), output.rfind("features names")) << output;
}

TEST(ScriptPorts, AMissingClockAndAMethodThatThrowsAreNamed) {
  const Verdict clockless = counters_with("tick =", "tock =");
  EXPECT_EQ(clockless.status, 2);
  EXPECT_THAT(clockless.output, HasSubstr(R"(Right has "to" but no clock)"));
  EXPECT_THAT(counters_with("tween.delay = tween.wait", "tween.no.wait").output,
              HasSubstr("set_delay() threw TypeError"));
  EXPECT_THAT(counters_with("tick = (time) => {", "tick = async (time) => { nope();").output,
              HasSubstr("tick() threw ReferenceError"));
}

TEST(ScriptPorts, AnotherKindOfToIsNotTakenForDotweens) {
  const Scratch scratch;
  const auto port = scratch.write("port.mjs",
                                  "export const outQuad = (t) => t * (2 - t);"
                                  "export class Tween { to(values, duration, a, b) {} update(time) {} }");
  EXPECT_FALSE(open_node(port.string(), {})->hello().ops.contains("dotween.script"));
}

TEST(ScriptPorts, EachLawOfShakeFindsItsFault) {
  const auto broken_by = [](const std::string& name) {
    return check(runner("shaker.mjs#" + name), {"--only", "law.shake"}).failed;
  };
  using Names = std::set<std::string>;
  EXPECT_EQ(check(runner("shaker.mjs#Right"), {"--only", "law.shake"}).status, 0);
  EXPECT_EQ(broken_by("FadesEarly"), (Names{"law.shake/first_size", "law.shake/later_sizes"}));
  EXPECT_EQ(broken_by("NeverFades"), Names{"law.shake/later_sizes"});
  EXPECT_EQ(broken_by("EndsAstray"), Names{"law.shake/comes_back"});
  EXPECT_THAT(broken_by("MovesInDepth"), testing::Contains("law.shake/stays_flat"));
  EXPECT_EQ(broken_by("TurnsTooFar"), Names{"law.shake/swings_back"});
}

using CSharpScripts = NeedsDotnet;

TEST_F(CSharpScripts, ARunnerPassesAndItsFaultIsNamed) {
  const Verdict verdict = check(source_path("tests/hosts/scripts/Tweener.cs").string());
  EXPECT_EQ(verdict.status, 0) << verdict.output;
  EXPECT_THAT(verdict.output,
              HasSubstr("matched: Game.Tweener, for dotween.script, with IsActive, tween, shared_variable, "
                        "callback_control, ease, delay, loops, yoyo, on_complete, vector3, kill\n"));
  const Scratch scratch;
  expect_cause(
      planted(scratch, "tests/hosts/scripts/Tweener.cs", "Yoyo && loop", "Yoyo && Loops > 1 && loop"), "yoyo",
      restarts);
}

Verdict tweener_with(const std::string& right, const std::string& wrong) {
  const Scratch scratch;
  return check(planted(scratch, "tests/hosts/scripts/Tweener.cs", right, wrong));
}

TEST_F(CSharpScripts, WhatIsHalfThereRunsOrIsNamed) {
  const std::string kill = "Kill(bool complete = false) => IsActive = false;";
  const Verdict right = tweener_with(kill, "Kill() => IsActive = false; public void Play() {}");
  EXPECT_EQ(right.status, 0) << right.output;
  EXPECT_THAT(right.output, HasSubstr("left out: the scripts that call Kill with its bool\n"));
  EXPECT_THAT(right.output, HasSubstr("left out: pause, which also needs Pause()\n"));
  const Verdict wrong = tweener_with(kill, "Kill() => throw new NotImplementedException();");
  EXPECT_THAT(wrong.failed, testing::Contains("dotween.script/kill"));
  EXPECT_THAT(wrong.output, HasSubstr("Tween.Kill() threw NotImplementedException"));
}

TEST_F(CSharpScripts, AMissingClockIsNamed) {
  const Verdict verdict = tweener_with("void Tick(", "void Tock(");
  EXPECT_EQ(verdict.status, 2);
  EXPECT_THAT(verdict.output, HasSubstr("Game.Tweener has To but no clock"));
}

}  // namespace
}  // namespace easecheck::test
