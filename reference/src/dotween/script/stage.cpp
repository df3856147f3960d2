#include "reference/dotween/script/stage.hpp"

#include <algorithm>
#include <utility>

#include "dotween/script/building.hpp"
#include "dotween/script/controls.hpp"
#include "dotween/script/playing.hpp"
#include "dotween/script/sequences.hpp"
#include "dotween/script/slipping.hpp"
#include "reference/number/exact.hpp"
#include "reference/number/float.hpp"

namespace easecheck::dotween {

template <Number R>
Stage<R>::Stage(const Script& script) : spent(script.callbacks.size()) {
  values.reserve(script.variables.size());
  for (const Script::Variable& variable : script.variables) values.push_back(given_point<R>(variable.value));
  actors.reserve(script.tweens.size());
}

template <Number R>
void Stage<R>::run(const Script& script, const Command& command, const Model& model) {
  log.clear();
  Ties::current = &ties;
  Director<R>(*this, script, model).run(command);
}

template <Number R>
Point<R> Stage<R>::read(int variable, ValueType type) const {
  const Point<R>& value = values[variable];
  if (type != ValueType::rotation) return value;
  return point_of<R>([&](int i) { return value[i] - 360 * floor(value[i] / 360); });
}

template struct Stage<Binary32>;
template struct Stage<Binary64>;
template struct Stage<Exact>;
template struct Stage<Bounded>;

namespace {

/// All that may differ between two courses that are joined.
template <class AnyStage>
auto numbers_of(AnyStage& stage) {
  std::vector<decltype(&stage.values[0][0])> numbers;
  const auto add = [&](auto& point) {
    for (auto& number : point) numbers.push_back(&number);
  };
  for (auto& actor : stage.actors) {
    numbers.insert(numbers.end(), {&actor.waited.value, &actor.position.value});
    for (auto* point : {&actor.motion.start, &actor.motion.end, &actor.motion.change}) add(*point);
    for (auto& leg : actor.motion.legs) {
      add(leg.end);
      numbers.push_back(&leg.duration);
    }
  }
  for (auto& value : stage.values) add(value);
  return numbers;
}

/// Durations and places in a Sequence must be the same. One of them is often a copy of another, and the hull
/// of two could pass for a copy of either.
bool stand_alike(const Actor<Bounded>& one, const Actor<Bounded>& other) {
  const auto ends = [](const Actor<Bounded>& each) {
    return std::pair(each.position.value.high <= 0, is_same_number(each.position.value, each.duration.value));
  };
  const auto same_slot = [](const Slot<Bounded>& x, const Slot<Bounded>& y) {
    return x.tween == y.tween && x.callback == y.callback && is_same_number(x.start.value, y.start.value) &&
           is_same_number(x.end.value, y.end.value);
  };
  return static_cast<const Standing&>(one) == other && one.time_scale == other.time_scale &&
         is_same_number(one.duration.value, other.duration.value) && ends(one) == ends(other) &&
         one.motion.legs.size() == other.motion.legs.size() &&
         std::ranges::equal(one.slots, other.slots, same_slot);
}

}  // namespace

bool absorb(Stage<Bounded>& stage, const Stage<Bounded>& other) {
  if (stage.spent != other.spent || stage.draws_taken != other.draws_taken ||
      !std::ranges::equal(stage.actors, other.actors, stand_alike))
    return false;
  const auto own = numbers_of(stage);
  const auto others = numbers_of(other);
  if (!std::ranges::equal(own, others, [](const Bounded* x, const Bounded* y) { return overlap(*x, *y); }))
    return false;
  for (std::size_t i = 0; i < own.size(); ++i) *own[i] = hull_of(*own[i], *others[i]);
  stage.ties.keep_shared(other.ties);
  // A position that is not the duration itself lies before it on both courses, however wide it is now.
  for (const Actor<Bounded>& actor : stage.actors) {
    if (actor.position.value.high > 0) stage.ties.assume_before(actor.position.value, actor.duration.value);
  }
  return true;
}

}  // namespace easecheck::dotween
