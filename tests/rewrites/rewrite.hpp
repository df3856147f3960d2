// Right implementations that share no formula with the model, written as other authors write them.
#pragma once

#include <functional>
#include <ostream>
#include <set>
#include <string>
#include <vector>

#include "vectors/case.hpp"

namespace easecheck::test {

struct Rewrite {
  std::string name;
  std::string op;
  std::function<Json(const Json& in)> answer;  ///< Null for an input that it does not support.
  std::set<std::string> extras;
};

/// Keeps the bytes of a parameter out of the names of the tests.
inline std::ostream& operator<<(std::ostream& stream, const Rewrite& rewrite) {
  return stream << rewrite.name;
}

std::vector<Rewrite> dotween_rewrites();
std::vector<Rewrite> effekseer_rewrites();
std::vector<Rewrite> keyed_rewrites();

/// The array of `value(t)` for each time of an input.
inline Json at_each_time(const Json& in, const std::function<Json(double)>& value) {
  Json values = Json::array();
  for (const Json& t : in["t"]) values.push_back(value(t.get<double>()));
  return values;
}

inline Json curve_answer(const Json& in, const std::function<double(double)>& curve) {
  return {{"value", at_each_time(in, [&](double t) { return number_json(curve(t)); })}};
}

}  // namespace easecheck::test
