// An F-curve as a binary holds it, and its value at an age. The editor has turned its keys into samples, and
// the runtime joins those by straight lines.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "reference/effekseer/keyed_defects.hpp"
#include "reference/number/number.hpp"

namespace easecheck::effekseer {

// What a curve does before its first frame and after its last.
inline constexpr std::int32_t constant_edge = 0;
inline constexpr std::int32_t loop_edge = 1;
inline constexpr std::int32_t reversed_edge = 2;  ///< The curve backwards, again and again.

// What a curve's frames count.
inline constexpr std::int32_t time_timeline = 0;
inline constexpr std::int32_t percent_timeline = 1;  ///< Hundredths of the life.

struct FCurveSettings {
  std::int32_t start_edge = constant_edge;
  std::int32_t end_edge = constant_edge;
  std::int32_t first_frame = 0;
  std::int32_t length = 0;    ///< From the first frame to the last.
  std::int32_t interval = 0;  ///< The frames between samples. The last two may be closer.
};

/// One channel.
template <class T>
struct FCurve : FCurveSettings {
  T offset_min{};  ///< Each instance draws an offset, which is added to every value.
  T offset_max{};
  std::vector<T> samples;
};

/// The channels that share a timeline.
template <class T>
struct FCurveGroup {
  std::int32_t timeline = time_timeline;
  std::vector<FCurve<T>> channels;
};

/// One every `interval` frames, and one at the last frame. The interval must be positive.
constexpr std::size_t samples_needed(const FCurveSettings& curve) {
  return curve.length <= 0 ? 1 : static_cast<std::size_t>((curve.length - 1) / curve.interval) + 2;
}

/// Any timeline but `time_timeline` is in percent. Either order of the two operations is right.
template <Number R>
R timeline_frame(std::int32_t timeline, const R& age, const R& life) {
  if (timeline == time_timeline) return age;
  return other_platform<R>() ? age * 100 / life : age / life * 100;
}

/// A frame this close to the last one takes the last sample.
inline constexpr double last_frame_reach = 1e-4;

/// The value at a frame from 0 to the length.
template <Number R>
R between_samples(const FCurve<R>& curve, const R& frame, const Model& model) {
  if (abs(frame - curve.length) < last_frame_reach) return curve.samples.back();
  if (curve.interval <= 0) throw Indeterminate("the interval is not positive");
  // The clamp changes no number. It keeps an interval that straddles an end on the curve.
  const std::int32_t index =
      std::clamp(to_integer(floor(frame / curve.interval)), 0, (curve.length - 1) / curve.interval);
  const std::size_t next = static_cast<std::size_t>(index) + 1;
  if (next >= curve.samples.size()) throw Indeterminate("it reads past the last sample");
  const std::int32_t start = index * curve.interval;
  const bool is_short = next + 1 == curve.samples.size() && !model.has(fcurve_last_segment);
  const R& from = curve.samples[index];
  const R& to = curve.samples[next];
  const R elapsed = frame - start;
  const R value = (to - from) / (is_short ? curve.length - start : curve.interval) * elapsed + from;
  // from (1-u) + to u is as right, and has four roundings at the size of the samples.
  const bool stays = to_double(elapsed) == 0 || to_double(from) == to_double(to);
  return stays ? value : at_scale(value, 2 * (abs(from) + abs(to)));
}

/// The value at a frame of the timeline, without the offset. A curve with no samples gives `empty`.
template <Number R>
R fcurve_value(const FCurve<R>& curve, const R& at, const R& empty, const Model& model) {
  if (curve.samples.empty()) return empty;
  if (curve.length == 0) return curve.samples.front();
  if (curve.length < 0) throw Indeterminate("the length is negative");
  const R length = curve.length;
  const R frame = at - curve.first_frame;
  if (frame < 0) {
    if (curve.start_edge == constant_edge) return curve.samples.front();
    const R before = fmod(-frame, length);
    if (curve.start_edge == loop_edge) return between_samples(curve, length - before, model);
    if (curve.start_edge == reversed_edge) return between_samples(curve, before, model);
    throw Indeterminate("the start edge is unknown");
  }
  if (frame > length) {
    if (curve.end_edge == constant_edge) return curve.samples.back();
    const R after = fmod(frame - length, length);
    if (curve.end_edge == loop_edge) return between_samples(curve, after, model);
    if (curve.end_edge == reversed_edge) return between_samples(curve, length - after, model);
    throw Indeterminate("the end edge is unknown");
  }
  return between_samples(curve, frame, model);
}

}  // namespace easecheck::effekseer
