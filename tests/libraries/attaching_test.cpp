// What the node: target takes for a port's curves, how it loads them, and how strictly it reads a lookup.
#include "verdicts/ports.hpp"

namespace easecheck::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

class Attaching : public Ports {
 protected:
  int status_of_in_quad(const std::string& target) const {
    const Finished done = run_command({{"sh", "-c", R"(cd "$0" && exec "$@")", scratch_.path(),
                                        program_path(), "run", target, "--only", "dotween.curve/InQuad"}},
                                      Seconds(60));
    EXPECT_NE(done.status, 2) << done.errors;
    return done.status;
  }
};

TEST_F(Attaching, AHelperIsNoLookup) {
  const Reported result = run(module(R"(
    export const eases = right;
    export const pickEasing = (easing, i) => (Array.isArray(easing) ? easing[i] : easing);
    export const easeByPower = (t, power = 2) => t ** power;
    export const createEase = (power) => (t) => t ** power;
    export const easingIndex = (name, otherwise) => Object.keys(right).indexOf(name) ?? otherwise;)"));
  EXPECT_EQ(result.status, 0) << result.output;
  EXPECT_THAT(result.output, HasSubstr("matched in eases"));
}

TEST_F(Attaching, TheTimeMayComeBeforeTheEase) {
  for (const char* lookup : {"(t, ease) => table[ease]?.(t)", "(t, ease = 'Linear') => table[ease]?.(t)",
                             "(t, ease) => Object.values(table)[ease - 1]?.(t)"}) {
    const std::string source = "const table = { __proto__: null, ...right, InQuad: (t) => t };";
    const Reported result = run(module(source + "export const applyEase = " + lookup));
    EXPECT_THAT(result.failed("dotween.curve/"), testing::ElementsAre("InQuad")) << result.output;
  }
}

TEST_F(Attaching, AnOvershootIsTriedAndAnotherSecondArgumentIsNot) {
  const auto with_back = [&](const std::string& curve) {
    return run(
        module("const back = (t, s) => t * t * ((s + 1) * t - s);"
               "export const eases = { ...right, InBack: " +
               curve + " };"));
  };
  for (const char* right :
       {"(t, s = 1.70158) => back(Math.min(1, Math.max(0, t)), s)", "(s = 1.70158) => (t) => back(t, s)"}) {
    const Reported result = with_back(right);
    EXPECT_EQ(result.status, 0) << result.output;
    EXPECT_THAT(result.output, HasSubstr("ok   penner.evaluate"));
  }
  EXPECT_THAT(with_back("(t, s) => back(t, s === undefined ? 1.70158 : s / 2)").failed(),
              Contains("penner.evaluate/InBack"));
  for (const char* other :
       {"(t, strength = 1) => back(t, 1.70158 * strength)", "(t, d = 1) => back(t / d, 1.70158)"}) {
    const Reported result = with_back(other);
    EXPECT_EQ(result.status, 0) << result.output;
    EXPECT_THAT(result.output, Not(HasSubstr("penner.evaluate")));
  }
}

TEST_F(Attaching, APackageIsLoadedAsImportLoadsIt) {
  scratch_.write("node_modules/dual/package.json",
                 R"({"name": "dual", "exports": {"import": "./wrong.mjs", "require": "./right.cjs"}})");
  scratch_.write("node_modules/dual/wrong.mjs", "export const InQuad = (t) => t;");
  scratch_.write("node_modules/dual/right.cjs", "exports.InQuad = (t) => t * t;");
  EXPECT_EQ(status_of_in_quad("node:dual"), 1);
  EXPECT_EQ(status_of_in_quad("node:node_modules/dual"), 1);
  scratch_.write("node_modules/old/curves.js", "exports.InQuad = (t) => t * t;");
  EXPECT_EQ(status_of_in_quad("node:old/curves"), 0);
  scratch_.write("node_modules/umd/index.js", "((root) => (exports.InQuad = (t) => t * t))(self);");
  EXPECT_EQ(status_of_in_quad("node:umd"), 0);
}

TEST_F(Attaching, BundledFilesKeepTheirModeAndTheirPlace) {
  scratch_.write("lib/sloppy.cjs", "exports.square = (t) => (last = t * t);");
  scratch_.write("lib/aliased.js", "exports.one = require('./unit').one;");
  scratch_.write("lib/unit.ts", "export const one: number = 1;");
  scratch_.write("lib/power.txt", "2");
  scratch_.write("lib/power.ts",
                 "import { readFileSync } from 'node:fs';\n"
                 "export const power = Number(readFileSync(new URL('power.txt', import.meta.url), 'utf8'));");
  scratch_.write("port.ts",
                 "import { square } from './lib/sloppy.cjs'; import { power } from './lib/power';\n"
                 "import { one } from './lib/aliased.js';\n"
                 "export const InQuad = (t: number) => (one * (square(t) + t ** power)) / 2;");
  EXPECT_EQ(status_of_in_quad("node:port.ts"), 0);
}

TEST_F(Attaching, TheOdditiesOfDotnetsParserAreForParsersAndExact) {
  const std::string lookup = R"(
    const table = { Unset: right.OutQuad, ...right, Flash: right.Linear, InFlash: right.InQuad,
      OutFlash: right.OutQuad, InOutFlash: right.InOutQuad, INTERNAL_Zero: () => 1, INTERNAL_Custom: right.Linear };
    export const curveFor = (text) => /^-?\d+$/.test(text) ? Object.values(table)[Number(text)] ?? right.OutQuad
      : Object.hasOwn(table, text) ? table[text] : right.Linear;)";
  const Reported plain = run(module(lookup));
  EXPECT_EQ(plain.status, 0) << plain.output;
  const std::string plus = "dotween.named_curve/+8";
  EXPECT_THAT(run(module(lookup), {"--exact", "--only", plus}).failed(), Contains(plus));
  EXPECT_THAT(run(module(lookup + "export const parseEase = (text) => (text === 'OutQuad' ? 6 : undefined);"))
                  .failed(),
              Contains(plus));

  const auto failed_with = [&](const std::string& right, const std::string& wrong) {
    return run(module(std::string(lookup).replace(lookup.find(right), right.size(), wrong))).failed();
  };
  EXPECT_THAT(failed_with("?? right.OutQuad", "?? right.Linear"), Contains("dotween.named_curve/38"));
  EXPECT_THAT(failed_with("Object.hasOwn(table, text)", "text in table"),
              Contains("dotween.named_curve/toString"));
  EXPECT_THAT(failed_with(": right.Linear;", ": text === 'incubic' ? right.InCubic : right.Linear;"),
              Contains("dotween.named_curve/incubic"));
}

}  // namespace
}  // namespace easecheck::test
