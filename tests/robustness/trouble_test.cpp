// Full disks, closed pipes, interrupts, floods and very large input.
#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>
#include <optional>
#include <thread>

#include "platform/files.hpp"
#include "robustness/shell.hpp"

namespace easecheck::test {
namespace {

using testing::HasSubstr;

/// A shell adapter that greets, leaves a child's number in the file `pid`, reads a request and does `script`.
std::string adapter_that(const std::string& script) {
  return shell_quote(R"(exec:read line; echo '{"out":{"ops":["dotween.curve"]}}'; )"
                     "sleep 600 >/dev/null & echo $! >pid; read line; " +
                     script);
}

bool left_no_process(const Scratch& scratch) {
  return ends_soon(std::stoi(read_file(scratch.path() / "pid")));
}

class EachOutput : public testing::TestWithParam<std::string> {
 protected:
  void expect_untouched() const {
    EXPECT_NE(old_, "") << earlier_.errors;
    EXPECT_EQ(read_file(file_), old_);
    EXPECT_EQ(count_files(file_.parent_path()), 1);
  }

  const std::string option_ = " --" + GetParam() + " out/file";
  const Scratch scratch_;
  const std::filesystem::path file_ = scratch_.write("out/file", "");
  const Finished earlier_ = run_shell(scratch_, "easecheck run reference --only dotween.parse/8" + option_);
  const std::string old_ = read_file(file_);
};

TEST_P(EachOutput, SurvivesAFullDisk) {
  // Under a limit on file size, writes fail as they do on a full disk.
  const std::string wrong_port = "'exec:easecheck serve --release 1.62' --only effekseer.evaluate";
  const Finished run = run_shell(scratch_, "ulimit -f 0; easecheck run " + wrong_port + option_);
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.errors, HasSubstr("out/file: cannot write"));
  expect_untouched();
}

TEST_P(EachOutput, SurvivesAnInterruptWhichLeavesNoProcess) {
  for (const auto& [name, number] :
       {std::pair("INT", SIGINT), {"TERM", SIGTERM}, {"HUP", SIGHUP}, {"KILL", SIGKILL}}) {
    const std::string adapter = adapter_that(std::string("kill -") + name + " $PPID; wait");
    EXPECT_EQ(run_shell(scratch_, "exec easecheck run " + adapter + option_).status, 128 + number);
    EXPECT_TRUE(left_no_process(scratch_));
    expect_untouched();
  }
}

INSTANTIATE_TEST_SUITE_P(Trouble, EachOutput,
                         testing::Values("json", "junit", "html", "record", "write-waivers"),
                         [](const auto& each) { return each.param.substr(each.param.find('-') + 1); });

TEST(Trouble, KillingTheWholeGroupOfEasecheckLeavesNoProcess) {
  const Scratch scratch;
  EXPECT_EQ(run_shell(scratch, "exec easecheck run " + adapter_that("kill -s KILL -- -$PPID; wait")).status,
            128 + SIGKILL);
  EXPECT_TRUE(left_no_process(scratch));
}

TEST(Trouble, AChildOutlivesItsThreadButNotTheProgram) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  // The test that dies is a new program, which learns the folder from its environment.
  std::optional<Scratch> scratch;
  if (std::getenv("EASECHECK_TEST_FOLDER") == nullptr)
    setenv("EASECHECK_TEST_FOLDER", scratch.emplace().path().c_str(), 1);
  const auto start_and_die = [] {
    std::optional<Process> child;
    const Command command{{"sh", "-c", "sleep 600 & echo $! >pid; read line; echo; wait"},
                          {},
                          std::getenv("EASECHECK_TEST_FOLDER")};
    std::thread([&] { child.emplace(command); }).join();
    child->send("\n");
    if (std::string line; child->read_line(line, Seconds(60), 10) == Process::Wait::ready)
      std::raise(SIGKILL);
  };
  EXPECT_EXIT(start_and_die(), testing::KilledBySignal(SIGKILL), "");
  unsetenv("EASECHECK_TEST_FOLDER");
  EXPECT_TRUE(left_no_process(*scratch));
}

TEST(Trouble, AReplacedFileKeepsItsPermissions) {
  using std::filesystem::perms;
  const Scratch scratch;
  const auto file = scratch.write("file", "old");
  permissions(file, perms::owner_all);
  write_file(file, "new");
  EXPECT_EQ(read_file(file), "new");
  EXPECT_EQ(status(file).permissions(), perms::owner_all);
  EXPECT_THROW(AtomicFile(scratch.path() / std::string(255, 'a')), std::exception);
}

TEST(Trouble, AFullDiskReplacesNoneOfTheVectors) {
  const Scratch scratch;
  // The first file fits the limit, and a later one does not.
  const auto first = scratch.write("out/dotween.curve.jsonl", "old");
  EXPECT_EQ(run_shell(scratch, "ulimit -f 400; easecheck vectors generate out").status, 2);
  EXPECT_EQ(read_file(first), "old");
  EXPECT_EQ(count_files(first.parent_path()), 1);
}

TEST(Trouble, AnOutputNeverTakesThePlaceOfAnInput) {
  const Scratch scratch;
  const auto file = scratch.write("my cases.jsonl", "precious");
  for (const std::string command :
       {"run 'my cases.jsonl' --json", "run \"recording:$PWD/my cases.jsonl\" --html",
        "run 'node:my cases.jsonl#f' --record", "run \"exec:cat 'my cases.jsonl'\" --record",
        "run reference --waivers 'my cases.jsonl' --junit", "gate . --extend 'my cases.jsonl' --sarif"}) {
    const Finished run = run_shell(scratch, "easecheck " + command + " './my cases.jsonl'");
    EXPECT_EQ(run.status, 2) << command;
    EXPECT_THAT(run.errors, HasSubstr("would write over"));
    EXPECT_EQ(read_file(file), "precious");
  }
}

TEST(Trouble, LostOutputIsNeverStatus0) {
  const Scratch scratch;
  for (const std::string command : {"run reference --only dotween.parse", "eval OutQuad 0.5", "list ops",
                                    "--help", "--version", R"(serve <<<'{"op":"hello","in":{}}')"}) {
    EXPECT_EQ(run_shell(scratch, "easecheck " + command + " >/dev/full").status, 2) << command;
    const std::string closed_pipe = "exec 3> >(true); wait $!; easecheck " + command + " >&3";
    EXPECT_NE(run_shell(scratch, closed_pipe).status, 0) << command;
  }
}

TEST(Trouble, AnAdapterThatHangsOrFloodsIsStoppedWithItsChildren) {
  const std::pair<const char*, const char*> faults[] = {{"wait", "no answer within 0.5 s"},
                                                        {"cat /dev/zero", "a line of over 16 MiB"},
                                                        {"yes", "not a reply: y"},
                                                        {"yes ''", "no answer within 0.5 s"},
                                                        {"yes >&2", "no answer within 0.5 s"}};
  for (const auto& [script, message] : faults) {
    const Scratch scratch;
    const std::string timeout = std::string_view(message).starts_with("no answer") ? " --timeout 0.5" : "";
    const Finished run =
        run_shell(scratch, "easecheck run --only dotween.curve/Linear " + adapter_that(script) + timeout);
    EXPECT_EQ(run.status, 1) << script;
    EXPECT_THAT(run.output, HasSubstr(message));
    EXPECT_LT(run.output.size(), 10'000);
    EXPECT_TRUE(left_no_process(scratch));
  }
}

class LargeRecording : public testing::Test {
 protected:
  void SetUp() override {
    if (std::getenv("ASAN_OPTIONS") != nullptr)
      GTEST_SKIP() << "the sanitizer's own memory would be measured";
  }

  /// Judges what `writer` prints, and expects that to take under 200 MB.
  static Finished judged(const std::string& writer) {
    Finished run = run_shell({}, writer + " | easecheck run recording:/dev/stdin");
    rusage children{};
    getrusage(RUSAGE_CHILDREN, &children);
    EXPECT_LT(children.ru_maxrss * 1024, 200'000'000);
    return run;
  }
};

TEST_F(LargeRecording, OfAGigabyteIsJudgedToItsLastLine) {
  const std::filesystem::path file = source_path("vectors/recordings/dotween.jsonl");
  const std::string copies = std::to_string(1'000'000'000 / std::filesystem::file_size(file) + 1);
  const Finished run =
      judged("{ for _ in $(seq " + copies + "); do cat " + shell_quote(file.string()) + "; done; " +
             R"(echo '{"op":"dotween.curve","in":{"ease":5,"t":[0.5]},"out":{"value":[0.3]}}'; })");
  EXPECT_EQ(run.status, 1) << run.errors;
  EXPECT_THAT(run.output, HasSubstr("dotween.curve/InQuad"));
}

TEST_F(LargeRecording, WithANewCheckOnEveryLineStaysSmall) {
  const Finished run = judged(
      R"(seq 400000 | sed 's/.*/{"op":"dotween.parse","in":{"text":"x&"},"out":{"ease":2,"parsed":false}}/')");
  EXPECT_EQ(run.status, 1) << run.errors;
  EXPECT_THAT(run.output, HasSubstr("400,000"));
}

}  // namespace
}  // namespace easecheck::test
