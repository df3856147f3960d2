#include "reference/effekseer/playback.hpp"

namespace easecheck::effekseer {

bool is_playable(const Site& site) {
  return site.runtime.layout != Layout::gpu_scale && site.runtime.layout != Layout::gpu_color;
}

bool is_transform(const Site& site) {
  return site.name == "location" || site.name.starts_with("rotation") || site.name.starts_with("scale");
}

bool is_track(const Site& site) { return site.name.starts_with("track_"); }

Draws instance_draws(const Site& site, std::int32_t seed) {
  Draws effect(seed);
  constexpr int color_draws = 8;
  for (int i = 0; is_track(site) && i < color_draws; ++i) effect.integer();
  effect.integer();  // The seed of the root's instance.
  return Draws(effect.integer());
}

Draws draws_at(const Site& site, std::int32_t seed) {
  if (is_track(site)) return Draws(seed);  // A track's colours belong to its group.
  Draws instance = instance_draws(site, seed);
  constexpr int life_draws = 1;
  const int spawn_point_draws = is_transform(site) ? 0 : 3;
  for (int i = 0; i < life_draws + spawn_point_draws; ++i) instance.integer();
  return instance;
}

Dynamics dynamics_at(const RuntimeSite& site, const Playback& playback) {
  Dynamics dynamics{playback.equations};
  const auto magnification = static_cast<float>(playback.file_magnification * playback.magnification);
  for (int i = 0; i < 3; ++i) {
    float scale = site.magnified ? magnification : 1;
    if (playback.left_handed && (site.mirrored >> i & 1U) != 0) scale = -scale;
    dynamics.scale[i] = scale;
    dynamics.scale_inv[i] = 1 / scale;
  }
  return dynamics;
}

bool is_partly_initialised(const RuntimeSite& site) {
  return site.name == "rotation_axis" || site.name == "ring_single";
}

}  // namespace easecheck::effekseer
