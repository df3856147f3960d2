// The laws of the speed cubic C: its slopes, and that every copy of it is the same curve.
#include <fmt/core.h>

#include <cmath>
#include <numbers>

#include "effekseer/laws/laws.hpp"
#include "reference/effekseer/easing_type.hpp"
#include "vectors/aiming.hpp"
#include "vectors/effekseer/family.hpp"
#include "vectors/effekseer_json.hpp"

namespace easecheck::effekseer {
namespace {

using Cubic = Coefficients<double>;

constexpr int cubic_trials = 12;

/// A place where the cubic is computed, asked so that its answer is C(t) itself.
struct Copy {
  std::string name;
  Request request;        ///< Without coefficients and times.
  std::string holder;     ///< The member that takes the coefficients, if it is not the input itself.
  std::string component;  ///< The pointer into one sample.

  Request ask(const Cubic& cubic, const std::vector<double>& times) const {
    Request result = request;
    (holder.empty() ? result.in : result.in[holder])["coefficients"] = cubic;
    result.in["t"] = times;
    return result;
  }
};

/// The common curve comes first.
std::vector<Copy> copies() {
  Block<double> unit;
  unit.end = {{1, 1, 1}, {1, 1, 1}};
  std::vector<Copy> all{
      {"effekseer.curve", curve_op::op.request(object_of("type", speed_type))},
      {"effekseer.gpu_speed", gpu_speed_op::op.request(Json::object())},
      {"effekseer.legacy/float_without_random",
       legacy_op::op.request({{"kind", "float_without_random"}, {"start", 0}, {"end", 1}})}};
  const auto last_of = [](int n) { return n == 1 ? "" : fmt::format("/{}", n - 1); };
  for (const auto& [kind, n] : {std::pair("float", 1), std::pair("vector2d", 2), std::pair("vector3d", 3)}) {
    const Json in = {
        {"kind", kind}, {"start", range_json(unit.start, n)}, {"end", range_json(unit.end, n)}, {"seed", 1}};
    all.push_back({std::string("effekseer.legacy/") + kind, legacy_op::op.request(in), "", last_of(n)});
  }
  for (const auto& [kind, n] : {std::pair("float", 1), std::pair("vector3", 3)}) {
    if (n == 1) unit.channels = {};
    const Json in = {{"kind", kind}, {"easing", easing_json(unit, n)}, {"seed", 1}};
    all.push_back(
        {std::string("effekseer.evaluate/") + kind, evaluate_op::op.request(in), "easing", last_of(n)});
  }
  return all;
}

Experiment same_cubic(const Copy& copy, const Copy& common, Choices& choices) {
  const Cubic cubic = draw_cubic(choices);
  const double t = choices.real(0, 1);
  Relation relation = same(fmt::format("{} = {} at t = {}", copy.name, common.name, spelled(t)),
                           {0, sample_pointer(0) + copy.component}, {1, sample_pointer(0)});
  relation.partnered = true;
  return {{copy.ask(cubic, {t}), common.ask(cubic, {t})}, {relation}};
}

/// The one-sided difference of four points, (-11 y0 + 18 y1 - 9 y2 + 2 y3) / 6h, is exact for a cubic.
Experiment slopes_of_curve(const Copy& copy, Choices& choices) {
  const auto [a, b, c] = draw_cubic(choices);
  constexpr double h = 0.25;
  constexpr double weights[] = {-11 / (6 * h), 18 / (6 * h), -9 / (6 * h), 2 / (6 * h)};
  Relation start{"C'(0) = c", {}, c};
  Relation end{"C'(1) = 3a + 2b + c", {}, 3 * a + 2 * b + c};
  for (std::size_t i = 0; i < 4; ++i) {
    start.terms.push_back({0, sample_pointer(i), weights[i]});
    end.terms.push_back({0, sample_pointer(4 - i), -weights[i]});
  }
  return {{copy.ask({a, b, c}, {0, h, 2 * h, 3 * h, 1})}, {start, end}};
}

Experiment slopes_of_speeds(Choices& choices) {
  const double start = choices.real(-40, 40);
  const double end = choices.real(-40, 40);
  const auto slope = [](double degrees) { return std::tan((45 + degrees) * std::numbers::pi / 180); };
  const auto sum = [](double a, double b, double c) {
    return std::vector<Term>{{0, "/coefficients/0", a}, {0, "/coefficients/1", b}, {0, "/coefficients/2", c}};
  };
  return {{speed_op::op.request({{"start", start}, {"end", end}})},
          {{"C(1) = 1", sum(1, 1, 1), 1},
           {"C'(0) = tan(45 + start degrees)", sum(0, 0, 1), slope(start)},
           {"C'(1) = tan(45 + end degrees)", sum(3, 2, 1), slope(end)}}};
}

}  // namespace

void add_cubic_laws(std::vector<Law>& laws) {
  laws.push_back({"slopes", "effekseer.speed", {&speed_op::op}, cubic_trials, slopes_of_speeds});
  const std::vector<Copy> all = copies();
  const Copy& common = all.front();
  for (const Copy& copy : all) {
    const Op* op = &op_named(copy.request.op);
    const auto slopes = [copy](Choices& choices) { return slopes_of_curve(copy, choices); };
    const auto sameness = [copy, common](Choices& choices) { return same_cubic(copy, common, choices); };
    if (copy.name == op->name) laws.push_back({"slopes", copy.name, {op}, cubic_trials, slopes});
    if (&copy != &common)
      laws.push_back({"same_cubic", copy.name, {op, &curve_op::op}, cubic_trials, sameness});
  }
}

}  // namespace easecheck::effekseer
