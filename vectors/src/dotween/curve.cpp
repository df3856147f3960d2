// dotween.curve: the curve that ports implement.
#include "dotween/shared.hpp"
#include "vectors/aiming.hpp"
#include "vectors/reading.hpp"

namespace easecheck::dotween::curve_op {
namespace {

Json answer(const Field& in, const Model& /*model*/, Reading reading) {
  const auto curve = ease_formula(in);
  return read_curve(reading, in["t"].numbers(), curve);
}

Json input(std::int32_t ease, const std::vector<double>& times) { return {{"ease", ease}, {"t", times}}; }

void aim(const AddCase& add, const Model& /*model*/) {
  for (const std::int32_t ease : aimed_eases()) {
    std::vector<double> landmarks;
    if (ease != internal_custom)
      landmarks = extrema([&](double t) { return curve(ease, Binary64(t)).value; });
    landmarks.push_back(0.5);
    add("landmarks", input(ease, aimed_times(landmarks, 32)));
  }
}

void probe(const AddCase& add, Choices& choices, const Model& /*model*/) {
  for (const std::int32_t ease : aimed_eases()) {
    if (ease != internal_custom) add("dense", input(ease, choices.dense_times()));
  }
}

Json draw(Choices& choices, const Model& /*model*/) {
  const std::int32_t ease = draw_ease(choices);
  return input(ease, choices.times(4));
}

}  // namespace

extern const Op op{.name = "dotween.curve",
                   .summary = "an ease with its default settings, on [0, 1]",
                   .inputs = "ease t",
                   .subject = ease_subject,
                   .answer = answer,
                   .aim = aim,
                   .probe = probe,
                   .draw = draw};

}  // namespace easecheck::dotween::curve_op
