// Which side is right, with the reference standing in for both runtimes.
#include <gmock/gmock.h>

#include "reference/effekseer/defects.hpp"
#include "suites/diff.hpp"
#include "support/targets.hpp"
#include "vectors/expectation.hpp"

namespace easecheck::test {
namespace {

using diff::Cause;

/// The first node has no output, so the binary knows the second as "1".
std::string project_with(const std::string& node) {
  return "<EffekseerProject><ToolVersion>1.80</ToolVersion><Root><Children><Node><IsRendered>False</"
         "IsRendered></Node><Node><Name>spark</Name>" +
         node + "</Node></Children></Root></EffekseerProject>";
}

const std::string rising =
    "<LocationValues><Type>2</Type><Easing><End><Y><Min>9</Min><Max>9</Max></Y></End><StartSpeed>30</"
    "StartSpeed></Easing></LocationValues>";

std::vector<Cause> causes(const std::string& node, const std::string& quantity, Adapter& before,
                          Adapter& after, double frames = 600) {
  const Scratch scratch;
  const inspect::Inspection inspection =
      inspect::inspect_file({scratch.write("a.efkproj", project_with(node)).string()}, {});
  const diff::EffectDiff effect{.differences = {{.node = inspection.nodes.at("1"), .quantity = quantity}},
                                .frames = frames};
  EXPECT_EQ(effect.differences[0].node.name, "spark");
  return diff::causes_of(effect, inspection, 4, {&before, &after});
}

std::unique_ptr<Adapter> sound(const Model& model = {}) {
  return altered_reference([](const Request&, Reply&) {}, model);
}

TEST(Causes, NameTheSideThatHasAKnownDefect) {
  const auto shipped = sound();
  const auto mended = sound({.fixed = {&effekseer::translation_lag}});
  const std::vector<Cause> found = causes(rising, "position", *shipped, *mended);
  ASSERT_EQ(found.size(), 1);
  EXPECT_EQ(found[0].right, Cause::Right::after);
  EXPECT_EQ(found[0].defect, "translation-lag");
  EXPECT_EQ(found[0].node.path, "2");
  EXPECT_EQ(causes(rising, "position", *mended, *shipped).at(0).right, Cause::Right::before);
}

/// Its last segment begins at frame 20, and is short.
const std::string keyed =
    "<LocationValues><Type>3</Type><LocationFCurve><FCurve><Keys><Timeline>0</Timeline><Y><Sampling>10</"
    "Sampling>"
    "<Key0><Frame>0</Frame><Value>0</Value><InterpolationType>1</InterpolationType></Key0>"
    "<Key1><Frame>25</Frame><Value>25</Value><InterpolationType>1</InterpolationType></Key1>"
    "</Y></Keys></FCurve></LocationFCurve></LocationValues>";

TEST(Causes, CallNoSideRightThatHasADefectInTheFramesCompared) {
  const auto before = altered_reference([](const Request& request, Reply& reply) {
    reply = model_reply(request, {.release = Release::v1_70, .fixed = {&effekseer::translation_lag}});
  });
  const auto after = sound();
  const Cause both = causes(keyed, "position", *before, *after).at(0);
  EXPECT_EQ(both.right, Cause::Right::neither);
  EXPECT_THAT(both.text,
              testing::HasSubstr("defect fcurve-last-segment, and the new side has translation-lag"));
  const Cause early = causes(keyed, "position", *before, *after, 12).at(0);
  EXPECT_EQ(early.right, Cause::Right::before);
  EXPECT_EQ(early.defect, "translation-lag");
}

TEST(Causes, NameTheSideThatIsWrongButOnlyForWhatDiffers) {
  const auto right = sound();
  const auto wrong = altered_reference([](const Request&, Reply& reply) { reply.out["value"][3][1] = 50; });
  EXPECT_THAT(causes(rising, "position", *right, *wrong).at(0).text,
              testing::StartsWith("the new side is wrong"));
  EXPECT_THAT(causes(rising, "colour", *right, *wrong), testing::IsEmpty());
  EXPECT_THAT(causes(rising, "position", *right, *right), testing::IsEmpty());
}

}  // namespace
}  // namespace easecheck::test
