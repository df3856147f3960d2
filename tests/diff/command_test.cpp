// `easecheck diff` on stand-in players.
#include <gmock/gmock.h>

#include "platform/files.hpp"
#include "support/browser.hpp"
#include "support/targets.hpp"

namespace easecheck::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

std::string stand_in_effect(const std::string& script) { return std::string("SKFE\1\0\0\0", 8) + script; }

class Diff : public testing::Test {
 protected:
  void add(const std::string& name, const std::string& script) {
    scratch_.write("fx/" + name, stand_in_effect(script));
  }

  Reported run(std::vector<std::string> options = {}) const {
    const std::string player = "exec:python3 -S " + shell_quote(source_path("tests/diff/player.py").string());
    options.insert(options.begin(),
                   {"diff", player + " old", player + " new", (scratch_.path() / "fx").string()});
    return run_reported(options);
  }

  /// "NAME OUTCOME" for each effect.
  static std::vector<std::string> outcomes(const Reported& run) {
    std::vector<std::string> lines;
    for (const Json& effect : run.report["effects"]) {
      const std::string file = effect["file"];
      lines.push_back(file.substr(file.find("/fx/") + 4) + ' ' + effect["outcome"].get<std::string>());
    }
    return lines;
  }

  void pack(const std::string& name, const std::vector<std::pair<std::string, std::string>>& entries) {
    Command zip{{"python3", "-m", "zipfile", "-c", (scratch_.path() / "fx" / name).string()}};
    create_directories(scratch_.path() / "fx");
    for (const auto& [entry, bytes] : entries)
      zip.arguments.push_back(scratch_.write("loose/" + entry, bytes).string());
    ASSERT_EQ(run_command(zip, Seconds(60)).status, 0);
  }

  Scratch scratch_;
};

TEST_F(Diff, CountsWhatCouldBeSeenAndUnderExactEveryBit) {
  add("a.efk", "{}");
  add("b.efk", R"({"new": {"y": 0.009, "green": 102, "u": 0.009}})");
  add("c.efk", R"({"y": "nan"})");
  const Reported seen = run();
  EXPECT_EQ(seen.status, 0);
  EXPECT_THAT(seen.output, HasSubstr("SAME: 0 of 3 effects play differently"));
  const Reported exact = run({"--exact"});
  EXPECT_EQ(exact.status, 1);
  EXPECT_THAT(outcomes(exact), ElementsAre("b.efk differs", "a.efk same", "c.efk same"));
}

TEST_F(Diff, RanksEffectsByTheirChange) {
  add("colour.efk", R"({"new": {"green": 103}})");
  add("count.efk", R"({"new": {"rows": 3, "from": 4}})");
  add("lost.efk", R"({"new": {"y": "nan"}})");
  add("move.efk", R"({"new": {"y": 5, "from": 7}})");
  add("shorter.efk", R"({"new": {"frames": 9}})");
  add("uv.efk", R"({"new": {"u": 0.011}})");
  const Reported diff = run();
  EXPECT_EQ(diff.status, 1);
  EXPECT_THAT(outcomes(diff), ElementsAre("lost.efk differs", "move.efk differs", "shorter.efk differs",
                                          "count.efk differs", "colour.efk differs", "uv.efk differs"));
  EXPECT_THAT(diff.output, AllOf(testing::StartsWith("6 of 6 effects play differently"),
                                 HasSubstr("node 1.2, position: from frame 7; most at frame 7: 5 units"),
                                 HasSubstr("instances: from frame 4; most at frame 4: 2 before, 3 now")));
  EXPECT_EQ(diff.report["effects"][1]["differences"][0]["first_frame"], 7);
}

TEST_F(Diff, ATroublesomeFileCostsOnlyItself) {
  add("1.efk", R"({"old": {"refuses": true}})");
  add("2.efk", R"({"crashes": true, "from": 3})");
  scratch_.write("fx/3.efk", "");
  scratch_.write("fx/4.efkproj", "<EffekseerProject><Root/></EffekseerProject>");
  add("5.efk", "{}");
  add("6.efk", R"({"says": "drawn 1.2 99999999999"})");
  const Reported unplayed = run();
  EXPECT_EQ(unplayed.status, 2);
  EXPECT_THAT(outcomes(unplayed), ElementsAre("1.efk not played", "2.efk not played", "3.efk not played",
                                              "4.efkproj not played", "5.efk same", "6.efk not played"));
  EXPECT_THAT(unplayed.output, AllOf(HasSubstr("the old side refuses the file"), HasSubstr("--with editor:"),
                                     HasSubstr("the file is empty")));
}

TEST_F(Diff, AnEffectThatOnlyTheOldSidePlaysDiffers) {
  add("crash.efk", R"({"new": {"crashes": true, "from": 3}})");
  add("hang.efk", R"({"new": {"hangs": true}})");
  add("refusal.efk", R"({"new": {"refuses": true}})");
  const Reported diff = run({"--timeout", "2"});
  EXPECT_THAT(outcomes(diff), ElementsAre("crash.efk differs", "hang.efk differs", "refusal.efk differs"));
  EXPECT_THAT(diff.output,
              AllOf(ContainsRegex("the new side was killed .* at frame 3"), HasSubstr("the new side hangs")));
}

TEST_F(Diff, PlaysALongEffectToItsEndAndSaysWhenItStopsEarly) {
  add("endless.efk", R"({"frames": 1e9, "length": 10})");
  add("late.efk", R"({"frames": 3000, "new": {"y": 1, "from": 2990}})");
  const Reported diff = run({"--step", "5"});
  EXPECT_THAT(outcomes(diff), ElementsAre("late.efk differs", "endless.efk same"));
  EXPECT_EQ(diff.report["effects"][1]["frames"], 600);
  EXPECT_THAT(diff.output, HasSubstr("it does not end, so only its start was compared"));
  EXPECT_THAT(run({"--frames", "20"}).output, HasSubstr("it goes on past the frames that were compared"));
}

TEST_F(Diff, FindsResourcesInAnyLetterCaseAndNamesThoseThatAreMissing) {
  add("found.efk", R"({"model": "MODELS\\球.EfkModel", "new": {"size": 2}})");
  scratch_.write("fx/Models/球.efkmodel", "3");
  add("missing.efk", R"({"model": "Models/none.efkmodel"})");
  const Reported diff = run();
  EXPECT_EQ(diff.report["effects"][0]["differences"][0]["size"], 3);
  EXPECT_EQ(diff.report["effects"][1]["missing"], Json::array({"Models/none.efkmodel"}));
  EXPECT_THAT(diff.output, HasSubstr("missing.efk (Models/none.efkmodel)"));
}

TEST_F(Diff, PlaysTheEffectsOfAPackageWithItsConvertedModels) {
  pack("set.efkpkg", {{"metafile.json",
                       "\xef\xbb\xbf"
                       R"({"files": {
          "E1": {"type": "Effect", "relative_path": "fire.efkefc", "dependencies": ["M1"]},
          "M1": {"type": "Model", "relative_path": "ball.fbx", "dependencies": ["M2"]},
          "M2": {"type": "Model", "relative_path": "ball.efkmodel"},
          "E2": {"type": "Effect", "relative_path": "gone.efkefc"}}})"},
                      {"E1", stand_in_effect(R"({"model": "M1.efkmodel", "new": {"size": 2}})")},
                      {"M1", "1"},
                      {"M2", "7"}});
  scratch_.write("fx/text.efkpkg", "not a zip");
  const Reported diff = run();
  EXPECT_THAT(outcomes(diff), ElementsAre("set.efkpkg#fire.efkefc differs",
                                          "set.efkpkg#gone.efkefc not played", "text.efkpkg not played"));
  EXPECT_EQ(diff.report["effects"][0]["differences"][0]["size"], 7);
}

TEST_F(Diff, InspectReadsTheEffectsOfAPackage) {
  pack("set.EFKPKG", {{"metafile.json", R"({"files": {"E": {"type": "Effect", "name": "rise.efkefc"}}})"},
                      {"E",
                       "<EffekseerProject><Root><Children><Node><LocationValues><Type>2</Type></"
                       "LocationValues></Node></Children></Root></EffekseerProject>"}});
  const Reported inspected = run_reported({"inspect", (scratch_.path() / "fx").string()});
  EXPECT_EQ(inspected.status, 0);
  EXPECT_THAT(inspected.output, ContainsRegex("set.EFKPKG#rise.efkefc: 1 .*parameter"));
}

TEST_F(Diff, ThePageRanksLinksAndDrawsOldOverNew) {
  add("<b>.efk", R"({"new": {"green": 200, "from": 5}})");
  const std::string file = scratch_.path() / "diff.html";
  run({"--html", file});
  const std::string page = read_file(file);
  const std::string body = page.substr(page.find("<body>"));
  EXPECT_THAT(body, AllOf(HasSubstr(">fx/&lt;b&gt;.efk</a>"), Not(HasSubstr("<svg")),
                          Not(HasSubstr(scratch_.path().string()))));
  if (!has_browser()) GTEST_SKIP() << "chromium is not on the PATH";
  const std::size_t link = body.find("href=\"#") + 6;
  EXPECT_THAT(page_in_browser(file, body.substr(link, body.find('"', link) - link)),
              AllOf(HasSubstr(R"(class="line green old" d="M)"), HasSubstr(R"(class="line green" d="M)"),
                    HasSubstr("rgb(255 200 0 / 1)"), HasSubstr(">frames</text>"),
                    HasSubstr(R"(<input type="search")")));
}

TEST(DiffOptions, RefuseATargetThatPlaysNothing) {
  const Finished run = run_program({"diff", "reference", "reference", "."});
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.errors, HasSubstr("cannot play effects"));
}

}  // namespace
}  // namespace easecheck::test
