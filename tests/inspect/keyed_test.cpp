// F-curves, gradients and four-point cutoffs in effect files.
#include "effect_builder.hpp"
#include "inspection.hpp"

namespace easecheck::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

std::string linear_key(int index, const std::string& frame, const std::string& value) {
  return xml("Key" + std::to_string(index),
             xml("Frame", frame) + xml("Value", value) + xml("InterpolationType", "1"));
}

/// Its value is its frame.
const std::string ramp = linear_key(0, "0", "0") + linear_key(1, "25", "25");
const std::string in_frames = xml("Timeline", "0");

std::string keyed_scale(const std::string& curve) {
  return xml("ScalingValues", xml("Type", "6") + xml("SingleFCurve/Keys", in_frames + xml("S", curve)));
}

std::string ramp_bytes(float a, float b, float c) {
  return packed(0, 0, 0.F, 0.F, 0, 25, 10, 4, 0.F, a, b, c);
}
const std::string no_keys = packed(0, 0, 0.F, 0.F, 0, 0, 0, 0);

TEST(Keyed, AreListedWithTheirNodes) {
  const std::string gradient = xml("DrawingValues/ColorAll/Type", "4");
  const std::string cutoff = xml("AdvancedRendererCommonValuesValues/AlphaCutoffParam",
                                 xml("Enabled", "True") + xml("Type", "1") +
                                     xml("FourPointInterpolation", bounds("No2Threshold", "0.25", "3")));
  const Inspected run =
      inspect_bytes(project_xml({keyed_scale(ramp), eased("LocationValues", "") + gradient + cutoff}));
  EXPECT_EQ(run.status, 0) << run.errors;
  EXPECT_EQ(run.at("/keyed_sites"),
            R"({"fcurve-scale_single":1,"four_point-alpha_cutoff":1,"gradient-sprite_color":1})");
  EXPECT_THAT(run.each("/keyed", "node"), ElementsAre("1", "2", "2"));
  EXPECT_THAT(run.output, HasSubstr("0..25 from 0 to 25 every 10, 2 keys\n  node 2 Node\n    location"));
  EXPECT_THAT(run.output, HasSubstr("0 -> 0.25..1 -> 0 -> 0"));
}

TEST(Keyed, AreComparedWithTheBinary) {
  const auto findings = [](float third) {
    const std::string block = packed(6, 52, 0) + ramp_bytes(10, third, 25);
    return inspect_bytes(efkefc(project_xml({keyed_scale(ramp)}), {efk(1810, {block})}))
        .each("/failures", "message");
  };
  EXPECT_THAT(findings(20), IsEmpty());
  EXPECT_THAT(findings(20.000002F), IsEmpty());
  EXPECT_THAT(findings(20.001F), ElementsAre(HasSubstr("value.samples.2 is 20.001, not 20")));
}

TEST(Keyed, AUvIsComparedAtTheSizeOfItsTexture) {
  const std::string node =
      xml("RendererCommonValues", xml("UV", "4") + xml("UVFCurve/Start/Keys", in_frames + xml("Y", ramp)));
  const auto status = [&](float second) {
    const std::string block =
        packed(4, 0) + no_keys + ramp_bytes(second, 0.5F, 0.625F) + packed(1) + no_keys + no_keys;
    return inspect_bytes(efkefc(project_xml({node}), {efk(1810, {block})})).status;
  };
  EXPECT_EQ(status(0.25F), 0);
  EXPECT_EQ(status(0.26F), 1);
}

TEST(Keyed, ShowTheDefectsThatTouchThem) {
  const auto defects = [](const std::string& node, const char* release = "1.80") {
    return inspect_bytes(project_xml({node}), {"--release", release}).at("/defects");
  };
  EXPECT_EQ(defects(keyed_scale(ramp)), "[]");
  EXPECT_EQ(defects(keyed_scale(ramp), "1.70"), R"(["fcurve-last-segment"])");
  EXPECT_EQ(defects(keyed_scale(ramp + xml("EndType", "1"))), R"(["loop-end-lost"])");
  EXPECT_EQ(
      defects(xml("RotationValues", xml("Type", "5") + xml("RotationFCurve/FCurve/Keys/X/OffsetMax", "10"))),
      R"(["offset-not-converted"])");
}

TEST(Keyed, AShortLastSegmentChangesInAnUpgrade) {
  const std::string even = linear_key(0, "0", "0") + linear_key(1, "30", "25");
  const Inspected run =
      inspect_bytes(project_xml({keyed_scale(even), keyed_scale(ramp)}), {"--upgrade-from", "1.70"});
  EXPECT_THAT(run.each("/upgrade/changes", "node"), ElementsAre("2"));
  EXPECT_EQ(run.at("/upgrade/changes/0/difference"), "2.0");
  EXPECT_THAT(run.at("/upgrade/changes/0/condition"), HasSubstr("fcurve-last-segment"));
  EXPECT_EQ(run.at("/upgrade/unexamined"), "[]");
}

TEST(Keyed, AnOldProjectCountsFramesButInItsColours) {
  const std::string project = project_xml(
      {xml("LocationValues", xml("Type", "3") + xml("LocationFCurve/FCurve/Keys/X", ramp)) +
       xml("DrawingValues/Sprite", xml("ColorAll", "3") + xml("ColorAll_FCurve/FCurve/Keys/A", ramp))},
      "1.43");
  const Inspected today = inspect_bytes(project);
  EXPECT_EQ(today.at("/keyed/0/timeline") + today.at("/keyed/0/curves/0/sampling"), "05");
  EXPECT_EQ(today.at("/keyed/1/timeline") + today.at("/keyed/1/curves/3/sampling"), "110");
  EXPECT_THAT(today.at("/keyed/1/notes"), HasSubstr("older than 1.50"));
  EXPECT_EQ(inspect_bytes(project, {"--release", "1.62"}).at("/keyed/1/timeline"), "0");
}

TEST(Keyed, BadKeysAndTooManySamplesAreRefused) {
  const auto errors = [](const std::string& curve) {
    return inspect_bytes(project_xml({keyed_scale(curve)})).errors;
  };
  EXPECT_THAT(errors(xml("Key0/InterpolationType", "7")),
              HasSubstr("Key0/InterpolationType: expected a number from 0 to 1"));
  EXPECT_THAT(errors(linear_key(0, "0", "0") + linear_key(1, "16000000", "1")),
              HasSubstr("samples of F-curves"));
  EXPECT_THAT(errors(ramp), Not(HasSubstr("easecheck")));
}

}  // namespace
}  // namespace easecheck::test
