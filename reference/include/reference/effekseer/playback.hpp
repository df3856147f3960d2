// What a renderer is handed for one site, frame by frame, when a node with nothing else in it is played.
#pragma once

#include "reference/effekseer/legacy.hpp"
#include "reference/effekseer/loading.hpp"
#include "reference/effekseer/timeline.hpp"

namespace easecheck::effekseer {

/// GPU sites are played by shaders.
bool is_playable(const Site& site);

/// Whether the value goes into the instance's matrix.
bool is_transform(const Site& site);

bool is_track(const Site& site);

/// The generator of the instance, whose first draw is its life.
Draws instance_draws(const Site& site, std::int32_t seed);

/// The generator, as it stands when the site takes its first draw.
Draws draws_at(const Site& site, std::int32_t seed);

/// The equations, with the factors that take a bound from the editor's units to the played ones.
Dynamics dynamics_at(const RuntimeSite& site, const Playback& playback);

/// Whether the shipped runtime draws only the start and the end, and applies no equations.
bool is_partly_initialised(const RuntimeSite& site);

/// One instance. The constructor makes its draws.
template <Number R>
class Played {
 public:
  /// `loaded` is the block as the file holds it. The other arguments must outlive the object.
  Played(const Block<double>& loaded, const Site& site, const Playback& playback, const Model& model)
      : site_(site),
        playback_(playback),
        model_(model),
        block_(placed(converted<R>(loaded), site.runtime, playback.version,
                      R(playback.file_magnification) * R(playback.magnification), playback.left_handed,
                      model)),
        life_(drawn_life()),
        moments_(timeline(lifetime(), playback.steps)) {
    Draws draws = draws_at(site, playback.seed);
    if (layout() == Layout::legacy_color) {
      start_color_ = draw_color<R>(block_.start_color, draws);
      end_color_ = draw_color<R>(block_.end_color, draws);
    } else if (layout() == Layout::legacy_float) {
      draw_ring_angles(draws);
    } else if (is_common(layout())) {
      draw_common(draws);
    } else {
      points_.start = draw_components(block_.start, components(layout()), draws);
      points_.end = draw_components(block_.end, components(layout()), draws);
    }
  }

  Lifetime<R> lifetime() const {
    return {life_, playback_.keep_alive, after_removal() ? std::optional(block_.frames) : std::nullopt};
  }

  std::size_t frames() const { return moments_.size(); }
  const Moment<R>& moment(std::size_t frame) const { return moments_[frame]; }
  const std::vector<Moment<R>>& moments() const { return moments_; }
  const R& start(int axis) const { return points_.start[axis]; }

  /// A single scale shows on all three axes, and a viewing angle as the ring's start and end angles.
  int axes() const {
    return site_.name == "scale_single" ? 3 : layout() == Layout::legacy_float ? 2 : components(layout());
  }

  Color color(const Moment<R>& now) const {
    if (block_.type != speed_type)
      return typed_color(start_color_, end_color_, block_.start_space, eased_time(now));
    return eased_color(start_color_, end_color_, block_.start_space, block_.coefficients, time(now), model_);
  }

  /// What a fade leaves of an opaque alpha.
  std::int32_t alpha(const Moment<R>& now) const {
    const std::optional<Fade<R>> fade =
        Fade<R>{block_.frames, block_.coefficients, after_removal(), block_.type};
    if (site_.name == "fade_in") return to_byte(255 * fade_factor<R>(fade, {}, now.age, life_, model_));
    if (after_removal()) return to_byte(255 * fade_factor<R>({}, fade, now.since_removal, 0.0, model_));
    return to_byte(255 * fade_factor<R>({}, fade, now.age, life_, model_));
  }

  /// One axis of any other site. A location is moved towards it: see `path_of`.
  R value(const Moment<R>& now, int axis) const {
    if (!is_common(layout())) {
      return interpolate(points_.start[axis], points_.end[axis], eased_time(now));
    }
    if (indeterminate_) throw Indeterminate("it reads memory that was never set");
    const int n = components(layout());
    const R eased = eased_component(block_, points_, n, n == 1 ? 0 : axis, time(now), model_);
    return site_.name.starts_with("scale") ? through_matrix(eased) : eased;
  }

  std::vector<R> path(int axis) const { return path_of(*this, moments_, axis, model_); }

 private:
  Layout layout() const { return site_.runtime.layout; }
  bool after_removal() const { return site_.name == "fade_out_after_removed"; }

  R time(const Moment<R>& now) const {
    const R& age = now.age;
    const bool stepped = is_track(site_) && model_.has(track_color_stepped);
    return stepped ? normalised_time(floor(age), floor(life_), model_) : normalised_time(age, life_, model_);
  }

  /// Of a legacy site, whose type is 0 unless the extension file gives it one.
  R eased_time(const Moment<R>& now) const {
    return curve(block_.type, block_.coefficients, time(now), model_);
  }

  R drawn_life() const {
    if (playback_.longest_life <= playback_.life) return playback_.life;
    return pick(R(playback_.life), R(playback_.longest_life),
                instance_draws(site_, playback_.seed).unit<R>());
  }

  /// A matrix product loses the sign of zero.
  static R through_matrix(const R& x) { return x + 0.0; }

  void draw_common(Draws& draws) {
    const int n = components(layout());
    const auto types = std::span(block_.axis_types).first(block_.per_axis ? n : 0);
    // Coefficients that were never read may be NaN, which a matrix spreads to every axis.
    indeterminate_ = block_.type != speed_type && std::ranges::count(types, speed_type) > 0;
    Block<R> drawn = block_;
    if (is_partly_initialised(site_.runtime)) {
      if (model_.has(equations_ignored)) drawn.start_eq = drawn.end_eq = drawn.middle_eq = {};
      if (model_.has(middle_never_set)) drawn.has_middle = false;
      indeterminate_ = indeterminate_ || drawn.has_middle != block_.has_middle;
    }
    points_ = initialise(drawn, n, dynamics_at(site_.runtime, playback_), draws, model_);
  }

  /// Before version 15 a viewing angle w became the ring's two angles, which lie (360 - w) / 2 to either side
  /// of 90 degrees and draw apart. Later versions ignore it.
  void draw_ring_angles(Draws& draws) {
    constexpr int ring_shape_from = 15;
    if (playback_.version >= ring_shape_from) {
      points_.start = points_.end = {R(0.0), R(360)};
      return;
    }
    const auto opening = [&](const Range<R>& w) {
      return pick_real((360 - w.max[0]) / 2 + 90, (360 - w.min[0]) / 2 + 90, draws.unit<R>());
    };
    const auto closing = [&](const Range<R>& w) {
      return pick_real(360 - (360 - w.min[0]) / 2 + 90, 360 - (360 - w.max[0]) / 2 + 90, draws.unit<R>());
    };
    points_.start[0] = opening(block_.start);
    points_.end[0] = opening(block_.end);
    points_.start[1] = closing(block_.start);
    points_.end[1] = closing(block_.end);
  }

  const Site& site_;
  const Playback& playback_;
  const Model& model_;
  Block<R> block_;
  R life_;
  std::vector<Moment<R>> moments_;
  Instance<R> points_;
  Color start_color_{};
  Color end_color_{};
  bool indeterminate_ = false;
};

}  // namespace easecheck::effekseer
