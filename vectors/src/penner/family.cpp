#include "vectors/penner/family.hpp"

#include "penner/shared.hpp"
#include "reference/curve_readings.hpp"
#include "vectors/dotween/family.hpp"
#include "vectors/json.hpp"

namespace easecheck::penner {
namespace {

constexpr const Op* all_ops[] = {&curve_op::op, &evaluate_op::op};

constexpr CurveOp curve_ops[] = {
    {&curve_op::op, [](const Field& in, const Model&) { return readings_of(curve_formula(in)); }}};

std::vector<TableEntry> table(const Model& /*model*/) {
  std::vector<TableEntry> entries;
  entries.reserve(dotween::in_out_bounce);
  for (std::int32_t ease = dotween::linear; ease <= dotween::in_out_bounce; ++ease) entries.push_back({ease});
  return entries;
}

CurveTraits traits(std::int32_t ease) {
  const CurveTraits shared = dotween::family.traits(ease);
  return {shared.form, shared.direction, default_amplitude(ease)};
}

/// dotween.evaluate always has an amplitude. A curve that takes none answers only for DOTween's default.
std::vector<Json> as_dotween_asks(const Json& in) {
  const Field given(in, "in");
  const auto with = [&](double amplitude) {
    Json other = in;
    other.update({{"amplitude", to_binary32(amplitude)}, {"period", given.number_or("period", 0)}});
    return other;
  };
  const std::int32_t ease = ease_of(given);
  std::vector<Json> inputs{with(given.number_or("amplitude", default_amplitude(ease)))};
  if (is_elastic(ease) && !given.has("amplitude")) inputs.push_back(with(dotween::default_amplitude));
  return inputs;
}

constexpr StandIn stand_ins[] = {{&evaluate_op::op, &dotween::evaluate_op::op, as_dotween_asks}};

}  // namespace

constinit const Family family{
    .name = "penner",
    .title = "Penner",
    .ops = all_ops,
    .curve_ops = curve_ops,
    .selector = "ease",
    .table = table,
    .curve_name = [](std::int32_t ease, const Model&) { return dotween::ease_name(ease); },
    .traits = traits,
    .parameters = dotween::parameters,
    .exports = all_ops,
    .table_ops = all_ops,
    .stand_ins = stand_ins};

}  // namespace easecheck::penner
