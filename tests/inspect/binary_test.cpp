// The check of a file's binaries against its project. The blocks here are spelled out number by number.
#include "effect_builder.hpp"
#include "inspection.hpp"

namespace easecheck::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const std::string no_equations = packed(-1, -1, -1, -1);
const std::string even_speed = packed(0.0F, 0.0F, 1.0F);

std::string sized(const std::string& block) { return packed(static_cast<int>(block.size())) + block; }

/// A location from the origin to x between two bounds.
std::string location_node(const std::string& min, const std::string& max, const std::string& more = "") {
  return eased("LocationValues", bounds("End/X", min, max) + more);
}

std::string location_ranges(float min, float max) {
  return std::string(24, '\0') + packed(max, 0.0F, 0.0F, min, 0.0F, 0.0F);
}

/// `rest` follows the middle flag.
std::string location_block(float min, float max,
                           const std::string& rest = packed(0) + even_speed + packed(0x020100, 0)) {
  return packed(2) + sized(no_equations + location_ranges(min, max) + packed(0) + rest);
}

std::vector<std::string> findings(const std::vector<std::string>& nodes,
                                  const std::vector<std::string>& binaries,
                                  std::string_view tool = "1.80.5") {
  const Inspected run = inspect_bytes(efkefc(project_xml(nodes, tool), binaries));
  auto messages = run.each("/failures", "message");
  EXPECT_EQ(run.status, messages.empty() ? 0 : 1) << run.errors;
  return messages;
}

TEST(Binary, IsHeldToTheLayoutOfItsOwnVersion) {
  const std::vector nodes{location_node("2", "7")};
  const std::string in_1500 = packed(2) + sized(no_equations + location_ranges(2, 7) + even_speed);
  const std::string in_13 = packed(2) + sized(location_ranges(2, 7) + even_speed);
  EXPECT_THAT(findings(nodes, {efk(1610, {location_block(2, 7)}), efk(1500, {in_1500}), efk(13, {in_13})}),
              IsEmpty());
  EXPECT_THAT(findings(nodes, {efk(1610, {location_block(2, 7)}), efk(1500, {in_13})}),
              ElementsAre(HasSubstr("the fallback binary (version 1500), node 1")));
}

TEST(Binary, FailsOnAChangeToAnyByteOfABlock) {
  const std::string project = project_xml({location_node("2", "7")});
  const std::string block = location_block(2, 7);
  const Scratch scratch;
  for (std::size_t i = 0; i < block.size(); ++i) {
    std::string changed = block;
    changed[i] ^= 1;
    scratch.write(std::to_string(i) + ".efkefc", efkefc(project, {efk(1810, {changed})}));
  }
  EXPECT_EQ(Inspected({scratch.path().string()}).each("/failures", "file").size(), block.size());
}

TEST(Binary, NamesTheFieldThatDiffersAndItsPlace) {
  const std::string block = location_block(2, 8);
  const std::string file = efkefc(project_xml({location_node("2", "7")}), {efk(1810, {block})});
  EXPECT_THAT(inspect_bytes(file).each("/failures", "message"),
              ElementsAre(AllOf(HasSubstr("end.max.x is 8, not 7"),
                                HasSubstr("at byte " + std::to_string(file.find(block) + 4)))));
}

TEST(Binary, BlamesTheRightOneOfTwins) {
  const std::string node = location_node("2", "7");
  const std::string good = location_block(2, 7);
  EXPECT_THAT(findings({node, node, node}, {efk(1810, {good, location_block(3, 7), good})}),
              ElementsAre(AllOf(HasSubstr("node 2"), HasSubstr("end.min.x is 3, not 2"))));
  EXPECT_THAT(findings({node, node}, {efk(1810, {good})}), ElementsAre(HasSubstr("no block like it")));
}

TEST(Binary, MustKeepTheOrder) {
  EXPECT_THAT(findings({location_node("1", "1"), location_node("5", "5")},
                       {efk(1810, {location_block(5, 5), location_block(1, 1)})}),
              testing::Not(IsEmpty()));
}

TEST(Binary, MayHoldWhatAnOldEditorRoundedOrReversed) {
  const std::vector rounded{location_node("5.800003", "5.800003")};
  const std::string held = efk(1610, {location_block(5.8000026F, 5.8000026F)});
  EXPECT_THAT(findings(rounded, {held}, "1.62e"), IsEmpty());
  EXPECT_THAT(findings(rounded, {held}, "1.80.5"), ElementsAre(HasSubstr("5.8000026, not 5.800003")));
  EXPECT_THAT(findings(rounded, {efk(1610, {location_block(5.800004F, 5.800004F)})}, "1.62e"),
              ElementsAre(HasSubstr("5.800004, not 5.800003")));

  EXPECT_THAT(findings({location_node("7", "2")}, {efk(1610, {location_block(7, 2)})}, "1.62e"), IsEmpty());
  EXPECT_THAT(findings({location_node("2", "7")}, {efk(1610, {location_block(7, 2)})}, "1.62e"),
              ElementsAre(HasSubstr("end.max.x is 2, not 7")));
}

TEST(Binary, ReportsWhatWouldHarmARuntime) {
  const std::vector nodes{location_node("2", "7", xml("Type", "1"))};
  const auto with = [&](const std::string& rest) {
    return findings(nodes, {efk(1810, {location_block(2, 7, rest)})});
  };
  EXPECT_THAT(with(packed(1, 0x020100, 0)), IsEmpty());
  EXPECT_THAT(with(packed(99, 0x020100, 0)), ElementsAre(HasSubstr("the type 99 is unknown")));
  EXPECT_THAT(with(packed(1, 0x030100, 0)), ElementsAre(HasSubstr("the channel id 3 overflows")));
  EXPECT_THAT(with(packed(1)), ElementsAre(HasSubstr("the block is short: it ends before channels")));
}

TEST(Binary, DoesNotExcuseAnUnknownTypeThatTheProjectHasToo) {
  EXPECT_THAT(findings({location_node("2", "7", xml("Type", "7"))},
                       {efk(1810, {location_block(2, 7, packed(7, 0x020100, 0))})}),
              ElementsAre(HasSubstr("the type 7 is unknown")));
}

TEST(Binary, ExplainsTheBrokenFallbackOfEditor160) {
  const std::vector nodes{xml("ScalingValues/Type", "4")};
  const std::string ones = packed(1.0F, 1.0F, 1.0F, 1.0F);
  const std::string main =
      efk(1610, {packed(4) + sized(no_equations + ones + packed(0, 0) + even_speed + packed(0, 0))});
  EXPECT_THAT(findings(nodes, {main, efk(1500, {packed(4) + sized(ones + even_speed)})}, "1.60b"), IsEmpty());
  EXPECT_THAT(findings(nodes, {main, efk(1500, {packed(4) + sized(even_speed)})}, "1.60b"),
              ElementsAre(AllOf(HasSubstr("12 bytes instead of 28"), HasSubstr("Editor 1.60"))));
}

TEST(Binary, HoldsFadesColoursAndGpuBlocks) {
  const std::string node = xml("RendererCommonValues", xml("FadeInType", "1") + xml("FadeIn/Frame", "6")) +
                           eased("DrawingValues/ColorAll", bounds("End/G", "3", "9")) +
                           xml("GpuParticles", xml("Enabled", "True") + eased("RenderColor/ColorAll", ""));
  const std::string white(8, '\xff');
  const std::string rgba(2, '\0');
  std::vector blocks{packed(1, 6.0F) + even_speed,
                     packed(2) + rgba + white + rgba + "\xff\x09\xff\xff\xff\x03\xff\xff" + even_speed,
                     packed('\2', '\0') + white + white + even_speed};
  EXPECT_THAT(findings({node}, {efk(1810, blocks)}), IsEmpty());
  blocks[2][1] = 1;
  EXPECT_THAT(findings({node}, {efk(1810, blocks)}), ElementsAre(HasSubstr("space is 1, not 0")));
}

/// An adapter that says it loaded one parameter from any effect, and is asked nothing else.
std::vector<std::string> runtime_that_loads(const std::string& parameter, int magnification = 1) {
  const std::string hello = R"({"out":{"name":"stand-in","ops":["effekseer.effect"]}})";
  const std::string effect = R"({"out":{"magnification":)" + std::to_string(magnification) +
                             R"(,"parameters":[)" + parameter + "]}}";
  return {"--only", "inspect", "--with",
          "exec:read -r a; echo " + shell_quote(hello) + "; while read -r a; do echo " + shell_quote(effect) +
              "; done"};
}

TEST(BareBinary, SaysThatItHasNoEditorData) {
  const Inspected run = inspect_bytes(efk(1810, {location_block(2, 7)}));
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.output, HasSubstr("no editor data"));
  EXPECT_EQ(run.at("/parameters"), "[]");
}

TEST(BareBinary, IsReadThroughARuntimeAndHeldToItsBytes) {
  const auto runtime =
      runtime_that_loads(R"({"node":"1","site":"location","easing":{"start":{"min":[0,0,0],"max":[0,0,0]},)"
                         R"("end":{"min":[6,0,0],"max":[21,0,0]},"type":1,"channels":[0,1,2]}})",
                         3);
  const Inspected sound = inspect_bytes(efk(1810, {location_block(2, 7, packed(1, 0x020100, 0))}), runtime);
  EXPECT_EQ(sound.status, 0) << sound.output << sound.errors;
  EXPECT_THAT(sound.output, HasSubstr("(0, 0, 0) -> (2..7, 0, 0)"));
  EXPECT_THAT(
      inspect_bytes(efk(1810, {location_block(2, 7, packed(1))}), runtime).each("/failures", "message"),
      ElementsAre(HasSubstr("the block is short")));
}

}  // namespace
}  // namespace easecheck::test
