// JavaScript libraries with CSS functions, and a browser, as a user checks them.
#include <gmock/gmock.h>

#include <set>
#include <string>
#include <vector>

#include "adapters/hosts.hpp"
#include "platform/files.hpp"
#include "support/targets.hpp"

namespace easecheck::test {
namespace {

using testing::HasSubstr;

std::string write_library(const Scratch& scratch, const std::string& source) {
  scratch.write("parts.mjs", read_file(source_path("tests/css/parts.mjs")));
  return scratch.write("port.mjs", "import * as p from './parts.mjs';\n" + source).string();
}

Reported check_library(const std::string& source, std::vector<std::string> options = {}) {
  const Scratch scratch;
  options.insert(options.begin(), {"run", "node:" + write_library(scratch, source)});
  return run_reported(options);
}

const Json& worst_error(const Reported& run, const char* op) {
  return run.report.at("targets").at(0).at("worst_errors").at(op);
}

const auto by_name = [](const auto& each) { return std::string(each.param.name); };

TEST(CssLibrary, PassesWithEveryFunctionAndFeature) {
  const Reported run = check_library(R"(
      export const cubicBezier = p.bezier, steps = p.stairs, linear = (...stops) => p.lines(stops);
      export const ease = p.bezier(0.25, 0.1, 0.25, 1), stepEnd = p.stairs(1);)",
                                     {"--exact"});
  EXPECT_EQ(run.status, 0) << run.output << run.errors;
  std::set<std::string> passed;
  for (const Json& check : run.report["targets"][0]["checks"]) {
    if (check["status"] == "pass") passed.insert(check["check"].get<std::string>());
  }
  EXPECT_THAT(passed, testing::IsSupersetOf({"css.cubic_bezier/flat", "css.steps/jump-both",
                                             "css.steps/before", "css.steps/outside", "css.linear/repeated",
                                             "css.linear/outside", "css.keyword/ease", "css.keyword/step-end",
                                             "law.turned/css.cubic_bezier", "law.one_step_ahead/css.steps",
                                             "law.subdivided/css.linear"}));
}

TEST(CssLibrary, PassesInBinary32AndShowsItsWorstError) {
  const Reported run = check_library(
      "export default p.solvedBy((a, b, x) => p.halve(a, b, x, 30, 4e-6, p.inFloats), p.inFloats);");
  EXPECT_EQ(run.status, 0) << run.output << run.errors;
  const Json& worst = worst_error(run, "css.cubic_bezier");
  EXPECT_NEAR(worst["error"], 4e-6, 5e-7);
  EXPECT_EQ(worst["in"]["t"].size(), 1);
  EXPECT_THAT(run.output, testing::ContainsRegex("worst error of css.cubic_bezier: [0-9.]+e-06 in the time"));
}

TEST(CssLibrary, ShowsItsWorstErrorWhenItFails) {
  const Reported run = check_library(R"(
      export const cubicBezier = p.solvedBy((a, b, x) => p.halve(a, b, x, 60, 1e-3));
      export const steps = (n) => p.stairs(n, 'end', Math.round);)");
  EXPECT_EQ(run.status, 1);
  EXPECT_NEAR(worst_error(run, "css.cubic_bezier")["error"], 1e-3, 1e-5);
  EXPECT_EQ(worst_error(run, "css.steps")["error"], 1);
}

TEST(CssLibrary, HasItsTableCheckedToo) {
  const Reported run = check_library(R"(
      export const linear = (t) => t, easeInQuad = (t) => t * t * t, cubicBezier = p.solvedBy((a, b, x) => x);)",
                                     {"--only", "dotween.curve", "--only", "css.cubic_bezier/ordinary"});
  EXPECT_THAT(run.failed(), testing::ElementsAre("css.cubic_bezier/ordinary", "dotween.curve/InQuad"));
  EXPECT_THAT(run.errors, testing::Not(HasSubstr("Linear")));
}

TEST(CssLibrary, KeepsATableOfGroupsThatHoldsItsFunctions) {
  const Scratch scratch;
  const std::string path = write_library(
      scratch, "export const Easing = { linear: (t) => t, Quad: { In: (t) => t * t }, bezier: p.bezier };");
  for (const std::string& target : {path, path + "#Easing"}) {
    const auto port = open_node(target, {});
    EXPECT_THAT(port->hello().ops, testing::IsSupersetOf({"css.cubic_bezier", "dotween.curve"})) << target;
    EXPECT_FALSE(port->hello().ops.contains("css.keyword")) << target;
  }
}

TEST(CssLibrary, IsNoTableForHavingTheKeywordLinear) {
  for (const char* source : {"export const linear = (t) => t, steps = p.stairs;",
                             "export default { linear: (t) => t, steps: p.stairs };"}) {
    const Scratch scratch;
    const auto port = open_node(write_library(scratch, source), {});
    EXPECT_THAT(port->hello().ops, testing::ElementsAre("css.keyword", "css.steps")) << source;
  }
}

TEST(CssLibrary, BreaksTheLawsIfItIsWrongInItself) {
  const Reported run = check_library(R"(
      export const cubicBezier = (...points) => (t) => p.bezier(...points)(t ** 1.01);
      export const steps = (n, position) => p.stairs(n, position == 'jump-start' ? 'jump-both' : position);
      export const linear = (...stops) => (t) => p.lines(stops)(t) + 0.001 * stops.length;)",
                                     {"--only", "law."});
  EXPECT_THAT(run.failed("law."), testing::ElementsAre("one_step_ahead/css.steps", "subdivided/css.linear",
                                                       "turned/css.cubic_bezier"));
}

struct Faulty {
  const char* name;
  const char* check;
  const char* cause;
  const char* source;
};

const Faulty faulty_libraries[] = {
    {"NewtonAlone", "css.cubic_bezier/flat", "8 rounds of Newton's method, with no fallback",
     "export const cubicBezier = p.solvedBy((a, b, x) => p.newton(a, b, x, 8));"},
    {"NewtonByDifferences", "css.cubic_bezier/flat", "Newton's method, with no fallback",
     R"(const step = (a, b, x, s) => s - (p.at(a, b, s) - x) * 1e-7 / (p.at(a, b, s + 1e-7) - p.at(a, b, s));
        export default p.solvedBy((a, b, x) => Array.from({ length: 8 }).reduce((s) => step(a, b, x, s), x));)"},
    {"AnotherRoot", "css.cubic_bezier/ordinary", "a root of x(s) = t that lies outside [0, 1]",
     R"(export const cubicBezier = p.solvedBy((a, b, x) => {
          let s = 3;
          for (let i = 0; i < 50; ++i) s -= (p.at(a, b, s) - x) / p.slope(a, b, s);
          return Math.abs(p.at(a, b, s) - x) < 1e-12 && s > 1.1 && s < 9 ? s : p.halve(a, b, x);
        });)"},
    {"FewRounds", "css.cubic_bezier/ordinary", "2 rounds of Newton's method",
     "export const cubicBezier = p.solvedBy((a, b, x) => p.newton(a, b, x, 2));"},
    {"FewHalvings", "css.cubic_bezier/ordinary",
     "stops halving too early, with the parameter known to 0.00024",
     "export const cubicBezier = p.solvedBy((a, b, x) => p.halve(a, b, x, 12, 1e-7));"},
    {"LooseTest", "css.cubic_bezier/overshoot", "within 0.0001 of the time",
     "export const cubicBezier = p.solvedBy((a, b, x) => p.halve(a, b, x, 60, 1e-4));"},
    {"UnknownCoarseSolver", "css.cubic_bezier/ordinary", "its solver is coarse",
     "export const cubicBezier = p.solvedBy((a, b, x) => Math.round(p.halve(a, b, x) * 777) / 777);"},
    {"TimeAsParameter", "css.cubic_bezier/ordinary", "takes the time for the curve's parameter",
     "export const cubicBezier = p.solvedBy((a, b, x) => x);"},
    {"Table", "css.cubic_bezier/ordinary", "a table of 101 points",
     "export const cubicBezier = (...q) => p.lines(Array.from({ length: 101 }, (_, i) => p.bezier(...q)(i / "
     "100)));"},
    {"ArgumentsByAxis", "css.cubic_bezier/ordinary", "as cubic-bezier(x1, x2, y1, y2)",
     "export const cubicBezier = (a, b, c, d) => p.bezier(a, c, b, d);"},
    {"Clamped", "css.cubic_bezier/overshoot", "clamps its result",
     "export const cubicBezier = (...q) => (t) => Math.min(1, Math.max(0, p.bezier(...q)(t)));"},
    {"KeywordConstant", "css.keyword/ease-in", "behaves as cubic-bezier(0.4, 0, 1, 1)",
     "export const ease = p.bezier(0.25, 0.1, 0.25, 1), easeIn = p.bezier(0.4, 0, 1, 1);"},
    {"StepsThatRound", "css.steps/default", "rounds to the nearest step",
     "export const steps = (n) => (t) => Math.round(t * n) / n;"},
    {"WrongPosition", "css.steps/jump-both", "behaves as jump-start",
     "export const steps = (n, at) => p.stairs(n, at == 'jump-both' ? 'start' : at);"},
    {"PositionIgnored", "css.steps/jump-start", "behaves as jump-end",
     "export const steps = (n, position) => p.stairs(n);"},
    {"StartByCeiling", "css.steps/start", "gives the bottom of the step",
     "export const steps = (n, fromStart) => (t) => (fromStart ? Math.ceil : Math.floor)(t * n) / n;"},
    {"NeverEnds", "css.steps/end", "the jump at the end never comes",
     "export const steps = (n) => (t) => Math.floor(Math.min(t, 0.999) * n) / n;"},
    {"StopsByIndex", "css.linear/spread", "by its index",
     "export const linear = (stops) => p.lines(stops, false);"},
    {"PercentsIgnored", "css.linear/placed", "it ignores the percentages",
     "export const linear = (...stops) => p.lines(stops.map((stop) => parseFloat(stop)));"},
    {"LenientParser", "css.parse/invalid",
     "accepts text that is not valid CSS: \"cubic-bezier(0, 0, 1, 1, 1)\"",
     R"(export function parseEasing(text) {
          const numbers = /^cubic-bezier\((.*)\)$/.exec(text)[1].split(',').map(Number);
          return numbers.length >= 4 ? p.bezier(...numbers) : null;
        })"},
};

class CssFault : public testing::TestWithParam<Faulty> {};

TEST_P(CssFault, GetsItsCause) {
  const Reported run = check_library(GetParam().source, {"--only", GetParam().check});
  ASSERT_EQ(run.status, 1) << run.output << run.errors;
  EXPECT_THAT(run.report["failures"][0].value("diagnosis", ""), HasSubstr(GetParam().cause));
}

INSTANTIATE_TEST_SUITE_P(Usual, CssFault, testing::ValuesIn(faulty_libraries), by_name);

TEST(CssFault, InTheFormulaIsNotBlamedOnTheSolver) {
  const Reported run = check_library(
      "export const cubicBezier = p.solvedBy(p.halve, (a, b, s) => p.at(a, b, s) + 0.002 * s * (1 - s) * (s "
      "- 0.4));",
      {"--only", "css.cubic_bezier"});
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.output, testing::Not(HasSubstr("solver")));
}

struct Broken {
  const char* name;
  int status;
  const char* shown;
  const char* source;
};

const Broken broken_libraries[] = {
    {"SolverThrows", 1, "solve is not defined", "export const cubicBezier = () => (t) => solve(t);"},
    {"MakerThrows", 1, "table is not defined", "export const cubicBezier = () => table;"},
    {"CurveReturnsNothing", 1, "css.cubic_bezier", "export const cubicBezier = () => (t) => {};"},
    {"MakerReturnsNothing", 2, "cubicBezier returns nothing", "export function cubicBezier(a, b, c, d) {}"},
    {"MakerRefuses", 2, "cubicBezier throws Error: no",
     "export function cubicBezier() { throw new Error('no'); }"},
    {"StepsThrow", 1, "n is not defined", "export const steps = (count) => (t) => Math.floor(t * n) / n;"},
    {"StepsUndivided", 2, "steps makes no staircase",
     "export const steps = (n) => (t) => Math.floor(t * n);"},
    {"PositionThrows", 1, "css.steps/jump-none",
     "export const steps = (n, at) => p.stairs(at == 'jump-none' ? count : n, at);"},
    {"PositionRefused", 0, "without jump-none",
     "export function steps(n, at) { if (at == 'jump-none') throw new Error('no'); return p.stairs(n, at); "
     "}"},
    {"PercentsUndivided", 1, "css.linear/placed",
     "export const linear = (...s) => p.lines(s.map((each) => String(each).replaceAll('%', '00%')));"},
    {"PairsMisread", 2, "but not as CSS does",
     "export const linear = (s) => p.lines(s.map((x) => (Array.isArray(x) ? `${x[0]} 70%` : Number(x))));"},
    {"NumbersAlone", 0, "without percentages", "export const linear = (...s) => p.lines(s.map(Number));"},
    {"LinesAstray", 2, "does not follow them", "export const linear = (...s) => (t) => p.lines(s)(t / 4);"},
    {"LinesThrow", 2, "at is not defined", "export const linear = (...s) => (t) => at(s, t);"},
};

class CssBreakdown : public testing::TestWithParam<Broken> {};

TEST_P(CssBreakdown, IsNotTakenForAnAbsentFeature) {
  const Reported run =
      check_library(std::string("export const ease = p.bezier(0.25, 0.1, 0.25, 1);\n") + GetParam().source);
  EXPECT_EQ(run.status, GetParam().status) << run.output << run.errors;
  EXPECT_THAT(run.output + run.errors, HasSubstr(GetParam().shown));
}

INSTANTIATE_TEST_SUITE_P(Usual, CssBreakdown, testing::ValuesIn(broken_libraries), by_name);

struct Form {
  const char* name;
  const char* op;  ///< The only one of CSS that it offers, or empty.
  const char* source;
  const char* chosen = "";
};

const Form forms[] = {
    {"PointsInAnArray", "css.cubic_bezier", "export const bezierEasing = (points) => p.bezier(...points);"},
    {"TimeLast", "css.cubic_bezier",
     "export const cubicBezier = (a, b, c, d, t) => p.bezier(a, b, c, d)(t);"},
    {"Class", "css.cubic_bezier",
     "export class UnitBezier { constructor(...q) { this.f = p.bezier(...q); } solve(x, e) { return e && "
     "this.f(x); } }"},
    {"InAnObject", "css.cubic_bezier", "export class Easing { static bezier = p.bezier; }"},
    {"Chosen", "css.steps", "export const steps = p.stairs, cubicBezier = p.bezier;", "#steps"},
    {"TimeFirst", "css.steps", "export const steps = (t, n, at) => p.stairs(n, at)(t);"},
    {"StopsAsText", "css.linear", "export const linearEasing = (text) => p.lines(text.split(','));"},
    {"StopsAsPairs", "css.linear",
     "export const linear = (list) => p.lines(list.map((s) => (s.length ? `${s[0]} ${s[1] * 100}%` : s)));"},
    {"PlainLinear", "", "export const linear = (t) => t;"},
    {"LinearFactory", "", "export const linear = () => (t) => t;"},
    {"OtherEases", "", "export const easeIn = (t) => t * t, easeOut = (t) => Math.sin((t * Math.PI) / 2);"},
    {"CountOfJumps", "", "export const steps = (n) => p.stairs(n + 1, 'jump-none');"},
    {"StepsAsAList", "", "export const steps = (n) => Array.from({ length: n }, (_, i) => i / n);"},
    {"BezierOfGeometry", "",
     "export const cubicBezier = (a, b, c, d) => (s) => a + (d - a) * p.at((b - a) / (d - a), (c - a) / (d - "
     "a), s);"},
    {"BezierAsText", "", "export const cubicBezier = (...points) => `cubic-bezier(${points})`;"},
};

class CssForm : public testing::TestWithParam<Form> {};

TEST_P(CssForm, IsTakenOnlyIfItIsMeantAsCss) {
  const Scratch scratch;
  const std::string source = std::string("export const inQuad = (t) => t * t;\n") + GetParam().source;
  const auto port = open_node(write_library(scratch, source) + GetParam().chosen, {});
  std::string offered;
  for (const std::string& op : port->hello().ops) offered += op.starts_with("css.") ? op : "";
  ASSERT_EQ(offered, GetParam().op);
  if (offered.empty()) return;
  const TargetResult result = vectors_of(*port, {.selection = {{offered}}});
  EXPECT_THAT(failed_checks(result), testing::IsEmpty());
  EXPECT_GT(result.counts().cases, 40);
}

INSTANTIATE_TEST_SUITE_P(Usual, CssForm, testing::ValuesIn(forms), by_name);

TEST(CssBrowser, IsRecordedByTheExample) {
  if (!find_program("chromium")) GTEST_SKIP() << "there is no chromium";
  const Reported run = run_reported(
      {"run", "exec:node " + shell_quote(source_path("examples/browser/adapter.mjs").string()) + " chromium",
       "--only", "css.parse", "--only", "css.*/outside", "--only", "css.steps/before", "--timeout", "60"});
  EXPECT_EQ(run.status, 0) << run.output << run.errors;
  EXPECT_GT(run.report["cases_checked"], 150);
  EXPECT_EQ(run.report["unsupported"], 0);
}

}  // namespace
}  // namespace easecheck::test
