#include "vectors/dotween/family.hpp"

#include <algorithm>
#include <cctype>

#include "dotween/script/script.hpp"
#include "dotween/shared.hpp"
#include "reference/curve_readings.hpp"
#include "reference/dotween/defects.hpp"
#include "vectors/case.hpp"

namespace easecheck::dotween {
namespace {

constexpr const Op* all_ops[] = {&curve_op::op, &evaluate_op::op, &parse_op::op, &named_curve_op::op,
                                 &tween_op::op, &steps_op::op,    &script_op::op};
constexpr const Op* exported_ops[] = {&evaluate_op::op, &tween_op::op, &steps_op::op, &script_op::op};
constexpr const Op* table_ops[] = {&curve_op::op, &evaluate_op::op, &named_curve_op::op};
constexpr const Defect* all_defects[] = {
    &incremental_spike, &loop_count_mismatch, &late_completion, &late_kill,        &kill_survivor,
    &silent_resume,     &long_way_round,      &rotation_from,   &short_completion, &double_completion};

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

/// A lookup in any language must mind letter case, inherited members and ordinals out of range. The rest of
/// what .NET makes of a text concerns only a port that offers a parser.
std::string oddity_of_the_parser(const Request& request, const std::function<bool(const Op&)>& offered) {
  if (request.op != named_curve_op::op.name || offered(parse_op::op)) return {};
  const std::string text = Field(request.in, "in")["text"].text();
  const auto is_of_a_word = [](unsigned char c) { return std::isalpha(c) != 0 || c == '_' || c == '.'; };
  const std::optional<std::int32_t> ordinal = parse_ease(text);
  // These members of the enum are no curves that anyone asks for by name.
  const bool is_internal = ordinal == unset || ordinal >= internal_zero;
  if ((std::ranges::all_of(text, is_of_a_word) && !is_internal) ||
      (ordinal && text == std::to_string(*ordinal)))
    return {};
  return "how .NET reads this text is required only of a port with a parser, or under --exact";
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
                              .parameters = parameters,
                              .exports = exported_ops,
                              .defects = all_defects,
                              .laws = script_op::shake_laws,
                              .table_ops = table_ops,
                              .excuse = oddity_of_the_parser};

}  // namespace easecheck::dotween
