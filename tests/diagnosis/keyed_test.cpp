// Faults of F-curves, gradients and four points, each named for what it does instead.
#include <cmath>

#include "faults.hpp"
#include "vectors/keyed_json.hpp"

namespace easecheck::test {
namespace {

using KeyedBlock = effekseer::KeyedBlock<double>;

Alter misreading_block(void (*edit)(KeyedBlock& block)) {
  return misreading([=](Json& in) {
    const effekseer::KeyedSite& site = effekseer::keyed_site_from(Field(in, "in"));
    KeyedBlock block = read_keyed_block(Field(in, "in")["bytes"].bytes(), site, in["version"]).block;
    edit(block);
    in["bytes"] = to_hex(keyed_bytes(block, site, in["version"]));
  });
}

void swinging_end(Json& in) {
  const float length = in["length"];
  for (Json& t : in["t"]) {
    const float frame = t.get<float>() - in["first_frame"].get<float>();
    const bool swings = length > 0 && in[frame < 0 ? "start_edge" : "end_edge"] == effekseer::reversed_edge;
    t = swings ? std::abs(std::remainder(frame, 2 * length)) : frame;
  }
  in["first_frame"] = 0;
}

std::vector<Fault> keyed_faults() {
  return {
      {"SwingingEdge", "effekseer.fcurve/time", misreading(swinging_end), {"swings back and forth"}},
      {"LoopHeldAtTheStart",
       "effekseer.fcurve/percent",
       misreading([](Json& in) { in["start_edge"] = in["start_edge"] == 1 ? Json(0) : in["start_edge"]; }),
       {"before the first frame, the loop edge behaves as the constant one"}},
      {"PercentAsFrames",
       "effekseer.keyed_play/fcurve-sprite_color",
       misreading_block([](KeyedBlock& block) { block.groups[0].timeline = 0; }),
       {"a percent timeline is played as one of frames"}},
      {"NoOffset",
       "effekseer.keyed_play/fcurve-location",
       misreading_block([](KeyedBlock& block) {
         for (auto& curve : block.groups[0].channels) curve.offset_min = curve.offset_max = 0;
       }),
       {"the random offset is left out"}},
      {"RotationNotMirrored",
       "effekseer.keyed_load/fcurve-rotation",
       misreading([](Json& in) { in["left_handed"] = false; }),
       {"left_handed is ignored"}},
      {"NoIntensity",
       "effekseer.gradient",
       misreading([](Json& in) {
         for (Json& key : in["colors"]) key[4] = 1.0;
       }),
       {"the intensity of a gradient is ignored"}},
      {"OneTransitionForBoth",
       "effekseer.keyed_play/four_point",
       misreading_block(
           [](KeyedBlock& block) { block.four_points.frames_out = block.four_points.frames_in; }),
       {"the frames of the first transition are used for the last too"}}};
}

INSTANTIATE_TEST_SUITE_P(Keyed, Named, testing::ValuesIn(keyed_faults()), fault_name);

}  // namespace
}  // namespace easecheck::test
