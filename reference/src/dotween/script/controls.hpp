// Play, Pause, Goto and the like, and the callbacks from which they may be called.
#pragma once

#include <algorithm>
#include <utility>

#include "dotween/script/director.hpp"

namespace easecheck::dotween {

template <Number R>
void Director<R>::control(Player& tween, const Call& call) {
  if (!tween.alive || tween.parent != nobody) return;
  switch (call.method) {
    case Method::time_scale: tween.time_scale = call.scalars[0]; return;
    case Method::play: return play(tween);
    case Method::pause:
      if (std::exchange(tween.playing, false)) tell(tween, Method::on_pause);
      return;
    case Method::go_to:
      prepare(tween);
      seek(tween, std::max(call.scalars[0], 0.0), call.flag(1, false), Move::jumped);
      return;
    case Method::restart: {
      const bool was_playing = tween.playing;
      tween.backwards = false;
      rewind(tween, call.flag(0, true));
      tween.playing = true;
      if (!was_playing && tween.started && !tween.waiting) tell(tween, Method::on_play);
      return;
    }
    case Method::rewind: return rewind(tween, call.flag(0, true));
    case Method::complete: return complete(tween, call.flag(0, false) ? Move::played : Move::jumped);
    case Method::kill:
      if (call.flag(0, false)) {
        complete(tween, Move::jumped);
        // DOTween takes it that Complete has killed it.
        if (model_.has(kill_survivor) ? tween.auto_kill && tween.settings.loops != endless : !tween.alive)
          return;
      }
      return kill(tween);
    default:
      tween.backwards = call.method == Method::play_backwards;
      if (tween.backwards ? tween.at_start() : tween.complete) tween.playing = false;
      return play(tween);
  }
}

template <Number R>
void Director<R>::play(Player& tween) {
  if (tween.playing || (tween.backwards ? tween.at_start() : tween.complete)) return;
  tween.playing = true;
  if (tween.started && !tween.waiting) tell(tween, Method::on_play);
}

template <Number R>
void Director<R>::rewind(Player& tween, bool with_delay) {
  const bool was_playing = std::exchange(tween.playing, false);
  if (tween.delay > 0) {
    tween.waiting = with_delay;
    tween.waited = with_delay ? Time(0.0) : tween.delay;
  }
  if (tween.prepared && tween.at_start()) return;
  if (!move_to(tween, {}, Move::jumped) && was_playing) tell(tween, Method::on_pause);
}

template <Number R>
void Director<R>::complete(Player& tween, Move move) {
  if (tween.settings.loops == endless || tween.complete) return;
  // Until it is prepared, the duration of a tween with a speed is that speed.
  if (!model_.has(short_completion)) prepare(tween);
  move_to(tween, {tween.duration, tween.settings.loops}, move);
  tween.playing = false;
  if (tween.auto_kill && tween.alive) kill(tween);
}

template <Number R>
void Director<R>::kill(Player& tween) {
  if (updating_) {
    tween.alive = false;
  } else {
    remove(tween);
  }
}

/// Calls that are still under way go on with a blank tween. DOTween leaves it its OnPause.
template <Number R>
void Director<R>::remove(Player& tween) {
  // A second removal, as from its own OnKill, makes DOTween throw.
  if (std::ranges::count(removing_, &tween) > 0 || tween.removed) throw Indeterminate();
  removing_.push_back(&tween);
  tell(tween, Method::on_kill);
  for (const int child : tween.children) remove(stage_.actors[child]);
  Player blank;
  blank.alive = blank.playing = false;
  blank.removed = true;
  blank.kind = tween.kind;
  blank.parent = tween.parent;
  blank.auto_kill = tween.auto_kill;
  blank.settings.loop_type = tween.settings.loop_type;
  blank.handler(Method::on_pause) = tween.handler(Method::on_pause);
  tween = std::move(blank);
}

template <Number R>
void Director<R>::tell(Player& tween, Method event) {
  const int callback = tween.handler(event);
  // A port need not tell of the pause of a tween that it has removed.
  if (callback != nobody && !(tween.removed && other_platform<R>())) call_back(callback);
}

template <Number R>
void Director<R>::call_back(int callback) {
  stage_.log.push_back(callback);
  if (stage_.spent[callback] || script_.callbacks[callback].once.empty()) return;
  stage_.spent[callback] = true;
  for (const Command& command : script_.callbacks[callback].once) run(command);
}

}  // namespace easecheck::dotween
