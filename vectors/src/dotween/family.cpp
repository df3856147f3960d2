#include "vectors/dotween/family.hpp"

#include "dotween/shared.hpp"
#include "reference/curve_readings.hpp"
#include "reference/dotween/defects.hpp"

namespace easecheck::dotween {
namespace {

constexpr const Op* all_ops[] = {&curve_op::op, &evaluate_op::op, &parse_op::op, &named_curve_op::op,
                                 &tween_op::op, &steps_op::op,    &script_op::op};
constexpr const Op* exported_ops[] = {&evaluate_op::op, &tween_op::op, &steps_op::op};
constexpr const Defect* all_defects[] = {&incremental_spike, &loop_count_mismatch, &late_completion,
                                         &late_kill,         &kill_survivor,       &silent_resume,
                                         &long_way_round,    &rotation_from,       &short_completion};

constexpr CurveOp curve_ops[] = {
    {&curve_op::op, [](const Field& in, const Model&) { return readings_of(ease_formula(in)); }}};

std::vector<TableEntry> table(const Model& /*model*/) {
  std::vector<TableEntry> entries;
  for (const std::int32_t ease : table_eases())
    entries.push_back({ease, ease >= linear && ease <= in_out_bounce});
  return entries;
}

CurveTraits traits(std::int32_t ease) {
  CurveTraits found{.amplitude = is_flash(ease) ? 1 : default_amplitude};
  if (ease <= unset || ease >= ease_count) found.alias_of = out_quad;
  if (ease == linear) found.form = Form::linear;
  if (is_flash(ease)) found.form = Form::flash;
  if (ease > flash && ease <= in_out_flash) found.direction = static_cast<Direction>(ease - in_flash);
  if (ease < in_sine || ease > in_out_bounce) return found;
  // The ordinals come in threes, in the order of the forms.
  found.form = static_cast<Form>(static_cast<int>(Form::sine) + (ease - in_sine) / 3);
  found.direction = static_cast<Direction>((ease - in_sine) % 3);
  if (ease >= in_back) found.author = "Penner";
  return found;
}

}  // namespace

constinit const Family family{.name = "dotween",
                              .title = "DOTween",
                              .ops = all_ops,
                              .curve_ops = curve_ops,
                              .selector = "ease",
                              .table = table,
                              .curve_name = [](std::int32_t ease, const Model&) { return ease_name(ease); },
                              .traits = traits,
                              .parameters = {.overshoot = default_amplitude,
                                             .in_out_overshoot_factor = in_out_back_factor,
                                             .period = default_period,
                                             .in_out_period_factor = 1.5,
                                             .exponent = 10},
                              .exports = exported_ops,
                              .defects = all_defects};

}  // namespace easecheck::dotween
