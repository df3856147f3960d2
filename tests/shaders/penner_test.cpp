// Curves that take a start, a change and a duration, and functions that cannot be called at all.
#include "shader_support.hpp"

namespace easecheck::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::IsSupersetOf;

const std::string library = R"(
  float easeInQuad(float t, float b, float c, float d) { t /= d; return c * t * t + b; }
  float easeOutQuint(float t, float b, float c, float d) { return c * (1.0 - pow(1.0 - t / d, 5.0)) + b; }
  float easeOutSine(float t, float b, float c, float d) { return c * sin(t / d * 1.57079633) + b; }
  float easeOutExpo(float t, float b, float c, float d) { return t >= d ? b + c : c * (1.0 - exp2(-10.0 * t / d)) + b; }
  float easeInCubic(float time, float duration, float from, float to) { return mix(from, to, pow(time / duration, 3.0)); }
  float easeInBack(float t, float duration, float overshoot, float period) {
    t /= duration;
    return t * t * ((overshoot + 1.0) * t - overshoot);
  })";

TEST(Penner, RightUsesOfTheSettingsPass) {
  const Outcome outcome = check_text("a.glsl", library);
  EXPECT_THAT(outcome, Conforms());
  EXPECT_THAT(outcome.passed, IsSupersetOf({"dotween.evaluate/InQuad", "dotween.evaluate/InCubic",
                                            "dotween.evaluate/InBack"}));
}

TEST(Penner, AWrongUseOfEachSettingFails) {
  std::string text = replaced(library, "c * t * t + b", "c * t * t");
  text = replaced(text, "5.0)) + b", "5.0)) + b * c");
  text = replaced(text, "t / d * 1.57", "t * d * 1.57");
  text = replaced(text, "b + c :", "c :");
  text = replaced(text, "mix(from, to,", "mix(from, from + to,");
  text = replaced(text, "t - overshoot", "t - 1.70158");
  EXPECT_EQ(check_text("a.glsl", text).failed,
            (Names{"dotween.evaluate/InQuad", "dotween.evaluate/OutQuint", "dotween.evaluate/OutSine",
                   "dotween.evaluate/OutExpo", "dotween.evaluate/InCubic", "dotween.evaluate/InBack"}));
}

TEST(Penner, AnOverloadIsCheckedBesideThePlainCurve) {
  const std::string text =
      "float quadIn(float t) { return t * t; }\n"
      "float quadIn(float t, float b, float c, float d) { return b + c * quadIn(t); }";
  EXPECT_EQ(check_text("a.glsl", text).failed, Names{"dotween.evaluate/InQuad"});
}

TEST(Penner, EffekseersCurvesGetOtherSettingsToo) {
  const std::string text =
      "float pop(float t, float b, float c, float d) { t /= d; return c * t * t * (2.8 * t - 1.8) + b; }";
  EXPECT_THAT(check_text("a.glsl", text, "pop=EaseInBack"), Conforms());
  for (const char* part : {"t /= d;", "c *", "+ b"})
    EXPECT_THAT(check_text("a.glsl", replaced(text, part, ""), "pop=EaseInBack").failed,
                Contains("effekseer.curve/EaseInBack"))
        << part;
}

TEST(Uncallable, ACurveThatCannotBeCalledIsNotAbsent) {
  const Scratch scratch;
  const std::string curves = source_text("examples/shaders/curves.glsl");
  for (const char* function :
       {"float easeInFlash(float t, float s) { return t; }", "vec2 easeInFlash(vec2 t) { return t; }",
        "float EasingSpeed(float t, vec4 k) { return t; }"}) {
    const Finished run = run_program(
        {"run", scratch.write("a.glsl", curves + function).string(), "--only", "*Flash", "--only", "*cubic"});
    EXPECT_EQ(run.status, 2) << function;
    EXPECT_THAT(run.output + run.errors, AllOf(HasSubstr("a.glsl:71"), HasSubstr("cannot be called")));
  }
}

TEST(Uncallable, ACurveThatTheOthersTableLacksKeepsItsName) {
  const Scratch scratch;
  const auto file = scratch.write("a.glsl", R"(
    float EaseOutBack(float t) { float f = 1.0 - t; return 1.0 - (f * f * f - f * sin(f * 3.14159265358979)); }
    vec2 easeInSine(vec2 t) { return t; })");
  const Finished run = run_program({"run", file.string(), "--only", "dotween.curve/InSine"});
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.output + run.errors, HasSubstr("cannot be called"));
}

TEST(Uncallable, AMisspeltCurveIsNamed) {
  const Scratch scratch;
  const std::string text =
      replaced(source_text("examples/shaders/curves.glsl"), "easeInOutCirc", "easeInOutCric");
  const Finished run = run_program({"run", scratch.write("a.glsl", text).string()});
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.output + run.errors, AllOf(HasSubstr("InOutCirc"), HasSubstr("easeInOutCric")));
}

}  // namespace
}  // namespace easecheck::test
