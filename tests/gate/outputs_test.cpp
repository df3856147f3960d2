#include <gmock/gmock.h>

#include "platform/files.hpp"
#include "reports/checklist.hpp"
#include "tree.hpp"
#include "vectors/field.hpp"
#include "vectors/json.hpp"

namespace easecheck::test {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

const Edits wrong_value = {{curves_h, "Linear = 1", "Linear = 2"}};

Checklist with_failure(const Place& place, const std::string& message) {
  Checklist checklist;
  for (ChecklistItem& item : checklist.items) item.add(Finding::Level::checked, {"a.h", 1}, "evidence");
  checklist.dispatch().add(Finding::Level::failure, place, message);
  return checklist;
}

TEST(GateOutput, APassIsFiveLines) {
  const std::string text = Tree().gate().output;
  EXPECT_EQ(std::ranges::count(text, '\n'), 5) << text;
  EXPECT_THAT(text, HasSubstr("(2 parts not checked; see --verbose)\n5. pass "));
}

TEST(GateOutput, VerboseShowsFiveItemsAndTheKnownDefect) {
  const std::string text = Tree(wrong_value).gate({"--source-only", "--verbose"}).output;
  EXPECT_THAT(text, AllOf(HasSubstr("\n1. fail "), HasSubstr("fail: " + curves_h + ":7: Linear is 2"),
                          HasSubstr("\n2. pass "), HasSubstr("\n3. pass "), HasSubstr("\n4. pass "),
                          HasSubstr("\n5. pass "), HasSubstr("has missing-field-keys")));
}

TEST(GateOutput, KnownGapFailsOnlyWhenStrictAndCanBeFixed) {
  const Tree tree;
  EXPECT_EQ(tree.gate({"--source-only", "--strict"}).failed_items, std::set{3});
  for (const std::string& file : {english, japanese})
    tree.edit({{file, "", tree.read(file) + "Easing_TYpe_Name,Type"}});
  const GateRun run = tree.gate({"--source-only", "--strict", "--verbose"});
  EXPECT_EQ(run.status, 0);
  EXPECT_THAT(run.output, HasSubstr("has fixed missing-field-keys"));
}

TEST(GateOutput, JsonHasTheFailedCase) {
  const Tree tree({{curves_h, "raised(x, 5)", "x"}});
  tree.gate();
  const Json report = parse_json(read_file(tree.outside("report.json")));
  EXPECT_EQ(report["verdict"], "fail");
  EXPECT_GT(report["values_checked"], 1000);
  EXPECT_EQ(report["defects"], Json::array({"missing-field-keys"}));
  EXPECT_EQ(report["failures"][0]["check"], "gate/2-dispatch");
  EXPECT_EQ(report["failures"][0]["op"], "effekseer.curve");
  EXPECT_EQ(report["failures"][0]["in"]["type"], 40);
}

TEST(GateOutput, WritesSarifAndMarkdown) {
  const Tree tree(wrong_value);
  tree.gate({"--source-only", "--sarif", tree.outside("a.sarif").string(), "--markdown",
             tree.outside("a.md").string()});
  const Json results = parse_json(read_file(tree.outside("a.sarif")))["runs"][0]["results"];
  ASSERT_EQ(results.size(), 1U);
  EXPECT_EQ(results[0]["ruleId"], "gate/1-values");
  EXPECT_EQ(results[0]["level"], "error");
  EXPECT_EQ(results[0]["locations"][0]["physicalLocation"]["artifactLocation"]["uri"], curves_h);
  EXPECT_EQ(results[0]["locations"][0]["physicalLocation"]["region"]["startLine"], 7);
  EXPECT_THAT(read_file(tree.outside("a.md")), HasSubstr("| **fail** | ` " + curves_h + ":7 ` |"));
}

TEST(GateOutput, FilesOfAnEarlierPassAreReplacedByTheReasonForAnError) {
  const Tree tree;
  const std::vector<std::string> options = {"--source-only", "--sarif", tree.outside("a.sarif").string(),
                                            "--markdown", tree.outside("a.md").string()};
  ASSERT_EQ(tree.gate(options).status, 0);
  tree.edit({{extension, "", "curve A = 70\n  2t\n"}});
  EXPECT_EQ(tree.gate(options).status, 2);
  EXPECT_THAT(read_file(tree.outside("a.md")),
              AllOf(HasSubstr("easecheck.curves:2:4"), Not(HasSubstr("| pass"))));
  const Json invocation = parse_json(read_file(tree.outside("a.sarif")))["runs"][0]["invocations"][0];
  EXPECT_EQ(invocation["executionSuccessful"], false);
}

TEST(GateOutput, WaiverOfAShaderBecomesADecision) {
  const Tree tree(
      {{hlsl, "k.y", "k.z"},
       {"waivers.json", "",
        R"({"format": 1, "waivers": [{"check": "effekseer.gpu_speed/cubic", "reason": "ours", "bound": "any"},
  {"check": "law.slopes/effekseer.gpu_speed", "reason": "ours", "bound": "any"},
  {"check": "law.same_cubic/effekseer.gpu_speed", "reason": "ours", "bound": "any"}]})"}});
  const GateRun run = tree.gate({"--source-only", "--waivers", (tree.path() / "waivers.json").string()});
  EXPECT_EQ(run.status, 0) << run.output << run.errors;
  EXPECT_THAT(run.output,
              HasSubstr("decide: " + hlsl + ":3: effekseer.gpu_speed/cubic differs, and is waived: ours"));
}

TEST(GateOutput, TakesTheWaiversThatRunWrote) {
  const Tree tree({{hlsl, "k.y", "k.z"}});
  const std::string waivers = tree.outside("waivers.json").string();
  run_program({"run", "shader:" + (tree.path() / hlsl).string(), "--write-waivers", waivers});
  const GateRun run = tree.gate({"--source-only", "--waivers", waivers});
  EXPECT_THAT(run.output, HasSubstr("decide: " + hlsl + ":3: effekseer.gpu_speed/cubic differs"));
  tree.edit({{hlsl, "k.z", "2 * k.z"}});
  EXPECT_EQ(tree.gate({"--source-only", "--waivers", waivers}).status, 1);
}

TEST(GateOutput, TextOfTheCheckoutStaysText) {
  const Checklist checklist = with_failure({"a|b,c: é`.h", 3}, "50%\n::error::x ``` [a](b) {0} \x1b[2J");
  EXPECT_THAT(checklist_terminal(checklist, false), Not(HasSubstr("\x1b")));
  EXPECT_THAT(checklist_markdown(checklist),
              AllOf(HasSubstr("`` a\\|b,c: é`.h:3 ``"), HasSubstr("\n````text\nfail: ")));
  EXPECT_THAT(checklist_sarif(checklist, "up/"),
              AllOf(HasSubstr("\"up/a%7Cb%2Cc%3A%20%C3%A9%60.h\""), HasSubstr(R"(\\[a\\](b) {{0}})")));

  const std::string log = checklist_github_log(checklist, "");
  const std::string token = log.substr(std::string("::stop-commands::").size(), 64);
  const std::string commands = log.substr(log.find("\n::" + token + "::\n") + 70);
  EXPECT_THAT(commands, ::testing::StartsWith("::error file=a|b%2Cc%3A é`.h,line=3,title="));
  EXPECT_THAT(commands, HasSubstr("::50%25%0A::error::x"));
  EXPECT_EQ(std::ranges::count(commands, '\n'), 1);
}

/// The workflow step's script, with what GitHub Actions would give it.
Finished run_step(const Tree& tree, const std::string& options) {
  const std::filesystem::path workspace = tree.path().parent_path();
  return run_command({{source_path("packaging/action/run").string()},
                      {{"GITHUB_ACTIONS", "true"},
                       {"GITHUB_WORKSPACE", workspace.string()},
                       {"GITHUB_STEP_SUMMARY", tree.outside("summary.md").string()},
                       {"RUNNER_TEMP", workspace.string()},
                       {"PATH", program_directory().string() + ':' + std::getenv("PATH")},
                       {"INPUT_ARGS", "gate checkout " + options}},
                      workspace},
                     std::chrono::minutes(10));
}

TEST(GateAction, AnnotatesFromTheTopOfTheWorkspace) {
  const Tree tree(wrong_value);
  const Finished run = run_step(tree, "--with \"" + served() + '"');
  EXPECT_EQ(run.status, 1) << run.output << run.errors;
  EXPECT_THAT(run.output, HasSubstr("\n::error file=checkout/" + curves_h + ",line=7,title="));
  EXPECT_THAT(read_file(tree.outside("summary.md")), HasSubstr("**fail**"));
}

TEST(GateAction, PassesTheBaseOn) {
  const Tree tree;
  tree.commit();
  EXPECT_EQ(run_step(tree, "").status, 2);
  EXPECT_EQ(run_step(tree, "--base main --markdown own.md").status, 0);
  EXPECT_THAT(read_file(tree.outside("summary.md")), HasSubstr(read_file(tree.outside("own.md"))));
}

TEST(GateOutput, EachSarifRuleHasWhatCodeScanningRequires) {
  const Json log = parse_json(checklist_sarif({}, ""));
  for (const Json& rule : log["runs"][0]["tool"]["driver"]["rules"]) {
    for (const char* key : {"shortDescription", "fullDescription", "help"})
      EXPECT_THAT(rule.at(key).at("text").get<std::string>(),
                  testing::SizeIs(AllOf(testing::Gt(0), testing::Le(1024))));
  }
}

TEST(GateOutput, MarkdownFitsAJobSummaryAndSaysWhatWasCut) {
  for (const char letter : {'x', '`'}) {
    Checklist checklist;
    std::string listing;
    for (int i = 0; i < 10; ++i) listing += std::string(40'000, letter) + '\n';
    for (ChecklistItem& item : checklist.items) {
      for (const auto level : {Finding::Level::failure, Finding::Level::checked})
        item.add(level, {"a.h", 1}, "wrong", listing);
    }
    const std::string text = checklist_markdown(checklist);
    ASSERT_LT(text.size(), 1 << 20);
    EXPECT_THAT(text, AllOf(HasSubstr("### 5."), HasSubstr("Cut to fit"), testing::EndsWith("</details>\n")));
  }
}

}  // namespace
}  // namespace easecheck::test
