#include "shrink.hpp"

#include <rapidcheck.h>

#include <algorithm>
#include <mutex>
#include <set>
#include <utility>

#include "vectors/op.hpp"
#include "vectors/scripting.hpp"

namespace easecheck::properties {
namespace {

/// For one check. It is a count, not a time, so that a replay ends at the same case.
constexpr int most_attempts = 300;

/// A real number is drawn as a choice among 2^24 parts of its range. These are the choices near `value` that
/// may give a round number, the roundest first: the multiples of a power of two, and the choice before each.
std::vector<std::uint32_t> round_neighbours(std::uint32_t value, std::uint32_t count) {
  std::vector<std::uint32_t> neighbours;
  for (std::uint32_t step = 1U << 19; step >= 1U << 10 && value >= step; step /= 2) {
    const std::uint32_t below = value - value % step;
    neighbours.insert(neighbours.end(), {below, below - 1, below + step, below + step - 1});
  }
  std::erase_if(neighbours, [&](std::uint32_t near) { return near >= count; });
  return neighbours;
}

/// It first moves towards 0, by steps down to a 16th of itself, and last of all to a round neighbour.
rc::Shrinkable<std::uint32_t> shrinking_choice(std::uint32_t value, std::uint32_t count) {
  return rc::shrinkable::shrink(
      [=] { return value; },
      [=](std::uint32_t /*value*/) {
        return rc::seq::concat(
            rc::seq::map(rc::seq::take(5, rc::shrink::towards(value, 0U)),
                         [=](std::uint32_t lower) { return shrinking_choice(lower, count); }),
            rc::seq::map(rc::seq::fromContainer(round_neighbours(value, count)),
                         [](std::uint32_t near) { return rc::shrinkable::just(near); }));
      });
}

std::uint32_t pick(const rc::Random& random, std::uint32_t count) {
  return rc::gen::inRange(0U, count)(random, rc::kNominalSize).value();
}

struct ShrinkingChoices final : Choices {
  std::uint32_t below(std::uint32_t count) override {
    return *rc::Gen<std::uint32_t>([count](const rc::Random& random, int /*size*/) {
      return shrinking_choice(pick(random, count), count);
    });
  }
};

/// Fewer fields and rounder numbers make a shorter text.
std::string text_of(const Trial& trial) {
  std::string text;
  for (const Request& request : trial.requests) text += to_text(request.in);
  return text;
}

/// Takes each simplification after which the program still fails, until a whole round finds none.
Judgement shrink_program(Adapter& adapter, Trial trial, Judgement failed, const RunOptions& options) {
  const Scripting& scripting = *op_named(trial.requests.front().op).scripting;
  Json& tried = trial.requests.front().in;
  Json simplest = tried;
  int attempts = 0;
  for (bool found = true; std::exchange(found, false);) {
    for (std::size_t index = 0; attempts < most_attempts;) {
      std::optional<Json> simpler = scripting.simplified(simplest, index);
      if (!simpler) break;
      tried = std::move(*simpler);
      Outcome outcome;
      if (!tried.is_null()) outcome = std::move(try_all(adapter, std::span(&trial, 1), options).front());
      attempts += tried.is_null() ? 0 : 1;
      if (!outcome.judgement.failure) {
        ++index;
        continue;
      }
      if (!can_shrink(outcome)) attempts = most_attempts;
      failed = std::move(outcome.judgement);
      simplest = tried;
      found = true;
    }
  }
  return failed;
}

}  // namespace

std::uint32_t RandomChoices::below(std::uint32_t count) { return pick(random.split(), count); }

bool can_shrink(const Outcome& outcome) {
  const auto is_broken = [](const Case& each) { return each.reply.kind == Reply::Kind::broken; };
  return outcome.judgement.failure && std::ranges::none_of(outcome.cases, is_broken);
}

Judgement shrink(Adapter& adapter, const Property& property, const rc::Random& origin, Judgement failed,
                 const RunOptions& options) {
  static std::mutex rapidcheck_state;
  const std::scoped_lock lock(rapidcheck_state);
  const rc::Shrinkable<Trial> trials = rc::gen::exec([&] {
    ShrinkingChoices choices;
    return property.draw(choices);
  })(origin, rc::kNominalSize);

  const Trial first = trials.value();
  // A law holds of the programs that it draws, and not of their simplifications.
  if (op_named(first.requests.front().op).scripting != nullptr && !first.check.starts_with("law."))
    return shrink_program(adapter, first, std::move(failed), options);
  std::string simplest = text_of(first);
  std::set<std::string> passed;
  int attempts = 0;
  rc::shrinkable::findLocalMin(trials, [&](const Trial& trial) {
    const std::string text = text_of(trial);
    if (trial.check != first.check || text.size() > simplest.size()) return false;
    if (text == simplest) return true;
    if (passed.contains(text) || ++attempts > most_attempts) return false;
    Outcome outcome = std::move(try_all(adapter, std::span(&trial, 1), options).front());
    if (!outcome.judgement.failure) {
      passed.insert(text);
      return false;
    }
    if (!can_shrink(outcome)) attempts = most_attempts;
    failed = std::move(outcome.judgement);
    simplest = text;
    return true;
  });
  return failed;
}

}  // namespace easecheck::properties
