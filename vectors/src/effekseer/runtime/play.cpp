// effekseer.play: a block inside a whole effect, which is loaded, updated and drawn.
#include "effekseer/runtime/play.hpp"

#include <fmt/core.h>

#include "reference/cannot_judge.hpp"
#include "reference/effekseer/playback.hpp"
#include "reference/effekseer/typed_site.hpp"
#include "vectors/expectation.hpp"
#include "vectors/playback_json.hpp"
#include "vectors/reading.hpp"

namespace easecheck::effekseer::play_op {
namespace {

const Site& site_of(const Field& in) {
  const Site* site = find_site(in["site"].text());
  if (site == nullptr || !is_playable(*site)) in["site"].expected("a site of the editor that the CPU plays");
  return *site;
}

std::string subject(const Field& in, const Model& /*model*/) { return std::string(site_of(in).name); }

template <Number R>
Json values_json(const Played<R>& played, const Site& site, const Model& model) {
  if (site.name == "location") return path_json(played, played.moments(), model);
  Json frames = Json::array();
  for (std::size_t i = 0; i < played.frames(); ++i)
    frames.push_back(frame_json(played, played.moment(i), site.runtime.layout));
  return frames;
}

Json answer(const Field& in, const Model& model, Reading reading) {
  const std::optional<Input> input = input_from(in, model);
  if (!input) return {};
  const Site& site = input->site;
  return read(reading, [&]<Number R>() {
    const Played<R> played(input->block, site, input->playback, model);
    Json out = object_of("frames", played.frames());
    Json& values = out["value"] = values_json(played, site, model);
    // One NaN spreads through the matrix in ways that are no part of easing, or trips an assertion.
    if (is_transform(site) && has_non_finite(values))
      values = null_because("a NaN spreads through the matrix");
    return out;
  });
}

std::string damage(const Field& in, const Model& model) {
  return read_block(in["bytes"].bytes(), site_of(in).runtime, in["version"].integer(), model).damage;
}

}  // namespace

std::optional<Input> input_from(const Field& in, const Model& model) {
  const Site& site = site_of(in);
  Playback playback = playback_from(in, components(site.runtime.layout));
  if (in.has("drawing") && !fades_like_a_sprite(site, drawings[in["drawing"].choice(drawings)]))
    throw CannotJudge(fmt::format("{} in a {} is not modelled", site.name, in["drawing"].text()));
  LoadedBlock loaded = read_block(in["bytes"].bytes(), site.runtime, playback.version, model);
  if (const auto type = in.find("type")) {
    if (!typed_from(site, model)) type->expected("no type, since the extension file gives this site none");
    loaded.block.type = type->integer();
  }
  if (!loaded.damage.empty() || playback.version < site.runtime.since || site.since > model.release)
    return std::nullopt;
  for (const auto [min, max] : {loaded.block.start_eq, loaded.block.end_eq, loaded.block.middle_eq}) {
    if (std::max(min, max) >= std::ssize(playback.equations))
      in["bytes"].expected(fmt::format("references into the {} of in.equations", playback.equations.size()));
  }
  return Input{site, std::move(playback), loaded.block};
}

extern const Op op{
    .name = "effekseer.play",
    .summary = "a site's value in each frame of a whole effect",
    .inputs =
        "site type version bytes life longest_life steps seed magnification file_magnification "
        "left_handed keep_alive equations(kind value gain offset) drawing effect",
    .subject = subject,
    .answer = answer,
    .bounds = bounds,
    .aim = aim,
    .vary = vary,
    .draw = draw,
    .damage = damage,
    .defects = {&middle_not_magnified, &middle_not_mirrored, &middle_never_set, &equations_ignored,
                &end_color_missed, &translation_lag, &track_color_stepped, &end_point_missed,
                &constant_axis_moves},
    .extras = {"longest_life", "drawing"},
    .by_release = true};

}  // namespace easecheck::effekseer::play_op
