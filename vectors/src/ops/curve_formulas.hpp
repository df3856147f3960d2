// The ops whose answer is a curve of the time, each as a generic lambda from a time to a number.
#pragma once

#include "reference/dotween/table.hpp"
#include "reference/effekseer/curve.hpp"
#include "reference/number/powers.hpp"
#include "vectors/effekseer_json.hpp"

namespace easecheck {
namespace dotween {

inline auto ease_formula(const Field& in) {
  return [ease = in["ease"].integer()]<Number R>(const R& t) {
    // A tween never leaves its duration, and ports differ out there.
    if (t < 0 || t > 1) throw Indeterminate();
    const bool is_power = ease >= in_quad && ease <= in_out_quint;
    return through_pow(curve(ease, t), is_power ? 2 + (ease - in_quad) / 3 : 0);
  };
}

}  // namespace dotween

namespace effekseer {

/// `model` must outlive it.
inline auto type_formula(const Field& in, const Model& model) {
  const std::int32_t type = in["type"].integer();
  const auto coefficients =
      type == speed_type ? coefficients_from(in["coefficients"]) : Coefficients<double>();
  const int family = type / 10;
  const int degree = family <= static_cast<int>(Family::quintic) ? family + 1 : 0;
  return [=, &model]<Number R>(const R& t) {
    return through_pow(curve(type, converted<R>(coefficients), t, model), degree);
  };
}

inline auto cubic_formula(const Field& in) {
  return [coefficients = coefficients_from(in["coefficients"])]<Number R>(const R& t) {
    return speed_cubic(converted<R>(coefficients), t);
  };
}

}  // namespace effekseer
}  // namespace easecheck
