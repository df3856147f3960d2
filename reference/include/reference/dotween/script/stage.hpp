// The state of a running script, and the two things to do with it: run a command, and join two courses.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "reference/dotween/script/script.hpp"
#include "reference/dotween/script/seconds.hpp"
#include "reference/dotween/tween.hpp"

namespace easecheck::dotween {

/// A value of any type. The components that the type lacks are 0.
template <Number R>
using Point = std::array<R, 4>;

/// What a tween does to its variable.
template <Number R>
struct Motion {
  /// A Punch or a Shake goes from waypoint to waypoint.
  struct Leg {
    Point<R> end;
    R duration;
  };

  int variable = nobody;
  ValueType type = ValueType::single;
  int axis = nobody;  ///< The one component that it moves, such as the alpha.
  bool snapping = false;
  bool shortest = true;  ///< RotateMode.Fast.
  bool relative = false;
  bool from = false;
  bool has_start = false;  ///< From has set it, so it is not read when the tween starts.
  Point<R> start;
  Point<R> end;
  Point<R> change;
  std::vector<Leg> legs;
};

/// A tween or a callback in its place in a Sequence.
template <Number R>
struct Slot {
  int tween = nobody;
  int callback = nobody;
  Seconds<R> start;
  Seconds<R> end;
};

/// What is whole or true of a tween, and so the same for all implementations on one course.
struct Standing {
  std::int32_t loops_done = 0;
  bool alive = true;
  bool removed = false;  ///< A tween that is killed during an update is removed only after it.
  bool playing = true;
  bool backwards = false;
  bool complete = false;
  bool prepared = false;  ///< It has read its start value.
  bool started = false;   ///< It has been played, and not only moved by Goto.
  bool waiting = false;   ///< Its delay has not run out.

  bool operator==(const Standing&) const = default;
};

/// A tween of a value, or a Sequence.
template <Number R>
struct Actor : Standing {
  Method kind = Method::to;
  Tween settings;  ///< Its ease and loops.
  bool auto_kill = true;
  bool speed_based = false;
  bool inverted = false;
  double time_scale = 1;
  Seconds<R> duration;
  Seconds<R> delay;
  Seconds<R> waited;
  Seconds<R> position;
  std::array<int, 8> handlers{nobody, nobody, nobody, nobody, nobody, nobody, nobody, nobody};
  Motion<R> motion;

  int parent = nobody;
  std::vector<int> children;   ///< In the order in which they were added.
  std::vector<Slot<R>> slots;  ///< By their start, once it is prepared.
  Seconds<R> last_start;       ///< Where Join puts a tween.

  int& handler(Method event) {
    return handlers[static_cast<int>(event) - static_cast<int>(Method::on_start)];
  }
  bool is_sequence() const { return kind == Method::sequence; }
  Seconds<R> full_duration() const { return duration * R(settings.loops); }
  bool at_end() const { return position >= duration; }
  bool at_start() const { return loops_done <= 0 && position <= 0; }

  /// The time that it has played, over all its loops.
  R elapsed() const { return duration.value * R(loops_done - (at_end() ? 1 : 0)) + position.value; }
};

template <Number R>
struct Stage {
  explicit Stage(const Script& script);

  /// Throws Indeterminate where DOTween throws, as when a callback removes a tween that is being removed.
  void run(const Script& script, const Command& command, const Model& model);

  /// As the game would read it: the angles of a rotation are brought into one turn.
  Point<R> read(int variable, ValueType type) const;

  std::vector<Point<R>> values;
  std::vector<Actor<R>> actors;
  std::vector<int> log;     ///< The callbacks of the last command.
  std::vector<bool> spent;  ///< For each callback, whether it has been called.
  std::size_t draws_taken = 0;
  Ties ties;
};

/// Widens `stage` to hold `other` as well, if they differ by no more than their rounding.
bool absorb(Stage<Bounded>& stage, const Stage<Bounded>& other);

}  // namespace easecheck::dotween
