#include <algorithm>
#include <functional>

#include "reference/effekseer/easing_type.hpp"
#include "vectors/aiming.hpp"
#include "vectors/effekseer_json.hpp"

namespace easecheck::effekseer {
namespace {

/// Each component's bounds are two values of `draw`, or at times one value twice.
template <class T>
Range<T> draw_bounds(Choices& choices, int n, const std::function<T()>& draw) {
  Range<T> range;
  for (int i = 0; i < n; ++i) {
    const T first = draw();
    const T second = choices.below(4) == 0 ? first : draw();
    range.min[i] = std::min(first, second);
    range.max[i] = std::max(first, second);
  }
  return range;
}

std::int32_t draw_named_type(Choices& choices, const Model& model) {
  const std::vector<EnumMember> types = easing_types(model);
  return types[1 + choices.below(static_cast<std::uint32_t>(types.size() - 1))].value;
}

}  // namespace

Range<double> draw_range(Choices& choices, int n, double size) {
  return draw_bounds<double>(choices, n, [&] { return choices.real(-size, size); });
}

Range<std::int32_t> draw_color_range(Choices& choices) {
  return draw_bounds<std::int32_t>(choices, 4, [&] { return choices.integer(0, 255); });
}

std::int32_t draw_type(Choices& choices, const Model& model) {
  return choices.chance(4) ? speed_type : draw_named_type(choices, model);
}

Block<double> draw_block(Choices& choices, Layout layout, const Model& model) {
  const int n = components(layout);
  Block<double> block;
  block.coefficients = draw_cubic(choices);
  if (layout == Layout::legacy_color || layout == Layout::gpu_color) {
    block.start_color = draw_color_range(choices);
    block.end_color = draw_color_range(choices);
    block.start_space = block.end_space = choices.integer(rgba_space, hsva_space);
    return block;
  }
  block.start = draw_range(choices, n);
  block.end = draw_range(choices, n);
  if (layout == Layout::fade) block.frames = choices.real(0, 100);
  if (layout == Layout::axis_float) block.axis = draw_range(choices, 3);
  if (layout == Layout::gpu_scale) {
    block.start_single = draw_range(choices, 1);
    block.end_single = draw_range(choices, 1);
  }
  if (!is_common(layout)) return block;
  block.type = draw_type(choices, model);
  block.has_middle = choices.chance(2);
  if (block.has_middle) block.middle = draw_range(choices, n);
  if (n == 1) block.channels = {};
  if (n == 3 && choices.chance(2))
    block.channels = {choices.integer(0, 2), choices.integer(0, 2), choices.integer(0, 2)};
  block.per_axis = choices.chance(3);
  for (int i = 0; block.per_axis && i < n; ++i) {
    block.axis_types[i] =
        block.type == speed_type ? draw_type(choices, model) : draw_named_type(choices, model);
  }
  return block;
}

Parameter draw_parameter(Choices& choices, const Site& site, const Model& model) {
  const Layout layout = site.runtime.layout;
  const int n = components(layout);
  const auto bound = [&]() -> double {
    if (n == 4) return choices.integer(0, 255);  // A colour.
    return choices.real(std::max(site.lowest, -360.0), std::min(site.highest, 360.0));
  };
  const auto range = [&](int count) { return draw_bounds<double>(choices, count, bound); };
  Parameter parameter{.site = &site};
  parameter.start = range(n);
  parameter.end = range(n);
  parameter.start_speed = draw_speed(choices);
  parameter.end_speed = draw_speed(choices);
  if (n == 4)
    parameter.start_color_space = parameter.end_color_space = choices.integer(rgba_space, hsva_space);
  if (layout == Layout::fade) parameter.frames = choices.real(0, 100);
  if (layout == Layout::axis_float) parameter.axis = range(3);
  if (layout == Layout::gpu_scale) {
    parameter.start_single = range(1);
    parameter.end_single = range(1);
  }
  if (!is_common(layout)) return parameter;
  parameter.type = draw_type(choices, model);
  parameter.middle_enabled = choices.chance(2);
  parameter.middle = range(n);
  parameter.random_group_enabled = choices.chance(2);
  parameter.individual_enabled = choices.chance(3);
  for (int i = 0; i < n; ++i) {
    parameter.random_groups[i] = choices.one_of({0, 1, 2, -1, 300});
    parameter.individual_types[i] = draw_named_type(choices, model);
  }
  return parameter;
}

void draw_source(Choices& choices, Json& in) {
  constexpr int most_draws = 16;
  if (choices.chance(2)) {
    in["seed"] = static_cast<std::int32_t>(choices.below(UINT32_MAX));
  } else {
    in["draws"] = choices.times(most_draws);
  }
}

}  // namespace easecheck::effekseer
