// penner.curve: the curve that easing libraries implement.
#include "penner/shared.hpp"
#include "vectors/aiming.hpp"
#include "vectors/reading.hpp"

namespace easecheck::penner::curve_op {
namespace {

Json answer(const Field& in, const Model& /*model*/, Reading reading) {
  const auto curve = curve_formula(in);
  return read_curve(reading, in["t"].numbers(), curve);
}

Json input(std::int32_t ease, const std::vector<double>& times) { return {{"ease", ease}, {"t", times}}; }

void aim(const AddCase& add, const Model& /*model*/) {
  for (std::int32_t ease = dotween::linear; ease <= dotween::in_out_bounce; ++ease) {
    std::vector<double> landmarks =
        extrema([&](double t) { return eased(ease, Binary64(t), 1, default_amplitude(ease), 0).value; });
    landmarks.push_back(0.5);
    add("landmarks", input(ease, aimed_times(landmarks, 32)));
  }
}

void probe(const AddCase& add, Choices& choices, const Model& /*model*/) {
  for (std::int32_t ease = dotween::linear; ease <= dotween::in_out_bounce; ++ease)
    add("dense", input(ease, choices.dense_times()));
}

Json draw(Choices& choices, const Model& /*model*/) {
  const std::int32_t ease = choices.integer(dotween::linear, dotween::in_out_bounce);
  return input(ease, choices.times(4));
}

}  // namespace

extern const Op op{.name = "penner.curve",
                   .summary = "one of Penner's 31 curves with its defaults, on [0, 1]",
                   .inputs = "ease t",
                   .subject = dotween::ease_subject,
                   .answer = answer,
                   .aim = aim,
                   .probe = probe,
                   .draw = draw};

}  // namespace easecheck::penner::curve_op
