// What a renderer is handed for one keyed parameter, frame by frame, in a node with nothing else in it.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "reference/effekseer/keyed_block.hpp"
#include "reference/effekseer/legacy.hpp"
#include "reference/effekseer/timeline.hpp"

namespace easecheck::effekseer {

/// The clock by which the UVs of a node move.
enum class UvClock {
  instance,
  trail,        ///< A ribbon or track, by its first instance.
  trail_group,  ///< The same, by the time since its group began, out of a life of 100.
};

/// The sites of one node that are drawn in a row, in that order. Empty for a site that has no such siblings.
std::span<const std::string_view> siblings_of(const KeyedSite& site);

/// One instance. The constructor makes its draws.
template <Number R>
class KeyedPlayed {
 public:
  /// `loaded` is the block as the file holds it. The other references must outlive the object. `siblings`
  /// names the sites that all have this block, if any do.
  KeyedPlayed(const KeyedBlock<double>& loaded, const KeyedSite& site, const Playback& playback,
              const Model& model, UvClock clock = UvClock::instance,
              std::span<const std::string_view> siblings = {})
      : site_(site),
        playback_(playback),
        model_(model),
        clock_(clock),
        block_(placed(converted<R>(loaded), site, playback.version,
                      R(playback.file_magnification) * R(playback.magnification), playback.left_handed)) {
    Draws effect(playback.seed);
    if (is_track_color()) draw(effect, siblings);  // They belong to the group.
    effect.integer();                              // The seed of the root's instance.
    Draws instance(effect.integer());
    const R share = instance.unit<R>();
    life_ = playback.life;
    if (playback.longest_life > playback.life) life_ = pick(life_, R(playback.longest_life), share);
    constexpr int spawn_point_draws = 3;
    for (int i = 0; !is_transform() && i < spawn_point_draws; ++i) instance.integer();
    if (!is_track_color()) draw(instance, siblings);
  }

  Lifetime<R> lifetime() const { return {life_, playback_.keep_alive, std::nullopt}; }

  /// Whether the value goes into the instance's matrix.
  bool is_transform() const { return site_.quantity <= Quantity::scale; }

  /// A single scale shows on all three axes.
  int axes() const { return is_transform() ? 3 : site_.channels; }

  /// One channel of a colour.
  std::int32_t level(const Moment<R>& now, int channel) const {
    const bool stepped = is_track_color() && model_.has(track_color_stepped);
    const R age = stepped ? floor(now.age) : now.age;
    const R life = stepped ? floor(life_) : life_;
    if (site_.kind == KeyedKind::fcurve) return to_byte(sampled(channel, age, life));
    return to_byte(gradient_value(block_.gradient, channel, clamp(age / life, 0, 1), model_) * 255);
  }

  /// One axis of any other site. A location is moved towards it: see `path_of`.
  R value(const Moment<R>& now, int axis) const {
    if (points_) return threshold(now.age);
    if (site_.quantity == Quantity::uv) return uv(now.age, axis);
    R plain = sampled(site_.channels == 1 ? 0 : axis, now.age, life_);
    switch (site_.quantity) {
      case Quantity::location: return playback_.left_handed && axis == 2 ? -plain : plain;
      case Quantity::scale: return plain + 0.0;  // A matrix product loses the sign of zero.
      case Quantity::cutoff: return in_units_of(plain, 100);
      case Quantity::custom_color: return in_units_of(plain, 255);
      default: return plain;
    }
  }

  R start(int axis) const { return value({}, axis); }

 private:
  bool is_track_color() const { return site_.name.starts_with("track_"); }

  void draw(Draws& draws, std::span<const std::string_view> siblings) {
    if (site_.kind == KeyedKind::four_point) points_.emplace(block_.four_points, draws);
    if (siblings.empty()) offsets_ = drawn_offsets(draws);
    for (const std::string_view name : siblings) {
      const std::vector<R> drawn = drawn_offsets(draws);
      if (name == site_.name) offsets_ = drawn;
    }
  }

  /// Every channel takes a draw, even one with no samples or no range.
  std::vector<R> drawn_offsets(Draws& draws) const {
    std::vector<R> offsets;
    for (const FCurveGroup<R>& group : block_.groups) {
      for (const FCurve<R>& curve : group.channels)
        offsets.push_back(pick_real(curve.offset_min, curve.offset_max, draws.unit<R>()));
    }
    return offsets;
  }

  R sampled(int channel, const R& age, const R& life) const {
    const int each = site_.channels / site_.groups();
    const FCurveGroup<R>& group = block_.groups[channel / each];
    const R frame = timeline_frame(group.timeline, age, life);
    return fcurve_value(group.channels[channel % each], frame, R(site_.empty_value()), model_) +
           offsets_[channel];
  }

  /// A product with the reciprocal is as right.
  static R in_units_of(const R& x, double unit) { return at_scale(x / unit, x / unit); }

  /// A rectangle that lies wholly more than 4 textures from the origin is moved back by whole textures.
  R uv(R age, int channel) const {
    R life = life_;
    if (clock_ == UvClock::trail_group) {
      age = age + playback_.steps.front();
      life = 100;
    }
    if (clock_ != UvClock::instance && model_.has(trail_uv_stepped)) {
      age = floor(age);
      life = floor(life);
    }
    R near = sampled(channel, age, life);
    if (channel >= 2) return near;
    constexpr double limit = 4;
    if (near < -limit && near + sampled(channel + 2, age, life) < -limit) return near - (ceil(near) + limit);
    if (near > limit && near + sampled(channel + 2, age, life) > limit) return near - (floor(near) - limit);
    return near;
  }

  /// Past its last line, which only 1.62 reaches, the threshold stays where the last update left it.
  R threshold(const R& age) const {
    if (const std::optional<R> now = points_->at(normalised_time(age, life_, model_), life_)) return *now;
    R held = 0.0;
    Lifetime<R> past = lifetime();
    for (const double step : playback_.steps) {
      const std::optional<Moment<R>> then = past.update(step);
      const std::optional<R> earlier = then ? points_->at(then->age / life_, life_) : std::nullopt;
      if (!earlier) break;
      held = *earlier;
    }
    return held;
  }

  const KeyedSite& site_;
  const Playback& playback_;
  const Model& model_;
  UvClock clock_;
  KeyedBlock<R> block_;
  R life_;
  std::vector<R> offsets_;
  std::optional<DrawnFourPoints<R>> points_;
};

}  // namespace easecheck::effekseer
