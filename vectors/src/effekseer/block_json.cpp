#include <algorithm>

#include "reference/effekseer/easing_type.hpp"
#include "vectors/effekseer_json.hpp"

namespace easecheck::effekseer {

Point<double> point_from(const Field& field, int n) {
  if (n == 1) return {field.number()};
  Point<double> point{};
  std::ranges::copy(field.numbers(n), point.begin());
  return point;
}

Range<double> range_from(const Field& field, int n) {
  return {point_from(field["min"], n), point_from(field["max"], n)};
}

Coefficients<double> coefficients_from(const Field& field) {
  const std::vector<double> numbers = field.numbers(3);
  return {numbers[0], numbers[1], numbers[2]};
}

References references_from(const Field& field) { return {field["min"].integer(), field["max"].integer()}; }

Point<std::int32_t> color_from(const Field& field) {
  Point<std::int32_t> color{};
  std::ranges::transform(field.items(4), color.begin(),
                         [](const Field& item) { return item.integer(0, 255); });
  return color;
}

Range<std::int32_t> color_range_from(const Field& field) {
  return {color_from(field["min"]), color_from(field["max"])};
}

Draws draws_from(const Field& in) {
  if (const auto script = in.find("draws")) return Draws(script->numbers());
  return Draws(in["seed"].integer());
}

Block<double> easing_from(const Field& easing, int n) {
  Block<double> block;
  const auto references = [&](const char* key) {
    return easing.has(key) ? references_from(easing[key]) : References();
  };
  block.start_eq = references("start_eq");
  block.end_eq = references("end_eq");
  block.middle_eq = references("middle_eq");
  block.start = range_from(easing["start"], n);
  block.end = range_from(easing["end"], n);
  block.has_middle = easing.has("middle");
  if (block.has_middle) block.middle = range_from(easing["middle"], n);
  block.type = easing["type"].integer();
  if (block.type == speed_type || easing.has("coefficients")) {
    block.coefficients = coefficients_from(easing["coefficients"]);
  }
  if (const auto channels = easing.find("channels")) {
    std::ranges::transform(channels->items(n), block.channels.begin(),
                           [](const Field& item) { return item.integer(0, 255); });
  }
  block.per_axis = easing.has("axis_types");
  if (block.per_axis) {
    std::ranges::transform(easing["axis_types"].items(n), block.axis_types.begin(),
                           [](const Field& item) { return item.integer(); });
  }
  return block;
}

Json range_json(Json min, Json max) { return {{"min", std::move(min)}, {"max", std::move(max)}}; }

Json range_json(const Range<double>& range, int n) { return range_json(converted<Binary64>(range), n); }

Json references_json(const References& references) {
  return range_json(Json(references.min), Json(references.max));
}

Json color_range_json(const Range<std::int32_t>& range, std::int32_t space) {
  return {{"mode", space}, {"min", range.min}, {"max", range.max}};
}

Json easing_json(const BlockSettings& block, int n, Json start, Json end, Json middle, Json coefficients) {
  Json easing = {{"start_eq", references_json(block.start_eq)},
                 {"end_eq", references_json(block.end_eq)},
                 {"start", std::move(start)},
                 {"end", std::move(end)}};
  if (block.has_middle) {
    easing["middle_eq"] = references_json(block.middle_eq);
    easing["middle"] = std::move(middle);
  }
  easing["type"] = block.type;
  if (block.type == speed_type) easing["coefficients"] = std::move(coefficients);
  easing["channels"] = std::vector(block.channels.begin(), block.channels.begin() + n);
  easing["channel_count"] = block.channel_count(n);
  if (block.per_axis)
    easing["axis_types"] = std::vector(block.axis_types.begin(), block.axis_types.begin() + n);
  return easing;
}

Json easing_json(const Block<double>& block, int n) { return easing_json(converted<Binary64>(block), n); }

}  // namespace easecheck::effekseer
