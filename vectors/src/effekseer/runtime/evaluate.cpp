// effekseer.evaluate: one instance of a common easing, from its draws to its values.
#include <fmt/format.h>

#include "effekseer/factors.hpp"
#include "reference/effekseer/easing_type.hpp"
#include "reference/effekseer/interpolation.hpp"
#include "vectors/aiming.hpp"
#include "vectors/effekseer_json.hpp"
#include "vectors/playback_json.hpp"
#include "vectors/variation.hpp"

namespace easecheck::effekseer::evaluate_op {
namespace {

int components_of(const Field& in) { return in["kind"].choice({"float", "vector3"}) == 0 ? 1 : 3; }

std::string subject(const Field& in, const Model& /*model*/) {
  const Field easing = in["easing"];
  const char* feature = in.has("equations")        ? "equations"
                        : easing.has("axis_types") ? "per_axis"
                        : easing.has("middle")     ? "three_point"
                                                   : "two_point";
  return std::string(components_of(in) == 1 ? "float/" : "vector3/") + feature;
}

Dynamics dynamics_from(const Field& in, int n) {
  Dynamics dynamics{equations_from(in, n)};
  if (n == 3 && in.has("scale")) dynamics.scale = point_from(in["scale"], n);
  if (n == 3 && in.has("scale_inv")) dynamics.scale_inv = point_from(in["scale_inv"], n);
  for (const char* key : {"start_eq", "end_eq", "middle_eq"}) {
    const auto references = in["easing"].find(key);
    if (!references) continue;
    const auto [min, max] = references_from(*references);
    if (std::max(min, max) >= static_cast<std::int32_t>(dynamics.equations.size())) {
      references->expected("indices into in.equations");
    }
  }
  return dynamics;
}

Json answer(const Field& in, const Model& model, Reading reading) {
  const int n = components_of(in);
  const Block<double> given = easing_from(in["easing"], n);
  const bool has_coefficients = in["easing"].has("coefficients");
  const Dynamics dynamics = dynamics_from(in, n);
  const Draws source = draws_from(in);
  const std::vector<double> times = in["t"].numbers();
  if (n == 3 && in["easing"].number_or("channel_count", given.channel_count(n)) != given.channel_count(n)) {
    in["easing"]["channel_count"].expected("1 more than the largest channel");
  }
  return read(reading, [&]<Number R>() {
    const Block<R> block = converted<R>(given);
    Draws draws = source;
    const Instance<R> points = initialise(block, n, dynamics, draws, model);
    Json out = {{"start", drawn_json(points.start, n)}, {"end", drawn_json(points.end, n)}};
    if (block.has_middle) {
      out["middle"] = drawn_json(points.middle, n);
      out["rate"] = leaf(at_scale(points.rate, R(1)));
    }
    out["draw_count"] = draws.count();
    out["value"] = samples<R>(times, [&](const R& t) {
      const auto component = [&](int axis) {
        return outcomes<R>(
            [&] { return leaf(eased_component(block, points, n, axis, t, model, has_coefficients)); });
      };
      return n == 1 ? component(0) : Json::array({component(0), component(1), component(2)});
    });
    return out;
  });
}

const std::vector<double> eighths{0, 0.125, 0.25, 0.375, 0.5, 0.625, 0.75, 0.875, 1};
const std::vector<double> few_times{0, 0.3125, 0.75, 1};

Json input(const Block<double>& block, int n, const std::vector<double>& times, std::int32_t seed = 1) {
  return {{"kind", n == 1 ? "float" : "vector3"},
          {"easing", easing_json(block, n)},
          {"seed", seed},
          {"t", times}};
}

Range<double> fixed(Point<double> point) {
  for (double& x : point) x = to_binary32(x);
  return {point, point};
}

Block<double> through(Point<double> start, Point<double> middle, Point<double> end,
                      std::int32_t type = linear_type) {
  Block<double> block;
  block.start = fixed(start);
  block.middle = fixed(middle);
  block.end = fixed(end);
  block.has_middle = true;
  block.type = type;
  return block;
}

Block<double> ranged(bool has_middle) {
  Block<double> block = distinct_block();
  block.has_middle = has_middle;
  block.type = linear_type;
  return block;
}

void aim_at_types(const AddCase& add, int n, const Model& model) {
  for (const EnumMember& type : easing_types(model)) {
    for (const bool has_middle : {false, true}) {
      Block<double> block = ranged(has_middle);
      block.type = type.value;
      add(type.name, input(block, n, n == 1 ? eighths : few_times, type.value));
    }
  }
  for (const bool has_middle : {false, true}) {
    Block<double> block = ranged(has_middle);
    add("unclamped-time", input(block, n, {-0.5, 1.5}));
    std::swap(block.start.min, block.start.max);
    add("min-above-max", input(block, n, few_times));
    block.type = speed_type;
    block.coefficients = {2, -6, 5};
    add("overshooting-cubic", input(block, n, eighths));
    block.per_axis = true;
    block.axis_types = {51, speed_type, 60};
    add(has_middle ? "three-point" : "two-point", input(block, n, eighths));
  }
}

void aim_at_middles(const AddCase& add, int n) {
  const std::pair<const char*, std::array<double, 3>> shapes[] = {
      {"rising", {0, 1, 10}},
      {"falling", {10, 5, 0}},
      {"there-and-back", {0, 1, 0}},
      {"dip", {4, -2, 7}},
      {"middle-at-start", {2, 2, 5}},
      {"middle-at-end", {2, 5, 5}},
      {"all-equal", {3, 3, 3}},
      {"below-epsilon", {0, 4e-7, 8e-7}},
      {"below-epsilon-then-constant", {0, 5e-7, 5e-7}},
      {"just-below-epsilon", {0, 5e-7, 9.995e-7}},
      {"just-above-epsilon", {0, 5e-7, 10.005e-7}},
      {"above-epsilon", {0, 6e-7, 12e-7}},
      {"small", {0, 2e-6, 7e-6}},
      {"short-first", {-5e-7, 0, 1}},
      {"short-second", {-1, 0, 5e-7}},
      {"nearly-short-first", {-4e-6, 0, 1}},
      {"nearly-short-second", {-1, 0, 4e-6}},
      {"nearly-equal", {1, 1.001, 3}},
      {"large", {1e8, 3e8, 1}}};
  for (const auto& [name, points] : shapes) {
    std::vector<double> times = eighths;
    times.insert(times.end(), {0x1p-22, 0x1p-19, 1 - 0x1p-19});
    add(name, input(through({points[0]}, {points[1]}, {points[2]}), n, times));
  }
  add("around-the-rate", input(through({0}, {1}, {4}), n, aimed_times({0.25}, 4)));
  add("overshoot-is-clamped", input(through({0}, {1}, {2}, 52), n, eighths));
  // A cure of the missed end point must leave alone the times at which the curve is not at its end.
  Block<double> block = through({-1}, {0}, {5e-7}, 51);
  add("short-second-overshot", input(block, n, eighths));
  block.type = 60;
  add("short-second-past-the-end", input(block, n, {2}));
  block.type = speed_type;
  block.coefficients = {0, 0, 0.5};
  add("short-second-never-reached", input(block, n, {1}));
  if (n == 1) return;
  add("constant-axis", input(through({0, 5, 0}, {1, 5, 0}, {2, 9, 0}), n, eighths));
  add("constant-axis-later", input(through({0, 1, 4}, {1, 5, 7}, {3, 9, 7}), n, eighths));
  add("only-z-moves", input(through({1, 2, 0}, {1, 2, 3}, {1, 2, 4}), n, eighths));
  add("only-y-moves", input(through({1, 0, 2}, {1, 3, 2}, {1, 4, 2}), n, eighths));
}

void aim_at_draws(const AddCase& add, int n) {
  const std::array<std::int32_t, 4> patterns[] = {{0, 0, 0}, {0, 0, 1}, {0, 1, 0},
                                                  {0, 1, 1}, {2, 1, 0}, {2, 0, 2}};
  for (const auto& channels : patterns) {
    Block<double> block = ranged(true);
    block.channels = channels;
    add(fmt::format("channels-{}{}{}", channels[0], channels[1], channels[2]), input(block, n, few_times));
  }
  Json in = input(ranged(true), n, few_times);
  in.erase("seed");
  in["draws"] = {0, 1, 0.5, 1, 0.25, 0, 0.75, 0.125, 1};
  add("scripted-draws", in);
  Block<double> block = ranged(false);
  block.start.max = block.start.min;
  add("fixed-value-still-draws", input(block, n, few_times));
}

Json with_equations(Json in, int n, double magnification, bool left_handed) {
  in["equations"] = {{{"kind", "affine"}, {"gain", 1.5}, {"offset", -2}},
                     {{"kind", "random_gain"}, {"offset", 0.25}},
                     {{"kind", "constant"}, {"value", n == 1 ? Json{7} : Json{7, -8, 9}}}};
  if (n == 1) return in;
  const double z = left_handed ? -magnification : magnification;
  in["scale"] = {magnification, magnification, z};
  in["scale_inv"] = {to_binary32(1 / magnification), to_binary32(1 / magnification), to_binary32(1 / z)};
  return in;
}

void aim_at_equations(const AddCase& add, int n) {
  const std::pair<const char*, std::array<References, 3>> uses[] = {
      {"start-max", {{{-1, 0}, {}, {}}}},
      {"start-min", {{{0, -1}, {}, {}}}},
      {"end", {{{}, {2, 0}, {}}}},
      {"middle", {{{}, {}, {0, 2}}}},
      {"order-of-draws", {{{1, 1}, {1, 1}, {1, 1}}}}};
  for (const auto& [name, references] : uses) {
    Block<double> block = ranged(true);
    block.start_eq = references[0];
    block.end_eq = references[1];
    block.middle_eq = references[2];
    add(name, with_equations(input(block, n, few_times), n, 4, true));
    if (n == 3 && std::string_view(name) == "order-of-draws") {
      Json in = with_equations(input(block, n, few_times), n, 1, false);
      in.erase("scale");
      in.erase("scale_inv");
      add("without-scale", in);
    }
  }
}

Json varied(const Json& row) {
  const int n = row["components"];
  Block<double> block = varied_block(ranged(false), row);
  const std::int32_t equation = row["equation"];
  block.start_eq = {equation, -1};
  block.end_eq = {-1, equation};
  block.middle_eq = {equation, equation};
  Json in = input(block, n, row["outside"] ? std::vector{-0.5, 1.5} : few_times);
  set_source(in, row);
  if (equation < 0) return in;
  in = with_equations(std::move(in), n, row["magnification"], row["left_handed"]);
  in["equations"][0]["gain"] = -0.5;
  return in;
}

Json draw(Choices& choices, const Model& model) {
  const int n = choices.chance(2) ? 3 : 1;
  Block<double> block = draw_block(choices, n == 1 ? Layout::scalar : Layout::vector3, model);
  const bool dynamic = choices.chance(5);
  for (References* references : {&block.start_eq, &block.end_eq, &block.middle_eq}) {
    if (dynamic) *references = {choices.integer(-1, 2), choices.integer(-1, 2)};
  }
  Json in = input(block, n, choices.times(3));
  in.erase("seed");
  draw_source(choices, in);
  if (!dynamic) return in;
  const double magnification = choices.one_of({1.0, 2.0, 10.0});
  return with_equations(in, n, magnification, choices.chance(2));
}

void aim(const AddCase& add, const Model& model) {
  for (const int n : {1, 3}) {
    aim_at_types(add, n, model);
    aim_at_middles(add, n);
    aim_at_draws(add, n);
    aim_at_equations(add, n);
  }
  aim_at_random(add, draw, 40, model);
}

std::vector<Variation> vary(const Model& model) {
  return {{"features",
           {type_factor(model),
            {"components", {1, 3}},
            cubic_factor,
            bounds_factor,
            {"middle", {nullptr, "apart", "like-start", "like-end"}},
            flag("per_axis"),
            channels_factor,
            {"equation", {-1, 0, 1, 2}},
            {"magnification", {1, 4}},
            flag("left_handed"),
            source_factor,
            flag("outside")},
           varied}};
}

}  // namespace

extern const Op op{.name = "effekseer.evaluate",
                   .summary = "a float or vector3 easing: draws, equations and interpolation",
                   .inputs =
                       "kind easing(start(min max) end(min max) middle(min max) start_eq(min max) end_eq(min "
                       "max) middle_eq(min max) type coefficients channels channel_count axis_types) "
                       "equations(kind value gain offset) scale scale_inv seed draws t",
                   .subject = subject,
                   .answer = answer,
                   .aim = aim,
                   .vary = vary,
                   .draw = draw,
                   .defects = {&end_point_missed, &constant_axis_moves},
                   .by_release = true};

}  // namespace easecheck::effekseer::evaluate_op
