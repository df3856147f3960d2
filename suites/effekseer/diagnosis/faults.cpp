// The usual faults of an implementation of Effekseer.
#include "faults.hpp"

#include <fmt/core.h>

#include <numbers>
#include <set>

#include "reference/effekseer/curve.hpp"
#include "reference/effekseer/fcurve.hpp"
#include "reference/effekseer/instance.hpp"
#include "reference/effekseer/legacy.hpp"
#include "reference/effekseer/random.hpp"
#include "searches.hpp"
#include "vectors/effekseer_json.hpp"
#include "vectors/expectation.hpp"

namespace easecheck::effekseer {
namespace {

Tuned tuned_type(const Shape& shape, double t, const Tuning& /*tuning*/) {
  const Tuned time = Tuned::input(0, t / shape.duration);
  const auto coefficient = [&](int i) {
    return shape.id == speed_type ? Tuned::input(i + 1, shape.coefficients[i]) : Tuned();
  };
  return curve<Tuned>(shape.id, {coefficient(0), coefficient(1), coefficient(2)}, time, *shape.model);
}

std::optional<Shape> shape_of(const Op& op, const Field& in, const Model& model) {
  std::optional<Shape> shape = &op == &gpu_speed_op::op ? Shape{.model = &model}.as(family, speed_type)
                                                        : shape_in_table(op, in, model);
  if (shape && shape->id == speed_type) shape->coefficients = coefficients_from(in["coefficients"]);
  return shape;
}

bool is_colour(std::string_view field) {
  return !field.ends_with("alive") &&
         (field.starts_with("value") || field.starts_with("rgba") || field.starts_with("color["));
}

/// The slope of a speed is the tangent of 45 degrees more.
std::vector<Misreading> misread_speeds() {
  const auto converted_by = [](const char* words, double (*change)(double)) {
    return Misreading{Misreading::conversion, words, {}, [=](Json& in) {
                        for (const char* side : {"start", "end"})
                          in[side] = change(json_number(in[side]).value_or(0));
                      }};
  };
  return {converted_by("the 45 degrees are not added to a speed", [](double x) { return x - 45; }),
          converted_by("degrees are given to a tangent that takes radians",
                       [](double x) { return (x + 45) * 180 / std::numbers::pi - 45; }),
          converted_by("the speeds are negated", [](double x) { return -x; })};
}

std::vector<Misreading> misreadings(const Op& op, const Path& path) {
  if (path.empty() && &op == &speed_op::op) return misread_speeds();
  if (path.empty() && &op == &export_keyed_op::op) return misread_keyframes();
  if (path.empty() || path.back() != "coefficients") return {};
  const std::string name = path_text(path);
  const Edit linear = [](Json& list) { list = {0, 0, 1}; };
  std::vector<Misreading> guesses{
      {Misreading::omission, name + " are ignored: it behaves as Linear", path, linear}};
  for (const auto& [i, j] : {std::pair(0, 1), std::pair(0, 2), std::pair(1, 2)}) {
    guesses.push_back({Misreading::exchange,
                       fmt::format("{} {} and {} are exchanged", name, "abc"[i], "abc"[j]), path,
                       exchange_of_items(i, j)});
  }
  return guesses;
}

std::vector<Selector> selectors(const Evidence& evidence) {
  Selector type{
      {"type"}, {}, [&](const Json& id) { return type_name(Field(id, "").integer(), evidence.model); }};
  for (const EnumMember& member : easing_types(evidence.model)) type.options.emplace_back(member.value);
  Selector inner_type = type;
  inner_type.path = {"easing", "type"};
  std::set<Json> versions;
  for (const Observation& observation : evidence.cases) {
    if (observation.in().contains("version")) versions.insert(observation.in()["version"]);
  }
  return {
      type,
      inner_type,
      {.path = {"version"}, .options = std::vector<Json>(versions.begin(), versions.end()), .ordered = true}};
}

/// It follows from the channels, and the op refuses one that does not.
void drop_channel_count(Json& in) {
  if (in.contains("easing") && in["easing"].is_object()) in["easing"].erase("channel_count");
}

/// The model takes the faulty eased time as the time of Linear.
bool fits_borrowed_type(Borrowing& borrowing, const Observation& observation, const Values& values) {
  const Evidence& evidence = borrowing.evidence;
  const Json& easing = observation.in()["easing"];
  return std::ranges::all_of(values, [&](const Value& value) {
    const std::string& field = evidence.fields[value.field];
    if (!field.starts_with("value")) return !value.wrong;
    const std::size_t axis = field == "value" ? 0 : field[field.size() - 2] - '0';
    const FaultyCurve* curve =
        borrowing.find(easing.contains("axis_types") ? easing["axis_types"][axis] : easing["type"]);
    if (curve == nullptr) return !value.wrong;
    Shape shape = curve->shape;
    if (easing.contains("coefficients"))
      shape.coefficients = coefficients_from(Field(easing["coefficients"], ""));
    Json in = observation.in();
    in["easing"].erase("axis_types");
    in["easing"]["type"] = linear_type;
    in["t"] = Json::array({number_json(curve->guess.predict(Borrowing::sample_of(shape, value.t, value)))});
    const Json answer = expected(evidence.op, in, evidence.model, Reading::binary64);
    if (answer.is_null()) return false;
    const Json& sample = answer["value"][0];
    return borrowing.fits(*curve, value, json_number(sample.is_array() ? sample[axis] : sample).value_or(NAN),
                          1);
  });
}

Bounded rounded_byte(const Bounded& x) { return floor(x + 0.5); }

/// A colour is cut to bytes when it is drawn, eased and converted, and only one of the three may round.
Bounded perhaps_rounded_byte(const Bounded& x) {
  const bool differs = std::floor(x.high + 0.5) != std::floor(x.low);
  return differs && Bounded::fork() ? rounded_byte(x) : floor(x);
}

Bounded wrapped_byte(const Bounded& x) {
  const Bounded whole = x <= 0 ? -floor(-x) : floor(x);
  return whole - floor(whole / 256) * 256;
}

}  // namespace

extern const Faults faults{
    .formula = tuned_type,
    .shape_of = shape_of,
    .expansion = [](const Shape& shape, double u) { return expansion(shape.id, u, *shape.model); },
    .sampled_members = {"rgba", "draws", "ints"},
    .field_name = plain_field,
    .is_colour = is_colour,
    .move = [](const Op& op,
               const Field&) { return &op == &fade_op::op ? std::optional(1.0) : std::nullopt; },
    .misreadings = misreadings,
    .selectors = selectors,
    .enumerations = {"type", "version", "timeline", "start_edge", "end_edge"},
    .lists = {"coefficients", "samples", "colors", "alphas"},
    .after_edit = drop_channel_count,
    .old_ways = {{&evaluate_op::op, Release::v1_70,
                  "a segment of zero length is divided by, with no floor of 1e-6"},
                 {&evaluate_op::op, Release::v1_62, "signed distances place the middle point"},
                 {&fade_op::op, Release::v1_70, "a fade's length has no floor of 1e-4"}},
    .alterations =
        {{"a colour channel wraps around past 0 or 255, where it should be clamped",
          {.unclamped = 255, .floor = wrapped_byte}},
         {"a colour channel is rounded to the nearest level, where it should be truncated",
          {.floor = rounded_byte}},
         {"in some step a colour channel is rounded to the nearest level, where it should be truncated",
          {.floor = perhaps_rounded_byte}},
         {"signed distances place the middle point: their absolute values are not taken",
          {.keeps_sign = true}},
         {"the position on the spline through the middle point is not clamped", {.unclamped = 2}},
         {"the clamp to [0, 1] is missing", {.unclamped = 1}}},
    .constants =
        {{"overshoot", back_overshoot, {&evaluate_op::op, &play_op::op}},
         {"the floor under a length is",
          epsilon,
          {&evaluate_op::op, &play_op::op},
          {0, 1e-8, 1e-7, 0x1p-23, 1e-5, 1e-4, 1e-3}},
         {"the floor under a fade's length is",
          shortest_fade,
          {&fade_op::op},
          {0, 1e-6, 1e-5, 1e-3, 1e-2, 1}},
         {"draws are divided by",
          largest_draw,
          {&random_op::op, &evaluate_op::op, &legacy_op::op, &play_op::op, &fcurve_op::op,
           &keyed_play_op::op},
          {32767, 32768, 32765}},
         {"the last sample is taken within", last_frame_reach, {&fcurve_op::op}, {0, 1e-6, 1e-5, 1e-3, 1e-2}},
         {"pi", std::numbers::pi, {&speed_op::op, &export_op::op}}},
    .lenders = {&curve_op::op},
    .borrowers = {&evaluate_op::op},
    .fits_borrowed = fits_borrowed_type,
    .early_search =
        [](const Evidence& evidence) {
          const Cause keys = misread_keys(evidence);
          return keys ? keys : other_layout(evidence);
        },
    .late_search = other_draw_order};

}  // namespace easecheck::effekseer
