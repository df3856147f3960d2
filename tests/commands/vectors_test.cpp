#include <gmock/gmock.h>

#include "platform/files.hpp"
#include "support/targets.hpp"

namespace easecheck::test {
namespace {

using testing::HasSubstr;
namespace fs = std::filesystem;

fs::path golden() { return source_path("vectors/golden"); }

TEST(Golden, TheCommittedFilesAreWhatTheModelGenerates) {
  const Scratch scratch;
  ASSERT_EQ(run_program({"vectors", "generate", scratch.path(), "--threads", "1"}).status, 0);
  std::size_t size = 0;
  for (const auto& file : fs::directory_iterator(golden())) {
    const std::string text = read_file(file);
    EXPECT_TRUE(text == read_file(scratch.path() / file.path().filename())) << file;
    size += text.size();
  }
  EXPECT_LT(size, 10'000'000);
  const Finished check = run_program({"vectors", "check"});
  EXPECT_EQ(check.status, 0) << check.output;
}

TEST(Golden, TheyPassAsRecordingsOfEachRelease) {
  for (const char* release : {"1.62", "1.70", "1.80"}) {
    const Finished run =
        run_program({"run", "--exact", "--release", release, golden() / "effekseer.evaluate.jsonl",
                     golden() / "effekseer.export.jsonl", golden() / "effekseer.load.jsonl"});
    EXPECT_EQ(run.status, 0) << run.output << run.errors;
  }
}

TEST(Golden, CheckFindsAnyEditAndIgnoresLineEnds) {
  const Scratch scratch;
  fs::copy(golden(), scratch.path());
  const std::string name = "dotween.parse.jsonl";
  std::string text = read_file(golden() / name);
  scratch.write(name, "\xef\xbb\xbf" + std::string(text).insert(text.find('\n'), "\r\n\r"));
  EXPECT_EQ(run_program({"vectors", "check", scratch.path()}).status, 0);

  const std::string old = R"("out":{"ease":6,)";
  scratch.write(name, text.replace(text.find(old), old.size(), R"("out":{"ease":9,)"));
  const Finished edited = run_program({"vectors", "check", scratch.path()});
  EXPECT_EQ(edited.status, 1);
  EXPECT_THAT(edited.output,
              HasSubstr("dotween.parse/OutQuad: 1 case moved, by up to 3: ease went from 9 to 6"));

  scratch.write(name, text.substr(0, 50));
  EXPECT_THAT(run_program({"vectors", "check", scratch.path()}).errors,
              HasSubstr(name + ":1: not valid JSON"));
  fs::remove(scratch.path() / name);
  EXPECT_EQ(run_program({"vectors", "check", scratch.path()}).status, 1);
}

TEST(Golden, DiffSeesARenamedField) {
  const Scratch before;
  const Scratch after;
  const std::string name = "dotween.parse.jsonl";
  std::string text = read_file(golden() / name);
  before.write(name, text);
  for (std::size_t at = 0; (at = text.find("\"parsed\"", at)) != std::string::npos;) text[++at] = 'P';
  after.write(name, text);
  for (const Scratch* folder : {&before, &after})
    folder->write("manifest.json", read_file(golden() / "manifest.json"));
  EXPECT_EQ(run_program({"vectors", "diff", before.path(), after.path()}).status, 1);
}

TEST(Golden, DiffSaysWhichCurveMovedAndByHowMuch) {
  const Scratch scratch;
  const auto curves = scratch.write(
      "mine.curves", "curve EaseInQuadratic = 10\n  t^3\ncurve EaseInSine = 70\n  1 - cos(t*pi/2)\n");
  ASSERT_EQ(run_program({"vectors", "generate", scratch.path() / "new", "--extend", curves}).status, 0);
  const Finished diff = run_program({"vectors", "diff", golden(), scratch.path() / "new"});
  EXPECT_EQ(diff.status, 1);
  // t^2 - t^3 peaks at 4/27.
  EXPECT_THAT(diff.output, HasSubstr("effekseer.curve/EaseInQuadratic: 1 case moved, by up to 0.148"));
  EXPECT_THAT(diff.output, HasSubstr("effekseer.curve/EaseInSine: 1 case added"));
  EXPECT_THAT(diff.output, testing::Not(HasSubstr("dotween")));
  EXPECT_EQ(run_program({"vectors", "diff", golden(), golden()}).status, 0);
}

}  // namespace
}  // namespace easecheck::test
