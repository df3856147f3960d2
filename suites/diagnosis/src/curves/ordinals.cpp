// The curves are right, but the target numbers them in another way. That shows only in the whole table.
#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "curves/searches.hpp"

namespace easecheck::diagnosis {
namespace {

/// For each id, that of the curve which it selects.
using Numbering = std::map<std::int32_t, std::int32_t>;

Predict renumbered(const Numbering& numbering) {
  return [=](const Value& value) {
    const auto other = numbering.find(value.shape->id);
    return other == numbering.end() ? NAN
                                    : value_of(value.shape->as(*value.shape->family, other->second), value.t);
  };
}

std::string selection_words(const Shape& shape, std::int32_t id, std::int32_t other) {
  const auto name = [&](std::int32_t each) { return shape.family->curve_name(each, *shape.model); };
  return fmt::format("{} selects {} instead of {}", id, name(other), name(id));
}

}  // namespace

std::optional<Guess> other_ordinals(const std::vector<const Values*>& failing, std::size_t judged) {
  constexpr std::size_t fewest = 3;
  const std::size_t most = std::max(fewest, judged / 2 + 1);
  if (failing.size() < most) return std::nullopt;
  const Shape& any = *failing.front()->front().shape;
  const std::vector<TableEntry> table = any.family->table(*any.model);

  std::map<std::int64_t, Numbering> shifts;
  Numbering numbering;
  for (const Values* values : failing) {
    const Shape& own = *values->front().shape;
    for (const TableEntry& entry : table) {
      if (!reproduces(renumbered({{own.id, entry.id}}), *values)) continue;
      shifts[std::int64_t{entry.id} - own.id].emplace(own.id, entry.id);
      // An In for an Out is as likely a fault of the formula.
      const CurveTraits other = any.family->traits(entry.id);
      if (!other.alias_of && other.form != own.traits.form) numbering.emplace(own.id, entry.id);
    }
  }
  for (const auto& [shift, shifted] : shifts) {
    const auto others = std::ranges::count_if(
        numbering, [&ids = shifted](const auto& entry) { return !ids.contains(entry.first); });
    if (shifted.size() < most || others > 1) continue;
    const auto& [id, other] = *std::next(shifted.begin(), static_cast<std::ptrdiff_t>(fewest) - 1);
    return Guess{
        fmt::format("its ordinals are {} {} than {}'s, so that {}", std::abs(shift),
                    shift > 0 ? "lower" : "higher", any.family->title, selection_words(any, id, other)),
        renumbered(shifted)};
  }
  if (numbering.size() < most) return std::nullopt;
  std::vector<std::string> examples;
  examples.reserve(numbering.size());
  for (const auto& [id, other] : numbering) examples.push_back(selection_words(any, id, other));
  return Guess{
      fmt::format("its ordinals are in another order than {}'s: {}", any.family->title, listed(examples, 3)),
      renumbered(numbering)};
}

}  // namespace easecheck::diagnosis
