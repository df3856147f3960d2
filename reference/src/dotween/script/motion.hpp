// How a tween finds its two ends, and its value between them.
#pragma once

#include <cmath>

#include "dotween/script/points.hpp"

namespace easecheck::dotween {

/// A condition of several comparisons, which opens at most two courses.
template <Number R, class Condition>
bool at_once(const Condition& condition) {
  if constexpr (is_bounded<R>) {
    const R truth = whichever_branch<R>([&] { return Point<R>{R(condition() ? 1 : 0)}; })[0];
    return truth > 0.5;
  } else {
    return condition();
  }
}

template <Number R>
bool is_about(const R& x, const R& y) {
  return at_once<R>([&] { return x == y || abs(y - x) < 1e-6 * abs(x) || abs(y - x) < 1e-6 * abs(y); });
}

/// Each rotation has a second set of Euler angles. It is taken if it alone is a turn about one axis from
/// `other`.
template <Number R>
Point<R> angles_near(const Motion<R>& motion, const Point<R>& angles, const Point<R>& other) {
  if (motion.type != ValueType::rotation || motion.relative) return angles;
  const auto shares_two = [&](const Point<R>& p) {
    int shared = 0;
    for (int i = 0; i < 3; ++i) shared += is_about(other[i], p[i]) ? 1 : 0;
    return shared >= 2;
  };
  const Point<R> second{180 - angles[0], angles[1] + 180, angles[2] + 180};
  return at_once<R>([&] { return shares_two(second) && !shares_two(angles); }) ? second : angles;
}

template <Number R>
R shortest_turn(const R& start, const R& end, const Model& model) {
  R turn = (end == 360 ? end : fmod(end, R(360))) - start;
  while (abs(turn) > 180) {
    // Asking again would never settle a half turn that rounding leaves open.
    const bool is_last = model.has(long_way_round) || abs(turn) <= 540;
    turn = turn > 0 ? -(360 - turn) : 360 + turn;
    if (is_last) break;
  }
  return turn;
}

/// Sets the variable to where a From tween begins. Snapping reaches the other axes too.
template <Number R>
void jump_to(const Motion<R>& motion, const Point<R>& start, Point<R>& variable) {
  for (int i = 0; i < components_of(motion.type); ++i) {
    if (motion.axis == nobody || motion.axis == i) variable[i] = start[i];
    if (motion.snapping) variable[i] = nearest_whole(variable[i]);
  }
}

/// From(): the end that it was given becomes its start, and the present value its end.
template <Number R>
void swap_ends(Motion<R>& motion, bool relative, const Point<R>& present, Point<R>& variable,
               const Model& model) {
  if (motion.type == ValueType::rotation && motion.shortest && motion.relative)
    throw CannotJudge("From on a relative rotation needs Unity's product of quaternions");
  if (motion.type == ValueType::rotation && model.has(rotation_from)) relative = !motion.shortest;
  motion.start = angles_near(motion, relative ? plus(present, motion.end) : motion.end, present);
  motion.end = present;
  motion.has_start = true;
  jump_to(motion, motion.start, variable);
}

template <Number R>
void start_from(Motion<R>& motion, const Call& call, const Point<R>& present, Point<R>& variable) {
  Point<R> start = given_point<R>(call.point);
  if (call.flag(1, false)) {
    motion.end = plus(motion.end, present);
    start = plus(start, present);
  }
  motion.start = angles_near(motion, start, motion.end);
  motion.from = motion.has_start = true;
  if (call.flag(0, true)) jump_to(motion, start, variable);
}

/// When the tween starts.
template <Number R>
void fix_ends(Motion<R>& motion, const Point<R>& present, Point<R>& variable, const Model& model) {
  if (!motion.legs.empty()) {
    motion.start = present;
    for (auto& leg : motion.legs) leg.end = plus(leg.end, present);
    const Point<R>& last_start = motion.legs[motion.legs.size() - 2].end;
    motion.change = minus(plus(last_start, minus(motion.legs.back().end, last_start)), present);
    return;
  }
  if (!motion.has_start && motion.from) {
    swap_ends(motion, motion.relative, present, variable, model);
    motion.relative = false;
  }
  if (!motion.has_start) motion.start = present;
  if (motion.relative) motion.end = plus(motion.end, motion.start);
  const Point<R> end = motion.from ? motion.end : angles_near(motion, motion.end, motion.start);
  const bool turns = motion.type == ValueType::rotation && motion.shortest && !motion.relative;
  motion.change = point_of<R>([&](int i) {
    if (motion.axis != nobody && motion.axis != i) return R(0.0);
    return turns ? shortest_turn(motion.start[i], end[i], model) : end[i] - motion.start[i];
  });
}

/// A colour is one unit from any other.
template <Number R>
R duration_at_speed(const Motion<R>& motion, const R& speed) {
  if (motion.type == ValueType::color) return 1 / speed;
  return components_of(motion.type) == 1 ? abs(motion.change[0] / speed) : length_of(motion.change) / speed;
}

/// How many times its change an Incremental tween has moved on: by its own loops, and by its Sequence's.
struct Increments {
  std::optional<std::int32_t> own;
  std::optional<std::int32_t> of_sequence;
};

template <Number R>
Point<R> on_line(const Actor<R>& tween, const R& time, const Increments& increments) {
  const Motion<R>& motion = tween.motion;
  const R& duration = tween.duration.value;
  Point<R> base = motion.start;
  if (increments.own) base = plus(base, times(motion.change, R(*increments.own)));
  if (increments.of_sequence) {
    const Point<R> in_a_loop = times(motion.change, R(increments.own ? tween.settings.loops : 1));
    base = plus(base, times(in_a_loop, R(*increments.of_sequence)));
  }
  const R eased = tween.duration <= 0 ? R(1) : ease_at(tween.settings, time, duration);
  return point_of<R>([&](int i) {
    if constexpr (is_bounded<R>) {
      // A half that every order of operations finds exactly shows which way the implementation snaps it.
      int exponent = 0;
      const bool snaps = motion.snapping || motion.type == ValueType::integer;
      if (snaps && tween.settings.ease == linear && std::frexp(to_double(duration), &exponent) == 0.5) {
        const R plain = base[i] + motion.change[i] * (time / duration);
        if (std::abs(std::fmod(to_double(plain), 1)) == 0.5) return plain;
      }
    }
    return at_scale(base[i] + motion.change[i] * eased, abs(base[i]));
  });
}

template <Number R>
Point<R> on_legs(const Actor<R>& tween, const R& time, const Increments& increments) {
  const Motion<R>& motion = tween.motion;
  Point<R> shift{};
  if (increments.own > 0) shift = times(motion.change, R(*increments.own));
  if (increments.of_sequence > 0) {
    const R loops = R(increments.own ? tween.settings.loops : 1) * R(*increments.of_sequence);
    shift = plus(shift, times(motion.change, loops));
  }
  return whichever_branch<R>([&] {
    std::size_t index = 0;
    R before = 0.0;
    for (; index + 1 < motion.legs.size() && time > before + motion.legs[index].duration; ++index)
      before = before + motion.legs[index].duration;
    const auto& leg = motion.legs[index];
    const Point<R>& start = index == 0 ? motion.start : motion.legs[index - 1].end;
    const R eased = ease_at(tween.settings, time - before, leg.duration);
    return point_of<R>([&](int i) {
      return at_scale(start[i] + shift[i] + (leg.end[i] - start[i]) * eased, abs(start[i]));
    });
  });
}

template <Number R>
void write_value(const Actor<R>& tween, const R& time, const Increments& increments, Point<R>& variable) {
  const Motion<R>& motion = tween.motion;
  const Point<R> value =
      motion.legs.empty() ? on_line(tween, time, increments) : on_legs(tween, time, increments);
  for (int i = 0; i < components_of(motion.type); ++i) {
    if (motion.axis != nobody && motion.axis != i) continue;
    variable[i] = motion.type == ValueType::integer ? nearest_whole(value[i]) + 0.0  // An int has no -0.
                  : motion.snapping                 ? nearest_whole(value[i])
                                                    : value[i];
  }
}

}  // namespace easecheck::dotween
