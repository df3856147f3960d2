#include "effekseer/factors.hpp"

#include "reference/effekseer/easing_type.hpp"
#include "vectors/aiming.hpp"

namespace easecheck::effekseer {

Factor type_factor(const Model& model) {
  Factor factor{"type"};
  for (const EnumMember& type : easing_types(model)) factor.values.push_back(type.value);
  return factor;
}

void add_block_factors(std::vector<Factor>& factors, Layout layout, std::int32_t curved_type) {
  if (components(layout) == 4) factors.push_back(spaces_factor);
  if (!is_common(layout)) return;
  factors.push_back({"type", {speed_type, linear_type, curved_type}});
  factors.insert(factors.end(), {{"middle", {nullptr, "apart"}}, flag("per_axis"), channels_factor});
}

Block<double> distinct_block() {
  Block<double> block;
  block.start = {{-3, 10, 0.25}, {5, 20, 0.75}};
  block.middle = {{8, -40, 2}, {9, -30, 7}};
  block.end = {{-16, 50, -1}, {-12, 90, 1.5}};
  block.axis = {{0.125, -0.5, 0.375}, {1, 0.625, 3}};
  block.start_color = {{0, 100, 200, 30}, {40, 140, 255, 60}};
  block.end_color = {{210, 10, 20, 220}, {254, 31, 90, 250}};
  block.coefficients = cubic_of_speeds(-20, 30);
  return block;
}

Coefficients<double> cubic_of(const Json& row) {
  const Json& name = row["cubic"];
  if (name == "even") return {0, 0, 1};
  if (name == "eased") return cubic_of_speeds(20, -30);
  return name == "overshoots" ? Coefficients<double>{2, -6, 5} : Coefficients<double>{2, 0, -1};
}

Block<double> varied_block(Block<double> block, const Json& row) {
  if (row.contains("cubic")) block.coefficients = cubic_of(row);
  block.type = row.value("type", block.type);

  const std::string middle = row.value("middle", "");
  block.has_middle = !middle.empty();
  if (middle == "like-start") block.middle = block.start;
  if (middle == "like-end") block.middle = block.end;
  const std::string bounds = row.value("bounds", "");
  const auto set_bounds = [&](auto& range) {
    if (bounds == "fixed") range.min = range.max;
    if (bounds == "reversed") std::swap(range.min, range.max);
  };
  for (Range<double>* range : {&block.start, &block.middle, &block.end}) set_bounds(*range);
  for (Range<std::int32_t>* range : {&block.start_color, &block.end_color}) set_bounds(*range);

  // An axis may have type 0 only if the main type brings the coefficients.
  block.per_axis = row.value("per_axis", false);
  block.axis_types = {12, block.type, 60};
  const std::string channels = row.value("channels", "abc");
  for (int axis = 0; axis < 3; ++axis) block.channels[axis] = channels[axis] - 'a';

  const std::string spaces = row.value("spaces", "");
  block.start_space = spaces.starts_with("hsva") ? hsva_space : rgba_space;
  block.end_space = spaces.ends_with("hsva") ? hsva_space : rgba_space;
  return block;
}

void set_source(Json& in, const Json& row) {
  constexpr std::size_t enough_draws = 16;
  const Json& source = row["source"];
  if (source == "negative-seed") in["seed"] = -987654321;
  if (source != "draws-of-0" && source != "draws-of-1") return;
  in.erase("seed");
  in["draws"] = std::vector(enough_draws, source == "draws-of-0" ? 0.0 : 1.0);
}

}  // namespace easecheck::effekseer
