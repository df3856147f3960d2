// The usual faults of a library that follows Penner.
#include "faults.hpp"

#include "reference/penner/equations.hpp"
#include "vectors/dotween/family.hpp"
#include "vectors/penner/family.hpp"

namespace easecheck::penner {
namespace {

using namespace diagnosis;

const Faults& shared() { return faults_of(dotween::family); }

std::optional<Shape> shape_of(const Op& op, const Field& in, const Model& model) {
  if (&op != &evaluate_op::op) return shape_in_table(op, in, model);
  const std::int32_t ease = in["ease"].integer();
  const Shape settings{&model, true, in["duration"].number(),
                       in.number_or("amplitude", default_amplitude(ease)), in.number_or("period", 0)};
  return settings.as(family, ease);
}

}  // namespace

extern const Faults faults{
    .formula = [](const Shape& shape, double t,
                  const Tuning& tuning) { return shared().formula(shape, t, tuning); },
    .shape_of = shape_of,
    .expansion = [](const Shape& shape, double u) { return shared().expansion(shape, u); },
    .move = [](const Op& op, const Field& in) { return shared().move(op, in); },
    .misreadings = [](const Op& /*op*/,
                      const Path& path) { return shared().misreadings(dotween::evaluate_op::op, path); },
    .enumerations = {"ease"}};

}  // namespace easecheck::penner
