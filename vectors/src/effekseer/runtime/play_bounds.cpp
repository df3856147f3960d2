// The bounded readings of effekseer.play and effekseer.keyed_play, frame by frame: an open comparison in one
// frame multiplies no other.
#include <algorithm>
#include <cmath>

#include "effekseer/runtime/keyed.hpp"
#include "effekseer/runtime/play.hpp"
#include "reference/cannot_judge.hpp"

namespace easecheck::effekseer {
namespace {

double size_of(const Bounded& x) { return std::max(std::abs(x.low), std::abs(x.high)); }

/// `x` with half an ulp of `size` on either side.
Bounded rounded_at(const Bounded& x, double size) { return at_scale(x, {size / 2, size / 2}); }

/// How far one axis of a location lies from its eased position. `Translation` adds each eased position and
/// takes it off again, and intervals would count its error every time. Here the sums are telescoped first,
/// which leaves their roundings and the lag.
class Drift {
 public:
  explicit Drift(const Bounded& start) : eased_(start) {}

  Bounded after(const Bounded& eased, double step, const Model& model) {
    if (model.release == Release::v1_62) return 0.0;
    const Bounded moved = eased - std::exchange(eased_, eased);
    if (model.release == Release::v1_70)
      return offset_ = rounded_at(offset_, size_of(moved) + size_of(eased + offset_));

    // With k = weight - step, and a prime for the update before, the lag is the sum of (v - v') k.
    // By parts, that is v k and the sum of v' (k' - k).
    const double k = step > 1 && model.has(translation_lag) ? (1 - step) / 2 : 0;
    const Bounded velocity = moved / step;
    const double acceleration = size_of(velocity - velocity_);
    const Bounded lag = velocity * Bounded(k, k);
    offset_ = offset_ + velocity_error_ * step + velocity_ * Bounded(k_ - k, k_ - k);
    // The move is rounded in its difference, twice in its quotient and in the sum of the two terms. The first
    // term rounds once, and the second in its difference, its product and five times in its weight.
    offset_ = rounded_at(offset_, 4 * size_of(moved) +
                                      (size_of(velocity_ + velocity_error_) + 8 * acceleration) * step +
                                      size_of(eased + offset_ + lag));
    velocity_error_ = rounded_at(velocity_error_, acceleration + size_of(velocity + velocity_error_));
    velocity_ = velocity;
    k_ = k;
    return offset_ + lag;
  }

 private:
  Bounded eased_;
  Bounded offset_;          ///< Without the last term of the lag.
  Bounded velocity_;        ///< Of the eased positions.
  Bounded velocity_error_;  ///< Of the summed velocity, from that.
  double k_ = 0;
};

/// What a formula gives on each way through it.
std::vector<Bounded> ways_of(const std::function<Bounded()>& formula) {
  std::vector<Bounded> ways;
  Bounded::explore([&] { ways.push_back(formula()); });
  return ways;
}

Bounded hull_of(const std::vector<Bounded>& ways) {
  return {std::ranges::min(ways, {}, &Bounded::low).low, std::ranges::max(ways, {}, &Bounded::high).high};
}

Json location_axis(const std::vector<Bounded>& ways, double step, Drift& drift, const Model& model) {
  const Bounded offset = drift.after(hull_of(ways), step, model);
  Json position = leaf(ways.front() + offset);
  for (auto way = ways.begin() + 1; way != ways.end(); ++way) unite(position, leaf(*way + offset));
  return position;
}

/// Rounding may leave open in which update the instance is removed, and in which its fade ends.
template <Number R>
struct Frames {
  std::vector<std::vector<Moment<R>>> moments;  ///< What each frame may be, if there is one.
  std::vector<std::size_t> counts;              ///< How many there may be, ascending.
};

template <Number R>
Frames<R> possible_frames(const Lifetime<R>& start, const std::vector<double>& steps) {
  constexpr std::size_t most_removals = 1024;
  Frames<R> frames;
  std::vector<Lifetime<R>> alive{start};
  for (auto step = steps.begin(); step != steps.end() && !alive.empty(); ++step) {
    std::vector<Lifetime<R>> next;
    std::vector<Moment<R>> moments;
    bool may_end = false;
    for (const Lifetime<R>& before : alive) {
      Bounded::explore([&] {
        Lifetime<R> lifetime = before;
        const std::optional<Moment<R>> now = lifetime.update(*step);
        may_end = may_end || !now;
        if (!now) return;
        next.push_back(lifetime);
        moments.push_back(*now);
      });
    }
    if (next.size() > most_removals)
      throw CannotJudge("rounding leaves too many frames open for the removal");
    if (may_end) frames.counts.push_back(frames.moments.size());
    if (!moments.empty()) frames.moments.push_back(std::move(moments));
    alive = std::move(next);
  }
  if (!alive.empty()) frames.counts.push_back(frames.moments.size());
  return frames;
}

/// The first `count` frames of a location.
template <Number R>
Json bounded_path(const auto& played, const Frames<R>& frames, std::size_t count,
                  const std::vector<double>& steps, const Model& model) {
  Json values(count, Json::array());
  for (int axis = 0; axis < 3; ++axis) {
    Drift drift(hull_of(ways_of([&] { return played.start(axis); })));
    for (std::size_t frame = 0; frame < count; ++frame) {
      values[frame].push_back(only_path([&] {
        const auto ways = ways_of([&] { return played.value(frames.moments[frame].front(), axis); });
        return location_axis(ways, steps[frame], drift, model);
      }));
    }
  }
  return values;
}

/// `frame_value` gives a moment's value, unless the site is the location.
template <Number R>
Json bounded_run(const auto& played, std::string_view site, const std::vector<double>& steps,
                 const std::function<Json(const Moment<R>&)>& frame_value, const Model& model,
                 const Json* answer) {
  Frames<R> frames = possible_frames(played.lifetime(), steps);
  if (answer != nullptr && answer->contains("value") &&
      std::ranges::binary_search(frames.counts, (*answer)["value"].size())) {
    frames.counts = {(*answer)["value"].size()};
  }
  const std::size_t count = frames.counts.front();
  Json out = object_of("frames", count);
  for (const std::size_t other : frames.counts) unite(out["frames"], other);
  Json& values = out["value"];
  // With no answer to follow, one array cannot stand for several lengths.
  if (answer == nullptr && frames.counts.size() > 1) return out;
  values = site == "location" ? bounded_path(played, frames, count, steps, model) : Json::array();
  for (std::size_t frame = values.size(); frame < count; ++frame) {
    const std::vector<Moment<R>>& moments = frames.moments[frame];
    values.push_back(frame_value(moments.front()));
    for (auto other = moments.begin() + 1; other != moments.end(); ++other)
      unite(values.back(), frame_value(*other));
  }
  return out;
}

template <Number R>
Json eased_bounds(const play_op::Input& input, const Model& model, const Json* answer) {
  Playback unplayed = input.playback;
  unplayed.steps.clear();
  return all_paths([&] {
    const Played<R> played(input.block, input.site, unplayed, model);
    const auto value = [&](const Moment<R>& now) {
      return play_op::frame_json(played, now, input.site.runtime.layout);
    };
    return bounded_run<R>(played, input.site.name, input.playback.steps, value, model, answer);
  });
}

template <Number R>
Json keyed_bounds(const keyed_play_op::Input& input, const Model& model, const Json* answer) {
  return all_paths([&] {
    const KeyedPlayed<R> played(input.block, input.site, input.playback, model, input.clock, input.siblings);
    const auto value = [&](const Moment<R>& now) {
      return keyed_play_op::frame_json(played, now, input.site);
    };
    return bounded_run<R>(played, input.site.name, input.playback.steps, value, model, answer);
  });
}

}  // namespace

Json play_op::bounds(const Field& in, const Model& model, Reading reading, const Json* answer) {
  const std::optional<Input> input = input_from(in, model);
  if (!input) return {};
  return reading == Reading::altered ? eased_bounds<Altered>(*input, model, answer)
                                     : eased_bounds<Bounded>(*input, model, answer);
}

Json keyed_play_op::bounds(const Field& in, const Model& model, Reading reading, const Json* answer) {
  const std::optional<Input> input = input_from(in, model);
  if (!input) return {};
  return reading == Reading::altered ? keyed_bounds<Altered>(*input, model, answer)
                                     : keyed_bounds<Bounded>(*input, model, answer);
}

}  // namespace easecheck::effekseer
