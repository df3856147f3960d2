// The editor's sampling of keys: values worked out by hand, editors that are right in other ways, and faults.
#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

#include "reference/effekseer/sampling.hpp"
#include "reference/number/float.hpp"
#include "suites/run.hpp"
#include "support/targets.hpp"
#include "vectors/effekseer/family.hpp"
#include "vectors/expectation.hpp"
#include "vectors/keyframes_json.hpp"

namespace easecheck::test {
namespace {

using namespace effekseer;
using testing::ElementsAre;
using testing::HasSubstr;

const Model mended{.fixed = {std::begin(sampling_defects), std::end(sampling_defects)}};

Keyframe straight(std::int32_t frame, double value) { return {frame, value, {}, {}, linear_segment}; }

KeyedBlock<double> block_of(const Json& in, const Model& model) {
  const Reply reply = model_reply(export_keyed_op::op.request(in), model);
  return read_keyed_block(Field(reply.out, "out")["bytes"].bytes(), editor_keyed_site(Field(in, "in")), 1810)
      .block;
}

FCurve<double> sampled(const KeyframeCurve& curve, const Model& model = {},
                       const char* name = "scale_single") {
  const KeyedSite* site = find_keyed_site(name, KeyedKind::fcurve);
  const KeyedParameter parameter{site, std::vector(site->channels, curve)};
  return block_of(keyed_parameter_json(parameter), model).groups[0].channels[0];
}

TEST(Sampling, TakesEveryIntervalAndTheLastKey) {
  const FCurve<double> curve = sampled({{straight(5, 0), straight(30, 25)}});
  EXPECT_THAT(curve.samples, ElementsAre(0, 10, 20, 25));
  EXPECT_EQ(curve.first_frame, 5);
  EXPECT_EQ(curve.length, 25);
}

TEST(Sampling, FollowsABezierSegment) {
  // Flat handles of a third make the smooth step 3u^2 - 2u^3.
  const KeyframeCurve smooth{{{0, 0, {}, {4, 0}}, {12, 32, {8, 32}}}, 3};
  EXPECT_THAT(sampled(smooth).samples, ElementsAre(0, 5, 16, 27, 32));
  // Handles that cross are shortened until they meet.
  EXPECT_EQ(sampled({{{0, 0, {}, {12, 8}}, {12, 32, {0, 32}}}, 3}).samples,
            sampled({{{0, 0, {}, {6, 4}}, {12, 32, {6, 32}}}, 3}).samples);
}

TEST(Sampling, HasBothSidesOfTheDefectsOfItsEnds) {
  const std::vector ramp{straight(0, 0), straight(20, 100)};
  EXPECT_THAT(sampled({ramp, 10, constant_edge, loop_edge}).samples, ElementsAre(0, 50, 0));
  EXPECT_THAT(sampled({ramp, 10, reversed_edge}).samples, ElementsAre(100, 50, 100));
  EXPECT_THAT(sampled({ramp, 10, reversed_edge, loop_edge}, mended).samples, ElementsAre(0, 50, 100));
  const KeyframeCurve plain{{{0, 20, {}, {0, 20}}, {16, 200, {16, 200}}}, 16, constant_edge, reversed_edge};
  EXPECT_THAT(sampled(plain).samples, ElementsAre(20, 0));
  EXPECT_NEAR(sampled(plain, mended).samples[1], 200, 1e-3);
}

TEST(Sampling, ConvertsTheSamplesButNotTheOffset) {
  const KeyframeCurve curve{.keys = {straight(0, 64)}, .offset = {0, 32}};
  EXPECT_THAT(sampled(curve, {}, "uv").samples, ElementsAre(0.5));
  EXPECT_EQ(sampled(curve, {}, "uv").offset_max, 32);
  EXPECT_EQ(sampled(curve, mended, "uv").offset_max, 0.25);
  EXPECT_NEAR(sampled(curve, {}, "rotation").samples[0], 1.1170107, 1e-6);
}

/// De Casteljau's construction, and bisection for the time. It shares no formula with the model.
template <class T>
T by_blending(const Keyframe& from, const Keyframe& to, std::int32_t frame) {
  const auto mix = [](T a, T b, T u) { return a * (1 - u) + b * u; };
  const T length = static_cast<T>(to.frame - from.frame);
  if (from.interpolation == linear_segment) return mix(from.value, to.value, (frame - from.frame) / length);
  const T share =
      std::min<T>(1, length / (std::abs(from.right[0] - from.frame) + std::abs(to.frame - to.left[0])));
  const auto at = [&](T a, T right, T left, T d, T u) {
    const T b = a + (right - a) * share;
    const T c = d + (left - d) * share;
    return mix(mix(mix(a, b, u), mix(b, c, u), u), mix(mix(b, c, u), mix(c, d, u), u), u);
  };
  T low = 0;
  T high = 1;
  for (int i = 0; i < 60; ++i)
    (at(from.frame, from.right[0], to.left[0], to.frame, (low + high) / 2) < frame ? low : high) =
        (low + high) / 2;
  return at(from.value, from.right[1], to.left[1], to.value, high);
}

/// An editor with no defect, whose samples between the keys of a single scale come from `by_blending`.
template <class T>
void resample(const Request& request, Reply& reply) {
  if (request.in["site"] != "scale_single" || request.in.contains("version")) return;
  const KeyedParameter parameter = keyed_parameter_from(Field(request.in, "in"));
  const std::vector<Keyframe>& keys = parameter.curves[0].keys;
  KeyedBlock<double> block = block_of(request.in, mended);
  FCurve<double>& curve = block.groups[0].channels[0];
  for (int i = 1; i + 1 < std::ssize(curve.samples); ++i) {
    const std::int32_t frame = curve.first_frame + i * curve.interval;
    const auto next = std::ranges::find_if(keys, [&](const Keyframe& key) { return key.frame > frame; });
    if ((next - 1)->frame != frame) curve.samples[i] = by_blending<T>(*(next - 1), *next, frame);
  }
  reply.out["bytes"] = to_hex(keyed_bytes(block, *parameter.site, 1810));
}

TargetResult run_only(Adapter& adapter, const std::string& pattern, std::uint64_t seed = RunOptions().seed) {
  RunOptions options;
  options.seed = seed;
  options.selection.patterns = {pattern};
  return check_live(adapter, options);
}

TEST(ExportKeyed, OtherWaysToTheCurvePassWithTheDefectsFixed) {
  for (const auto way : {resample<float>, resample<double>}) {
    for (const std::uint64_t seed : {1, 2, 3}) {
      const TargetResult result =
          run_only(*altered_reference(way, mended), "effekseer.export_keyed/fcurve-scale_single", seed);
      EXPECT_EQ(verdict_of(result), Verdict::pass) << result.checks.at(0).failures.at(0).message;
      EXPECT_EQ(result.defects.at("bezier-root-lost").state, DefectState::fixed);
    }
  }
}

/// An editor that is given each input after `edit`.
std::unique_ptr<Adapter> misreading(const std::function<void(Json&)>& edit) {
  return altered_reference([=](Request request, Reply& reply) {
    edit(request.in);
    reply = model_reply(request, {});
  });
}

TEST(ExportKeyed, UsualSlipsAreNamed) {
  const auto cause = [](const std::string& site, const std::function<void(Json&)>& edit) {
    return run_only(*misreading(edit), "effekseer.export_keyed/fcurve-" + site).checks.at(0).diagnosis;
  };
  const auto straighten = [](Json& in) {
    for (Json& key : in["curves"][0]["keys"]) key["interpolation"] = linear_segment;
  };
  EXPECT_THAT(cause("scale_single", straighten), HasSubstr("every segment is a straight line"));
  EXPECT_THAT(cause("rotation", [](Json& in) { in["site"] = "scale"; }), HasSubstr("stay in degrees"));
  EXPECT_THAT(cause("uv", [](Json& in) { in.erase("texture"); }), HasSubstr("texture is ignored"));
}

TEST(Reopening, FailsForWhatAProjectDoesNotKeep) {
  const auto forgetful = misreading([](Json& in) {
    if (!in.contains("reopened")) return;
    if (in["site"] == "custom_data1" && in.contains("start_speed")) in["start_speed"] = 0;
    if (in["site"] == "uv") in["curves"][3]["sampling"] = 10;
  });
  const TargetResult result = run_only(*forgetful, "law.reopen");
  EXPECT_THAT(failed_checks(result), ElementsAre("law.reopen/custom_data1", "law.reopen/fcurve-uv"));
  const auto uv = std::ranges::find(result.checks, "law.reopen/fcurve-uv", &CheckResult::name);
  EXPECT_THAT(uv->failures.at(0).message, HasSubstr("height.interval:i32 was 7 and is now 10"));
}

}  // namespace
}  // namespace easecheck::test
