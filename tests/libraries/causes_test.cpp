// Causes of the kinds that real libraries have, and causes that would be false.
#include "verdicts/ports.hpp"

namespace easecheck::test {
namespace {

using testing::AllOf;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::SizeIs;

class Causes : public Ports {
 protected:
  /// The different causes of the failing checks, with an empty one for a check that has none.
  static std::set<std::string> causes(const std::string& target, const std::string& only) {
    const Reported result = run(target, {"--only", only});
    std::set<std::string> found;
    for (const Json& failure : result.report["failures"]) found.insert(failure.value("diagnosis", ""));
    return found;
  }

  /// A right table, but for the three curves of a form, which are made from this In.
  std::string from_in(const std::string& form, const std::string& in) const {
    return module("const f = " + in + ", form = '" + form + R"(';
      export const eases = { ...right, ["In" + form]: f, ["Out" + form]: (t) => 1 - f(1 - t),
        ["InOut" + form]: (t) => (t < 0.5 ? f(2 * t) / 2 : 1 - f(2 - 2 * t) / 2) };)");
  }

  std::string runner(const std::string& right, const std::string& wrong) const {
    std::string source = R"(
      export function dotweenSteps({ ease, duration, loops, loop_type, steps }) {
        if (ease !== 1 || duration <= 0 || loop_type === "incremental") return undefined;
        const total = loops < 0 ? Infinity : Math.max(loops, 1), out = { value: [], completed_loops: [], complete: [] };
        let at = 0, done = 0;
        for (const step of steps) {
          for (at = Math.fround(at + step); at >= duration && done < total; ++done) at = Math.fround(at - duration);
          const [leg, u] = done === total || (done > 0 && at === 0) ? [done - 1, 1] : [done, at / duration];
          out.value.push(loop_type === "yoyo" && leg % 2 ? 1 - u : u);
          out.completed_loops.push(done), out.complete.push(done === total);
        }
        return out;
      })";
    return module(source.replace(source.find(right), right.size(), wrong));
  }
};

TEST_F(Causes, OtherOrdinalsAreOneCause) {
  const auto lookup = [&](const std::string& list) {
    return causes(
        module("const all = Object.values(right); export const ease = (n, t) => " + list + "[n]?.(t);"),
        "dotween.curve");
  };
  EXPECT_THAT(lookup("all"), ElementsAre(HasSubstr("its ordinals are 1 lower than DOTween's")));
  EXPECT_THAT(
      lookup(
          "[null, all[0], ...all.slice(4, 16), ...all.slice(1, 4), ...all.slice(19), ...all.slice(16, 19)]"),
      ElementsAre(HasSubstr("another order than DOTween's: 2 selects InQuad instead of InSine")));
  const std::string exchanged =
      module(R"(export const eases = Object.fromEntries(Object.keys(right).map((name) =>
      [name, right[name.replace(/^(In|Out)(?!Out)/, (way) => (way === "In" ? "Out" : "In"))]]));)");
  EXPECT_THAT(causes(exchanged, "dotween.curve"), Each(HasSubstr("behaves as")));
}

TEST_F(Causes, AMissingInOutFactorGoesWithTheOvershootOfTheOthers) {
  for (const std::string s : {"1.7", "1.525"}) {
    const std::string overshoot = "overshoot " + s + ", expected 1.70158";
    EXPECT_THAT(
        causes(from_in("Back", "(t, [s] = [" + s + "]) => t * t * ((s + 1) * t - s)"), "dotween.curve/*Back"),
        ElementsAre(overshoot, overshoot + "; InOut factor 1, expected 1.525"));
  }
}

TEST_F(Causes, ASlipInATextbookForm) {
  EXPECT_THAT(causes(table("InSine: (t) => 1 - Math.sin(2 * Math.PI * (1 - t))"), "dotween.curve/InSine"),
              ElementsAre("it computes 1 - sin((1 - t)*pi*2), expected 1 - sin((1 - t)*pi*0.5)"));
  EXPECT_THAT(causes(from_in("Circ", "(t) => 1 - Math.sqrt(1 - t ** 2.5)"), "dotween.curve/*Circ"),
              AllOf(SizeIs(3), Each(HasSubstr("^2.5"))));
}

TEST_F(Causes, TwoSlips) {
  EXPECT_THAT(causes(table("OutCirc: (t) => Math.sqrt(1.25 + (t - 1) ** 2)"), "dotween.curve/OutCirc"),
              ElementsAre(HasSubstr("it computes sqrt(1.25 + (t - 1)^2), expected")));
}

TEST_F(Causes, AnotherFormulaOfTheSameName) {
  EXPECT_THAT(causes(from_in("Back", "(t) => t ** 3 - t * Math.sin(Math.PI * t)"), "dotween.curve/*Back"),
              AllOf(SizeIs(3), Each(HasSubstr("t^3 - t*sin(pi*t)"))));
  EXPECT_THAT(
      causes(from_in("Expo", "(t) => t * 2 ** (10 * t - 10) + t ** 6 * (1 - t)"), "dotween.curve/*Expo"),
      AllOf(SizeIs(3), Each(HasSubstr("t*2^(10*(t - 1)) + t^6*(1 - t)"))));
}

TEST_F(Causes, ABezierCurveThatIsSolvedRoughly) {
  const std::string bezier = R"((t) => {
    const at = (a, b, s) => 3 * s * (1 - s) * (a * (1 - s) + b * s) + s ** 3;
    let low = 0, high = 1, s;
    for (let i = 0; i < 12; ++i) at(0.36, 0.66, (s = (low + high) / 2)) > t ? (high = s) : (low = s);
    return t === 0 || t === 1 ? t : at(0, -0.56, s);
  })";
  EXPECT_THAT(causes(table("InBack: " + bezier), "dotween.curve/InBack"),
              ElementsAre("it computes cubic-bezier(0.36, 0, 0.66, -0.56), solved by 12 bisections"));
}

TEST_F(Causes, AWaveOfTheWrongSign) {
  const std::string wave = "(t) => (t % 1 === 0 ? t : 1 + 2 ** (-10 * t) * Math.cos(7.5 * Math.PI * t))";
  EXPECT_THAT(causes(table("OutElastic: " + wave), "dotween.curve/OutElastic"),
              ElementsAre(HasSubstr("period 0.266667, expected 0.3; its wave has the wrong sign")));
}

TEST_F(Causes, AnAmplitudeShowsThatInElasticIsAMirrorImage) {
  const std::string port = table("InElastic: (t, a = 1) => 1 - elastics(Math.max(a, 1)).OutElastic(1 - t)");
  EXPECT_THAT(causes(port, "penner.evaluate"), ElementsAre(HasSubstr("the mirror image of OutElastic")));
}

TEST_F(Causes, AFaultOnTopOfAnotherTablesCurve) {
  const std::string port =
      table("InOutElastic: (t) => elastics(1).InOutElastic(t) * (t > 0.5 && t < 1 ? 2 : 1)");
  EXPECT_THAT(
      causes(port, "dotween.curve/InOutElastic"),
      ElementsAre(AllOf(HasSubstr("compared with Penner's InOutElastic: wrong only in the second half"),
                        HasSubstr("scaled by 2"))));
}

TEST_F(Causes, ATinyTimeThatIsLostInAReflection) {
  const std::string port = table("...elastics(1), InElastic: (t) => 1 - elastics(1).OutElastic(1 - t)");
  EXPECT_THAT(causes(port, "dotween.curve/InElastic"),
              ElementsAre(HasSubstr("amplitude 1, expected 1.70158; a time too small to show in 1 - t")));
  EXPECT_EQ(run(port, {"--reference", "penner"}).status, 0);
}

TEST_F(Causes, OfATweenRunner) {
  EXPECT_THAT(causes(runner("&& leg % 2", "&& loops > 1 && leg % 2"), "dotween.steps"),
              ElementsAre(HasSubstr("an endless yoyo restarts")));
  EXPECT_THAT(causes(runner("at = Math.fround(at - duration)", "at = 0"), "dotween.steps"),
              ElementsAre(HasSubstr("left over at the end of a loop is lost")));
  EXPECT_THAT(
      causes(runner("completed_loops.push(done)", "completed_loops.push(done && Infinity)"), "dotween.steps"),
      AllOf(SizeIs(testing::Gt(0)), Each(Not(HasSubstr("completed_loops and completed_loops")))));
}

}  // namespace
}  // namespace easecheck::test
