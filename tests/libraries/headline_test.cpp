// A report leads with the worst error, and says nothing that is false.
#include "platform/files.hpp"
#include "verdicts/ports.hpp"

namespace easecheck::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

using Headline = Ports;

TEST_F(Headline, IsTheWorstErrorAndFailuresAreRankedByIt) {
  // The first case of InBounce has only its small error.
  const Reported result = run(table(R"(
    InQuad: (t) => t * t + 0.001,
    InBounce: (t) => right.InBounce(t) + (t === 0 ? 0.0005 : t > 0.51 && t < 0.52 ? 0.86 : 0))"));
  EXPECT_THAT(result.output, ContainsRegex("InBounce: [^\n]*off by 0.86\\).*InQuad: [^\n]*off by 0.001\\)"));
  EXPECT_THAT(result.output, HasSubstr("also      law.")) << "a law goes with its curve";
}

TEST_F(Headline, ThePageListsACauseThatFollowsAWorseFailureWithNone) {
  const std::string page = scratch_.path() / "report.html";
  run(table("InQuad: (t) => t * t + 0.001, InCubic: (t) => 9 * Math.sin(1e4 * t * t)"), {"--html", page});
  EXPECT_THAT(read_file(page), HasSubstr("<td>offset by 0.001</td>"));
}

TEST_F(Headline, ASteepCurveIsContinuousAndASmallJumpIsNot) {
  const auto status = [&](const std::string& curve) {
    return run(table("InOutQuad: " + curve), {"--only", "law.continuity"}).status;
  };
  EXPECT_EQ(status("(t) => Math.sqrt(t)"), 0);
  EXPECT_EQ(status("(t) => 0.5 + Math.cbrt(2 * t - 1) / 2"), 0);
  EXPECT_EQ(status("(t) => right.InOutQuad(t) + (t > 0.5 ? 5e-5 : 0)"), 1);
  EXPECT_EQ(status("(t) => (t === 0 ? 0 : Math.sqrt(t) + 0.01)"), 1);
}

}  // namespace
}  // namespace easecheck::test
