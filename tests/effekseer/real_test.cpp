// Whole runs on the Effekseer builds that the environment names.
#include <gmock/gmock.h>

#include <cstdlib>

#include "support/support.hpp"

namespace easecheck::test {
namespace {

using testing::HasSubstr;

/// The parameter is a release, as its variables spell it.
class BuiltEffekseer : public testing::TestWithParam<std::string> {
 protected:
  void SetUp() override {
    const std::string variable = "EASECHECK_RUNTIME_" + GetParam();
    const char* library = std::getenv(variable.c_str());
    if (library == nullptr) GTEST_SKIP() << "set " << variable << " to LIBRARY#HEADERS";
    runtime = std::string("runtime:") + library;
  }

  static std::string release() { return std::string(GetParam()).replace(1, 1, "."); }

  std::string runtime;
};

TEST_P(BuiltEffekseer, PassesWithItsDefectsListed) {
  const Finished run = run_program({"run", runtime, "--release", release()});
  EXPECT_EQ(run.status, 0) << run.output << run.errors;
  for (const char* id :
       {"middle-not-magnified", "middle-not-mirrored", "middle-never-set", "equations-ignored"})
    EXPECT_THAT(run.output, HasSubstr(id));
}

TEST_P(BuiltEffekseer, HasTheBitsOfItsFCurves) {
  const Finished run = run_program({"run", runtime, "--release", release(), "--exact", "--seed", "2",
                                    "--only", "effekseer.fcurve", "--only", "effekseer.keyed"});
  EXPECT_EQ(run.status, 0) << run.output << run.errors;
  EXPECT_THAT(run.output,
              HasSubstr(release() == "1.80" ? "fcurve-last-segment" : "fcurve-last-segment, present"));
}

TEST_P(BuiltEffekseer, FailsAsAnotherRelease) {
  const Finished run = run_program({"run", runtime, "--release", release() == "1.70" ? "1.62" : "1.70"});
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.output, HasSubstr("add --release " + release()));
}

TEST_P(BuiltEffekseer, PlaysWhatItsEditorExports) {
  const std::string variable = "EASECHECK_EDITOR_" + GetParam();
  const char* dll = std::getenv(variable.c_str());
  if (dll == nullptr) GTEST_SKIP() << "set " << variable << " to the DLL";
  const std::string editor = std::string("editor:") + dll;
  for (const char* seed : {"1", "2", "3"}) {
    const Finished run =
        run_program({"run", editor, runtime, "--release", release(), "--only", "pipeline", "--seed", seed});
    EXPECT_EQ(run.status, 0) << run.output << run.errors;
    EXPECT_THAT(run.output, HasSubstr("exporter " + editor + ", then runtime " + runtime));
  }
}

INSTANTIATE_TEST_SUITE_P(Real, BuiltEffekseer, testing::Values("1_62", "1_70", "1_80"),
                         [](const auto& release) { return release.param; });

}  // namespace
}  // namespace easecheck::test
