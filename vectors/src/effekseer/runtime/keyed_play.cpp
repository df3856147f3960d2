// effekseer.keyed_play: a keyed parameter inside a whole effect, which is loaded, updated and drawn.
#include "effekseer/runtime/keyed.hpp"
#include "effekseer/runtime/play.hpp"
#include "vectors/effekseer/family.hpp"
#include "vectors/expectation.hpp"
#include "vectors/playback_json.hpp"

namespace easecheck::effekseer::keyed_play_op {
namespace {

UvClock clock_of(const Field& in, const KeyedSite& site, int version) {
  constexpr int time_source_from = 1700;
  const bool drawn = in.has("drawing");
  if (drawn && site.quantity == Quantity::color) in["drawing"].expected("none, since a colour has its own");
  const std::string_view drawing = drawn ? play_op::drawings[in["drawing"].choice(play_op::drawings)] : "";
  const bool is_trail = drawing == "ribbon" || drawing == "track";
  if (!in.boolean_or("group_time", false)) return is_trail ? UvClock::trail : UvClock::instance;
  if (!is_trail || version < time_source_from)
    in["group_time"].expected("false, but in a ribbon or track of version 1700 or later");
  return UvClock::trail_group;
}

Json answer(const Field& in, const Model& model, Reading reading) {
  const std::optional<Input> input = input_from(in, model);
  if (!input) return {};
  return read(reading, [&]<Number R>() {
    const KeyedPlayed<R> played(input->block, input->site, input->playback, model, input->clock,
                                input->siblings);
    const std::vector<Moment<R>> moments = timeline(played.lifetime(), input->playback.steps);
    Json out = object_of("frames", moments.size());
    Json& values = out["value"] = Json::array();
    if (input->site.quantity == Quantity::location) {
      values = play_op::path_json<R>(played, moments, model);
    } else {
      for (const Moment<R>& now : moments) values.push_back(frame_json(played, now, input->site));
    }
    // One NaN spreads through the matrix, or trips an assertion.
    if (played.is_transform() && has_non_finite(values))
      values = null_because("a NaN spreads through the matrix");
    return out;
  });
}

}  // namespace

std::optional<Input> input_from(const Field& in, const Model& model) {
  const KeyedSite& site = keyed_site_from(in);
  if (!site.is_playable()) in["site"].expected("a site that the CPU plays");
  Playback playback = playback_from(in, site.channels);
  const UvClock clock = clock_of(in, site, playback.version);
  std::span<const std::string_view> siblings;
  if (in.boolean_or("with_siblings", false)) {
    siblings = siblings_of(site);
    if (siblings.empty()) in["with_siblings"].expected("false, since this site has none");
  }
  LoadedKeyedBlock loaded = keyed_block_in(in);
  if (!loaded.damage.empty() || !has_keyed_site(site, playback.version, model)) return std::nullopt;
  return Input{site, std::move(playback), std::move(loaded.block), clock, siblings};
}

extern const Op op{
    .name = "effekseer.keyed_play",
    .summary = "an F-curve, a gradient or a four-point cutoff in each frame of a whole effect",
    .inputs =
        "site kind version bytes life longest_life steps seed magnification file_magnification "
        "left_handed keep_alive drawing group_time with_siblings effect",
    .subject = keyed_subject_of,
    .answer = answer,
    .bounds = bounds,
    .aim = aim,
    .vary = vary,
    .draw = draw,
    .damage = keyed_damage_of,
    .defects = {&fcurve_last_segment, &trail_uv_stepped, &gradient_flicker, &translation_lag,
                &track_color_stepped},
    .by_release = true};

}  // namespace easecheck::effekseer::keyed_play_op
