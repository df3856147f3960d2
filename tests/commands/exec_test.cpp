#include <gmock/gmock.h>

#include <csignal>
#include <thread>

#include "platform/files.hpp"
#include "support/targets.hpp"

namespace easecheck::test {
namespace {

using testing::HasSubstr;

std::string served() { return "exec:" + shell_quote(program_path().string()) + " serve"; }

/// A shell adapter that greets and then does `script`.
Reported run_script(const std::string& script) {
  const std::string hello = R"(read line; echo '{"out":{"name":"sh","ops":["dotween.curve"]}}'; read line; )";
  return run_reported({"run", "exec:" + hello + script, "--only", "dotween.curve/Linear", "--timeout", "1"});
}

bool ends_soon(int process) {
  for (int i = 0; i < 200; ++i) {
    const Finished state =
        run_command(shell_command("cat /proc/" + std::to_string(process) + "/stat"), Seconds(10));
    if (state.status != 0 || state.output.find(") Z ") != std::string::npos) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(25));
  }
  return false;
}

TEST(Exec, ServeIsTheReferenceToTheBit) {
  const Reported run = run_reported({"run", "--exact", served()});
  EXPECT_EQ(run.status, 0) << run.output << run.errors;
  EXPECT_EQ(run.report["values_checked"],
            run_reported({"run", "--exact", "reference"}).report["values_checked"]);
}

TEST(Exec, ServeAnswersEveryLineAndGoesOn) {
  const Finished run = run_command(
      {{program_path(), "serve"}}, Seconds(60),
      "rubbish\n\n{\"op\":\"x\",\"in\":{}}\r\n{\"op\":\"dotween.curve\",\"in\":{\"ease\":6,\"t\":[0.5]}}");
  EXPECT_THAT(run.output, testing::StartsWith(R"({"error":"not valid JSON)"));
  EXPECT_THAT(run.output, testing::EndsWith("{\"unsupported\":true}\n{\"out\":{\"value\":[0.75]}}\n"));
}

TEST(Exec, ShardsShareTheChecksOut) {
  std::uint64_t values = 0;
  for (const char* shard : {"1/3", "2/3", "3/3"}) {
    values += run_reported({"run", "reference", "--only", "dotween.curve", "--shard", shard})
                  .report["values_checked"]
                  .get<int>();
  }
  EXPECT_EQ(values, run_reported({"run", "reference", "--only", "dotween.curve"}).report["values_checked"]);
}

TEST(Exec, ADeathIsAFailureWithTheCaseAndStandardError) {
  const Reported run = run_script("echo my last words >&2; kill -SEGV $$");
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.output, HasSubstr("my last words"));
  EXPECT_EQ(run.report["failures"][0]["in"]["ease"], 1);
}

TEST(Exec, RubbishAndFloodsAreFailures) {
  const std::pair<const char*, const char*> faults[] = {
      {"echo starting up", "not a reply: starting up"},
      {R"(echo '{"out":{"value":[0]}}')", "out.value: expected an array of"},
      {"exec cat /dev/zero", "a line of over 16 MiB"}};
  for (const auto& [script, message] : faults) {
    const Reported run = run_script(script);
    EXPECT_EQ(run.status, 1) << script;
    EXPECT_THAT(to_text(run.report["failures"]), HasSubstr(message));
  }
}

TEST(Exec, AHangEndsAndLeavesNoProcess) {
  const Scratch scratch;
  const auto file = scratch.path() / "pid";
  const Reported run = run_script("sleep 600 & echo $! >" + shell_quote(file.string()) + "; wait");
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.output, HasSubstr("no answer within 1 s"));
  EXPECT_TRUE(ends_soon(std::stoi(read_file(file))));
}

TEST(Exec, AnInterruptLeavesNoProcessAndNoHalfReport) {
  const Scratch scratch;
  const auto file = scratch.path() / "pid";
  const auto report = scratch.write("out/report.json", "the last good one");
  const Finished run = run_program(
      {"run", "exec:sleep 600 & echo $! >" + shell_quote(file.string()) + "; kill -TERM $PPID; wait",
       "--json", report});
  EXPECT_EQ(run.status, 128 + SIGTERM);
  EXPECT_TRUE(ends_soon(std::stoi(read_file(file))));
  EXPECT_EQ(read_file(report), "the last good one");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(report.parent_path()), {}), 1);
}

TEST(Exec, AnAdapterThatDoesNotStartOrDoesNothingIsAnError) {
  const Reported dead = run_reported({"run", "exec:echo no such module >&2"});
  EXPECT_EQ(dead.status, 2);
  EXPECT_THAT(dead.errors, HasSubstr("no such module"));
  const std::string idle = R"(exec:read line; echo '{"out":{"ops":["mine"]}}'; cat >/dev/null)";
  EXPECT_EQ(run_program({"run", idle}).status, 2);
  EXPECT_EQ(run_program({"run", "reference", idle}).status, 2);
  EXPECT_EQ(run_script(R"(while echo '{"unsupported":true}'; do read line || exit; done)").status, 2);
}

TEST(Usage, BadOptionsGiveStatus2) {
  const std::vector<std::string> misuses[] = {{},
                                              {"frobnicate"},
                                              {"run", "--release", "1.9"},
                                              {"run", "--shard", "3/2"},
                                              {"run", "--seed", "-1"},
                                              {"run", "nothing.txt"},
                                              {"run", "recording:none.jsonl"},
                                              {"list", "things"},
                                              {"eval", "Linear", "0.5"},
                                              {"eval", "OutQuad", "half"},
                                              {"vectors"}};
  for (const auto& arguments : misuses) {
    const Finished run = run_program(arguments);
    EXPECT_EQ(run.status, 2) << testing::PrintToString(arguments);
    EXPECT_NE(run.errors, "");
  }
}

TEST(Usage, AFullDiskIsNeverStatus0) {
  const std::string run = shell_quote(program_path().string()) + " run reference --only dotween.parse";
  EXPECT_EQ(run_command(shell_command(run + " >/dev/full"), Seconds(60)).status, 2);
  EXPECT_EQ(run_command(shell_command(run + " --json /dev/full"), Seconds(60)).status, 2);
}

TEST(Usage, EvalAndListAnswer) {
  EXPECT_THAT(run_program({"eval", "OutQuad", "0.5"}).output, HasSubstr("3f400000"));
  EXPECT_THAT(run_program({"eval", "EaseInQuadratic", "-0.5"}).output, HasSubstr("3e800000"));
  EXPECT_EQ(parse_json(run_program({"eval", "effekseer.speed", R"({"start":0,"end":0})"}).output)["exact"],
            parse_json(R"({"coefficients":[0,0,1]})"));
  EXPECT_THAT(run_program({"list"}).output, HasSubstr("effekseer.curve/EaseOutBack\n"));
  EXPECT_THAT(run_program({"list", "defects", "--release", "1.70"}).output,
              testing::Not(HasSubstr("end-point-missed")));
}

}  // namespace
}  // namespace easecheck::test
