// The four-point alpha cutoff: a threshold that moves in, crosses the life and moves out, in straight lines.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "reference/effekseer/random.hpp"

namespace easecheck::effekseer {

template <class T>
struct MinMax {
  T min{};
  T max{};
};

template <class T>
struct FourPoints {
  std::array<MinMax<T>, 4> thresholds;
  MinMax<std::int32_t> frames_in;   ///< From the birth to the second point.
  MinMax<std::int32_t> frames_out;  ///< From the third point to the end of the life.
};

/// The points of one instance. The constructor makes its six draws, in file order.
template <Number R>
class DrawnFourPoints {
 public:
  DrawnFourPoints(const FourPoints<R>& ranges, Draws& draws) {
    const auto threshold = [&](std::size_t i) {
      thresholds_[i] = pick_real(ranges.thresholds[i].min, ranges.thresholds[i].max, draws.unit<R>());
    };
    const auto frames = [&](const MinMax<std::int32_t>& range) {
      return trunc(pick(R(range.min), R(range.max), draws.unit<R>()));
    };
    threshold(0);
    frames_in_ = frames(ranges.frames_in);
    threshold(1);
    threshold(2);
    frames_out_ = frames(ranges.frames_out);
    threshold(3);
  }

  /// The first line that spans the time `t` counts, so where the transitions overlap the threshold jumps.
  /// Null if none does.
  std::optional<R> at(const R& t, const R& life) const {
    const std::array<R, 4> times{R(0.0), frames_in_ / life, (life - frames_out_) / life, R(1)};
    for (std::size_t i = 1; i < times.size(); ++i) {
      // A later line starts at or before the end of one that was passed over, so only its end is tested.
      if (!(times[i] > 0 && t <= times[i])) continue;
      const R& from = thresholds_[i - 1];
      const R& to = thresholds_[i];
      const R u = (t - times[i - 1]) / (times[i] - times[i - 1]);
      // u lies in [0, 1]. The clamp tells that to an interval, where the line has no width.
      return at_scale(from + (to - from) * clamp(u, 0, 1), abs(from) + abs(to));
    }
    return std::nullopt;
  }

 private:
  std::array<R, 4> thresholds_;
  R frames_in_;
  R frames_out_;
};

}  // namespace easecheck::effekseer
