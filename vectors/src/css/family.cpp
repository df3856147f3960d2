#include "vectors/css/family.hpp"

#include <algorithm>
#include <cmath>

#include "css/shared.hpp"
#include "reference/css/tolerance.hpp"
#include "vectors/expectation.hpp"
#include "vectors/reading.hpp"

namespace easecheck::css {
namespace {

constexpr const Op* all_ops[] = {&cubic_bezier_op::op, &steps_op::op, &linear_op::op, &keyword_op::op,
                                 &parse_op::op};

/// Outside [0, 1] a curve is a straight line, and no solver is at work.
template <const Op& op>
std::vector<double> time_errors(const Field& in, const std::vector<double>& values) {
  const std::optional<Easing> easing = easing_of(op, in);
  if (!easing || !std::holds_alternative<Bezier>(*easing)) return {};
  std::vector<double> errors = in["t"].numbers();
  std::ranges::transform(errors, values, errors.begin(), [&](double t, double value) {
    return t < 0 || t > 1 ? 0 : time_error(std::get<Bezier>(*easing), t, value);
  });
  return errors;
}

/// The time that the value is off by, along the line on which it should lie.
std::vector<double> line_errors(const Field& in, const std::vector<double>& values) {
  const Linear linear = linear_from(in);
  const Json accept = acceptance(linear_op::op, in.json(), {})["value"];
  std::vector<double> errors = in["t"].numbers();
  for (std::size_t i = 0; i < values.size(); ++i) {
    const double t = errors[i];
    const auto [a, b] = line_at(linear, Binary64(t));
    const double width = b.input<double>() - a.input<double>();
    const double slope = width > 0 ? std::abs(b.output - a.output) / width : 0;
    const double rounding = 0x1p-22 * (std::abs(a.output) + std::abs(b.output) + slope);
    const double miss = std::abs(values[i] - value_at<Binary64>(linear, t, false).value) - rounding;
    errors[i] = std::isnan(miss) ? INFINITY : miss > 0 ? miss / slope : 0;
    // Rounding may also put a time on the other side of a jump.
    if (errors[i] > time_tolerance && allows(accept[i], number_json(values[i]))) errors[i] = 0;
  }
  return errors;
}

std::vector<double> step_errors(const Field& in, const std::vector<double>& values) {
  const Json right = expected(steps_op::op, in.json(), {}, Reading::binary64)["value"];
  const Json accept = acceptance(steps_op::op, in.json(), {})["value"];
  std::vector<double> errors(values.size());
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (allows(accept[i], number_json(values[i]))) continue;
    errors[i] = std::isfinite(values[i]) ? std::abs(values[i] - right[i].get<double>()) : INFINITY;
  }
  return errors;
}

}  // namespace

std::optional<Easing> easing_of(const Op& op, const Field& in) {
  if (&op == &cubic_bezier_op::op) return bezier_from(in);
  if (&op == &steps_op::op) return steps_from(in);
  if (&op == &linear_op::op) return linear_from(in);
  if (&op == &keyword_op::op) return keyword_from(in);
  return parse(in["text"].text());
}

constinit const Tolerance bezier_tolerance{"time", time_tolerance, time_errors<cubic_bezier_op::op>};
constinit const Tolerance keyword_tolerance{"time", time_tolerance, time_errors<keyword_op::op>};
constinit const Tolerance parse_tolerance{"time", time_tolerance, time_errors<parse_op::op>};
constinit const Tolerance steps_tolerance{"value", 0, step_errors};
constinit const Tolerance linear_tolerance{"time", time_tolerance, line_errors};

// A root is no formula that could be swept, so even the keywords are no table of curves.
constinit const Family family{.name = "css", .title = "CSS", .ops = all_ops, .laws = laws};

}  // namespace easecheck::css
