// Whole runs of the program against real libraries from packages, our own ports, and the examples.
#include "hosts_support.hpp"
#include "platform/files.hpp"

namespace easecheck::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Pair;
using testing::StartsWith;
using testing::UnorderedElementsAre;

void expect_pass(const Verdict& verdict) {
  EXPECT_EQ(verdict.status, 0) << verdict.output;
  EXPECT_GT(verdict.values_checked, 100);
}

std::string package(const std::string& name) {
  return "node:" + source_path("node_modules/" + name).string();
}

// Each cause below was read off the library's source. All three have Elastic with amplitude 1.
const std::string unit_amplitude = "amplitude 1, expected 1.70158; ";

TEST(RealLibrary, D3EaseDiffersInElasticExpoAndInOutBack) {
  // It rescales Expo to have no jump, and does not widen the overshoot of InOutBack.
  const Verdict verdict = check(package("d3-ease"));
  EXPECT_EQ(verdict.status, 1) << verdict.output;
  const std::string decay = "its decay is rescaled to reach 0";
  const std::string rescaled = "rescaled to meet its ends";
  EXPECT_THAT(verdict.diagnoses,
              UnorderedElementsAre(
                  Pair("InElastic", unit_amplitude + decay), Pair("OutElastic", unit_amplitude + decay),
                  Pair("InOutElastic", unit_amplitude + "period 0.3, expected 0.45; " + decay),
                  Pair("InExpo", rescaled), Pair("OutExpo", rescaled), Pair("InOutExpo", rescaled),
                  Pair("InOutBack", "InOut factor 1, expected 1.525")));
  EXPECT_THAT(verdict.output, HasSubstr("easeCircleInOut"));
  EXPECT_THAT(verdict.output, HasSubstr("easePolyIn"));
}

TEST(RealLibrary, TweenJsDiffersInElastic) {
  const Verdict verdict = check(package("@tweenjs/tween.js"));
  EXPECT_EQ(verdict.status, 1) << verdict.output;
  const std::string wave = unit_amplitude + "period 0.4, expected ";
  EXPECT_THAT(verdict.diagnoses,
              UnorderedElementsAre(Pair("InElastic", wave + "0.3"), Pair("OutElastic", wave + "0.3"),
                                   Pair("InOutElastic", wave + "0.45")));
}

TEST(RealLibrary, GlmDiffersInElasticBounceAndInOutExpo) {
  // Its bounces have other heights, and its InOutExpo does not pin its ends.
  const Verdict verdict = check("native:" + (program_directory() / "glm_port.so").string());
  EXPECT_EQ(verdict.status, 1) << verdict.output;
  const std::string wave = unit_amplitude + "period 0.307692, expected ";  // 4/13
  const auto turns_at = [](const std::string& points) {
    return StartsWith("another bounce: its parabolas turn at " + points);
  };
  EXPECT_THAT(verdict.diagnoses,
              UnorderedElementsAre(
                  Pair("InElastic", wave + "0.3"), Pair("OutElastic", wave + "0.3"),
                  Pair("InOutElastic", wave + "0.45"),
                  Pair("InBounce", turns_at("0.027 at t = 0.05, 0.09 at t = 0.186 and 0.3 at t = 0.455")),
                  Pair("OutBounce", turns_at("0.7 at t = 0.545, 0.91 at t = 0.814 and 0.973 at t = 0.95")),
                  Pair("InOutBounce", turns_at("0.15 at t = 0.273")),
                  Pair("InOutExpo", StartsWith("the special case at t = 0 and t = 1 is missing"))));
}

TEST(NativeRun, ACrashFailsItsOwnCurveOnly) {
  const Verdict verdict = check("native:" + (program_directory() / "unruly_port.so").string());
  EXPECT_EQ(verdict.status, 1) << verdict.output;
  EXPECT_THAT(curves_among(verdict.failed), UnorderedElementsAre("InSine", "OutSine"));
}

class TypeScriptPort : public testing::Test {
 protected:
  TypeScriptPort() {
    copy(source_path("tests/hosts/typescript"), scratch.path(), std::filesystem::copy_options::recursive);
  }

  Verdict run() const { return check("node:" + (scratch.path() / "port.ts").string() + "#curveFor"); }

  Verdict run_with(const std::string& file, const std::string& right, const std::string& wrong) const {
    std::string source = read_file(scratch.path() / file);
    scratch.write(file, source.replace(source.find(right), right.size(), wrong));
    Verdict verdict = run();
    EXPECT_EQ(verdict.status, 1) << verdict.output;
    EXPECT_THAT(curves_among(verdict.failed), testing::IsEmpty());
    return verdict;
  }

  Scratch scratch;
};

TEST_F(TypeScriptPort, Passes) { expect_pass(run()); }

TEST_F(TypeScriptPort, FailsIfItsLookupIgnoresCase) {
  const Verdict verdict = run_with(
      "easing/parse.ts", "  return Object.hasOwn(",
      "  name = Object.keys(ORDINALS).find((key) => key.toLowerCase() === name.toLowerCase()) ?? name;\n"
      "  return Object.hasOwn(");
  EXPECT_THAT(verdict.failed, Contains(StartsWith("dotween.named_curve")));
}

TEST_F(TypeScriptPort, FailsIfItsLookupFindsToString) {
  const Verdict verdict = run_with("port.ts", "return byOrdinal(parseEase",
                                   "return (CURVES as any)[text] ?? byOrdinal(parseEase");
  EXPECT_THAT(verdict.failed, Contains(StartsWith("dotween.named_curve")));
}

TEST_F(TypeScriptPort, FailsIfNoLoopsAreNotOne) {
  const Verdict verdict = run_with("port.ts", "loops === 0 ? 1 : ", "");
  EXPECT_THAT(verdict.failed, Contains(StartsWith("dotween.tween")));
}

void expect_example_passes(const std::string& target, const std::string& only = "*") {
  expect_pass(check(target, {"--waivers", few_curves(), "--only", only}));
}

std::string exec(const std::string& interpreter, const std::filesystem::path& file) {
  return "exec:" + interpreter + " " + shell_quote(file.string());
}

TEST(Example, Cpp) { expect_example_passes("native:" + (program_directory() / "curves.so").string()); }

/// A copy of an example in which a formula is replaced.
std::filesystem::path edited(const Scratch& scratch, const std::filesystem::path& example,
                             const std::string& right, const std::string& wrong) {
  std::string text = read_file(source_path(example));
  return scratch.write(example.filename().string(), text.replace(text.find(right), right.size(), wrong));
}

/// InQuad gives NaN, which must be judged as a value and not end the adapter.
void expect_nan_is_reported(const std::string& target) {
  const Verdict verdict = check(target, {"--only", "dotween.curve/InQuad"});
  EXPECT_EQ(verdict.status, 1);
  EXPECT_THAT(verdict.output, HasSubstr("always NaN"));
}

void expect_script_works(const std::string& interpreter, const std::string& example,
                         const std::string& in_quad, const std::string& nan) {
  expect_example_passes(exec(interpreter, source_path(example)));
  const Scratch scratch;
  expect_nan_is_reported(exec(interpreter, edited(scratch, example, in_quad, nan)));
}

TEST(Example, JavaScript) { expect_script_works("node", "examples/javascript/adapter.mjs", "t * t", "NaN"); }

TEST(Example, Python) { expect_script_works("python3", "examples/python/adapter.py", "t * t", "math.nan"); }

TEST(Example, Godot) {
  if (!find_program("godot3-server")) GTEST_SKIP() << "needs godot3-server on the PATH";
  // It starts a process for each request, so it is asked little.
  const std::string example = "examples/godot/adapter.gd";
  const std::string godot =
      "godot3-server --path " + shell_quote(source_path("examples/godot").string()) + " -s";
  for (const char* only : {"dotween.curve/*Quad", "dotween.curve/InExpo"})
    expect_example_passes(exec(godot, source_path(example)), only);
  const Scratch scratch;
  expect_nan_is_reported(exec(godot, edited(scratch, example, "ease(t, 2)", "NAN")));
}

TEST(Example, Rust) {
  if (!find_program("rustc")) GTEST_SKIP() << "needs rustc on the PATH";
  const Scratch scratch;
  const std::string library = (scratch.path() / "curves.so").string();
  const Finished build = run_command({{"rustc", "--edition", "2021", "--crate-type", "cdylib", "-O",
                                       source_path("examples/rust/curves.rs").string(), "-o", library}},
                                     std::chrono::minutes(5));
  ASSERT_EQ(build.status, 0) << build.errors;
  expect_example_passes("native:" + library);
}

TEST(Example, TweenRunner) {
  const Verdict verdict = check("node:" + source_path("examples/tween-runner/runner.mjs").string());
  expect_pass(verdict);
  EXPECT_THAT(verdict.output, HasSubstr("incremental-spike, fixed"));
}

using DotnetExample = NeedsDotnet;

TEST_F(DotnetExample, CSharp) {
  const Scratch scratch;
  const auto adapter = build_dotnet_project("examples/csharp/Adapter.csproj", scratch);
  expect_example_passes(exec("dotnet", adapter));
  // This angle overflows, and its sine is NaN.
  EXPECT_EQ(
      ask(*open_process({{"dotnet", adapter.string()}}, {}), "dotween.curve", R"({"ease":3,"t":[1e308]})"),
      answered(R"({"value":["nan"]})"));
}

TEST(MissingRuntime, IsStatusTwoWithTheRemedy) {
  const Scratch scratch;
  const std::string file = scratch.write("port", "").string();
  for (const auto& [kind, remedy] : {std::pair{"node:", "apt install nodejs"},
                                     {"csharp:", "conda-forge dotnet-sdk=9"},
                                     {"dotween:", "conda-forge dotnet-sdk=9"},
                                     {"editor:", "conda-forge dotnet-sdk=9"}}) {
    const std::string nowhere = scratch.path().string();
    const Finished run = run_command(
        {{program_path().string(), "run", kind + file}, {{"PATH", nowhere}, {"DOTNET_ROOT", nowhere}}},
        Seconds(60));
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.output + run.errors, HasSubstr(remedy));
  }
}

struct RealDll {
  const char* variable;
  const char* kind;
  const char* release;
};

class UsersDll : public NeedsDotnet, public testing::WithParamInterface<RealDll> {};

TEST_P(UsersDll, GivesTheShippedBits) {
  const auto [variable, kind, release] = GetParam();
  const char* path = std::getenv(variable);
  if (path == nullptr) GTEST_SKIP() << "set " << variable << " to the DLL";
  expect_pass(check(std::string(kind) + path, {"--release", release}));
  expect_pass(check(std::string(kind) + path, {"--release", release, "--exact"}));
}

INSTANTIATE_TEST_SUITE_P(Real, UsersDll,
                         testing::Values(RealDll{"EASECHECK_DOTWEEN", "dotween:", "1.80"},
                                         RealDll{"EASECHECK_EDITOR_1_62", "editor:", "1.62"},
                                         RealDll{"EASECHECK_EDITOR_1_70", "editor:", "1.70"},
                                         RealDll{"EASECHECK_EDITOR_1_80", "editor:", "1.80"}),
                         [](const auto& dll) { return dll.param.variable; });

}  // namespace
}  // namespace easecheck::test
