// `easecheck sweep` and `easecheck merge`, as users start them.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "platform/files.hpp"
#include "reference/curve_readings.hpp"
#include "robustness/shell.hpp"
#include "support/targets.hpp"

namespace easecheck::test {
namespace {

using testing::HasSubstr;

constexpr std::uint64_t all_times = 1'065'353'217;

std::string planted_target() { return "native:" + (program_directory() / "planted_port.so").string(); }

/// Plants a fault in the native port, for as long as it lives.
struct Planted {
  Planted(const char* fault, float t) {
    setenv("PLANTED", fault, 1);
    setenv("PLANTED_AT", std::to_string(bits_of(t)).c_str(), 1);
  }
  ~Planted() { unsetenv("PLANTED"); }
  Planted(const Planted&) = delete;
  Planted& operator=(const Planted&) = delete;
};

/// From `reach` floats below `t` to as many above, within [0, 1].
Reported sweep_near(const std::string& target, float t, std::uint32_t reach,
                    std::vector<std::string> options = {}) {
  options.insert(
      options.begin(),
      {"sweep", target, "--from", fmt::format("{}", time_at(bits_of(t) - std::min(bits_of(t), reach))),
       "--to", fmt::format("{}", std::min(time_at(bits_of(t) + reach), 1.F)), "--waivers", few_curves()});
  return run_reported(options);
}

Json curve_of(const Reported& run, const std::string& name) {
  for (const Json& curve : run.report.at("sweep").at("curves")) {
    if (curve.at("check") == name) return curve;
  }
  return {};
}

void expect_only_failure(const Reported& run, float t, const std::string& name = "dotween.curve/InQuad") {
  ASSERT_EQ(run.status, 1) << run.output << run.errors;
  EXPECT_EQ(run.failed(), std::set{name});
  EXPECT_EQ(run.report["values_failed"], 1);
  EXPECT_EQ(run.report["failures"][0]["in"]["t"], Json::array({t}));
  EXPECT_EQ(curve_of(run, name)["failing"], Json::array({{{"from", t}, {"to", t}, {"values", 1}}}));
}

TEST(Sweep, ChecksEveryTimeOfTheReference) {
  for (const char* mode : {"--strict", "--exact"}) {
    const Reported run = run_reported({"sweep", "reference", "--only", "effekseer.curve/EaseOutBack", mode});
    EXPECT_EQ(run.status, 0) << run.output << run.errors;
    EXPECT_EQ(run.report["values_checked"], all_times);
    EXPECT_THAT(curve_of(run, "effekseer.curve/EaseOutBack")["worst"]["error"].get<double>(),
                testing::AllOf(testing::Gt(1e-7), testing::Lt(1e-6)));
  }
}

TEST(Sweep, CoversEveryTableTheCubicsAndAnExtension) {
  const Scratch scratch;
  const std::string own = scratch.write("my.curves", "curve Smooth = 70\n t * t * (3 - 2 * t)\n").string();
  const Reported run = sweep_near("reference", 0.5F, 1000, {"--extend", own});
  EXPECT_EQ(run.status, 0) << run.output << run.errors;
  EXPECT_EQ(run.report["values_checked"], (19 + 49 + 37 + 31 + 49 + 1) * 2001);
  EXPECT_THAT(run.output, HasSubstr("effekseer.curve/Smooth"));
}

TEST(Sweep, FindsOneWrongFloatAmongAll) {
  const Planted planted("offset", 1.2345678e-21F);
  const Reported run = run_reported({"sweep", planted_target(), "--only", "dotween.curve/InQuad"});
  expect_only_failure(run, 1.2345678e-21F);
  EXPECT_EQ(run.report["values_checked"], all_times);
  EXPECT_THAT(run.output, HasSubstr("--only dotween.curve/InQuad --from 1.2345678e-21 --to 1.2345678e-21"));
}

TEST(Sweep, NamesTheTimeOfEachKindOfFault) {
  for (const char* fault : {"nan", "unwritten", "crash", "refusal"}) {
    for (const float t : {1e-40F, 0.7F}) {
      SCOPED_TRACE(fault);
      const Planted planted(fault, t);
      const Reported run = sweep_near(planted_target(), t, 50'000);
      expect_only_failure(run, t);
      EXPECT_EQ(curve_of(run, "dotween.curve/Linear")["values_checked"], 100'001);
    }
  }
}

TEST(Sweep, ExactSeesOneUlp) {
  const Planted planted("ulp", 0.3F);
  EXPECT_EQ(sweep_near(planted_target(), 0.3F, 5000).status, 0);
  expect_only_failure(sweep_near(planted_target(), 0.3F, 5000, {"--exact"}), 0.3F);
}

TEST(Sweep, AHangFailsAndAHoleDoesNotPass) {
  {
    const Planted planted("hang", 0.3F);
    const Reported run = sweep_near(planted_target(), 0.3F, 5000, {"--timeout", "1"});
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.output, HasSubstr("gave no answer"));
  }
  const Planted planted("hole", 0.3F);
  const Reported run = sweep_near(planted_target(), 0.3F, 5000);
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.errors, HasSubstr("not all was checked"));
}

TEST(Sweep, GivesTheRangeOfAWrongCurve) {
  const Scratch scratch;
  const std::string changed =
      scratch.write("my.curves", "curve Linear = 1\n t if t < 0.75\n t + 0.001 otherwise\n").string();
  const Reported run =
      run_reported({"sweep", "native:" + (program_directory() / "curves.so").string(), "--only",
                    "effekseer.curve/Linear", "--extend", changed, "--from", "0.25"});
  ASSERT_EQ(run.status, 1) << run.output << run.errors;
  const Json failing = curve_of(run, "effekseer.curve/Linear")["failing"];
  ASSERT_EQ(failing.size(), 1);
  EXPECT_NEAR(failing[0]["from"].get<double>(), 0.75, 2e-7);
  EXPECT_EQ(failing[0]["to"], 1);
  EXPECT_EQ(failing[0]["values"], run.report["values_failed"]);
}

TEST(Sweep, WorksThroughThePlainProtocolAndAnAdaptersOwnBulk) {
  for (const char* example : {"examples/python/adapter.py", "examples/python/bulk_adapter.py"}) {
    const Scratch scratch;
    std::string code = read_file(source_path(example));
    const std::string right = "exec:python3 " + shell_quote(source_path(example).string());
    EXPECT_EQ(sweep_near(right, 0.5F, 20'000, {"--only", "*/InQuad"}).report["values_checked"], 40'001);
    code.replace(code.find("t * t"), 5, "t * t + (t == 0.5) / 1e6");
    expect_only_failure(sweep_near("exec:python3 " + shell_quote(scratch.write("port.py", code).string()),
                                   0.5F, 20'000, {"--only", "*/InQuad"}),
                        0.5F);
  }
}

TEST(Sweep, ValuesThatAnAdapterDidNotWriteCannotPass) {
  const Scratch scratch;
  std::string code = read_file(source_path("examples/python/bulk_adapter.py"));
  code.replace(code.find(".tofile(file)"), 13, "");
  EXPECT_EQ(
      sweep_near("exec:python3 " + shell_quote(scratch.write("port.py", code).string()), 0, 5000).status, 1);
}

TEST(Sweep, AnAdapterThatCannotReachTheFileIsNotBlamed) {
  const Scratch scratch;
  std::string code = read_file(source_path("examples/python/bulk_adapter.py"));
  code.insert(code.find("        bits = "), "        return {'error': 'no such file'}\n");
  const Reported run =
      sweep_near("exec:python3 " + shell_quote(scratch.write("port.py", code).string()), 0, 5000);
  EXPECT_EQ(run.status, 0) << run.output << run.errors;
  EXPECT_EQ(run.report["values_checked"], 5001);
}

TEST(Sweep, AnAdapterThatAlwaysCrashesFails) {
  const std::string target =
      R"(exec:read -r line; echo '{"out":{"ops":["dotween.curve"]}}'; read -r line; exit 3)";
  EXPECT_EQ(run_program({"sweep", target}).status, 1);
}

TEST(Sweep, NamesTheCauseOfAWrongConstant) {
  const Scratch scratch;
  const auto port = scratch.write("port.mjs", "export const inBack = (t) => t * t * (2.7 * t - 1.7);");
  const Reported run = sweep_near("node:" + port.string(), 0.5F, 5000);
  EXPECT_EQ(run.report["values_failed"], 10'001);
  EXPECT_THAT(run.report["failures"][0].value("diagnosis", ""), HasSubstr("1.7"));
}

TEST(Sweep, JudgesJavaScriptsOwnBinary64Values) {
  const Scratch scratch;
  const auto port = [&](const std::string& body) {
    return "node:" +
           scratch
               .write("port.mjs",
                      "export const linear = (t) => t, outQuad = async (t) => t * (2 - t), inQuad = (t) => " +
                          body)
               .string();
  };
  expect_only_failure(sweep_near(port("t === 0.5 ? 0.250001 : t * t"), 0.5F, 100'000), 0.5F);
  // Rounded to binary32 on the way, this would have the right bits.
  expect_only_failure(sweep_near(port("Math.fround(t * t) + (t === 0.5 ? 1e-12 : 0)"), 0.5F, 100'000,
                                 {"--exact", "--only", "*/InQuad"}),
                      0.5F);
}

TEST(Sweep, RunsShadersOnTheDevice) {
  if (!exists(program_directory() / "easecheck-shader")) GTEST_SKIP() << "built without Vulkan";
  const Scratch scratch;
  const auto shader =
      scratch.write("quad.glsl", "float easeInQuad(float t) { return t == 0.5 ? 0.25001 : t * t; }\n");
  const Reported run = sweep_near("shader:" + shader.string(), 0.5F, 300'000);
  expect_only_failure(run, 0.5F, run.failed().empty() ? "" : *run.failed().begin());
  const Reported cubics =
      sweep_near("shader:" + source_path("examples/shaders/particles_update.comp").string(), 1, 20'000);
  EXPECT_EQ(cubics.status, 0) << cubics.output << cubics.errors;
  EXPECT_EQ(cubics.report["values_checked"], 49 * 20'001);
}

void expect_real_curves(const std::string& kind, const char* variable, int curves) {
  const char* path = std::getenv(variable);
  if (path == nullptr) GTEST_SKIP() << "set " << variable << " to run this";
  for (const float t : {0.F, 0.5F, 1.F}) {
    const Reported run = sweep_near(kind + path, t, 20'000, {"--exact"});
    EXPECT_EQ(run.status, 0) << run.output << run.errors;
    EXPECT_EQ(run.report["values_checked"], curves * (t == 0.5F ? 40'001 : 20'001));
  }
}

TEST(Sweep, TheRealRuntimeHasTheBits) { expect_real_curves("runtime:", "EASECHECK_RUNTIME_1_80", 19 + 49); }
TEST(Sweep, RealDotweenHasTheBits) { expect_real_curves("dotween:", "EASECHECK_DOTWEEN", 37); }

TEST(Sweep, AnInterruptedSweepSaysWhatItCoveredAndDoesNotPass) {
  const Scratch scratch;
  // The adapter sends the signal, so it comes in the middle of a sweep however slow the machine is.
  std::string code = read_file(source_path("examples/python/bulk_adapter.py"));
  code.insert(code.find("        bits = "),
              "        if given['first'] == 0x3f001000:\n            import os; os.kill(os.getppid(), 15)\n");
  scratch.write("port.py", code);
  const Finished run = run_shell(
      scratch,
      "easecheck sweep 'exec:exec python3 port.py' --threads 1 --json part.json; easecheck merge part.json");
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.output, testing::AllOf(HasSubstr("covered only t = 0.5 to 0.50"), HasSubstr("ERROR")));
  EXPECT_THAT(run.errors, HasSubstr("this shard did not finish: interrupted after"));
  EXPECT_EQ(parse_json(read_file(scratch.path() / "part.json"))["verdict"], "error");
}

TEST(Sweep, RefusesWhatWouldCheckNothing) {
  const std::pair<std::vector<std::string>, const char*> refusals[] = {
      {{"reference", "--from", "0.5", "--to", "0.25"}, "--from must not be above --to"},
      {{"reference", "--to", "1.5"}, "--to: expected a time from 0 to 1"},
      {{"reference", "--from", "nan"}, "--from: expected a time from 0 to 1"},
      {{"reference", "--only", "effekseer.load"}, "matches no curve"},
      {{planted_target(), "--only", "dotween.curve/OutBack"}, "nothing was checked"},
      {{"recording:any.jsonl"}, "a recording cannot answer"}};
  for (auto [arguments, message] : refusals) {
    arguments.insert(arguments.begin(), "sweep");
    const Finished run = run_program(arguments);
    EXPECT_EQ(run.status, 2) << message;
    EXPECT_THAT(run.errors, HasSubstr(message));
  }
}

TEST(Merge, JoinsShardsIntoTheWholeAndRefusesAnythingLess) {
  const Scratch scratch;
  const Planted planted("offset", 0.2501F);
  const auto shard = [&](const std::string& name, const std::string& part, const std::string& to = "0.26") {
    std::string path = (scratch.path() / name).string();
    run_program({"sweep", planted_target(), "--from", "0.24", "--to", to, "--shard", part, "--json", path});
    return path;
  };
  const std::string a = shard("a", "1/3");
  const std::string b = shard("b", "2/3");
  const std::string c = shard("c", "3/3");
  const Reported whole = run_reported({"sweep", planted_target(), "--from", "0.24", "--to", "0.26"});
  const Reported merged = run_reported({"merge", c, a, b});
  expect_only_failure(merged, 0.2501F);
  for (const char* key : {"values_checked", "failures", "sweep"})
    EXPECT_EQ(merged.report[key], whole.report[key]);

  const std::pair<std::vector<std::string>, const char*> refusals[] = {
      {{"merge", a, c}, "missing: 2"},
      {{"merge", a, b, b}, "are both shard 2"},
      {{"merge", a, b, shard("d", "3/3", "0.27")}, "they differ in to"},
      {{"merge", a, b, shard("e", "3/4")}, "they differ in number of shards"},
      {{"merge", scratch.write("f", "{}").string()}, "holds no sweep"}};
  for (const auto& [arguments, message] : refusals) {
    const Finished run = run_program(arguments);
    EXPECT_EQ(run.status, 2) << message;
    EXPECT_THAT(run.errors, HasSubstr(message));
  }
}

}  // namespace
}  // namespace easecheck::test
