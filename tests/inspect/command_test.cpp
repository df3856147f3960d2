// The command: what it lists, which files it takes, and what it does with an implementation.
#include <filesystem>

#include "effect_builder.hpp"
#include "inspection.hpp"
#include "limits.hpp"
#include "platform/files.hpp"

namespace easecheck::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

const std::string growing =
    xml("Name", "spark") + eased("ScalingValues", xml("Type", "51") + bounds("End/Y", "2", "3"));
const std::string one_scale = project_xml({growing});

TEST(Inspect, ListsEachParameter) {
  const Inspected run =
      inspect_bytes(project_xml({"", growing + xml("RendererCommonValues/FadeOutType", "1")}));
  EXPECT_EQ(run.status, 0);
  EXPECT_THAT(run.output,
              AllOf(HasSubstr("node 2 spark"), HasSubstr("EaseOutBack      (1, 1, 1) -> (1, 2..3, 1)")));
  EXPECT_THAT(run.each("/parameters", "site"), ElementsAre("scale", "fade_out"));
  EXPECT_EQ(run.at("/parameters/0/type"), "51");
  EXPECT_EQ(run.at("/parameters/0/end"), R"({"min":[1.0,2.0,1.0],"max":[1.0,3.0,1.0]})");
  EXPECT_EQ(run.at("/sites"), R"({"fade_out":1,"scale":1})");
}

TEST(Inspect, TakesEachEffectUnderAFolderOnce) {
  const Scratch scratch;
  const auto first = scratch.write("a/火.EFKPROJ", one_scale);
  scratch.write("b/deep/c.efkproj", one_scale);
  scratch.write("b/._c.efkproj", "attributes");
  scratch.write("b/texture.png", "pixels");
  std::filesystem::create_directory_symlink(scratch.path(), scratch.path() / "b/loop");
  const Inspected run({scratch.path().string(), first.string(), (scratch.path() / "b").string()});
  EXPECT_EQ(run.status, 0) << run.errors;
  EXPECT_THAT(run.each("/parameters", "file"), ElementsAre(EndsWith("火.EFKPROJ"), EndsWith("c.efkproj")));
}

TEST(Inspect, ReadsTheOtherFilesWhenOneCannotBeRead) {
  const Scratch scratch;
  scratch.write("1.efkproj", "<EffekseerProject>\n<Root>\n</Rot>");
  std::filesystem::resize_file(scratch.write("2.efkefc", "EFKE"), inspect::limits::file_bytes + 1);
  scratch.write("3.efkproj", one_scale);
  const Inspected run({"missing.efkefc", scratch.path().string()});
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.errors, AllOf(HasSubstr("missing.efkefc: cannot read"), HasSubstr("1.efkproj: line 3"),
                                HasSubstr("2.efkefc: larger than the limit")));
  EXPECT_EQ(run.at("/verdict"), R"("error")");
  EXPECT_THAT(run.each("/parameters", "file"), ElementsAre(EndsWith("3.efkproj")));
}

TEST(Inspect, RefusesARunWithNothingToCheck) {
  const Scratch scratch;
  EXPECT_THAT(Inspected({scratch.path().string()}).errors,
              HasSubstr("no .efkefc, .efkproj, .efk or .efkpkg file here"));
  EXPECT_EQ(inspect_bytes(one_scale, {"--only", "dotween"}).status, 2);
}

TEST(Inspect, NeverWritesAReportOverAnEffect) {
  const Scratch scratch;
  const auto first = scratch.write("a.efkproj", one_scale);
  EXPECT_EQ(run_program({"inspect", "--json", first.string(), scratch.write("b.efkproj", one_scale).string()})
                .status,
            2);
  EXPECT_EQ(read_file(first), one_scale);
}

TEST(Inspect, SharesTheFilesAmongShards) {
  const Scratch scratch;
  for (int i = 0; i < 40; ++i) scratch.write(std::to_string(i) + ".efkproj", one_scale);
  const auto files = [&](const char* shard) {
    return Inspected({scratch.path().string(), "--shard", shard}).each("/parameters", "file");
  };
  auto both = files("1/2");
  EXPECT_LT(both.size(), 40);
  for (const std::string& file : files("2/2")) both.push_back(file);
  EXPECT_THAT(both, testing::UnorderedElementsAreArray(files("1/1")));
}

TEST(Inspect, PlotsEachParameterAndKeepsNamesAsText) {
  const Scratch scratch;
  const std::string name = xml("Name", "&lt;script&gt;&#27;[2J&#10;PASS");
  const auto page = scratch.path() / "report.html";
  const Inspected run =
      inspect_bytes(project_xml({name + eased("LocationValues", bounds("End/X", "8", "8")), growing}),
                    {"--html", page.string(), "--upgrade-from", "1.70"});
  EXPECT_THAT(run.output, HasSubstr("<script>\\u001b[2J PASS"));
  const std::string html = read_file(page);
  EXPECT_THAT(html, AllOf(HasSubstr("&lt;script&gt;"), Not(HasSubstr(scratch.path().string())),
                          EndsWith("</details></body></html>\n")));
  EXPECT_THAT(html, HasSubstr("1 parameter plays differently"));
  const std::string body = html.substr(html.find("<body>"));
  EXPECT_THAT(body, Not(HasSubstr("<script")));
  EXPECT_THAT(body.substr(body.rfind("<details id")),
              testing::ContainsRegex("data-plot=.*frames.*;x,.*;y,.*;z,"));
}

TEST(Inspect, KeepsDamageFromAnImplementationAndSurvivesWildNumbers) {
  const std::string wild = xml("StartSpeed", "45") + xml("EndSpeed", "2147483647");
  const std::string project = project_xml(
      {eased("LocationValues", xml("Type", "7")),
       eased("DrawingValues/ColorAll", xml("Start/ColorSpace", "700")),
       eased("LocationValues", wild + bounds("End/X", "NaN", "Infinity")),
       eased("DrawingValues/ColorAll", wild),
       xml("RendererCommonValues", xml("FadeOutType", "2") + xml("FadeOut", wild + xml("Frame", "NaN")))});
  const Inspected run =
      inspect_bytes(project, {"--with", "reference", "--upgrade-from", "1.70", "--html", "/dev/null"});
  EXPECT_EQ(run.status, 1) << run.errors;
  EXPECT_THAT(run.each("/failures", "message"),
              ElementsAre(HasSubstr("the type 7 is unknown"), HasSubstr("the colour space 700 is unknown")));
}

TEST(Inspect, CountsTheFaultsAndNamesTheirFiles) {
  const Scratch scratch;
  const std::string damaged = eased("LocationValues", xml("Type", "7"));
  scratch.write("a.efkproj", project_xml(std::vector(12, damaged)));
  scratch.write("b.efkproj", one_scale);
  scratch.write("c.efkproj", project_xml({damaged}));
  const auto page = scratch.path() / "report.html";
  const Inspected run({scratch.path().string(), "--html", page.string()});
  const auto summary = AllOf(HasSubstr("13 faults in 2 files"), HasSubstr("a.efkproj: 12 faults"),
                             HasSubstr("c.efkproj: 1 fault"), Not(HasSubstr("b.efkproj")));
  EXPECT_THAT(run.output.substr(run.output.find("files with faults")), summary);
  const std::string html = read_file(page);
  const std::string unfolded = html.substr(0, html.find("<details"));
  EXPECT_THAT(unfolded, AllOf(summary, HasSubstr("the type 7 is unknown")));
  EXPECT_EQ(unfolded.find("the type 7 is unknown"), unfolded.rfind("the type 7 is unknown"));
  EXPECT_THAT(html, HasSubstr("11 other faults"));
}

TEST(Inspect, RunsTheParametersThroughAnImplementation) {
  const std::string project = project_xml({growing + xml("RendererCommonValues/FadeInType", "1") +
                                           eased("DrawingValues/ColorAll", "") +
                                           xml("GpuParticles", xml("Enabled", "True") + eased("Scale", ""))});
  const Inspected right = inspect_bytes(project, {"--with", "reference", "--exact"});
  EXPECT_EQ(right.status, 0) << right.output << right.errors;
  EXPECT_THAT(right.each("/targets/1/checks", "check"),
              AllOf(Contains("effekseer.play/scale"), Contains("effekseer.load/color"),
                    Contains("effekseer.export/fade_in")));

  const std::string wrong_curve =
      "exec:sed -u s/'\"type\":51'/'\"type\":50'/ | " + shell_quote(program_path().string()) + " serve";
  const Inspected wrong = inspect_bytes(project, {"--with", wrong_curve});
  EXPECT_EQ(wrong.status, 1);
  EXPECT_THAT(wrong.each("/failures", "op"), Contains("effekseer.evaluate"));
  EXPECT_THAT(wrong.each("/failures", "file"), testing::Each(EndsWith("炎 1.efkefc")));
}

TEST(Inspect, DoesNotJudgeAProjectOfANewerEditor) {
  for (const std::string version : {"1.81", "1.9", "1.81-beta1", "1.90 RC9", "1.90.0-preview", "1.100",
                                    "2.0.0", "2.0α", "v2.0", "10.0"}) {
    const Inspected run = inspect_bytes(project_xml({growing}, version));
    EXPECT_EQ(run.status, 2) << version;
    EXPECT_THAT(run.errors, HasSubstr("its editor, " + version + ", is newer"));
  }
  for (const char* version : {"0.7CTP1", "0.40α1", "1.50CTP1", "1.62e", "1.8", "1.80β2", "1.80.6"})
    EXPECT_EQ(inspect_bytes(project_xml({growing}, version)).status, 0) << version;
}

TEST(Inspect, CallsANodeWithABlankNameByItsPath) {
  for (const std::string name : {"", "&#32;&#9;", "\u3000"}) {
    const std::string node = xml("Name", name) + eased("LocationValues", bounds("End/X", "8", "8"));
    EXPECT_THAT(inspect_bytes(project_xml({node}), {"--upgrade-from", "1.70"}).output,
                AllOf(HasSubstr("  node 1\n"), HasSubstr(": node 1, location: ")));
  }
}

}  // namespace
}  // namespace easecheck::test
