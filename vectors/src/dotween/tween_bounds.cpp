// A run of steps is followed as the few playheads that a right implementation may have after each step. Paths
// that meet in one loop are joined, so the work grows with the steps and not with the ways through them.
#include <algorithm>
#include <cmath>
#include <tuple>

#include "dotween/shared.hpp"
#include "reference/cannot_judge.hpp"
#include "vectors/reading.hpp"

namespace easecheck::dotween {
namespace {

/// Where a comparison was open, only the part of the interval that took this side of it is left.
Playhead<Bounded> within_loop(const Tween& tween, Playhead<Bounded> head) {
  if (!head.at_end && tween.duration > 0) {
    const double last = Bounded(tween.duration).high;
    head.position = {std::clamp(head.position.low, 0.0, last), std::clamp(head.position.high, 0.0, last)};
  }
  return head;
}

/// The loop is the whole part of T / d, and the position the rest. The quotient rounds, so a time that is one
/// rounding from a boundary may be taken for the boundary itself, or for a time on its other side.
Playhead<Bounded> by_quotient(const Tween& tween, const Bounded& time) {
  const Bounded turns = time / tween.duration;
  const Bounded whole = floor(turns);
  return within_loop(tween, settled(tween, (turns - whole) * tween.duration, to_integer(whole)));
}

/// Elsewhere the allowance of `go_to` covers the quotient's rounding.
bool is_near_boundary(const Tween& tween, const Bounded& time) {
  const Bounded turns = time / tween.duration;
  return tween.duration > 0 && !turns.is_point() && turns.low > 0 && turns.low <= std::floor(turns.high);
}

/// An alteration reaches the value at a playhead, and not the way in which the playhead moves.
Json value_leaf(const Tween& tween, const Playhead<Bounded>& head, const Model& model, Reading reading) {
  if (reading == Reading::bounded) return leaf(value_at(tween, head, model));
  return leaf(value_at<Altered>(tween, {head.position, head.loops_done, head.at_end}, model));
}

class Run {
 public:
  Run(const Tween& tween, const Model& model, Reading reading, const Json* answer)
      : tween_(tween), model_(model), reading_(reading), answer_(answer) {
    if (tween.duration > 0) states_.push_back({Clock::total});
  }

  void step(double length) {
    total_ += static_cast<float>(length);
    advance_states(length);
    for (State& state : states_) state.leaves = leaves_of(state);
    if (answer_ != nullptr) follow_answer();
    for (std::size_t i = 0; i < lists_.size(); ++i) {
      Json& all = lists_[i].emplace_back(std::move(states_.front().leaves[i]));
      for (auto other = states_.begin() + 1; other != states_.end(); ++other) unite(all, other->leaves[i]);
    }
    ++index_;
    if (states_.size() <= most_states) return;
    if (!strayed_) throw CannotJudge("rounding leaves too many loops open for this run of steps");
    states_.resize(most_states);
  }

  Json bounds() {
    Json out = Json::object();
    for (std::size_t i = 0; i < lists_.size(); ++i) out[members[i]] = std::move(lists_[i]);
    return out;
  }

 private:
  static constexpr std::size_t most_states = 32;
  static constexpr std::array<const char*, 3> members{"value", "completed_loops", "complete"};
  using Leaves = std::array<Json, 3>;

  enum class Clock {
    unstarted,  ///< No step has moved it yet.
    position,   ///< As DOTween's: it keeps the position in its loop.
    total,      ///< It keeps the sum of its steps in binary32, which rounds at the size of the sum.
  };

  struct State {
    Clock clock = Clock::unstarted;
    Playhead<Bounded> head;
    Leaves leaves;

    auto place() const { return std::tuple(clock, head.loops_done, head.at_end); }
  };

  State after(const State& state, const Bounded& step) const {
    if (state.clock == Clock::total) return {Clock::total, by_quotient(tween_, total_)};
    if (!moves(tween_, state.head, step)) return {state.clock, state.head};
    Playhead<Bounded> head = state.head;
    // A port may count down the time that is left in the loop, which rounds at its own size.
    if (const Bounded left = tween_.duration - (head.position + step);
        !left.is_point() && tween_.duration > 0)
      head.position = at_scale(head.position, head.at_end ? Bounded(tween_.duration) / 2 : left / 2);
    return {Clock::position, within_loop(tween_, advance(tween_, head, step, model_))};
  }

  void advance_states(double step) {
    std::vector<State> next;
    for (const State& state : states_) {
      Bounded::explore([&] {
        State moved = after(state, step);
        const auto same = std::ranges::find(next, moved.place(), &State::place);
        if (same == next.end()) return next.push_back(std::move(moved));
        Bounded& joined = same->head.position;
        joined = {std::min(joined.low, moved.head.position.low),
                  std::max(joined.high, moved.head.position.high)};
      });
    }
    states_ = std::move(next);
  }

  Json value_of(const Playhead<Bounded>& head) const {
    return all_paths([&] { return value_leaf(tween_, head, model_, reading_); });
  }

  Leaves leaves_of(const State& state) const {
    return {state.clock == Clock::unstarted ? leaf(Bounded(tween_.start)) : value_of(state.head),
            state.head.loops_done, tween_.is_complete(state.head.loops_done)};
  }

  /// Whether a leaf allows what the answer has for this step.
  bool fits(const Json& allowed, std::size_t member) const {
    const auto list = answer_->find(members[member]);
    return list != answer_->end() && list->is_array() && index_ < list->size() &&
           allows(allowed, (*list)[index_]);
  }

  /// The playheads that could not have given the answer are not the implementation's.
  void follow_answer() {
    const auto is_refuted = [&](const State& state) {
      return !fits(state.leaves[0], 0) || !fits(state.leaves[1], 1) || !fits(state.leaves[2], 2);
    };
    strayed_ = strayed_ ||
               std::ranges::none_of(states_, [&](const State& state) { return fits(state.leaves[1], 1); });
    if (std::ranges::all_of(states_, is_refuted)) return;
    std::erase_if(states_, is_refuted);
    for (State& state : states_) {
      if (state.clock == Clock::position) trim(state.head);
    }
  }

  /// Each step adds a rounding to the position, so a late error would hide in the sum of them all. But the
  /// values tell how far the implementation has really drifted. The threshold sets how often they are asked,
  /// and nothing that is cut off could have given them.
  void trim(Playhead<Bounded>& head) const {
    const auto [low, high] = head.position;
    if (!(high - low > 0x1p-19 * std::abs(tween_.duration))) return;
    const auto refuted = [&](double from, double to) {
      return !fits(value_of({{from, to}, head.loops_done}), 0);
    };
    const double quarter = (high - low) / 4;
    if (refuted(low, low + quarter)) head.position.low += quarter;
    if (refuted(high - quarter, high)) head.position.high -= quarter;
  }

  const Tween& tween_;
  const Model& model_;
  Reading reading_;
  const Json* answer_;
  std::vector<State> states_{1};
  float total_ = 0;
  std::size_t index_ = 0;
  bool strayed_ = false;  ///< A count in the answer is wrong, so no later step can save it.
  std::array<Json::array_t, 3> lists_;
};

}  // namespace

Json goto_bounds(const Field& in, const Model& model, Reading reading, const Json* /*answer*/) {
  const Tween tween = tween_from(in);
  return object_of("value", samples<Bounded>(in["t"].numbers(), [&](const Bounded& time) {
                     const bool divides = is_near_boundary(tween, time) && Bounded::fork();
                     return value_leaf(tween, divides ? by_quotient(tween, time) : go_to(tween, time, model),
                                       model, reading);
                   }));
}

Json steps_bounds(const Field& in, const Model& model, Reading reading, const Json* answer) {
  const Tween tween = tween_from(in);
  return only_path([&] {
    Run run(tween, model, reading, answer);
    for (const double step : steps_from(in)) run.step(step);
    return run.bounds();
  });
}

}  // namespace easecheck::dotween
