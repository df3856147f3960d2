// steps(), in the order of the standard's own algorithm.
#pragma once

#include <cstdint>

#include "reference/css/tolerance.hpp"

namespace easecheck::css {

enum class Position { jump_start, jump_end, jump_none, jump_both };

struct Steps {
  std::int32_t count = 0;
  Position position = Position::jump_end;

  bool jumps_at_start() const { return position == Position::jump_start || position == Position::jump_both; }

  /// Steps are valid if there is at least one, and at least one jump.
  std::int32_t jumps() const {
    if (position == Position::jump_none) return count - 1;
    return position == Position::jump_both ? count + 1 : count;
  }
};

/// At the very time of a jump the value is the top of the step, or with the before flag its bottom.
template <Number R>
R value_at(const Steps& steps, double time, bool before) {
  const R scaled = R(time) * R(steps.count);
  const R whole = floor(scaled);
  R step = whole;
  if (steps.jumps_at_start()) step = step + 1;
  // Firefox lets the flag act on a time just after a jump too.
  if (before && (scaled == whole || near_time<R>(time) * R(steps.count) < whole)) step = step - 1;
  if (time >= 0 && step < 0) step = R(0.0);
  const R jumps = R(steps.jumps());
  if (time <= 1 && step > jumps) step = jumps;
  const R value = step / jumps;
  return at_scale(value, abs(value) + 1);
}

}  // namespace easecheck::css
