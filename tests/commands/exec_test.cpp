#include <gmock/gmock.h>

#include "support/targets.hpp"

namespace easecheck::test {
namespace {

using testing::HasSubstr;

std::string served() { return "exec:" + shell_quote(program_path().string()) + " serve"; }

/// A shell adapter that greets and then does `script`.
Reported run_script(const std::string& script) {
  const std::string hello = R"(read line; echo '{"out":{"name":"sh","ops":["dotween.curve"]}}'; read line; )";
  return run_reported({"run", "exec:" + hello + script, "--only", "dotween.curve/Linear"});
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

TEST(Exec, AnExceptionsMessageIsShownOnEitherSideOfItsStack) {
  const std::string stack =
      "seq -f '   at Some.Long.Namespace.Frame%g(Single time, Single duration) in Easing.cs' 1000; ";
  const std::string message = "echo Exception: no $((6 * 7)); ";
  for (const std::string& printed :
       {message + stack, stack + message, ("seq 99; " + message).append(stack)}) {
    const Reported run = run_script("{ " + printed + "} >&2");
    EXPECT_THAT(run.output, HasSubstr("Exception: no 42")) << printed;
    EXPECT_LT(run.output.size(), 5000);
  }
}

TEST(Exec, ABannerIsSkippedButAMalformedHelloIsNot) {
  const std::string banner = R"(exec:echo Engine v$((1 + 2)); echo '{"level":"info"}'; echo '[1]'; )";
  const std::string serve = shell_quote(program_path().string()) + " serve";
  EXPECT_EQ(run_program({"run", banner + serve, "--only", "dotween.curve/Linear"}).status, 0);
  for (const auto& [rest, message] : {std::pair{"exit", "Engine v3"},
                                      {R"(echo '{"ops":[],}'; cat)", "printed a line that is not a reply"},
                                      {"yes", "printed over 1 MiB"}}) {
    const Finished run = run_program({"run", banner + rest});
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.errors, HasSubstr(message));
  }
}

TEST(Exec, ACurvesNameIsSentBesideItsCase) {
  const Reported run = run_script(R"(printf %s "$line" | tail -c 30 >&2)");
  EXPECT_THAT(run.output, HasSubstr(R"(]},"name":"Linear"})"));
  EXPECT_FALSE(run.report["failures"][0]["in"].contains("name"));
}

TEST(Exec, RubbishIsAFailure) {
  const std::pair<const char*, const char*> faults[] = {
      {"echo starting up", "not a reply: starting up"},
      {R"(echo '{"out":{"value":[0]}}')", "out.value: expected an array of"}};
  for (const auto& [script, message] : faults) {
    const Reported run = run_script(script);
    EXPECT_EQ(run.status, 1) << script;
    EXPECT_THAT(to_text(run.report["failures"]), HasSubstr(message));
  }
}

TEST(Exec, AnAdapterThatDoesNotStartOrDoesNothingIsAnError) {
  const Reported dead = run_reported({"run", "exec:echo no such module >&2"});
  EXPECT_EQ(dead.status, 2);
  EXPECT_THAT(dead.errors, HasSubstr("no such module"));
  const std::string idle = R"(exec:read line; echo '{"out":{"ops":["mine"]}}'; cat >/dev/null)";
  EXPECT_EQ(run_program({"run", idle}).status, 2);
  EXPECT_EQ(run_program({"run", "reference", idle}).status, 2);
  EXPECT_EQ(run_script(R"(while echo '{"unsupported":true}'; do read line || exit 0; done)").status, 2);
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
                                              {"eval", "InSine", "0.5", "--reference", "effekseer"},
                                              {"eval", "OutQuad", "half"},
                                              {"vectors"}};
  for (const auto& arguments : misuses) {
    const Finished run = run_program(arguments);
    EXPECT_EQ(run.status, 2) << testing::PrintToString(arguments);
    EXPECT_NE(run.errors, "");
  }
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

TEST(Usage, EvalTakesAnOrdinalAndSaysWhichCurveThatIs) {
  EXPECT_EQ(run_program({"eval", "6", "0.5"}).output,
            "dotween.curve/OutQuad\n" + run_program({"eval", "OutQuad", "0.5"}).output);
  EXPECT_THAT(run_program({"eval", "10", "0.5", "--reference", "effekseer"}).output,
              testing::StartsWith("effekseer.curve/EaseInQuadratic\n"));
}

TEST(Usage, EvalSaysWhyAValueIsUnspecified) {
  EXPECT_THAT(run_program({"eval", "37", "0.5", "2"}).output,
              testing::ContainsRegex("any value: the custom ease.*any value: the time lies outside"));
  EXPECT_THAT(run_program({"eval", "effekseer.curve", R"({"type":7,"t":[0.5]})"}).output,
              HasSubstr(R"("unspecified":"the easing type is unknown")"));
  EXPECT_THAT(run_program({"eval", "effekseer.curve", R"({"type":1,"t":[0.5]})"}).output,
              testing::Not(HasSubstr("unspecified")));
}

TEST(Usage, OnlySelectsADefect) {
  const std::vector<std::string> lenient{"run", "reference", "--only", "defect/incremental-spike"};
  EXPECT_EQ(run_program(lenient).status, 0);
  const Finished strict = run_program({"run", "reference", "--only", "defect/incremental-spike", "--strict"});
  EXPECT_EQ(strict.status, 1) << strict.errors;
  EXPECT_THAT(strict.output, testing::AllOf(HasSubstr("defect/incremental-spike"), HasSubstr("FAIL: 1 check"),
                                            testing::Not(HasSubstr("effekseer."))));
  EXPECT_EQ(run_program({"run", "reference", "--only", "defect/none"}).status, 2);
}

}  // namespace
}  // namespace easecheck::test
