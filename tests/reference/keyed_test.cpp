// F-curves, gradients and four-point cutoffs, against values worked out from their definitions.
#include <gtest/gtest.h>

#include "reference/effekseer/keyed_block.hpp"
#include "reference/number/float.hpp"

namespace easecheck::effekseer {
namespace {

/// The value is the frame, from 0 to 25.
double ramp_at(double frame, std::int32_t edge = constant_edge, const Model& model = {}) {
  const FCurve<Binary32> ramp{{edge, edge, 0, 25, 10}, 0.0, 0.0, {0.0, 10, 20, 25}};
  return to_double(fcurve_value(ramp, Binary32(frame), Binary32(0.0), model));
}

TEST(FCurve, TheShortLastSegmentLagsUntilItWasMended) {
  EXPECT_EQ(ramp_at(24), 24);
  EXPECT_EQ(ramp_at(24, constant_edge, {.early_build = true}), 22);
  EXPECT_EQ(ramp_at(24, constant_edge, {.release = Release::v1_70}), 22);
  EXPECT_EQ(ramp_at(24, constant_edge, {.release = Release::v1_70, .fixed = {&fcurve_last_segment}}), 24);
  EXPECT_EQ(ramp_at(25, constant_edge, {.release = Release::v1_62}), 25);
}

TEST(FCurve, EdgesHoldRepeatOrRunBackwards) {
  EXPECT_EQ(ramp_at(-3), 0);
  EXPECT_EQ(ramp_at(28), 25);
  EXPECT_EQ(ramp_at(-3, loop_edge), 22);
  EXPECT_EQ(ramp_at(53, loop_edge), 3);
  EXPECT_EQ(ramp_at(-28, reversed_edge), 3);
  EXPECT_EQ(ramp_at(53, reversed_edge), 22);
  EXPECT_THROW(ramp_at(28, 3), Indeterminate);
}

TEST(Gradient, MultipliesByTheIntensityAndHoldsItsEnds) {
  const Gradient<Binary32> gradient{{{0.25, {1, 0.5, 0.0, 1}}, {0.75, {0.0, 0.5, 1, 3}}}, {}};
  const auto at = [&](int channel, double x) {
    return to_double(gradient_value(gradient, channel, Binary32(x), Model()));
  };
  EXPECT_EQ(at(0, 0), 1);
  EXPECT_EQ(at(0, 0.375), 0.75 * 1.5);
  EXPECT_EQ(at(2, 1), 3);
  EXPECT_EQ(at(3, 0.5), 1);
}

TEST(FourPoints, CrossThreeLines) {
  Draws draws(0);
  const DrawnFourPoints<Binary32> points({{{{0.0, 0.0}, {1, 1}, {0.5, 0.5}, {2, 2}}}, {2, 2}, {4, 4}}, draws);
  EXPECT_EQ(draws.count(), 6U);
  EXPECT_EQ(to_double(points.at(0.125, 8).value_or(-1)), 0.5);
  EXPECT_EQ(to_double(points.at(0.375, 8).value_or(-1)), 0.75);
  EXPECT_EQ(to_double(points.at(0.75, 8).value_or(-1)), 1.25);
  EXPECT_FALSE(points.at(1.5, 8));
}

TEST(KeyedLayout, EverySiteReadsWhatItWritesAndRefusesLess) {
  KeyedBlock<double> block;
  block.groups = {{percent_timeline, {{{1, 2, -3, 5, 4}, -1, 2, {7, 8, 9}}}}};
  block.gradient = {{{0.5, {1, 2, 3, 4}}}, {{0, {1}}, {1, {0}}}};
  block.four_points.frames_out = {2, 3};
  for (const KeyedSite& site : keyed_sites()) {
    for (const int version : {14, 15, 1810}) {
      const std::string bytes = keyed_bytes(block, site, version);
      const LoadedKeyedBlock loaded = read_keyed_block(bytes + "more", site, version);
      EXPECT_EQ(loaded.damage, "") << site.name;
      EXPECT_EQ(loaded.consumed, bytes.size());
      EXPECT_EQ(keyed_bytes(loaded.block, site, version), bytes);
      EXPECT_FALSE(read_keyed_block(bytes.substr(0, bytes.size() - 1), site, version).whole);
    }
  }
}

TEST(KeyedLayout, NamesDamage) {
  const KeyedSite& site = *find_keyed_site("custom_data1", KeyedKind::fcurve);
  KeyedBlock<double> block;
  block.groups = {{time_timeline, {{}, {{0, 0, 0, 25, 10}, 0, 0, {0, 10, 20}}}}};
  std::string bytes = keyed_bytes(block, site, 1810);
  EXPECT_EQ(read_keyed_block(bytes, site, 1810).damage,
            "the F-curve of y has 3 of the 4 samples that it needs");
  bytes.replace(32, 4, "\xff\xff\xff\x7f");
  EXPECT_EQ(read_keyed_block(bytes, site, 1810).damage, "the block runs past the end of the data");
}

}  // namespace
}  // namespace easecheck::effekseer
