// A script: the statements with which a game makes tweens and drives them. docs/scripts.md gives its form.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace easecheck::dotween {

enum class ValueType { single, integer, vector2, vector3, color, rotation };

constexpr int components_of(ValueType type) {
  constexpr std::array counts{1, 1, 2, 3, 4, 3};
  return counts[static_cast<int>(type)];
}

// clang-format off
enum class Method {
  manual_update, set,
  to, punch, shake, sequence,
  set_ease, set_delay, set_loops, set_relative, from, from_value, set_speed_based, set_inverted, set_auto_kill,
  set_options, set_axis,
  on_start, on_play, on_pause, on_update, on_step_complete, on_complete, on_rewind, on_kill,
  append, join, insert, prepend, append_interval, prepend_interval,
  append_callback, insert_callback, prepend_callback,
  time_scale, play, pause, go_to, restart, rewind, complete, kill, play_backwards, play_forward,
};
// clang-format on

inline constexpr int nobody = -1;

struct Call {
  Method method = Method::manual_update;
  int object = nobody;          ///< The variable, tween or callback among its arguments.
  std::vector<double> point;    ///< The value among its arguments.
  std::vector<double> scalars;  ///< The others in order, with flags and enums as numbers.

  bool flag(std::size_t index, bool absent) const {
    return index < scalars.size() ? scalars[index] != 0 : absent;
  }
};

/// A chain of calls on one tween or variable, or on the clock.
struct Command {
  int receiver = nobody;
  std::vector<Call> calls;
};

struct Script {
  struct Variable {
    std::string name;
    ValueType type = ValueType::single;
    std::vector<double> value;
  };

  struct Callback {
    std::string label;
    std::vector<Command> once;  ///< What it does when it is first called.
  };

  std::vector<Variable> variables;
  std::vector<std::string> tweens;  ///< Their names, in the order in which they are made.
  std::vector<Callback> callbacks;
  std::vector<Command> commands;
  std::vector<double> draws;  ///< In [0, 1]. Shakes take them in turn, and start again after the last.
};

}  // namespace easecheck::dotween
