#include "vectors/effekseer/family.hpp"

#include "effekseer/formulas.hpp"
#include "effekseer/laws/laws.hpp"
#include "reference/curve_readings.hpp"
#include "reference/effekseer/defects.hpp"
#include "reference/effekseer/gpu_defects.hpp"
#include "reference/effekseer/keyed_defects.hpp"
#include "reference/effekseer/language_defect.hpp"
#include "reference/effekseer/sampling_defects.hpp"
#include "reference/effekseer/typed_site.hpp"
#include "vectors/aiming.hpp"
#include "vectors/curves.hpp"

namespace easecheck::effekseer {
namespace {

constexpr const Op* all_ops[] = {
    &curve_op::op,      &random_op::op,       &hsv_op::op,       &evaluate_op::op,   &legacy_op::op,
    &fade_op::op,       &load_op::op,         &play_op::op,      &fcurve_op::op,     &gradient_op::op,
    &keyed_load_op::op, &keyed_play_op::op,   &abi_op::op,       &enums_op::op,      &speed_op::op,
    &export_op::op,     &export_keyed_op::op, &gpu_speed_op::op, &gpu_layout_op::op, &gpu_spawn_op::op,
    &gpu_update_op::op, &lint_op::op};
constexpr const Op* exported_ops[] = {&curve_op::op, &speed_op::op};
constexpr const Op* table_ops[] = {&curve_op::op};
// clang-format off
constexpr const Defect* all_defects[] = {
    &middle_not_magnified, &middle_not_mirrored, &middle_never_set, &equations_ignored, &end_color_missed,
    &end_point_missed, &translation_lag, &track_color_stepped, &constant_axis_moves, &fcurve_last_segment,
    &trail_uv_stepped, &gradient_flicker, &axis_speed_missing, &individual_type_dropped, &missing_field_keys,
    &bezier_root_lost, &loop_end_lost, &start_edges_exchanged, &offset_not_converted, &gpu_fcurve_life_lost,
    &gpu_gradient_ends_black, &gpu_gradient_alpha_misplaced, &gpu_inheritance_forced, &gpu_hue_scale,
    &gpu_curve_unfinished, &gpu_color_flicker, &gpu_zero_fade};
// clang-format on

constexpr CurveOp curve_ops[] = {
    {&curve_op::op, [](const Field& in, const Model& model) { return readings_of(type_formula(in, model)); }},
    {&gpu_speed_op::op, [](const Field& in, const Model&) { return readings_of(cubic_formula(in)); }}};

std::vector<TableEntry> table(const Model& model) {
  std::vector<TableEntry> entries;
  for (const EnumMember& type : easing_types(model)) {
    if (type.value != speed_type) entries.push_back({type.value});
  }
  return entries;
}

CurveTraits traits(std::int32_t type) {
  constexpr Form of_profile[] = {Form::quad, Form::cubic, Form::quart, Form::quint, Form::back, Form::bounce};
  if (type == linear_type) return {Form::linear};
  if (type == speed_type || !is_known_type(type)) return {};
  return {of_profile[type / 10 - 1], static_cast<Direction>(type % 10)};
}

/// The editor's 49 pairs of speeds.
std::vector<NamedCurve> presets(const Op& op, const Model& model) {
  const bool on_cpu = &op == &curve_op::op;
  std::vector<NamedCurve> curves;
  for (const auto& [name, coefficients] : speed_cubics()) {
    Json in = on_cpu ? object_of("type", speed_type) : Json::object();
    in["coefficients"] = coefficients;
    curves.push_back({check_name(op, in, model) + '/' + name, op.request(in), on_cpu});
  }
  return curves;
}

std::vector<Law> all_laws(const Model& model) {
  std::vector<Law> laws;
  add_cubic_laws(laws);
  add_instance_laws(laws, model);
  add_keyed_laws(laws);
  add_round_trip_laws(laws, model);
  add_reopening_laws(laws, model);
  return laws;
}

std::string left_to_pipeline(std::string_view check, const Model& model) {
  const std::string other = replacement_of(check, model);
  return other.empty() ? "" : "its bytes are new, and " + other + " judges what they play";
}

}  // namespace

constinit const Family family{.name = "effekseer",
                              .title = "Effekseer",
                              .ops = all_ops,
                              .curve_ops = curve_ops,
                              .selector = "type",
                              .table = table,
                              .curve_name = type_name,
                              .traits = traits,
                              .parameters = {.overshoot = back_overshoot},
                              .presets = presets,
                              .exports = exported_ops,
                              .releases = all_releases,
                              .defects = all_defects,
                              .laws = all_laws,
                              .judged_elsewhere = left_to_pipeline,
                              .table_ops = table_ops};

}  // namespace easecheck::effekseer
