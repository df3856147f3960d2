// A cause as users meet it, in each report of the program.
#include <gmock/gmock.h>

#include "platform/files.hpp"
#include "support/targets.hpp"

namespace easecheck::test {
namespace {

TEST(Reports, ShowTheCauseAndTheSize) {
  using testing::HasSubstr;
  const Scratch scratch;
  const std::string junit = (scratch.path() / "report.xml").string();
  const std::string html = (scratch.path() / "report.html").string();
  const Reported run =
      run_reported({"run", source_path("tests/recordings/port-before-review.jsonl").string(), "--only",
                    "dotween.curve", "--only", "*/toString", "--junit", junit, "--html", html});
  const std::string cause = "amplitude 1, expected 1.70158";
  const std::string size = "862 pixels on a 1000-pixel move";

  EXPECT_THAT(run.output, HasSubstr("cause     " + cause));
  EXPECT_EQ(run.output.find(cause), run.output.rfind(cause)) << "checks with one cause are shown once";
  EXPECT_THAT(run.output, testing::AllOf(HasSubstr(size), HasSubstr("inherited member")));
  const Json& failures = run.report["failures"];
  const auto elastic = std::find_if(failures.begin(), failures.end(), [](const Json& failure) {
    return failure["check"] == "dotween.curve/InElastic";
  });
  ASSERT_NE(elastic, failures.end());
  EXPECT_EQ((*elastic)["diagnosis"], cause);
  EXPECT_THAT((*elastic)["difference"].get<std::string>(), HasSubstr(size));
  EXPECT_THAT(read_file(junit), testing::AllOf(HasSubstr("<failure message=\"" + cause), HasSubstr(size)));
  EXPECT_THAT(read_file(html), testing::AllOf(HasSubstr("<td>" + cause + "</td>"), HasSubstr(size)));
}

}  // namespace
}  // namespace easecheck::test
