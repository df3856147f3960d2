// effekseer.legacy: the five legacy structs, and the random colour that one of them is made of.
#include "reference/effekseer/legacy.hpp"

#include "effekseer/factors.hpp"
#include "vectors/aiming.hpp"
#include "vectors/effekseer_json.hpp"
#include "vectors/variation.hpp"

namespace easecheck::effekseer::legacy_op {
namespace {

/// The value of each of the first five is its number of drawn components.
enum Kind { without_random, scalar, vector2, vector3, color, random_color };
constexpr std::string_view kind_names[] = {"float_without_random", "float", "vector2d", "vector3d", "color",
                                           "random_color"};

Kind kind_of(const Field& in) { return static_cast<Kind>(in["kind"].choice(kind_names)); }

std::string subject(const Field& in, const Model& /*model*/) { return std::string(kind_names[kind_of(in)]); }

Json instance_json(Json start, Json end, const Draws& draws, Json values) {
  return {{"start", std::move(start)},
          {"end", std::move(end)},
          {"draw_count", draws.count()},
          {"value", std::move(values)}};
}

Json answer_vector(const Field& in, int n, Reading reading) {
  const Range<double> from = range_from(in["start"], n);
  const Range<double> to = range_from(in["end"], n);
  const Coefficients<double> coefficients = coefficients_from(in["coefficients"]);
  const std::vector<double> times = in["t"].numbers();
  return read(reading, [&]<Number R>() {
    Draws draws = draws_from(in);
    const Point<R> start = draw_components(converted<R>(from), n, draws);
    const Point<R> end = draw_components(converted<R>(to), n, draws);
    return instance_json(drawn_json(start, n), drawn_json(end, n), draws, samples<R>(times, [&](const R& t) {
                           Point<R> value;
                           for (int i = 0; i < n; ++i)
                             value[i] = legacy_value(start[i], end[i], converted<R>(coefficients), t);
                           return leaves(value, n);
                         }));
  });
}

Json answer_color(const Field& in, const Model& model, Reading reading) {
  const Range<std::int32_t> from = color_range_from(in["start"]);
  const Range<std::int32_t> to = color_range_from(in["end"]);
  const std::int32_t space = in["start"]["mode"].integer(0, 255);
  const Coefficients<double> coefficients = coefficients_from(in["coefficients"]);
  const std::vector<double> times = in["t"].numbers();
  return read(reading, [&]<Number R>() {
    Draws draws = draws_from(in);
    const Color start = draw_color<R>(from, draws);
    const Color end = draw_color<R>(to, draws);
    return instance_json(start, end, draws, samples<R>(times, [&](const R& t) {
                           return Json(eased_color(start, end, space, converted<R>(coefficients), t, model));
                         }));
  });
}

Json answer(const Field& in, const Model& model, Reading reading) {
  const Kind kind = kind_of(in);
  if (kind == color) return answer_color(in, model, reading);
  if (kind == random_color) {
    return read(reading, [&]<Number R>() {
      Draws draws = draws_from(in);
      const Color drawn = draw_color<R>(color_range_from(in["range"]), draws);
      const Color rgba = to_rgb<R>(drawn, in["range"]["mode"].integer(0, 255));
      return Json{{"color", rgba}, {"draw_count", draws.count()}};
    });
  }
  if (kind != without_random) return answer_vector(in, kind, reading);
  const double start = in["start"].number();
  const double end = in["end"].number();
  const Coefficients<double> coefficients = coefficients_from(in["coefficients"]);
  return read_curve(reading, in["t"].numbers(), [&]<Number R>(const R& t) {
    return legacy_value(R(start), R(end), converted<R>(coefficients), t);
  });
}

Json input(Kind kind, const Block<double>& block, const std::vector<double>& times) {
  Json in = object_of("kind", kind_names[kind]);
  if (kind == random_color) {
    in["range"] = color_range_json(block.start_color, block.start_space);
  } else {
    const bool is_color = kind == color;
    const auto range = [&](const Range<double>& bounds) {
      return kind == without_random ? Json(bounds.min[0]) : range_json(bounds, kind);
    };
    in["start"] = is_color ? color_range_json(block.start_color, block.start_space) : range(block.start);
    in["end"] = is_color ? color_range_json(block.end_color, block.end_space) : range(block.end);
    in["coefficients"] = block.coefficients;
    in["t"] = times;
  }
  if (kind != without_random) in["seed"] = 1;
  return in;
}

Block<double> ranged(const Coefficients<double>& coefficients) {
  Block<double> block = distinct_block();
  block.end_color.max = {255, 30, 90, 250};
  block.coefficients = coefficients;
  return block;
}

/// From 0 to 1, so that the value is the cubic itself.
Block<double> unit_move(const Coefficients<double>& coefficients) {
  Block<double> block;
  block.end = {{1, 1, 1}, {1, 1, 1}};
  block.end_color = {{255, 255, 255, 255}, {255, 255, 255, 255}};
  block.coefficients = coefficients;
  return block;
}

Json draw(Choices& choices, const Model& model) {
  const auto kind = static_cast<Kind>(choices.integer(without_random, random_color));
  const Block<double> block =
      draw_block(choices, kind >= color ? Layout::legacy_color : Layout::gpu_scale, model);
  Json in = input(kind, block, choices.times(3));
  if (in.erase("seed") != 0) draw_source(choices, in);
  return in;
}

void aim(const AddCase& add, const Model& model) {
  for (const Kind kind : {without_random, scalar, vector2, vector3, color}) {
    for (const auto& [name, coefficients] : aimed_cubics())
      add(name, input(kind, ranged(coefficients), {0, 0.3125, 0.75, 1}));
    Block<double> block = ranged(cubic_of_speeds(-10, 20));
    add("unclamped-time", input(kind, block, {-0.5, 1.5}));
    add("unit-move", input(kind, unit_move(block.coefficients), aimed_times({}, 8)));
    std::swap(block.start.min, block.start.max);
    std::swap(block.start_color.min, block.start_color.max);
    add("min-above-max", input(kind, block, {0, 0.5, 1}));
  }
  Block<double> block = ranged({2, -6, 5});
  add("rgba", input(random_color, block, {}));
  block.start_space = block.end_space = hsva_space;
  add("hsva", input(random_color, block, {}));
  add("hsva-overshoots", input(color, block, aimed_times({}, 16)));
  add("cubic-ends-below-1", input(color, unit_move(cubic_of_speeds(-30, 30)), {1}));
  // A cure of the missed end colour must leave alone what does not end there.
  const NamedCubic astray[] = {{"cubic-ends-halfway", {0, -0.25, 0.75}},
                               {"cubic-ends-at-minus-1", {0, 0, -1}},
                               {"cubic-ends-just-above-1", {0, 0, to_binary32(1.001)}}};
  for (const auto& [name, coefficients] : astray) add(name, input(color, ranged(coefficients), {1}));
  add("past-the-end", input(color, ranged({0, 0, 1}), {2}));
  block.end_space = rgba_space;
  add("mixed-spaces", input(color, block, {0, 0.125, 1}));
  for (const double unit : {0.0, 1.0}) {
    Json in = input(color, ranged({0, 0, 1}), {0, 0.5, 1});
    in.erase("seed");
    in["draws"] = std::vector(8, unit);
    add(unit == 0 ? "draws-of-0" : "draws-of-1", in);
  }
  aim_at_random(add, draw, 60, model);
}

void probe(const AddCase& add, Choices& choices, const Model& /*model*/) {
  for (const Kind kind : {without_random, scalar, vector2, vector3, color}) {
    add("dense", input(kind, unit_move(cubic_of_speeds(-10, 10)), choices.dense_times()));
  }
}

Json varied(const Json& row) {
  const auto kind = static_cast<Kind>(Field(row["kind"], "").choice(kind_names));
  const std::vector<double> times =
      row["outside"] ? std::vector{-0.5, 1.5} : std::vector{0.0, 0.3125, 0.75, 1.0};
  Json in = input(kind, varied_block(ranged({}), row), times);
  if (kind != without_random) set_source(in, row);
  return in;
}

std::vector<Variation> vary(const Model& /*model*/) {
  const Factor numbers{"kind", {"float_without_random", "float", "vector2d", "vector3d"}};
  const Factor colors{"kind", {"color", "random_color"}};
  return {{"numbers", {numbers, cubic_factor, bounds_factor, source_factor, flag("outside")}, varied},
          {"colors",
           {colors, cubic_factor, bounds_factor, source_factor, spaces_factor, flag("outside")},
           varied}};
}

}  // namespace

extern const Op op{
    .name = "effekseer.legacy",
    .summary = "the legacy structs, with colour",
    .inputs = "kind start(min max mode) end(min max mode) range(min max mode) coefficients seed draws t",
    .subject = subject,
    .answer = answer,
    .aim = aim,
    .vary = vary,
    .probe = probe,
    .draw = draw,
    .defects = {&end_color_missed}};

}  // namespace easecheck::effekseer::legacy_op
