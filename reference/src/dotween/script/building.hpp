// Making tweens, their settings, and where a Sequence puts what it is given.
#pragma once

#include <cstdint>

#include "dotween/script/director.hpp"
#include "dotween/script/motion.hpp"
#include "dotween/script/waypoints.hpp"

namespace easecheck::dotween {

template <Number R>
void Director<R>::run(const Command& command) {
  for (const Call& call : command.calls) {
    if (call.method == Method::manual_update) {
      update(call.scalars[0]);
    } else if (call.method == Method::set) {
      stage_.values[command.receiver] = given_point<R>(call.point);
    } else if (call.method <= Method::sequence) {
      make(call);
    } else if (call.method <= Method::on_kill) {
      configure(stage_.actors[command.receiver], call);
    } else if (call.method <= Method::prepend_callback) {
      arrange(command.receiver, call);
    } else {
      control(stage_.actors[command.receiver], call);
    }
  }
  if (slips_ != nullptr) slip_in_making(command, *slips_);
}

template <Number R>
void Director<R>::make(const Call& call) {
  Player& tween = stage_.actors.emplace_back();
  tween.kind = call.method;
  if (call.method == Method::sequence || call.method == Method::shake) tween.settings.ease = linear;
  if (tween.is_sequence()) return;
  Motion<R>& motion = tween.motion;
  motion.variable = call.object;
  motion.type = script_.variables[call.object].type;
  if (call.method == Method::to) {
    motion.end = given_point<R>(call.point);
    tween.duration = call.scalars[0];
    return;
  }
  if (call.method == Method::shake && script_.draws.empty()) throw Indeterminate();  // Only laws judge it.
  const auto draw = [&] { return script_.draws[stage_.draws_taken++ % script_.draws.size()]; };
  motion.legs = call.method == Method::punch ? punch_legs<R>(call) : shake_legs<R>(call, draw);
  for (const auto& leg : motion.legs) tween.duration = tween.duration + leg.duration;
}

template <Number R>
void Director<R>::configure(Player& tween, const Call& call) {
  Motion<R>& motion = tween.motion;
  const std::vector<double>& given = call.scalars;
  const auto optional = [&](std::size_t i) {
    return i < given.size() ? std::optional(given[i]) : std::nullopt;
  };
  const auto present = [&] { return stage_.read(motion.variable, motion.type); };
  // A Punch or a Shake has its own ease and ends.
  const bool has_legs = !motion.legs.empty();
  switch (call.method) {
    case Method::set_ease:
      if (!has_legs) tween.settings.set_ease(static_cast<std::int32_t>(given[0]), optional(1), optional(2));
      return;
    case Method::set_delay:
      if (tween.is_sequence() && call.flag(1, true)) {
        tween.last_start = 0.0;
        return make_room(tween, given[0]);
      }
      tween.delay = given[0];
      tween.waiting = given[0] > 0;
      return;
    case Method::set_loops:
      tween.settings.set_loops(static_cast<std::int32_t>(given[0]));
      if (given.size() > 1) tween.settings.loop_type = static_cast<LoopType>(static_cast<int>(given[1]));
      return;
    case Method::set_relative: motion.relative = motion.relative || !motion.from; return;
    case Method::from: {
      if (has_legs) return;
      motion.from = true;
      const bool relative = !given.empty() && given.back() != 0;
      if (given.size() < 2 || call.flag(0, true))
        return swap_ends(motion, relative, present(), stage_.values[motion.variable], model_);
      motion.relative = relative;
      return;
    }
    case Method::from_value: return start_from(motion, call, present(), stage_.values[motion.variable]);
    case Method::set_speed_based: tween.speed_based = tween.kind == Method::to; return;
    case Method::set_inverted: tween.inverted = true; return;
    case Method::set_auto_kill: tween.auto_kill = call.flag(0, true); return;
    case Method::set_axis:
      motion.axis = static_cast<int>(given[0]);
      motion.snapping = call.flag(1, false);
      return;
    case Method::set_options:
      if (motion.type == ValueType::color) {
        motion.axis = call.flag(0, false) ? 3 : nobody;
      } else {
        (motion.type == ValueType::rotation ? motion.shortest : motion.snapping) = call.flag(0, false);
      }
      return;
    default: tween.handler(call.method) = call.object;
  }
}

template <Number R>
void Director<R>::arrange(int id, const Call& call) {
  Player& sequence = stage_.actors[id];
  const Time given = call.scalars.empty() ? 0 : call.scalars[0];
  if (call.method <= Method::prepend) {
    // A Sequence must end, so its endless tweens get the most loops that can be counted.
    Tween& settings = stage_.actors[call.object].settings;
    if (settings.loops == endless) settings.loops = INT32_MAX;
  }
  switch (call.method) {
    case Method::append: return insert(id, call.object, sequence.duration);
    case Method::join: return insert(id, call.object, sequence.last_start);
    case Method::insert: return insert(id, call.object, given);
    case Method::prepend:
      make_room(sequence, stage_.actors[call.object].delay + stage_.actors[call.object].full_duration());
      return insert(id, call.object, 0.0);
    case Method::append_interval:
      sequence.last_start = sequence.duration;
      sequence.duration = sequence.duration + given;
      return;
    case Method::prepend_interval: sequence.last_start = 0.0; return make_room(sequence, given);
    default:
      const Time at = call.method == Method::append_callback ? sequence.duration : given;
      sequence.slots.push_back({nobody, call.object, at, at});
      sequence.last_start = at;
      if (at > sequence.duration) sequence.duration = at;
  }
}

/// The child's delay becomes a part of its place, and its speed a duration.
template <Number R>
void Director<R>::insert(int id, int child, const Time& at) {
  Player& sequence = stage_.actors[id];
  Player& tween = stage_.actors[child];
  const Time start = at + tween.delay;
  const Time end = start + tween.full_duration();
  tween.parent = id;
  tween.delay = 0.0;
  tween.waiting = tween.auto_kill = tween.speed_based = false;
  sequence.children.push_back(child);
  sequence.slots.push_back({child, nobody, start, end});
  sequence.last_start = start;
  if (end > sequence.duration) sequence.duration = end;
}

template <Number R>
void Director<R>::make_room(Player& sequence, const Time& length) {
  sequence.duration = sequence.duration + length;
  for (Slot<R>& slot : sequence.slots) {
    slot.start = slot.start + length;
    slot.end = slot.end + length;
  }
}

}  // namespace easecheck::dotween
