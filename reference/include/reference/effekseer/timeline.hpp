// The updates that one instance lives through, and how its location follows them.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "reference/effekseer/defects.hpp"
#include "reference/effekseer/instance.hpp"

namespace easecheck::effekseer {

/// How an effect of one instance is loaded and played.
struct Playback {
  int version = 0;
  double life = 1;
  std::vector<double> steps;  ///< The frames that each update advances by.
  bool keep_alive = false;    ///< The instance outlasts its life.
  std::int32_t seed = 0;
  double magnification = 1;  ///< The caller's, which multiplies the file's.
  double file_magnification = 1;
  bool left_handed = false;
  std::vector<Equation> equations;
  double longest_life = 0;  ///< If it is above `life`, the life is drawn between the two, and is not rounded.
};

/// One update after which the instance is drawn.
template <Number R>
struct Moment {
  R step;
  R age;
  R since_removal;
};

/// Age is 0 in the first update. The update that takes it past the life removes the instance, which is then
/// gone unless it `lingers` for a fade-out. That fade's clock is advanced only after it has been read.
template <Number R>
class Lifetime {
 public:
  Lifetime(const R& life, bool keep_alive, const std::optional<R>& lingers)
      : life_(life), keep_alive_(keep_alive), lingers_(lingers) {}

  /// Null once the instance is gone.
  std::optional<Moment<R>> update(const R& step) {
    age_ = age_ ? *age_ + step : R(0.0);
    const Moment<R> moment{step, *age_, since_removal_};
    if (removed_) since_removal_ = since_removal_ + step;
    removed_ = removed_ || (!keep_alive_ && *age_ > life_);
    if (removed_ && (!lingers_ || since_removal_ > *lingers_)) return std::nullopt;
    return moment;
  }

 private:
  R life_;
  bool keep_alive_;
  std::optional<R> lingers_;
  std::optional<R> age_;
  R since_removal_ = 0.0;
  bool removed_ = false;
};

template <Number R>
std::vector<Moment<R>> timeline(Lifetime<R> lifetime, const std::vector<double>& steps) {
  std::vector<Moment<R>> moments;
  for (const R step : steps) {
    const std::optional<Moment<R>> moment = lifetime.update(step);
    if (!moment) break;
    moments.push_back(*moment);
  }
  return moments;
}

/// 1.62 lets an instance that is kept alive run on past its end point.
template <Number R>
R normalised_time(const R& age, const R& life, const Model& model) {
  return model.release == Release::v1_62 ? age / life : clamp(age / life, 0, 1);
}

/// One axis of a location. It is not set to its eased positions: 1.70 sums their differences, and 1.80 their
/// second differences, so that forces can be added on the way.
template <Number R>
class Translation {
 public:
  explicit Translation(const R& start) : eased_(start), position_(start) {}

  R move_to(const R& eased, const R& step, const Model& model) {
    if (model.release == Release::v1_62) return eased;
    const R moved = eased - eased_;
    eased_ = eased;
    if (model.release == Release::v1_70) return position_ = position_ + moved;

    const R eased_velocity = moved / step;
    const R acceleration = eased_velocity - eased_velocity_;
    eased_velocity_ = eased_velocity;
    // With the weight `step` the sum telescopes to the eased position.
    const R weight = step > 1 && model.has(translation_lag) ? ((1 + 1 / step) / 2) * step : step;
    position_ = position_ + (velocity_ * step + acceleration * weight);
    velocity_ = velocity_ + acceleration;
    return position_;
  }

 private:
  R eased_;
  R position_;
  R eased_velocity_ = 0.0;
  R velocity_ = 0.0;
};

/// One axis of a played location in every frame: each depends on those before it. The matrix that holds it
/// loses the sign of zero.
template <Number R>
std::vector<R> path_of(const auto& played, const std::vector<Moment<R>>& moments, int axis,
                       const Model& model) {
  Translation<R> translation(played.start(axis));
  std::vector<R> positions;
  positions.reserve(moments.size());
  for (const Moment<R>& now : moments)
    positions.push_back(translation.move_to(played.value(now, axis), now.step, model) + 0.0);
  return positions;
}

}  // namespace easecheck::effekseer
