// Which parameters the known defects touch, and which an upgrade changes.
#include "effect_builder.hpp"
#include "inspection.hpp"

namespace easecheck::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string fixed(const std::string& path, const std::string& value) { return bounds(path, value, value); }

std::string on(std::string_view flag) { return xml(flag, "True"); }

/// A linear path along one axis.
std::string through(const std::string& axis, const std::string& start, const std::string& middle,
                    const std::string& end) {
  return xml("Type", "1") + on("IsMiddleEnabled") + fixed("Start" + axis, start) +
         fixed("Middle" + axis, middle) + fixed("End" + axis, end);
}

std::string single_scale(const std::string& content) {
  return xml("ScalingValues", xml("Type", "4") + xml("SingleEasing", content));
}

std::string defects_of(const std::string& node, const std::string& release = "1.80") {
  const Inspected run = inspect_bytes(project_xml({node}), {"--release", release});
  EXPECT_EQ(run.status, 0) << run.errors;
  return run.at("/defects");
}

TEST(Defects, OfAMiddlePointDependOnSiteAndAxis) {
  EXPECT_EQ(defects_of(eased("LocationValues", through("/X", "0", "1", "2")), "1.70"),
            R"(["middle-not-magnified"])");
  EXPECT_EQ(defects_of(eased("LocationValues", through("/Z", "0", "1", "2")), "1.70"),
            R"(["middle-not-magnified","middle-not-mirrored"])");
  EXPECT_EQ(defects_of(eased("LocationValues", through("/Z", "-1", "0", "2")), "1.70"), "[]");
  EXPECT_EQ(defects_of(eased("RotationValues", through("/X", "0", "10", "20"))),
            R"(["middle-not-mirrored"])");
  EXPECT_EQ(defects_of(eased("RotationValues", through("/Z", "0", "10", "20"))), "[]");
  EXPECT_EQ(defects_of(xml("RotationValues",
                           xml("Type", "4") + xml("AxisEasing/Easing", through("", "10", "80", "20")))),
            R"(["middle-never-set"])");
  EXPECT_EQ(
      defects_of(eased("ScalingValues", on("IsMiddleEnabled") + fixed("Start/X", "0") + fixed("End/Y", "9"))),
      R"(["constant-axis-moves"])");
  EXPECT_EQ(defects_of(single_scale(through("", "-1", "0", "5e-7"))), R"(["end-point-missed"])");
  EXPECT_EQ(defects_of(single_scale(through("", "-1", "0", "5e-7")), "1.70"), "[]");
}

TEST(Defects, OfTheExporter) {
  const std::string individual = xml("Type", "1") + on("IsIndividualTypeEnabled");
  EXPECT_EQ(defects_of(eased("ScalingValues", individual + xml("TypeX", "0"))), R"(["axis-speed-missing"])");
  EXPECT_EQ(defects_of(eased("ScalingValues", individual + xml("TypeX", "10"))), "[]");
  const std::string grows = individual + fixed("End", "5") + xml("StartSpeed", "30");
  for (const char* type : {"0", "40", "99"}) {
    EXPECT_EQ(defects_of(single_scale(grows + xml("Type_A", type))), R"(["individual-type-dropped"])")
        << type;
  }
  EXPECT_EQ(defects_of(single_scale(grows + xml("Type_A", "1"))), "[]");
}

TEST(Defects, OfTimeStepsTouchOnlyWhatMoves) {
  EXPECT_EQ(defects_of(eased("LocationValues", fixed("End/X", "8"))), R"(["translation-lag"])");
  EXPECT_EQ(defects_of(eased("LocationValues", "")), "[]");
  const auto track = [](const std::string& content) {
    return xml("DrawingValues", xml("Type", "6") + eased("TrailColorLeft", content));
  };
  EXPECT_EQ(defects_of(track(fixed("End/R", "0"))), R"(["track-color-stepped"])");
  EXPECT_EQ(defects_of(track("")), "[]");
}

TEST(Defects, OfGpuParticles) {
  const auto gpu = [](const std::string& content) { return xml("GpuParticles", on("Enabled") + content); };
  EXPECT_EQ(defects_of(gpu(eased("Scale", ""))), "[]");
  EXPECT_EQ(defects_of(gpu(eased("Scale", fixed("TerminalSingleScale", "2")))),
            R"(["gpu-curve-unfinished"])");
  EXPECT_EQ(defects_of(gpu(eased("RenderColor/ColorAll", ""))),
            R"(["gpu-color-flicker","gpu-inheritance-forced"])");
  const std::string hsva = xml("Start/ColorSpace", "1") + xml("End/ColorSpace", "1");
  EXPECT_THAT(defects_of(gpu(eased("RenderColor/ColorAll", hsva))), HasSubstr("gpu-hue-scale"));
}

TEST(Defects, ComeWithTheirConditionAndFailOnlyWhenStrict) {
  const std::string project = project_xml({eased("LocationValues", through("/X", "0", "5", "10"))});
  const Inspected run = inspect_bytes(project);
  EXPECT_EQ(run.status, 0);
  EXPECT_THAT(run.at("/parameters/0/defects/middle-not-magnified"),
              HasSubstr("the middle point of this location is wrong when the effect is magnified"));
  EXPECT_EQ(inspect_bytes(project, {"--strict"}).status, 1);
}

TEST(Upgrade, ListsTheLargestDifferenceFirst) {
  const auto moving = [](const std::string& distance) {
    return bounds("CommonValues/Life", "8", "8") + eased("LocationValues", fixed("End/X", distance));
  };
  const std::string project = project_xml({moving("8"), single_scale(fixed("End", "3")), moving("80")});
  const Inspected run = inspect_bytes(project, {"--upgrade-from", "1.70"});
  EXPECT_THAT(run.each("/upgrade/changes", "node"), ElementsAre("3", "1"));
  EXPECT_EQ(run.at("/upgrade/changes/1/difference"), "0.5");  // 0, 1.5, 3.5 and so on, for 0, 2, 4.
  EXPECT_THAT(run.output, HasSubstr("From 1.70 to 1.80, 2 parameters play differently"));
  EXPECT_THAT(inspect_bytes(project, {"--upgrade-from", "1.62", "--release", "1.70"})
                  .each("/upgrade/changes", "node"),
              IsEmpty());
  EXPECT_EQ(inspect_bytes(project, {"--upgrade-from", "1.80"}).status, 2);
}

TEST(Upgrade, FromRelease162) {
  const std::string kept =
      xml("CommonValues/RemoveWhenLifeIsExtinct", "False") + single_scale(fixed("End", "3"));
  const std::string project = project_xml({kept, single_scale(through("", "10", "5", "0"))}, "1.62e");
  const Inspected run = inspect_bytes(project, {"--upgrade-from", "1.62", "--release", "1.70"});
  EXPECT_THAT(run.each("/upgrade/changes", "condition"),
              ElementsAre(HasSubstr("NaN"), HasSubstr("past its life")));
  EXPECT_EQ(run.at("/upgrade/changes/1/difference"), "2.0");
}

}  // namespace
}  // namespace easecheck::test
