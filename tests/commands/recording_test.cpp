#include <gmock/gmock.h>

#include "platform/files.hpp"
#include "support/targets.hpp"

namespace easecheck::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const std::string good_case = R"({"op":"dotween.curve","in":{"ease":6,"t":[0.5]},"out":{"value":[0.75]}})";

Reported run_on(const std::string& content, std::vector<std::string> options = {}) {
  const Scratch scratch;
  options.insert(options.begin(), {"run", scratch.write("my Cases.JSONL", content).string()});
  return run_reported(options);
}

TEST(Recordings, TheRealImplementationsPassAndAreCalledRecordings) {
  const Reported run = run_reported({"run"});
  EXPECT_EQ(run.status, 0) << run.output << run.errors;
  EXPECT_THAT(run.output, HasSubstr("a recording, not a live run"));
  EXPECT_GT(run.report["values_checked"], 60000);
  EXPECT_THAT(run.report["defects"].get<std::vector<std::string>>(),
              testing::Contains("middle-not-magnified"));
}

TEST(Recordings, TheModelHasTheBitsOfTheRealImplementations) {
  for (const auto& [file, unspecified] :
       {std::pair("effekseer-runtime", 0), {"effekseer-editor", 0}, {"dotween", 5}}) {
    const Reported run =
        run_reported({"run", "--exact",
                      "recording:" + source_path("vectors/recordings").string() + '/' + file + ".jsonl"});
    EXPECT_EQ(run.status, 0) << run.output << run.errors;
    EXPECT_EQ(run.report["unspecified"], unspecified);
  }
}

TEST(Recordings, AFaultyPortIsCaughtWhereItIsWrong) {
  const Reported before = run_reported({"run", source_path("tests/recordings/port-before-review.jsonl")});
  EXPECT_EQ(before.status, 1);
  EXPECT_THAT(before.failed("dotween.curve/"),
              ElementsAre("InElastic", "InOutElastic", "OutElastic", "Unset"));
  const Reported after = run_reported({"run", source_path("tests/recordings/port-after-review.jsonl")});
  EXPECT_THAT(after.failed(), IsEmpty());
  EXPECT_EQ(after.status, 0);
}

TEST(Recordings, AFailureHasItsWitnessAndAReplayThatWorks) {
  const Scratch scratch;
  const auto file = scratch.write(
      "it's wrong.jsonl",
      good_case + '\n' + R"({"op":"dotween.curve","in":{"ease":5,"t":[0,0.5]},"out":{"value":[0,0.3]}})");
  const Json failure = run_reported({"run", file}).report["failures"].at(0);
  EXPECT_EQ(failure["line"], 2);
  EXPECT_EQ(failure["in"], parse_json(R"({"ease":5,"t":[0.5]})"));
  EXPECT_EQ(failure["expected"]["value"][0], 0.25);
  EXPECT_EQ(failure["actual"]["value"][0], 0.3);
  const std::string folder = shell_quote(program_path().parent_path().string());
  const Finished replay =
      run_command(shell_command("PATH=" + folder + " " + failure["replay"].get<std::string>()), Seconds(60));
  EXPECT_EQ(replay.status, 1);
  EXPECT_THAT(replay.output, HasSubstr("in 1 case"));
}

TEST(Recordings, EachHelloSetsTheArithmeticOfTheCasesAfterIt) {
  const auto hello = [](const std::string& arithmetic) {
    return R"({"op":"hello","in":{"protocol":1},"out":{"ops":["dotween.curve"],"arithmetic":")" + arithmetic +
           "\"}}\n";
  };
  // OutSine, off by 2e-5, which Vulkan's sine may be.
  const std::string rough = R"({"op":"dotween.curve","in":{"ease":3,"t":[0.5]},"out":{"value":[0.707127]}})";
  EXPECT_EQ(run_on(hello("vulkan") + hello("ieee") + rough).status, 1);
  EXPECT_EQ(run_on(hello("ieee") + hello("vulkan") + rough).status, 0);
}

TEST(Recordings, EverydayVariantsReadAlike) {
  const std::string variants[] = {"\xef\xbb\xbf" + good_case + "\r\n\r\n" + good_case + "\r\n",
                                  "\xef\xbb\xbf\n  \n" + good_case + "\n" + good_case};
  for (const std::string& content : variants) {
    const Reported run = run_on(content);
    EXPECT_EQ(run.status, 0) << run.errors;
    EXPECT_EQ(run.report["values_checked"], 2);
  }
}

TEST(Recordings, BadInputNamesTheFileLineAndField) {
  const std::pair<std::string, std::string> faults[] = {
      {good_case.substr(0, 40), "not valid JSON"},
      {R"({"op":"dotween.curv","in":{},"out":{}})", R"(op: "dotween.curv" is unknown)"},
      {R"({"op":"dotween.curve","in":{"t":[0]},"out":{"value":[0]}})", "in.ease: missing"},
      {R"({"op":"dotween.curve","in":{"ease":1,"t":[0,"x"]},"out":{"value":[0,0]}})",
       "in.t[1]: expected a number"},
      {R"({"op":"dotween.curve","in":{"ease":1,"t":[0,1]},"out":{"value":[0]}})",
       "out.value: expected an array of 2"},
      {R"({"op":"dotween.curve","in":{"ease":1,"t":[0]},"out":{}})", "out.value is missing"},
      {R"({"op":"dotween.curve","in":{"ease":1,"t":[0]}})", "out: missing"},
      {R"({"op":"effekseer.load","in":{"site":"scale","version":1,"bytes":"abc"},"out":{}})",
       "in.bytes: expected pairs"},
      {R"({"op":"effekseer.legacy","in":{"kind":"random_color","range":{"mode":0,"min":[0,0,0,0],"max":[1,1,1,1]},"draws":[0]},"out":{}})",
       "in.draws"},
      {"[1]", "expected an object"},
      {std::string(100000, '['), "nested deeper"}};
  for (const auto& [line, message] : faults) {
    const Reported run = run_on(std::string(good_case).append("\n\n").append(line));
    EXPECT_EQ(run.status, 2) << line;
    EXPECT_EQ(run.report["verdict"], "error");
    EXPECT_THAT(run.errors, HasSubstr("my Cases.JSONL:3: " + message));
  }
}

TEST(Recordings, CheckingNothingIsAnError) {
  EXPECT_THAT(run_on("\n").errors, HasSubstr("has no cases"));
  EXPECT_THAT(run_on(std::string("\xff\xfe{\0", 4)).errors, HasSubstr("UTF-16"));
  EXPECT_EQ(run_on(R"({"op":"dotween.curve","in":{"ease":37,"t":[0]},"error":"null"})").status, 2);
  EXPECT_EQ(run_on(R"({"op":"dotween.curve","in":{"ease":6,"t":[]},"out":{"value":[]}})").status, 2);
  const Reported filtered =
      run_on(good_case, {"--only", "dotween.*/OutQuad", "--only", "dotween.curve/Typo"});
  EXPECT_EQ(filtered.status, 2);
  EXPECT_THAT(filtered.errors, HasSubstr(R"("dotween.curve/Typo" matches no check)"));
}

TEST(Recordings, ALiveRunCanBeSavedAndJudgedAgain) {
  const Scratch scratch;
  const std::string file = scratch.path() / "saved.jsonl";
  const Reported live = run_reported({"run", "reference", "--only", "dotween.tween", "--record", file});
  const Reported saved = run_reported({"run", "--exact", file});
  EXPECT_EQ(saved.status, 0) << saved.errors;
  EXPECT_EQ(saved.report["defects"], live.report["defects"]);
  EXPECT_EQ(saved.report["targets"][0]["name"], live.report["targets"][0]["name"]);
  // A run that could not be made leaves the file alone.
  const std::string before = read_file(file);
  EXPECT_EQ(run_program({"run", "exec:false", "--record", file}).status, 2);
  EXPECT_EQ(run_program({"run", "reference", "--only", "typo", "--record", file}).status, 2);
  EXPECT_EQ(read_file(file), before);
}

}  // namespace
}  // namespace easecheck::test
