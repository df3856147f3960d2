// What the answer, the bounds and the cases of effekseer.play share.
#pragma once

#include <optional>

#include "reference/effekseer/playback.hpp"
#include "vectors/reading.hpp"

namespace easecheck::effekseer::play_op {

/// The kinds of node, besides the sprite, that a fade or a keyed parameter can be played in.
inline constexpr std::string_view drawings[] = {"ribbon", "ring", "model", "track"};

/// A track takes its fade when it is drawn, by when the clock since the removal is a step further.
inline bool fades_like_a_sprite(const Site& site, std::string_view drawing) {
  return site.runtime.layout == Layout::fade && (drawing != "track" || site.name != "fade_out_after_removed");
}

struct Input {
  const Site& site;
  Playback playback;
  Block<double> block;
};

/// Null if the runtime has no determinate result for it.
std::optional<Input> input_from(const Field& in, const Model& model);

/// A location in every frame.
template <Number R>
Json path_json(const auto& played, const std::vector<Moment<R>>& moments, const Model& model) {
  Json frames(moments.size(), Json::array());
  for (int axis = 0; axis < 3; ++axis) {
    const Json path = outcomes<R>([&] {
      Json positions = Json::array();
      for (const R& position : path_of(played, moments, axis, model)) positions.push_back(leaf(position));
      return positions;
    });
    for (std::size_t i = 0; i < frames.size(); ++i) frames[i].push_back(path.is_null() ? path : path[i]);
  }
  return frames;
}

/// The value of any site but a location.
template <Number R>
Json frame_json(const Played<R>& played, const Moment<R>& now, Layout layout) {
  if (layout == Layout::legacy_color) return outcomes<R>([&] { return Json(played.color(now)); });
  if (layout == Layout::fade) return outcomes<R>([&] { return Json(played.alpha(now)); });
  const auto axis = [&](int i) { return outcomes<R>([&] { return leaf(played.value(now, i)); }); };
  if (played.axes() == 1) return axis(0);
  Json axes = Json::array();
  for (int i = 0; i < played.axes(); ++i) axes.push_back(axis(i));
  return axes;
}

/// A random way to play a whole life of at most `most_frames`.
Playback draw_playback(Choices& choices, int most_frames, const Model& model);

// The members of the op that play_bounds.cpp and play_cases.cpp define.
Json bounds(const Field& in, const Model& model, Reading reading, const Json* answer);
void aim(const AddCase& add, const Model& model);
std::vector<Variation> vary(const Model& model);
Json draw(Choices& choices, const Model& model);

}  // namespace easecheck::effekseer::play_op
