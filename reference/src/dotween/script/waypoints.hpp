// Punch and Shake: the offsets that they visit, and how long each leg takes.
#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "dotween/script/points.hpp"

namespace easecheck::dotween {

template <Number R>
using Legs = std::vector<typename Motion<R>::Leg>;

/// `vibrato` legs a second, and at least two. Those that `slow_down` last 1, 2, 3... parts of the time.
/// They all end at the offset 0 as yet, and the last one stays so.
template <Number R>
Legs<R> timed_legs(const R& duration, double vibrato, bool slow_down) {
  const std::int32_t count = std::max(to_integer(floor(R(vibrato) * duration)), 2);
  if (count > 1000) throw CannotJudge("a Punch or Shake has more than 1000 waypoints");
  Legs<R> legs(count);
  R sum = 0.0;
  for (int i = 0; i < count; ++i) {
    legs[i].duration = slow_down ? duration * (R(i + 1) / count) : duration / count;
    sum = sum + legs[i].duration;
  }
  const R scale = duration / sum;
  for (auto& leg : legs) leg.duration = leg.duration * scale;
  return legs;
}

/// It swings along its direction and against it, less far each time.
template <Number R>
Legs<R> punch_legs(const Call& call) {
  const Point<R> direction = given_point<R>(call.point);
  const R elasticity = std::clamp(call.scalars[2], 0.0, 1.0);
  Legs<R> legs = timed_legs(R(call.scalars[0]), call.scalars[1], true);
  R reach = length_of(direction);
  const R decay = reach / static_cast<double>(legs.size());
  for (std::size_t i = 0; i + 1 < legs.size(); ++i) {
    legs[i].end = i == 0       ? direction
                  : i % 2 == 0 ? no_longer_than(direction, reach)
                               : times(no_longer_than(direction, reach * elasticity), R(-1));
    reach = reach - decay;
  }
  return legs;
}

/// Each component in turn is cut to what it would be if the whole were no longer than its strength.
template <Number R>
Point<R> shaped_by(Point<R> offset, const Point<R>& strength, const R& reach) {
  for (int i = 0; i < 3; ++i) offset[i] = no_longer_than(offset, strength[i])[i];
  return whichever_branch<R>(
      [&] { return length_of(offset) > 1e-5 ? with_length(offset, reach) : times(Point<R>(), reach); });
}

/// Each offset lies about opposite the last in the xy plane, and may then be turned about the y axis.
template <Number R>
Legs<R> shake_legs(const Call& call, const std::function<double()>& draw) {
  const bool by_axis = !call.point.empty();
  const std::size_t vibrato_at = by_axis ? 1 : 2;
  const std::size_t fade_at = by_axis ? 3 : 5;
  const bool flat = !by_axis && call.flag(4, true);
  const bool fades = call.flag(fade_at, true);
  const R randomness = call.scalars[vibrato_at + 1];
  const R lowest = call.flag(fade_at + 1, false) ? R(0.0) : -randomness;
  const auto between = [&](const R& low, const R& high) { return low + (high - low) * draw(); };
  const R radians = R::pi() / 180;

  Legs<R> legs = timed_legs(R(call.scalars[0]), call.scalars[vibrato_at], fades);
  Point<R> strength = given_point<R>(call.point);
  R reach = by_axis ? length_of(strength) : R(call.scalars[1]);
  const R decay = reach / static_cast<double>(legs.size());
  R angle = between(0.0, 360);
  for (std::size_t i = 0; i + 1 < legs.size(); ++i) {
    if (i > 0) angle = angle - 180 + between(lowest, randomness);
    Point<R> offset{reach * cos(angle * radians), reach * sin(angle * radians)};
    if (!flat) {
      // Unity turns it by a quaternion, which rounds more often than this.
      const R turn = between(lowest, randomness) * radians;
      const R scale = 4 * abs(offset[0]);
      offset = {at_scale(offset[0] * cos(turn), scale), offset[1], at_scale(-offset[0] * sin(turn), scale)};
    }
    legs[i].end = by_axis ? shaped_by(offset, strength, reach) : offset;
    if (fades) reach = reach - decay;
    if (by_axis) strength = no_longer_than(strength, reach);
  }
  return legs;
}

}  // namespace easecheck::dotween
