// Runs one command on a stage. A callback may give commands of its own, so every step reads a tween's state
// anew after it has called one.
#pragma once

#include <cstdint>
#include <vector>

#include "reference/dotween/script/slips.hpp"
#include "reference/dotween/script/stage.hpp"

namespace easecheck::dotween {

template <Number R>
class Director {
 public:
  Director(Stage<R>& stage, const Script& script, const Model& model)
      : stage_(stage), script_(script), model_(model) {}

  void run(const Command& command);

 private:
  using Time = Seconds<R>;
  using Player = Actor<R>;

  /// Only a tween that is played tells of its start and its steps, and calls the callbacks in a Sequence.
  enum class Move { played, jumped };

  struct Place {
    Time position;
    std::int32_t loops_done = 0;
  };

  /// A stretch of a Sequence's own time, within one loop.
  struct Sweep {
    Time from;
    Time to;
    Move move = Move::jumped;
    bool returning = false;      ///< The Sequence ends this move on the way back of a yoyo.
    bool was_returning = false;  ///< This stretch runs from the end towards the start.
    bool ends_loop = false;
  };

  // building.hpp
  void make(const Call& call);
  void configure(Player& tween, const Call& call);
  void arrange(int id, const Call& call);
  void insert(int id, int child, const Time& at);
  void make_room(Player& sequence, const Time& length);

  // playing.hpp. Those that return a flag say whether the tween is to be removed.
  void update(double step);
  bool advance(Player& tween, double step);
  Place after_step(const Player& tween, const Time& step) const;
  Place place_at(const Player& tween, const Time& time) const;
  void prepare(Player& tween);
  bool seek(Player& tween, const Time& time, bool play, Move move);
  bool move_to(Player& tween, const Place& place, Move move);
  void show(Player& tween, bool returning);
  static bool is_returning(const Player& tween, const Time& position, std::int32_t loops_done);

  // sequences.hpp
  bool show_sequence(Player& sequence, const Place& before, std::int32_t steps, bool returning, Move move);
  bool sweep(Player& sequence, const Sweep& stretch);
  void move_child(Player& sequence, const Slot<R>& slot, const Sweep& stretch, bool backwards);

  // controls.hpp
  void control(Player& tween, const Call& call);
  void play(Player& tween);
  void rewind(Player& tween, bool with_delay);
  void complete(Player& tween, Move move);
  void kill(Player& tween);
  void remove(Player& tween);
  void tell(Player& tween, Method event);
  void call_back(int callback);

  // slipping.hpp
  void slip_in_making(const Command& command, const Slips& slips);
  void slip_in_turning(Motion<R>& motion, const Slips& slips) const;
  bool slip_past_delay(Player& tween, const Time& time, const Slips& slips) const;
  bool wait_with_slips(Player& tween, Time& time, const Slips& slips) const;
  bool advance_with_slips(Player& tween, Time time, const Slips& slips);
  void show_with_slips(Player& tween, const Place& before, bool returning, const Slips& slips);

  Stage<R>& stage_;
  const Script& script_;
  const Model& model_;
  const Slips* slips_ = Slipping::current;  ///< Null unless a diagnosis asks.
  bool updating_ = false;
  std::int32_t moves_ = 0;
  std::vector<const Player*> removing_;
};

}  // namespace easecheck::dotween
