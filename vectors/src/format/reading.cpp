#include "vectors/reading.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <optional>
#include <utility>

namespace easecheck {
namespace {

thread_local std::optional<std::set<std::string>> wanted_reasons;

Json choice_of(Json alternatives) { return object_of("any", std::move(alternatives)); }

Json alternatives_of(const Json& leaf) { return is_choice(leaf) ? leaf.front() : Json::array({leaf}); }

bool contains(const Json& alternative, const Json& value) {
  if (!alternative.is_array()) return alternative == value;
  return value.is_number() && alternative[0].get<double>() <= value.get<double>() &&
         value.get<double>() <= alternative[1].get<double>();
}

/// Intervals that overlap are joined; others stay apart, so the gap between two branches is never allowed.
void add_alternative(Json& list, Json added) {
  if (!added.is_array() && allows(choice_of(list), added)) return;
  for (auto other = list.begin(); added.is_array() && other != list.end();) {
    const bool overlaps =
        other->is_array() ? (*other)[0] <= added[1] && added[0] <= (*other)[1] : contains(added, *other);
    if (overlaps && other->is_array())
      added = {std::min(added[0], (*other)[0]), std::max(added[1], (*other)[1])};
    other = overlaps ? list.erase(other) : other + 1;
  }
  list.push_back(std::move(added));
}

}  // namespace

Json object_of(std::string_view key, Json value) {
  Json object = Json::object();
  object[std::string(key)] = std::move(value);
  return object;
}

Json leaf(Binary32 x) { return number_json(x.value); }
Json leaf(Binary64 x) { return number_json(x.value); }

Json leaf(const Exact& x) {
  const double value = to_double(x);
  return std::isnan(value) ? Json() : number_json(value);
}

Json leaf(const Bounded& x) {
  if (x.is_nan()) return choice_of(Json::array());  // Only what the binary32 and binary64 readings give.
  if (x.is_point()) return number_json(x.low);
  // Within rounding of a pole, a right result may have any size and either sign.
  if (std::isinf(x.low) && std::isinf(x.high)) return {};
  Json list = Json::array();
  list.push_back(Json::array({std::max(x.low, -DBL_MAX), std::min(x.high, DBL_MAX)}));
  return choice_of(std::move(list));
}

bool is_choice(const Json& tree) {
  return tree.is_object() && tree.size() == 1 && tree.begin().key() == "any";
}

bool allows(const Json& accept, const Json& value) {
  if (!is_choice(accept)) return accept.is_null() || accept == value;
  return std::any_of(accept.front().begin(), accept.front().end(),
                     [&](const Json& alternative) { return contains(alternative, value); });
}

void unite(Json& tree, const Json& other) {
  const auto is_branch = [](const Json& node) { return node.is_structured() && !is_choice(node); };
  if (is_branch(tree) && other.type() == tree.type() && other.size() == tree.size() && is_branch(other)) {
    auto counterpart = other.begin();
    for (Json& child : tree) unite(child, *counterpart++);
  } else if (other.is_null() || is_branch(tree) || is_branch(other)) {
    tree = nullptr;
  } else if (!tree.is_null() && (is_choice(other) || !allows(tree, other))) {
    Json list = alternatives_of(tree);
    for (Json& alternative : alternatives_of(other)) add_alternative(list, std::move(alternative));
    tree = choice_of(std::move(list));
  }
}

Json null_because(const char* reason) {
  if (wanted_reasons && reason != nullptr) wanted_reasons->emplace(reason);
  return {};
}

std::set<std::string> reasons_for_nulls(const std::function<void()>& work) {
  wanted_reasons.emplace();
  work();
  return *std::exchange(wanted_reasons, std::nullopt);
}

Json only_path(const std::function<Json()>& part) {
  try {
    return part();
  } catch (const Indeterminate& undefined) {
    return null_because(undefined.reason);
  }
}

Json all_paths(const std::function<Json()>& part) {
  std::optional<Json> tree;
  Bounded::explore([&] {
    Json outcome = only_path(part);
    if (tree) return unite(*tree, outcome);
    tree = std::move(outcome);
  });
  return std::move(*tree);
}

}  // namespace easecheck
