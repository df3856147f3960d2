// A keyed parameter as the editor holds it, in the user's units, and the editor's own value of it.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "reference/effekseer/bezier.hpp"
#include "reference/effekseer/keyed_block.hpp"

namespace easecheck::effekseer {

// How a key is joined to the next.
inline constexpr std::int32_t bezier_segment = 0;
inline constexpr std::int32_t linear_segment = 1;

/// Up to here, frames are exact in binary32.
inline constexpr std::int32_t farthest_frame = 1 << 24;

struct Keyframe {
  std::int32_t frame = 0;
  double value = 0;
  std::array<double, 2> left{};  ///< A handle is a frame and a value, not an offset from its key.
  std::array<double, 2> right{};
  std::int32_t interpolation = bezier_segment;
};

/// One channel.
struct KeyframeCurve {
  std::vector<Keyframe> keys;  ///< See `sort_keys`.
  std::int32_t sampling = 10;  ///< The frames between the exported samples; at least 1.
  std::int32_t start_edge = constant_edge;
  std::int32_t end_edge = constant_edge;
  MinMax<double> offset;
};

/// The site says which members count.
struct KeyedParameter {
  const KeyedSite* site = nullptr;
  std::vector<KeyframeCurve> curves;
  std::array<std::int32_t, 2> timelines{percent_timeline, percent_timeline};  ///< Of each group.
  Gradient<double> gradient;
  FourPoints<double> four_points;
  std::array<std::int32_t, 2> texture{128, 128};  ///< A UV's width and height in pixels, or these for none.
  double life = 100;                              ///< The longest of a GPU particle.
};

/// By frame, and then by value.
void sort_keys(std::vector<Keyframe>& keys);

template <Number R>
R segment_value(const Keyframe& from, const Keyframe& to, std::int32_t frame, const Model& model) {
  if (frame == from.frame) return from.value;
  if (from.interpolation == bezier_segment) {
    return bezier_value<R>({R(from.frame), from.right[0], to.left[0], R(to.frame)},
                           {from.value, from.right[1], to.left[1], to.value}, frame, model);
  }
  const R start = from.value;
  const R end = to.value;
  // start (1-u) + end u is as right, and has four roundings at the size of the keys.
  return at_scale((end - start) / (to.frame - from.frame) * (frame - from.frame) + start,
                  2 * (abs(start) + abs(end)));
}

/// A curve with no keys gives `empty`.
template <Number R>
R keyframe_value(const KeyframeCurve& curve, std::int32_t frame, double empty, const Model& model) {
  const std::vector<Keyframe>& keys = curve.keys;
  if (keys.empty()) return empty;
  const std::int32_t first = keys.front().frame;
  const std::int32_t last = keys.back().frame;
  const std::int32_t length = last - first;
  if (length == 0) return keys.front().value;
  if (frame >= last) {
    if (curve.end_edge == constant_edge) return keys.back().value;
    // A reversed end reaches the last key through its segment. The key's own value is as right.
    if (frame == last && (curve.end_edge == loop_edge ? !model.has(loop_end_lost) : other_platform<R>()))
      return keys.back().value;
    const std::int32_t after = (frame - last) % length;
    frame = curve.end_edge == loop_edge ? first + after : last - after;
  }
  if (frame < first ||
      (frame == first && (curve.start_edge == constant_edge || model.has(start_edges_exchanged)))) {
    if (curve.start_edge == constant_edge) return keys.front().value;
    const std::int32_t before = (first - frame) % length;
    const bool loops = (curve.start_edge == loop_edge) != model.has(start_edges_exchanged);
    frame = loops ? last - before : first + before;
  }
  if (frame == first && other_platform<R>()) return keys.front().value;  // Of several at that frame.
  const auto next = std::upper_bound(keys.begin(), keys.end() - 1, frame,
                                     [](std::int32_t x, const Keyframe& key) { return x < key.frame; });
  return segment_value<R>(*(next - 1), *next, frame, model);
}

}  // namespace easecheck::effekseer
