#include <gmock/gmock.h>

#include "platform/files.hpp"
#include "support/targets.hpp"

namespace easecheck::test {
namespace {

using testing::HasSubstr;

class Waivers : public testing::Test {
 protected:
  /// A port whose InQuad and OutQuad give these at t = 0.5, where 0.25 and 0.75 are right.
  Reported run(double in_quad, double out_quad, const char* flag, std::vector<std::string> more = {}) const {
    std::string cases;
    for (const auto& [ease, value] : {std::pair(5, in_quad), std::pair(6, out_quad)}) {
      cases += to_text({{"op", "dotween.curve"},
                        {"in", {{"ease", ease}, {"t", {0.5}}}},
                        {"out", {{"value", {value}}}}}) +
               '\n';
    }
    more.insert(more.begin(), {"run", scratch_.write("port.jsonl", cases), flag, file_});
    return run_reported(more);
  }

  Json entries() const { return parse_json(read_file(file_))["waivers"]; }
  void write(const std::string& list) const {
    write_file(file_, "\xef\xbb\xbf{\"format\": 1,\r\n\r\n\"waivers\": [" + list + "]}");
  }

  Scratch scratch_;
  std::string file_ = scratch_.path() / "waivers.json";
  std::string in_quad_ =
      R"({"check": "dotween.curve/InQuad", "reason": "ours is softer", "bound": 0.06, "link": "x"})";
};

TEST_F(Waivers, HoldUpToTheirBound) {
  write(in_quad_);
  const Reported within = run(0.3, 0.75, "--waivers");
  EXPECT_EQ(within.status, 0) << within.errors;
  EXPECT_THAT(within.output, HasSubstr("1 check waived"));
  const Reported beyond = run(0.32, 0.75, "--waivers");
  EXPECT_EQ(beyond.status, 1);
  EXPECT_THAT(beyond.output, HasSubstr("outgrows its waiver's bound of 0.06"));
  EXPECT_THAT(run(0.3, 0.76, "--waivers").failed(), testing::ElementsAre("dotween.curve/OutQuad"));
}

TEST_F(Waivers, CoverTheLawsOfACurveUpToTwiceTheirBound) {
  // Its start is off by 0.01, which breaks law.ends. Only the laws are selected, so the bound is all that
  // counts.
  const std::string port =
      scratch_.write("port.mjs", "export const InQuad = (t) => (t === 0 ? 0.01 : t * t);");
  const auto failed = [&](const char* bound) {
    write(std::string(R"({"check": "dotween.curve/InQuad", "reason": "x", "bound": )") + bound + '}');
    return run_reported({"run", port, "--only", "law.ends/dotween.curve/InQuad", "--waivers", file_})
        .failed();
  };
  EXPECT_THAT(failed("0.006"), testing::IsEmpty());
  EXPECT_THAT(failed("0.004"), testing::ElementsAre("law.ends/dotween.curve/InQuad"));
}

TEST_F(Waivers, FailWhenStale) {
  write(in_quad_);
  EXPECT_THAT(run(0.25, 0.75, "--waivers").failed(), testing::ElementsAre("waiver/dotween.curve/InQuad"));
  EXPECT_EQ(run(0.25, 0.75, "--waivers", {"--only", "dotween.curve/OutQuad"}).status, 0);
  write(R"({"check": "dotween.curve/Typo", "reason": "x", "bound": "any"})");
  EXPECT_EQ(run(0.25, 0.75, "--waivers").status, 1);
}

TEST_F(Waivers, AreWrittenFromARunAndKeepTheirReasons) {
  write(in_quad_);
  EXPECT_EQ(run(0.4, 0.76, "--write-waivers").status, 0);
  Json first = entries()[0];
  EXPECT_EQ(first.erase("behaviour"), 1);
  EXPECT_EQ(
      first,
      parse_json(
          R"({"check": "dotween.curve/InQuad", "reason": "ours is softer", "bound": 0.16, "link": "x"})"));
  EXPECT_EQ(entries()[1]["check"], "dotween.curve/OutQuad");
  EXPECT_EQ(run(0.4, 0.76, "--waivers").status, 0);
  // A stale one goes, unless the run left its check out.
  run(0.25, 0.75, "--write-waivers", {"--only", "dotween.curve/OutQuad"});
  ASSERT_EQ(entries().size(), 1);
  EXPECT_EQ(entries()[0]["reason"], "ours is softer");
}

TEST_F(Waivers, OfASweepAreNotStaleForRun) {
  const std::string port = "exec:" + shell_quote(program_path().string()) + " serve";
  const auto curves = scratch_.write("curves", "curve Linear = 1\n  t / 2\n");
  const std::string check = "effekseer.curve/Linear";
  EXPECT_EQ(run_program({"sweep", port, "--extend", curves, "--only", check, "--from", "0.9999",
                         "--write-waivers", file_})
                .status,
            0);
  ASSERT_EQ(entries().size(), 1);
  EXPECT_EQ(run_program({"run", port, "--only", check, "--waivers", file_}).status, 0);
}

TEST_F(Waivers, ABadFileIsNamedAndNeverOverwritten) {
  write(R"({"check": "dotween.curve/InQuad", "reason": " ", "bound": 1})");
  const std::string before = read_file(file_);
  const Reported refused = run(0.3, 0.75, "--write-waivers");
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.errors, HasSubstr("waivers.json: waivers[0].reason: expected a reason"));
  EXPECT_EQ(read_file(file_), before);
}

TEST_F(Waivers, NeverCoverACrash) {
  write(R"({"check": "dotween.curve/InQuad", "reason": "x", "bound": "any"})");
  const auto crashed =
      scratch_.write("crash.jsonl", R"({"op":"dotween.curve","in":{"ease":5,"t":[0.5]},"crash":"it died"})");
  EXPECT_EQ(run_program({"run", crashed, "--waivers", file_}).status, 1);
}

}  // namespace
}  // namespace easecheck::test
