// How an op turns one generic formula into the JSON of each reading.
//
// The trees of all readings have the same shape. A leaf is null where the result is indeterminate. In the
// bounded reading a leaf may be {"any": [...]}, which lists the right answers: values, and [low, high]
// intervals.
#pragma once

#include <array>
#include <functional>
#include <set>
#include <string>
#include <type_traits>
#include <vector>

#include "reference/number/bounded.hpp"
#include "reference/number/exact.hpp"
#include "reference/number/float.hpp"
#include "vectors/altered.hpp"
#include "vectors/json.hpp"
#include "vectors/op.hpp"

namespace easecheck {

Json leaf(Binary32 x);
Json leaf(Binary64 x);
Json leaf(const Exact& x);
Json leaf(const Bounded& x);

/// The first `count` of a point: a bare leaf for one, else an array.
template <Number R, std::size_t size>
Json leaves(const std::array<R, size>& point, int count = size) {
  if (count == 1) return leaf(point[0]);
  Json list = Json::array();
  for (int i = 0; i < count; ++i) list.push_back(leaf(point[i]));
  return list;
}

bool is_choice(const Json& tree);

/// Whether a leaf of the bounded reading allows a value.
bool allows(const Json& accept, const Json& value);

/// Makes `tree` allow whatever `other` does.
void unite(Json& tree, const Json& other);

/// An indeterminate leaf. `reasons_for_nulls` gives the reasons of those that `work` makes on this thread.
Json null_because(const char* reason);
std::set<std::string> reasons_for_nulls(const std::function<void()>& work);

Json only_path(const std::function<Json()>& part);
Json all_paths(const std::function<Json()>& part);

/// A part of an answer that stands alone, such as one sample. It is null if it throws Indeterminate. The
/// bounded reading follows each open comparison in it both ways, and gives the union.
template <Number R>
Json outcomes(const std::function<Json()>& part) {
  return std::is_base_of_v<Bounded, R> ? all_paths(part) : only_path(part);
}

/// The array of `sample(t)` for each time.
template <Number R, class Sample>
Json samples(const std::vector<double>& times, const Sample& sample) {
  Json list = Json::array();
  for (const double t : times) list.push_back(outcomes<R>([&] { return sample(R(t)); }));
  return list;
}

/// `formula` is a lambda []<Number R>() -> Json.
template <class Formula>
Json read(Reading reading, const Formula& formula) {
  const auto as = [&]<class R>(R*) { return outcomes<R>([&] { return formula.template operator()<R>(); }); };
  if (reading == Reading::binary32) return as(static_cast<Binary32*>(nullptr));
  if (reading == Reading::binary64) return as(static_cast<Binary64*>(nullptr));
  if (reading == Reading::bounded) return as(static_cast<Bounded*>(nullptr));
  if (reading == Reading::altered) return as(static_cast<Altered*>(nullptr));
  Json tree;
  Exact::refine([&] { tree = as(static_cast<Exact*>(nullptr)); });
  return tree;
}

/// {"KEY": value}.
Json object_of(std::string_view key, Json value);

/// {"value": [...]}, where `curve` is a generic lambda from a time to a number.
template <class Curve>
Json read_curve(Reading reading, const std::vector<double>& times, const Curve& curve) {
  return read(reading, [&]<Number R>() {
    return object_of("value", samples<R>(times, [&](const R& t) { return leaf(curve(t)); }));
  });
}

}  // namespace easecheck
