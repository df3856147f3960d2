// The usual mistakes of a tween runner. A diagnosis has the model make them, to see whether it then gives a
// port's answers. No verdict depends on them.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "reference/dotween/ease.hpp"
#include "reference/dotween/tween.hpp"

namespace easecheck::dotween {

/// One mistake can be written in several ways, which differ in detail. The first member of each enum is
/// right.
struct Slips {
  /// When a tween reads its start value.
  enum class Start { played, made, first_updated };

  /// What the update in which a delay runs out does with the rest of its time.
  enum class DelayEnd { plays_on, idles, starts, starts_once_past };

  /// What a tween shows while its delay comes again.
  enum class Repeat { never, shows_end, shows_start, shows_nothing };

  /// Which yoyos play as Restart.
  enum class Restarts { none, endless_tweens, all_endless, all };

  /// What the update that crosses the end of a yoyo's leg does.
  enum class Turn {
    turns,
    wraps,           ///< It plays the rest of its time from the start of the same leg.
    wraps_from_end,  ///< So does an update that begins on the boundary.
    holds,           ///< It shows the end, and keeps the rest of its time.
    overshoots,      ///< It shows the curve beyond its end.
    runs_over,       ///< It shows the end, and later updates have to come back from beyond it.
    stops,           ///< It shows the end, and loses the rest of its time.
  };

  /// The turn from one angle to another.
  enum class Way { shortest, difference, within_one_turn, upwards, longest };

  std::int32_t default_ease = out_quad;
  Start start = Start::played;
  bool ends_as_made = false;       ///< A tween with no duration does not wait for an update.
  bool starts_promptly = false;    ///< A delay is over when it is used up, and not only when it is passed.
  bool starts_on_no_time = false;  ///< An update of 0 ends a delay that is just used up.
  DelayEnd delay_end = DelayEnd::plays_on;
  bool loses_at_loop = false;
  bool loses_in_sequence = false;
  Repeat repeat = Repeat::never;
  bool writes_while_waiting = false;  ///< Between two loops.
  bool boundary_starts_loop = false;
  Restarts restarts = Restarts::none;
  Turn turn = Turn::turns;
  bool is_late_on_boundaries = false;  ///< An update that lands on the end of a leg makes that mistake too.
  bool is_late_at_the_end = false;     ///< So does the one that completes the tween.
  Way way = Way::shortest;
  bool has_one_set_of_angles = false;

  /// A faulty curve at a share of its duration, or nothing where the curve is right.
  std::function<std::optional<double>(const Tween& settings, double progress, double duration)> curve;
};

/// The model makes these mistakes, on this thread, for as long as this object lives.
class Slipping {
 public:
  explicit Slipping(const Slips& slips) { current = &slips; }
  ~Slipping() { current = nullptr; }
  Slipping(const Slipping&) = delete;
  Slipping& operator=(const Slipping&) = delete;

  static inline thread_local const Slips* current = nullptr;
};

}  // namespace easecheck::dotween
