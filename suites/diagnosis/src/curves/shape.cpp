#include "curves/shape.hpp"

#include <cmath>

#include "curves/textbook.hpp"
#include "curves/tuned.hpp"
#include "faults.hpp"

namespace easecheck::diagnosis {
namespace {

Tuned traced(const Shape& shape, double t, const Tuning& tuning) {
  tuning_in_force = &tuning;
  try {
    if (tuning.writing != Writing::model) return textbook_formula(shape, t, tuning.writing);
    return shape.faults->formula(shape, t, tuning);
  } catch (const Indeterminate&) {
    return Tuned::exactly(NAN);
  }
}

}  // namespace

Shape Shape::as(const Family& other_family, std::int32_t other_id) const {
  Shape other = *this;
  other.family = &other_family;
  other.faults = &faults_of(other_family);
  other.id = other_id;
  other.traits = other_family.traits(other_id);
  if (!has_settings) other.amplitude = other.traits.amplitude;
  return other;
}

std::string Shape::name() const { return family->curve_name(traits.alias_of.value_or(id), *model); }

std::optional<int> Shape::mode() const {
  if (!traits.direction || is(Form::flash)) return std::nullopt;
  return static_cast<int>(*traits.direction);
}

int Shape::power() const {
  const int n = static_cast<int>(traits.form) - static_cast<int>(Form::quad) + 2;
  return n >= 2 && n <= 5 ? n : 0;
}

std::optional<Shape> shape_in_table(const Op& op, const Field& in, const Model& model) {
  const Family& family = family_of(op);
  if (!family.is_table_op(op)) return std::nullopt;
  return Shape{.model = &model}.as(family, in[family.selector].integer());
}

double value_of(const Shape& shape, double t, const Tuning& tuning) {
  const bool reflects =
      tuning.mirrored && (shape.mode() == 0 || (shape.mode() == 2 && 2 * t < shape.duration));
  if (!reflects) return traced(shape, t, tuning).value;
  return 1 -
         traced(shape.as(*shape.family, shape.id + (shape.mode() == 0 ? 1 : 0)), shape.duration - t, tuning)
             .value;
}

Tape trace(const Shape& shape, double t, Writing writing) {
  return Tuned::record([&] { return traced(shape, t, {.writing = writing}); });
}

std::vector<double> inputs_of(const Shape& shape, double t) {
  if (shape.has_settings) return {t, shape.duration, shape.amplitude, shape.period};
  return {t, shape.coefficients[0], shape.coefficients[1], shape.coefficients[2]};
}

const std::vector<std::string>& input_names(const Shape& shape) {
  static const std::vector<std::string> settings{"t", "duration", "amplitude", "period"};
  static const std::vector<std::string> coefficients{"t", "a", "b", "c"};
  return shape.has_settings ? settings : coefficients;
}

}  // namespace easecheck::diagnosis
