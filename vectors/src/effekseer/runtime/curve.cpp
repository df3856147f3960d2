// effekseer.curve: the eased time of one type.
#include "reference/effekseer/curve.hpp"

#include "effekseer/factors.hpp"
#include "effekseer/formulas.hpp"
#include "vectors/aiming.hpp"
#include "vectors/effekseer_json.hpp"
#include "vectors/variation.hpp"

namespace easecheck::effekseer::curve_op {
namespace {

std::string subject(const Field& in, const Model& model) { return type_name(in["type"].integer(), model); }

Json answer(const Field& in, const Model& model, Reading reading) {
  const auto curve = type_formula(in, model);
  return read_curve(reading, in["t"].numbers(), curve);
}

Json input(std::int32_t type, const Coefficients<double>& coefficients, const std::vector<double>& times) {
  Json in = object_of("type", type);
  if (type == speed_type) in["coefficients"] = coefficients;
  in["t"] = times;
  return in;
}

/// The middle, the turning points, and where an extension's formula changes piece.
std::vector<double> landmarks(std::int32_t type, const Model& model) {
  std::vector<double> found = extrema([&](double t) { return curve<Binary64>(type, {}, t, model).value; });
  found.push_back(0.5);
  const ExtensionCurve* own = extension_curve(type, model);
  if (own == nullptr) return found;
  for (const Formula::Piece& piece : own->formula.pieces) {
    for (const Condition& condition : piece.conditions) {
      const auto gap = [&](Binary64 t) {
        const auto side = [&](int step) { return value_of<Binary64>(own->formula.tape, step, &t); };
        return abs(side(condition.left) - side(condition.right)).value;
      };
      for (const double t : extrema(gap)) found.push_back(t);
    }
  }
  return found;
}

const std::vector<double> outside{-1, -0.25, -0x1p-10, 1 + 0x1p-10, 1.25, 2};

void aim(const AddCase& add, const Model& model) {
  for (const auto& [name, coefficients] : aimed_cubics())
    add(name, input(speed_type, coefficients, aimed_times({}, 8)));
  add("outside-0-1", input(speed_type, cubic_of_speeds(10, -20), outside));
  for (const EnumMember& type : easing_types(model)) {
    if (type.value == speed_type) continue;
    add("landmarks", input(type.value, {}, aimed_times(landmarks(type.value, model), 32)));
    // A user's formula is a statement about [0, 1] alone.
    if (extension_curve(type.value, model) == nullptr) add("outside-0-1", input(type.value, {}, outside));
  }
}

void probe(const AddCase& add, Choices& choices, const Model& model) {
  for (const auto& [name, coefficients] : aimed_cubics())
    add(name, input(speed_type, coefficients, choices.dense_times()));
  for (const EnumMember& type : easing_types(model)) {
    if (type.value != speed_type) add("dense", input(type.value, {}, choices.dense_times()));
  }
}

Json draw(Choices& choices, const Model& model) {
  const std::int32_t type = draw_type(choices, model);
  const Coefficients<double> coefficients = draw_cubic(choices);
  return input(type, coefficients, choices.times(4));
}

/// Only type 0 reads its coefficients, and `aim` asks every other type inside and outside [0, 1].
std::vector<Variation> vary(const Model& /*model*/) {
  return {{"cubic", {cubic_factor, flag("outside")}, [](const Json& row) {
             return input(speed_type, cubic_of(row), row["outside"] ? outside : aimed_times({}, 4));
           }}};
}

}  // namespace

extern const Op op{.name = "effekseer.curve",
                   .summary = "the eased time of one easing type",
                   .inputs = "type coefficients t",
                   .subject = subject,
                   .answer = answer,
                   .aim = aim,
                   .vary = vary,
                   .probe = probe,
                   .draw = draw};

}  // namespace easecheck::effekseer::curve_op
