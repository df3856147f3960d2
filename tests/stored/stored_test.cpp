// What users stored opens in every later release. The program of commit d9507b5 wrote the files in
// first-release/, from port.mjs, and they must never change. Its vectors are cut to a few lines of each op.
#include <gmock/gmock.h>

#include "platform/files.hpp"
#include "platform/strings.hpp"
#include "support/targets.hpp"

namespace easecheck::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string stored(const std::string& name) { return source_path("tests/stored/first-release/" + name); }

const std::string out_quad = "dotween.curve/OutQuad";

TEST(FirstRelease, ItsVectorsAreJudgedAndCompared) {
  std::string all;
  for (const auto& file : std::filesystem::directory_iterator(stored("vectors"))) {
    if (file.path().extension() == ".jsonl") all += read_file(file.path());
  }
  const Scratch scratch;
  EXPECT_THAT(run_program({"run", scratch.write("all.jsonl", all)}).output,
              HasSubstr("PASS: 307 values in 28 cases"));
  const Finished compared =
      run_program({"vectors", "diff", stored("vectors"), source_path("vectors/golden")});
  EXPECT_EQ(compared.status, 1) << compared.errors;
  EXPECT_THAT(lines_of(compared.output), testing::Each(testing::EndsWith(" added")));
}

TEST(FirstRelease, ItsRecordingHasTheSameVerdict) {
  const Reported judged = run_reported({"run", stored("recording.jsonl")});
  EXPECT_THAT(judged.failed(), ElementsAre(out_quad));
  EXPECT_THAT(judged.output, HasSubstr("615 values in 16 cases"));
}

TEST(FirstRelease, ItsWaiversHoldAndKeepTheirReasonsWhenRewritten) {
  const Scratch scratch;
  const std::string file = scratch.write("waivers.json", read_file(stored("waivers.json")));
  const Json before = parse_json(read_file(file));
  for (const char* option : {"--waivers", "--write-waivers", "--waivers"}) {
    const Finished run = run_program({"run", stored("port.mjs"), "--only", out_quad, option, file});
    EXPECT_THAT(run.output, HasSubstr("PASS: 1 check waived")) << option << run.errors;
  }
  const Json after = parse_json(read_file(file));
  EXPECT_GT(after["format"], before["format"]);
  EXPECT_EQ(after["waivers"][0]["reason"], before["waivers"][0]["reason"]);
}

TEST(FirstRelease, ItsShardsMerge) {
  const Reported merged = run_reported({"merge", stored("shard-1.json"), stored("shard-2.json")});
  EXPECT_THAT(merged.failed(), ElementsAre(out_quad));
  EXPECT_THAT(merged.output, HasSubstr("1678 of 5034 values failed (t = 0.50000006 to 0.5001)"));
}

void expect_members_of(const Json& old, const Json& now, const std::string& path) {
  ASSERT_EQ(old.is_number(), now.is_number()) << path;
  if (!old.is_number()) {
    ASSERT_EQ(old.type(), now.type()) << path;
  }
  for (auto member = old.begin(); old.is_object() && member != old.end(); ++member) {
    const std::string place = path + '.' + member.key();
    ASSERT_TRUE(now.contains(member.key())) << place;
    expect_members_of(*member, now[member.key()], place);
  }
  if (old.is_array() && !old.empty() && !now.empty()) expect_members_of(old[0], now[0], path + "[0]");
}

TEST(FirstRelease, AReaderOfItsReportFindsEveryMemberInTodays) {
  const Json old = parse_json(read_file(stored("report.json")));
  const Reported now =
      run_reported({"run", stored("port.mjs"), "--only", out_quad, "--waivers", stored("waivers.json")});
  EXPECT_EQ(now.report["format"], old["format"]);
  expect_members_of(old, now.report, "report");
}

}  // namespace
}  // namespace easecheck::test
