// What the model does in place of DOTween's own steps while a diagnosis has it make mistakes.
#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

#include "dotween/script/playing.hpp"
#include "reference/dotween/script/slips.hpp"

namespace easecheck::dotween {

template <Number R>
void Director<R>::slip_in_making(const Command& command, const Slips& slips) {
  const Method kind = command.calls.front().method;
  if (kind < Method::to || kind > Method::sequence) return;
  Player& tween = stage_.actors[command.receiver];
  Tween& settings = tween.settings;
  const bool restarts = slips.restarts == Slips::Restarts::all ||
                        (settings.loops == endless && slips.restarts != Slips::Restarts::none &&
                         (slips.restarts == Slips::Restarts::all_endless || !tween.is_sequence()));
  if (restarts && settings.loop_type == LoopType::yoyo) settings.loop_type = LoopType::restart;
  if (kind != Method::to) return;
  if (std::ranges::count(command.calls, Method::set_ease, &Call::method) == 0)
    settings.ease = slips.default_ease;
  Motion<R>& motion = tween.motion;
  if (slips.start == Slips::Start::made && !motion.from) {
    motion.start = stage_.read(motion.variable, motion.type);
    motion.has_start = true;
  }
  if (slips.ends_as_made && tween.duration <= 0) complete(tween, Move::played);
}

template <Number R>
void Director<R>::slip_in_turning(Motion<R>& motion, const Slips& slips) const {
  using Way = Slips::Way;
  if (motion.type != ValueType::rotation || !motion.shortest || motion.relative) return;
  const Point<R> end =
      motion.from || slips.has_one_set_of_angles ? motion.end : angles_near(motion, motion.end, motion.start);
  const auto in_one_turn = [](const R& angle) { return angle - 360 * floor(angle / 360); };
  motion.change = point_of<R>([&](int i) -> R {
    const R& start = motion.start[i];
    if (slips.way == Way::difference) return end[i] - start;
    if (slips.way == Way::within_one_turn) return in_one_turn(end[i]) - start;
    if (slips.way == Way::upwards) return in_one_turn(end[i] - start);
    const R turn = shortest_turn(start, end[i], model_);
    return slips.way == Way::shortest || turn == 0 ? turn : turn > 0 ? turn - 360 : turn + 360;
  });
}

/// Says whether an update of no time has ended the delay.
template <Number R>
bool Director<R>::slip_past_delay(Player& tween, const Time& time, const Slips& slips) const {
  if (!slips.starts_on_no_time || !tween.waiting || time > 0 || tween.waited < tween.delay) return false;
  tween.waiting = false;
  return true;
}

/// Takes from `time` what the delay uses. Says whether the tween plays in this update.
template <Number R>
bool Director<R>::wait_with_slips(Player& tween, Time& time, const Slips& slips) const {
  using End = Slips::DelayEnd;
  if (!tween.waiting) return true;
  tween.waited = tween.waited + time;
  const bool is_prompt =
      slips.starts_promptly || slips.delay_end == End::idles || slips.delay_end == End::starts;
  if (is_prompt ? tween.waited < tween.delay : tween.waited <= tween.delay) return false;
  time = slips.delay_end == End::plays_on ? tween.waited - tween.delay : Time(0.0);
  tween.waited = tween.delay;
  tween.waiting = false;
  return slips.delay_end != End::idles;
}

template <Number R>
bool Director<R>::advance_with_slips(Player& tween, Time time, const Slips& slips) {
  if (slips.start == Slips::Start::first_updated) prepare(tween);
  bool is_fresh = tween.waiting;  // Its loop has not been shown yet.
  bool plays = wait_with_slips(tween, time, slips);
  if (is_fresh && plays && tween.started && tween.loops_done == 0) tell(tween, Method::on_play);
  if (!plays && !(slips.writes_while_waiting && tween.loops_done > 0)) return false;
  prepare(tween);
  const Time& duration = tween.duration;
  Place place{tween.at_end() ? Time(0.0) : tween.position, tween.loops_done};
  for (const Slot<R>& slot : tween.slots) {
    if (slips.loses_in_sequence && slot.end > place.position && slot.end - place.position < time)
      time = slot.end - place.position;
  }

  const bool is_yoyo = tween.settings.loop_type == LoopType::yoyo;
  const bool runs_over = is_yoyo && slips.turn == Slips::Turn::runs_over;
  const bool loses = slips.loses_at_loop || (is_yoyo && slips.turn == Slips::Turn::stops);
  const bool repeats = slips.repeat != Slips::Repeat::never && tween.delay > 0;
  if (!(runs_over || loses || repeats) || duration <= 0)
    return move_to(tween, after_step(tween, time), Move::played);
  while (plays) {
    place.position = place.position + time;
    if (place.position < duration) break;
    const Time rest = place.position - duration;
    place = {0.0, place.loops_done + 1};
    if (tween.settings.is_complete(place.loops_done)) return move_to(tween, place, Move::played);
    if (place.loops_done - tween.loops_done > most_loops_in_a_move) throw Indeterminate();
    time = loses || runs_over ? Time(0.0) : rest;
    is_fresh = tween.waiting = repeats || runs_over;
    if (tween.waiting) tween.waited = runs_over ? tween.delay - rest : Time(0.0);
    plays = wait_with_slips(tween, time, slips);
  }
  // A position of 0 would show the end of the loop before.
  if (place.position <= 0 && (tween.waiting ? slips.repeat == Slips::Repeat::shows_start : is_fresh))
    place.position = 0x1p-100;
  return move_to(tween, place, Move::played);
}

template <Number R>
void Director<R>::show_with_slips(Player& tween, const Place& before, bool returning, const Slips& slips) {
  using Turn = Slips::Turn;
  if (tween.waiting && tween.loops_done > 0 && slips.repeat == Slips::Repeat::shows_nothing) return;
  const bool is_yoyo = tween.settings.loop_type == LoopType::yoyo;
  const Time& duration = tween.duration;
  Time position = tween.position;
  std::int32_t loop = tween.loops_done - (tween.at_end() ? 1 : 0);
  if (slips.boundary_starts_loop && tween.at_end() && !tween.complete && !tween.waiting) {
    position = 0.0;
    returning = is_yoyo && ++loop % 2 != 0;
  }
  const bool was_on_boundary = slips.turn == Turn::wraps_from_end && before.position >= duration;
  const std::int32_t old_loop = before.loops_done - (was_on_boundary ? 1 : 0);
  const bool is_late = slips.turn >= Turn::wraps && slips.turn <= Turn::overshoots;
  const bool is_spared =
      tween.complete ? !slips.is_late_at_the_end : tween.at_end() && !slips.is_late_on_boundaries;
  if (is_yoyo && is_late && loop > old_loop && !is_spared) {
    returning = old_loop % 2 != 0;
    if (slips.turn == Turn::holds) position = duration;
    if (slips.turn == Turn::overshoots) position = position + duration * R(loop - old_loop);
  }
  std::swap(tween.position, position);
  show(tween, returning != tween.inverted);
  tween.position = position;
}

}  // namespace easecheck::dotween
