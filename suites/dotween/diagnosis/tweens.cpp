// Faults of a tween: the way back of a yoyo, the boundaries of its loops, and an ease that is wrong itself.
#include <algorithm>
#include <cmath>

#include "reference/dotween/ease.hpp"
#include "searches.hpp"
#include "vectors/expectation.hpp"

namespace easecheck::dotween {
namespace {

/// The model's values for a tween with another loop type, and perhaps as Linear.
std::vector<double> tween_values(const Evidence& evidence, const Model& model, Json in, const char* loop_type,
                                 bool as_linear) {
  in["loop_type"] = loop_type;
  if (as_linear) in["ease"] = linear;
  const Json answer = expected(evidence.op, in, model);
  std::vector<double> values;
  if (!answer.is_object()) return values;
  for (const Json& value : answer["value"]) values.push_back(json_number(value).value_or(NAN));
  return values;
}

void step_past_boundaries(Json& in) {
  const double duration = Field(in, "in")["duration"].number();
  for (Json& time : in["t"]) {
    const double t = Field(time, "t").number();
    if (t > 0 && std::fmod(t, duration) == 0) time = std::nextafter(static_cast<float>(t), INFINITY);
  }
}

/// With one loop more before it, every leg runs the other way. A tween of under `fewest` loops is spared.
void prepend_loop(Json& in, int fewest) {
  const double duration = Field(in, "in")["duration"].number();
  const int loops = in["loops"] == 0 ? 1 : Field(in, "in")["loops"].integer();
  if (in["loop_type"] != "yoyo" || !(duration > 0) || (loops > 0 && loops < fewest)) return;
  if (loops > 0) in["loops"] = loops + 1.0;
  for (Json& time : in["t"]) time = number_json(std::max(Field(time, "t").number(), 0.0) + duration);
}

/// Only an endless tween of this loop type, or of any if it is null, plays as Restart.
Misreading restart_if_endless(const char* words, const char* loop_type) {
  return {Misreading::conversion, words, {}, [=](Json& in) {
            if (in["loops"] < 0 && (loop_type == nullptr || in["loop_type"] == loop_type))
              in["loop_type"] = "restart";
          }};
}

/// Each step that reaches the end of a loop stops there.
void drop_remainders(Json& in) {
  const auto duration = static_cast<float>(Field(in, "in")["duration"].number());
  float position = 0;
  for (Json& step : in["steps"]) {
    const float reached = position + static_cast<float>(Field(step, "steps").number());
    if (duration > 0 && reached > duration) step = number_json(duration - position);
    position = reached >= duration ? 0 : reached;
  }
}

/// On a way back, Linear runs opposite to how it does under Restart. Half way there the two cross, and with
/// no duration they are the same, so those may count as either.
bool fits_reflected_yoyo(const Evidence& evidence, const Model& model, const Observation& observation,
                         const Values& values) {
  const Json& in = observation.in();
  const double both_ends = Field(in, "in").number_or("start", 0) + Field(in, "in").number_or("end", 1);
  const std::vector<double> forwards = tween_values(evidence, model, in, "restart", false);
  const std::vector<double> line = tween_values(evidence, model, in, "restart", true);
  const std::vector<double> folded = tween_values(evidence, model, in, "yoyo", true);
  return std::ranges::all_of(values, [&](const Value& value) {
    const std::size_t i = value.sample - 1;
    if (evidence.fields[value.field] != "value" ||
        i >= std::min({forwards.size(), line.size(), folded.size()}))
      return !value.wrong;
    const bool reflected = std::abs(both_ends - forwards[i] - value.actual) <= 2 * value.slack;
    if (line[i] != folded[i]) return reflected;
    return !value.wrong || (reflected && 2 * line[i] == both_ends);
  });
}

}  // namespace

Cause other_yoyo(const Evidence& evidence) {
  if (!evidence.numeric || !evidence.simplest().in().contains("loop_type") || !stand_out(evidence.values))
    return std::nullopt;
  const std::vector<Values> by_case = evidence.values_by_case();
  const Model mended = with_fixes(evidence.model, evidence.op.defects, ~0U);
  const bool fits = evidence.all([&](const Observation& observation) {
    if (observation.in()["loop_type"] != "yoyo") return !observation.failed;
    const Values& values = by_case[&observation - evidence.cases.data()];
    return fits_reflected_yoyo(evidence, evidence.model, observation, values) ||
           fits_reflected_yoyo(evidence, mended, observation, values);
  });
  return fits ? Cause("the return leg of a yoyo is reflected as 1 - E(t), expected E(1 - t)") : std::nullopt;
}

std::vector<Misreading> misread_loops(const Op& op) {
  std::vector<Misreading> all{
      restart_if_endless("an endless yoyo restarts: a negative count of loops is not taken for several",
                         "yoyo"),
      restart_if_endless(
          "an endless incremental tween restarts: a negative count of loops is not taken for several",
          "incremental"),
      restart_if_endless("an endless tween always restarts, whatever its loop type", nullptr)};
  const auto add = [&](const char* words, const Edit& edit) {
    all.push_back({Misreading::conversion, words, {}, edit});
  };
  if (&op == &steps_op::op) {
    add("the time that is left over at the end of a loop is lost, expected to go into the next",
        drop_remainders);
    return all;
  }
  add("a time on a loop boundary shows the start of the next loop, expected the end of the last",
      step_past_boundaries);
  for (const int fewest : {1, 2})
    add("the legs of a yoyo are exchanged: the first runs backwards",
        [=](Json& in) { prepend_loop(in, fewest); });
  return all;
}

// Linear tells where in its curve each value of a tween lies.
bool fits_borrowed_ease(Borrowing& borrowing, const Observation& observation, const Values& values) {
  const Evidence& evidence = borrowing.evidence;
  if (&evidence.op == &script_op::op) return fits_script_with_borrowed_eases(borrowing, observation);
  const Field in(observation.in(), "in");
  const FaultyCurve* curve = borrowing.find(in["ease"].json());
  const double duration = in["duration"].number();
  const bool has_settings = in.has("amplitude") || in.has("previous_ease") || in.has("via_params");
  // The curve's own check shows its defaults alone.
  if (curve == nullptr || !(duration > 0) || (has_settings && !observation.failed))
    return !observation.failed;
  Shape shape = Shape{.model = &evidence.model}.as(family, curve->shape.id);
  shape.has_settings = curve->shape.has_settings;
  shape.amplitude = in.number_or("amplitude", shape.amplitude);
  shape.period = in.number_or("period", 0) / duration;
  const double start = in.number_or("start", 0);
  const double change = in.number_or("end", 1) - start;
  const std::vector<double> line = tween_values(evidence, evidence.model, in.json(),
                                                in["loop_type"].text() == "yoyo" ? "yoyo" : "restart", true);
  return std::ranges::all_of(values, [&](const Value& value) {
    if (evidence.fields[value.field] != "value" || value.sample > line.size()) return !value.wrong;
    const Value eased = Borrowing::sample_of(shape, (line[value.sample - 1] - start) / change, value);
    return borrowing.fits(*curve, value,
                          value.expected + change * (curve->guess.predict(eased) - eased.expected),
                          std::abs(change));
  });
}

}  // namespace easecheck::dotween
