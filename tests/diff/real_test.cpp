// The player on real runtimes, which CI does not have.
#include <gmock/gmock.h>

#include <cstdlib>

#include "support/targets.hpp"

namespace easecheck::test {
namespace {

TEST(RealRuntimes, DifferFromEachOtherButNotFromThemselves) {
  const char* before = std::getenv("EASECHECK_RUNTIME_1_70");
  const char* after = std::getenv("EASECHECK_RUNTIME_1_80");
  const std::filesystem::path effects = source_path("../shared/effects");
  if (before == nullptr || after == nullptr)
    GTEST_SKIP() << "EASECHECK_RUNTIME_1_70 and _1_80 name no built libraries";
  if (!exists(effects)) GTEST_SKIP() << "there are no sample effects";
  const auto diff = [&](const std::string& one, const std::string& other, const char* option) {
    return run_reported({"diff", "runtime:" + one, "runtime:" + other, option,
                         (effects / "Light.efkefc").string(), (effects / "Simple_Track1.efkefc").string()});
  };
  EXPECT_EQ(diff(after, after, "--exact").status, 0);
  const Reported upgrade = diff(before, after, "--step=1");
  EXPECT_EQ(upgrade.status, 1);
  EXPECT_THAT(upgrade.output, testing::AllOf(testing::StartsWith("1 of 2"),
                                             testing::ContainsRegex("Light.efkefc\n  node .* position")));
}

}  // namespace
}  // namespace easecheck::test
