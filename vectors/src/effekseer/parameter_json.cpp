#include <algorithm>

#include "reference/effekseer/exporting.hpp"
#include "vectors/effekseer_json.hpp"

namespace easecheck::effekseer {
namespace {

/// The editor holds at most this many equations, and ignores an index with none behind it.
constexpr std::int32_t equation_slots = 16;

bool is_color(Layout layout) { return layout == Layout::legacy_color || layout == Layout::gpu_color; }

References equations_from(const Field& field) {
  const auto held = [](std::int32_t index) { return index >= 0 && index < equation_slots ? index : -1; };
  const References wanted = references_from(field);
  return {held(wanted.min), held(wanted.max)};
}

void read_common_fields(const Field& in, int n, Parameter& parameter) {
  const auto integers = [&](const char* key, std::array<std::int32_t, 3>& values) {
    if (!in.has(key)) return;
    std::ranges::transform(in[key].items(n), values.begin(),
                           [](const Field& item) { return item.integer(); });
  };
  parameter.type = in["type"].integer();
  parameter.middle_enabled = in.boolean_or("middle_enabled", false);
  if (parameter.middle_enabled) {
    parameter.middle = through_setters(range_from(in["middle"], n), n, *parameter.site);
  }
  if (const auto field = in.find("start_eq")) parameter.start_eq = equations_from(*field);
  if (const auto field = in.find("end_eq")) parameter.end_eq = equations_from(*field);
  if (const auto field = in.find("middle_eq")) parameter.middle_eq = equations_from(*field);
  parameter.random_group_enabled = in.boolean_or("random_group_enabled", false);
  parameter.individual_enabled = in.boolean_or("individual_enabled", false);
  integers("random_groups", parameter.random_groups);
  integers("individual_types", parameter.individual_types);
}

void write_common_fields(const Parameter& parameter, int n, Json& in) {
  const auto first = [&](const std::array<std::int32_t, 3>& values) {
    return std::vector(values.begin(), values.begin() + n);
  };
  in["middle"] = range_json(parameter.middle, n);
  in["start_eq"] = references_json(parameter.start_eq);
  in["end_eq"] = references_json(parameter.end_eq);
  in["middle_eq"] = references_json(parameter.middle_eq);
  in["middle_enabled"] = parameter.middle_enabled;
  in["type"] = parameter.type;
  in["random_group_enabled"] = parameter.random_group_enabled;
  in["random_groups"] = first(parameter.random_groups);
  in["individual_enabled"] = parameter.individual_enabled;
  in["individual_types"] = first(parameter.individual_types);
}

}  // namespace

Parameter parameter_from(const Field& in, const Site& site) {
  const Layout layout = site.runtime.layout;
  const int n = components(layout);
  const auto range = [&](const char* key, int count) {
    return through_setters(range_from(in[key], count), count, site);
  };
  Parameter parameter{.site = &site};
  parameter.start_speed = in["start_speed"].integer();
  parameter.end_speed = in["end_speed"].integer();
  if (layout == Layout::fade) {
    parameter.frames = std::clamp(in["frames"].number(), site.lowest, site.highest);
  } else if (layout == Layout::gpu_scale) {
    parameter.start_single = range("start_single", 1);
    parameter.start = range("start_xyz", n);
    parameter.end_single = range("end_single", 1);
    parameter.end = range("end_xyz", n);
  } else {
    parameter.start = range("start", n);
    parameter.end = range("end", n);
  }
  if (is_common(layout)) read_common_fields(in, n, parameter);
  if (layout == Layout::axis_float) parameter.axis = range("axis", 3);
  if (is_color(layout)) {
    parameter.start_color_space = in["start_color_space"].integer(0, 255);
    parameter.end_color_space = in["end_color_space"].integer(0, 255);
  }
  return parameter;
}

Json parameter_json(const Parameter& parameter, double magnification) {
  const Layout layout = parameter.site->runtime.layout;
  const int n = components(layout);
  Json in = {
      {"layout", layout_name(layout)}, {"site", parameter.site->name}, {"magnification", magnification}};
  if (layout == Layout::axis_float) in["axis"] = range_json(parameter.axis, 3);
  if (layout == Layout::fade) {
    in["frames"] = parameter.frames;
  } else if (layout == Layout::gpu_scale) {
    in["start_single"] = range_json(parameter.start_single, 1);
    in["start_xyz"] = range_json(parameter.start, n);
    in["end_single"] = range_json(parameter.end_single, 1);
    in["end_xyz"] = range_json(parameter.end, n);
  } else if (is_color(layout)) {
    const BlockSettings bytes = exported_settings(parameter, {});
    in["start"] = range_json(Json(bytes.start_color.min), Json(bytes.start_color.max));
    in["end"] = range_json(Json(bytes.end_color.min), Json(bytes.end_color.max));
    in["start_color_space"] = parameter.start_color_space;
    in["end_color_space"] = parameter.end_color_space;
  } else {
    in["start"] = range_json(parameter.start, n);
    in["end"] = range_json(parameter.end, n);
  }
  if (is_common(layout) || layout == Layout::legacy_float) write_common_fields(parameter, n, in);
  in["start_speed"] = parameter.start_speed;
  in["end_speed"] = parameter.end_speed;
  return in;
}

}  // namespace easecheck::effekseer
