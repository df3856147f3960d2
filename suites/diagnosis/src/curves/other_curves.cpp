// It is another curve of the tables.
#include <fmt/core.h>

#include <algorithm>
#include <memory>

#include "curves/searches.hpp"
#include "vectors/references.hpp"

namespace easecheck::diagnosis {
namespace {

Predict member(const Family& family, std::int32_t id) {
  return [&family, id](const Value& value) { return value_of(value.shape->as(family, id), value.t); };
}

/// 1 - E(1 - t), which turns an In into an Out.
Predict mirror_of(std::int32_t id) {
  return [=](const Value& value) {
    return 1 - value_of(value.shape->as(*value.shape->family, id), value.duration - value.t);
  };
}

/// Another curve of a family's table that reproduces the values. Of two that do, the earlier.
std::optional<Shape> fitting_curve(const Family& family, const Values& values) {
  if (independent(values) < 2) return std::nullopt;
  const Shape& own = *values.front().shape;
  for (const TableEntry& entry : family.table(*own.model)) {
    const Shape other = own.as(family, entry.id);
    if (!other.traits.alias_of && other.name() != own.name() && reproduces(member(family, entry.id), values))
      return other;
  }
  return std::nullopt;
}

Guess behaves_as(const Shape& other, const std::string& name, const Values& values) {
  return {fmt::format("behaves as {}, expected {}", name, values.front().shape->name()),
          member(*other.family, other.id)};
}

}  // namespace

std::optional<Guess> sibling_curve(const Values& values) {
  const std::optional<Shape> other = fitting_curve(*values.front().shape->family, values);
  return other ? std::optional(behaves_as(*other, other->name(), values)) : std::nullopt;
}

std::optional<Shape> foreign_shape(const Values& values) {
  // A constant is nobody's curve, though a table may hold one.
  if (std::ranges::all_of(values, [&](const Value& value) { return value.actual == values.front().actual; }))
    return std::nullopt;
  for (const Family* family : families()) {
    if (family == values.front().shape->family) continue;
    if (auto other = fitting_curve(*family, values)) return other;
  }
  return std::nullopt;
}

std::string attributed(const Shape& shape, const std::string& name) {
  if (shape.traits.author.empty()) return fmt::format("{}'s {}", shape.family->title, name);
  return fmt::format("{}'s {}, as {} has it", shape.traits.author, name, shape.family->title);
}

std::optional<Guess> foreign_curve(const Values& values) {
  const std::optional<Shape> other = foreign_shape(values);
  return other ? std::optional(behaves_as(*other, attributed(*other, other->name()), values)) : std::nullopt;
}

std::optional<CurveCause> explain_as_foreign(const Values& values) {
  const Shape& own = *values.front().shape;
  if (own.has_settings || !own.mode()) return std::nullopt;
  const Request asked = own.family->table_op().request({{own.family->selector, own.id}});
  for (const Family* family : references()) {
    const std::optional<Request> same = in_table_of(*family, asked);
    if (!same) continue;
    const auto other =
        std::make_shared<Shape>(own.as(*family, same->in[family->selector].get<std::int32_t>()));
    const auto held_to_other = [other](Value value) {
      value.shape = other.get();
      value.expected = value_of(*other, value.t);
      value.wrong = value.error() > value.reach + value.slack;
      return value;
    };
    Values held;
    std::ranges::transform(values, std::back_inserter(held), held_to_other);
    constexpr double distinct = 1e-3;
    const auto is_alike = [](const Value& a, const Value& b) {
      return std::abs(a.expected - b.expected) < distinct;
    };
    if (std::ranges::equal(values, held, is_alike)) continue;
    sort_worst_first(held);
    const std::optional<CurveCause> cause = explain_curve(held);
    if (!cause) continue;
    const std::string words =
        fmt::format("compared with {}: {}", attributed(*other, other->name()), cause->words);
    const Predict predict = [=](const Value& value) { return cause->predict(held_to_other(value)); };
    return CurveCause{words, {words, predict}, false, predict};
  }
  return std::nullopt;
}

std::optional<Guess> mirrored_curve(const Values& values) {
  const Shape& own = *values.front().shape;
  if (independent(values) < 3) return std::nullopt;
  std::vector<Guess> guesses{{"reflected in time and value: 1 - E(1 - t)", mirror_of(own.id)}};
  if (const auto mode = own.mode()) {
    const std::int32_t in = own.id - *mode;
    const auto name = [&](std::int32_t id) { return own.as(*own.family, id).name(); };
    for (const std::int32_t id : {in, in + 1}) {
      guesses.push_back(
          {fmt::format("the mirror image of {}, which {} is not", name(id), own.name()), mirror_of(id)});
    }
    // An InOut that is put together from two halves, each an In or an Out.
    for (const std::int32_t first : {in, in + 1}) {
      for (const std::int32_t second : {in, in + 1}) {
        const Predict joined = [=](Value value) {
          const bool late = value.progress() >= 0.5;
          value.t = 2 * value.t - (late ? value.duration : 0);
          return (member(*value.shape->family, late ? second : first)(value) + (late ? 1 : 0)) / 2;
        };
        guesses.push_back(
            {fmt::format("behaves as {} and then {}, expected {}", name(first), name(second), own.name()),
             joined});
      }
    }
  }
  return first_fitting(guesses, values);
}

}  // namespace easecheck::diagnosis
