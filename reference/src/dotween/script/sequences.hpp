// A Sequence that has moved takes its tweens and callbacks through the time that it crossed, loop by loop.
#pragma once

#include "dotween/script/director.hpp"
#include "dotween/script/points.hpp"

namespace easecheck::dotween {

template <Number R>
bool Director<R>::show_sequence(Player& sequence, const Place& before, std::int32_t steps, bool returning,
                                Move move) {
  const Tween& settings = sequence.settings;
  const Time& duration = sequence.duration;
  const auto eased = [&](const Time& time) {
    if (settings.ease == linear) return time;
    if (duration <= 0) throw Indeterminate();  // Its time becomes NaN.
    return duration * ease_at(settings, time.value, duration.value);
  };
  const auto mirrored = [&](const Time& time, bool mirror) { return mirror ? duration - time : time; };
  const auto is_yoyo = [&] { return settings.loop_type == LoopType::yoyo && settings.loops != 1; };
  Time previous = eased(before.position);
  const Time present = eased(sequence.position);
  bool was_returning = is_returning(sequence, previous, before.loops_done) != sequence.backwards;

  Time reached = 0.0;
  if (steps > 0 && move == Move::played) {
    const Place place{sequence.position, sequence.loops_done};
    for (std::int32_t i = 0; i < steps; ++i) {
      const Time from = i > 0 ? reached : mirrored(previous, was_returning && !sequence.backwards);
      reached = was_returning ? Time(0.0) : duration;
      if (sweep(sequence, {from, reached, move, returning, was_returning, true})) return true;
      was_returning = was_returning != is_yoyo();
    }
    // A callback has sent it elsewhere.
    if (place.loops_done != sequence.loops_done || place.position != sequence.position)
      return !sequence.alive;
  } else if (steps > 0) {
    // A jump visits no loop on the way.
    if (is_yoyo() && steps % 2 != 0) {
      was_returning = !was_returning;
      previous = duration - previous;
    }
    steps = 0;
  }
  if (steps == 1 && sequence.complete) return false;

  const bool in_new_loop = steps > 0 && !sequence.complete;
  const Time from = mirrored(in_new_loop ? Time(0.0) : previous, returning);
  if (in_new_loop && settings.loop_type == LoopType::restart && reached > 0) sweep(sequence, {duration, 0.0});
  return sweep(sequence, {from, mirrored(present, returning), move, returning, was_returning});
}

template <Number R>
bool Director<R>::sweep(Player& sequence, const Sweep& stretch) {
  const bool was_playing = sequence.playing;
  const bool backwards = stretch.to < stretch.from;
  const std::size_t count = sequence.slots.size();
  for (std::size_t i = 0; i < count; ++i) {
    if (!sequence.alive) return true;
    if (was_playing && !sequence.playing) return false;
    const Slot<R> slot = sequence.slots[backwards ? count - 1 - i : i];
    // Forwards, what ended where this stretch begins has been played, unless it stands at the very start.
    const bool is_crossed = backwards        ? slot.end >= stretch.to && slot.start <= stretch.from
                            : slot.start > 0 ? slot.start <= stretch.to && slot.end > stretch.from
                                             : slot.start <= stretch.to && slot.end >= stretch.from;
    if (!is_crossed) continue;
    if (slot.tween != nobody) {
      move_child(sequence, slot, stretch, backwards);
    } else if (stretch.move == Move::played &&
               (backwards ? stretch.was_returning
                          : !stretch.was_returning && sequence.backwards == stretch.returning)) {
      call_back(slot.callback);
    }
  }
  return false;
}

template <Number R>
void Director<R>::move_child(Player& sequence, const Slot<R>& slot, const Sweep& stretch, bool backwards) {
  Player& child = stage_.actors[slot.tween];
  if (backwards && !child.prepared) return;
  Time time = stretch.to > slot.start ? stretch.to - slot.start : Time(0.0);
  // Rounding must not keep a tween from its end once the Sequence has passed it.
  if (!backwards && stretch.to >= slot.end) {
    const Time full = child.full_duration();
    if (is_bounded<R> || time < full) time = full;
  }
  child.backwards = backwards;
  // It ends only if a callback has removed the whole Sequence, and DOTween then throws.
  if (seek(child, time, false, stretch.move)) throw Indeterminate();
  if (!stretch.ends_loop || !child.is_sequence()) return;

  // A nested Sequence is left at the end from which the next loop will enter it.
  bool to_start = sequence.loops_done == 0 ||
                  (sequence.backwards == backwards && !sequence.settings.is_complete(sequence.loops_done));
  to_start = (to_start != child.backwards) != stretch.returning;
  if (sequence.backwards && !stretch.returning && !stretch.was_returning) to_start = !to_start;
  child.position = to_start || sequence.at_start() ? Time(0.0) : child.duration;
}

}  // namespace easecheck::dotween
