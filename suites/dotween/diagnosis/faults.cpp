// The usual faults of a port of DOTween.
#include "faults.hpp"

#include "reference/dotween/table.hpp"
#include "searches.hpp"
#include "vectors/choices.hpp"

namespace easecheck::dotween {
namespace {

Tuned tuned_ease(const Shape& shape, double time, const Tuning& tuning) {
  const auto setting = [&](int index, double x) {
    return shape.has_settings ? Tuned::input(index, x) : Tuned::exactly(x);
  };
  const Tuned t = Tuned::input(0, time);
  const Tuned d = setting(1, shape.duration);
  const Tuned a = setting(2, tuning.amplitude.value_or(shape.amplitude));
  const Tuned p = setting(3, shape.period);
  return tuning.pinned ? pinned(shape.id, t, d, a, p) : between_ends(shape.id, t, d, a, p);
}

std::optional<Shape> shape_of(const Op& op, const Field& in, const Model& model) {
  if (&op == &named_curve_op::op)
    return Shape{&model}.as(family, parse_ease(in["text"].text()).value_or(linear));
  if (&op != &evaluate_op::op) return shape_in_table(op, in, model);
  const Shape settings{&model, true, in["duration"].number(), in["amplitude"].number(),
                       in["period"].number()};
  return settings.as(family, in["ease"].integer());
}

std::optional<double> move_of_tween(const Op& /*op*/, const Field& in) {
  return std::abs(in.number_or("end", 1) - in.number_or("start", 0));
}

/// Penner's functions take a start and a change, and many of their ports a start and an end.
Misreading misread_change(const char* words, int sign) {
  return {Misreading::conversion, words, {}, [=](Json& in) {
            const Field given(in, "in");
            in["end"] =
                number_json(to_binary32(given.number_or("end", 1) + sign * given.number_or("start", 0)));
          }};
}

std::vector<Misreading> misreadings(const Op& op, const Path& path) {
  if (path.empty() && (&op == &tween_op::op || &op == &steps_op::op)) return misread_loops(op);
  if (!path.empty() || &op != &evaluate_op::op) return {};
  return {misread_change("the change is taken for the end value", -1),
          misread_change("the end value is taken for the change", 1)};
}

std::vector<Selector> selectors(const Evidence& /*evidence*/) {
  Selector ease{{"ease"}, {}, [](const Json& id) { return ease_name(Field(id, "").integer()); }};
  for (std::int32_t id = linear; id < internal_custom; ++id) ease.options.emplace_back(id);
  return {{{"loop_type"}, {"restart", "yoyo", "incremental"}}, {{"loops"}, {1, -1, 2, 3, 4, 5}}, ease};
}

void explain_together(std::vector<CheckResult>& checks) {
  explain_lookup(checks);
  explain_scripts(checks);
}

const std::vector<const Op*> tween_ops{&tween_op::op, &steps_op::op};

}  // namespace

extern const Faults faults{
    .formula = tuned_ease,
    .shape_of = shape_of,
    .expansion = [](const Shape& shape, double u) { return expansion(shape.id, u, shape.amplitude); },
    .sampled_members = {"complete", "completed_loops"},
    .move = move_of_tween,
    .misreadings = misreadings,
    .selectors = selectors,
    .enumerations = {"ease"},
    .constants = {{"overshoot and amplitude", default_amplitude, tween_ops},
                  {"InOut factor", in_out_back_factor, tween_ops},
                  {"period", default_period, tween_ops}},
    .lenders = {&curve_op::op, &evaluate_op::op},
    .borrowers = {&tween_op::op, &steps_op::op, &script_op::op},
    .fits_borrowed = fits_borrowed_ease,
    .early_search = other_yoyo,
    .explain_together = explain_together};

}  // namespace easecheck::dotween
