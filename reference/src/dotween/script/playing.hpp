// How time moves a tween, and the callbacks that each move calls.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <utility>
#include <vector>

#include "dotween/script/director.hpp"
#include "dotween/script/motion.hpp"

namespace easecheck::dotween {

inline constexpr std::int32_t most_loops_in_a_move = 1000;

/// The loops of nested Sequences multiply, so each of them may keep to the limit above and still take hours.
inline constexpr std::int32_t most_moves_in_a_command = 100'000;

/// Tweens move in the order in which they were made. Those that end are removed afterwards, last first.
template <Number R>
void Director<R>::update(double step) {
  const auto is_running = [](const Player& tween) { return !tween.removed && tween.parent == nobody; };
  updating_ = true;
  std::vector<Player*> ended;
  for (Player& tween : stage_.actors) {
    if (!is_running(tween) || (tween.alive && !advance(tween, step))) continue;
    tween.alive = false;
    ended.push_back(&tween);
  }
  for (; !ended.empty(); ended.pop_back()) remove(*ended.back());
  const auto lingers = [&](const Player& tween) { return is_running(tween) && !tween.alive; };
  while (!model_.has(late_kill) && std::ranges::any_of(stage_.actors, lingers))
    remove(*std::ranges::find_if(stage_.actors, lingers));
  updating_ = false;
}

template <Number R>
bool Director<R>::advance(Player& tween, double step) {
  Time time = R(step) * tween.time_scale;
  if (!tween.playing) return false;
  const bool has_slipped = slips_ != nullptr && slip_past_delay(tween, time, *slips_);
  // DOTween skips a step under a microsecond, which a port need not.
  if (!has_slipped && time.value < 1e-6 && !other_platform<R>()) return false;
  if (slips_ != nullptr && !tween.backwards) return advance_with_slips(tween, time, *slips_);
  if (tween.waiting) {
    tween.waited = tween.waited + time;
    if constexpr (is_bounded<R>) {
      // A port may count down what is left of the delay, which rounds at its own size.
      if (!(tween.delay.value - tween.waited.value).is_point())
        tween.waited = at_scale(tween.waited.value, tween.delay.value / 2);
    }
    if (tween.waited <= tween.delay) return false;
    time = tween.waited - tween.delay;
    tween.waited = tween.delay;
    tween.waiting = false;
    if (tween.started) tell(tween, Method::on_play);
  }
  prepare(tween);
  return move_to(tween, after_step(tween, time), Move::played);
}

template <Number R>
auto Director<R>::after_step(const Player& tween, const Time& step) const -> Place {
  const Tween& settings = tween.settings;
  const Time& duration = tween.duration;
  if (duration <= 0) return {0.0, settings.loops == endless ? tween.loops_done + 1 : settings.loops};
  // At the end of a loop that loop is counted already.
  const std::int32_t counted = tween.at_end() ? 1 : 0;
  std::int32_t done = tween.loops_done;
  Time position = tween.backwards ? tween.position - step : tween.position + step;
  if constexpr (is_bounded<R>) {
    // A port may keep its whole time, or what is left of its loop. Each rounds at its own size.
    const R whole = tween.delay.value + duration.value * (done - counted) + position.value;
    if (!whole.is_point() || !(duration.value - position.value).is_point()) {
      const R own = position.value;
      position = at_scale(own, hull_of(whole, duration.value) / 2);
      if (own.low > 0) position.value.low = std::max(position.value.low, std::min(own.low, 0x1p-100));
    }
  }
  const auto count = [&](std::int32_t change) {
    done += change;
    if (std::abs(done - tween.loops_done) > most_loops_in_a_move)
      throw CannotJudge("a step crosses more than 1000 loops");
  };
  if (tween.backwards) {
    for (; done >= 0 && position < 0; count(-1)) position = position + duration;
    if (done < counted) return {0.0, 0};
  } else {
    const std::int32_t correction = model_.has(late_completion) ? 0 : counted;
    for (; !settings.is_complete(done - correction) && position >= duration; count(1))
      position = position - duration;
  }
  done -= counted;
  return {settings.is_complete(done) ? duration : position, done};
}

template <Number R>
auto Director<R>::place_at(const Player& tween, const Time& time) const -> Place {
  const Tween& settings = tween.settings;
  const Time& duration = tween.duration;
  if (duration <= 0) {
    if (settings.loops != 1) throw Indeterminate();  // Its position becomes NaN.
    return {duration, 1};
  }
  const R quotient = time.value / duration.value;
  Place place;
  if constexpr (is_bounded<R>) {
    std::int32_t done = to_integer(R(std::floor(std::clamp(quotient.low, 0.0, 0x1p30))));
    const std::int32_t least = done;
    const auto reaches = [&](std::int32_t loops) {
      const Time end = duration * R(loops);
      // The rounded duration of three loops, which a Sequence passes on, may hold just under three.
      const bool rounds = !end.value.is_point() && !std::has_single_bit(static_cast<std::uint32_t>(loops));
      return rounds && is_same_number(time.value, end.value) ? Time(quotient) >= loops : time >= end;
    };
    while (!settings.is_complete(done) && reaches(done + 1)) {
      if (++done - least > most_loops_in_a_move) throw CannotJudge("rounding leaves too many loops open");
    }
    if (settings.is_complete(done)) return {duration, settings.loops};
    place = {time - duration * R(done), done};
    Ties::current->assume_before(place.position.value, duration.value);
    if (quotient.high >= done + 1 && model_.has(loop_count_mismatch) && R::fork()) ++place.loops_done;
  } else {
    const R rest = fmod(time.value, duration.value);
    const R loops = model_.has(loop_count_mismatch) ? quotient : (time.value - rest) / duration.value + 0.5;
    place = {rest, to_integer(floor(loops))};
  }
  return settings.is_complete(place.loops_done) ? Place{duration, settings.loops} : place;
}

template <Number R>
void Director<R>::prepare(Player& tween) {
  if (tween.removed) throw Indeterminate();
  if (std::exchange(tween.prepared, true)) return;
  if (tween.is_sequence()) {
    // An insertion sort keeps the order of slots that start together, and asks only about neighbours.
    std::vector<Slot<R>>& slots = tween.slots;
    for (std::size_t i = 1; i < slots.size(); ++i) {
      for (std::size_t j = i; j > 0 && slots[j - 1].start > slots[j].start; --j)
        std::swap(slots[j - 1], slots[j]);
    }
    return;
  }
  Motion<R>& motion = tween.motion;
  fix_ends(motion, stage_.read(motion.variable, motion.type), stage_.values[motion.variable], model_);
  if (slips_ != nullptr) slip_in_turning(motion, *slips_);
  if (tween.speed_based) tween.duration = duration_at_speed(motion, tween.duration.value);
}

/// Goto, which skips the delay. It is also how a Sequence moves its tweens.
template <Number R>
bool Director<R>::seek(Player& tween, const Time& time, bool play, Move move) {
  const bool was_playing = std::exchange(tween.playing, play);
  tween.waiting = false;
  tween.waited = tween.delay;
  const bool ends = move_to(tween, place_at(tween, time), move);
  if (!play && was_playing && !ends) tell(tween, Method::on_pause);
  if (!was_playing && play && tween.playing && tween.started && !model_.has(silent_resume))
    tell(tween, Method::on_play);
  return ends;
}

template <Number R>
bool Director<R>::is_returning(const Player& tween, const Time& position, std::int32_t loops_done) {
  return tween.settings.loop_type == LoopType::yoyo && tween.settings.loops != 1 &&
         (loops_done % 2 != 0) == (position < tween.duration);
}

template <Number R>
bool Director<R>::move_to(Player& tween, const Place& place, Move move) {
  if (++moves_ > most_moves_in_a_command) throw CannotJudge("a command moves tweens more than 100,000 times");
  prepare(tween);
  if (move == Move::played && !std::exchange(tween.started, true)) {
    for (const Method event : {Method::on_start, Method::on_play}) {
      const bool was_alive = tween.alive;
      tell(tween, event);
      if (was_alive && !tween.alive) return true;
    }
  }
  const Place before{tween.position, tween.loops_done};
  const bool was_at_start = tween.at_start();
  const bool was_complete = tween.complete;
  const bool was_playing = tween.playing;

  // The loops that this move ends. Backwards, the start of the first loop is the end of one too.
  const std::int32_t gained = place.loops_done - before.loops_done;
  std::int32_t steps = move == Move::played ? std::max(gained, 0) : std::abs(gained);
  if (move == Move::played && tween.backwards)
    steps = (gained < 0 ? -gained : !was_at_start && place.position <= 0 ? 1 : 0) - (was_complete ? 1 : 0);
  if (move == Move::played && steps > most_loops_in_a_move)
    throw CannotJudge("a step crosses more than 1000 loops");

  tween.loops_done = place.loops_done;
  tween.complete = tween.settings.is_complete(place.loops_done);
  // If a callback completes it instead, that call tells of it.
  const bool may_tell_complete = !was_complete && (tween.complete || model_.has(double_completion));
  // A boundary shows the end of the loop just finished, not the start of the next.
  tween.position = place.position >= tween.duration ? tween.duration
                   : place.position > 0             ? place.position
                   : place.loops_done > 0           ? tween.duration
                                                    : Time(0.0);
  tween.playing = tween.playing && !(tween.backwards ? tween.at_start() : tween.complete);

  const bool returning = is_returning(tween, tween.position, tween.loops_done);
  if (!tween.is_sequence() && slips_ != nullptr) {
    show_with_slips(tween, before, returning, *slips_);
  } else if (!tween.is_sequence()) {
    show(tween, returning != tween.inverted);
  } else if (show_sequence(tween, before, steps, returning, move)) {
    return true;
  }

  tell(tween, Method::on_update);
  if (!was_at_start && tween.at_start()) tell(tween, Method::on_rewind);
  for (std::int32_t i = 0; move == Move::played && i < steps && (i == 0 || tween.alive); ++i)
    tell(tween, Method::on_step_complete);
  if (tween.complete && may_tell_complete) tell(tween, Method::on_complete);
  if (was_playing && !tween.playing && !(tween.complete && tween.auto_kill)) tell(tween, Method::on_pause);
  return tween.complete && tween.auto_kill;
}

template <Number R>
void Director<R>::show(Player& tween, bool returning) {
  const auto increments_of = [&](const Player& each) -> std::optional<std::int32_t> {
    if (each.settings.loop_type != LoopType::incremental) return std::nullopt;
    const bool counted = each.complete || (!model_.has(incremental_spike) && each.at_end());
    return each.loops_done - (counted ? 1 : 0);
  };
  Increments increments{increments_of(tween)};
  if (tween.parent != nobody) increments.of_sequence = increments_of(stage_.actors[tween.parent]);
  R time = (returning ? tween.duration - tween.position : tween.position).value;
  if constexpr (is_bounded<R>) {
    // A port may divide its whole time by the duration and keep the fraction, which rounds at the size of
    // both.
    const R& duration = tween.duration.value;
    const R whole = duration * tween.loops_done + tween.position.value;
    if (tween.loops_done > 0 && time.low > 0 && time.high < duration.low && !(whole / duration).is_point()) {
      const R wide = at_scale(time, whole / 2);
      time = {std::max(wide.low, std::min(time.low, 0x1p-100)), std::min(wide.high, duration.low)};
    }
  }
  write_value(tween, time, increments, stage_.values[tween.motion.variable]);
}

}  // namespace easecheck::dotween
