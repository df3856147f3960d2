// dotween.named_curve: the curve that a text selects.
#include "dotween/shared.hpp"
#include "vectors/reading.hpp"

namespace easecheck::dotween::named_curve_op {
namespace {

Json answer(const Field& in, const Model& /*model*/, Reading reading) {
  const std::string& text = in["text"].text();
  const std::vector<double> times = in["t"].numbers();
  return read(reading, [&]<Number R>() {
    const std::int32_t ease = ordinal_of<R>(text).value_or(linear);
    return object_of("value", samples<R>(times, [&](const R& t) {
                       if (t < 0 || t > 1) throw Indeterminate("the time lies outside [0, 1]");
                       return leaf(curve(ease, t));
                     }));
  });
}

Json input(const std::string& text, const std::vector<double>& times) {
  return {{"text", text}, {"t", times}};
}

void aim(const AddCase& add, const Model& /*model*/) {
  for (const std::string& text : aimed_texts())
    add("text", input(text, {0, 0.125, 0.3125, 0.5, 0.6875, 0.875, 1}));
}

void probe(const AddCase& add, Choices& choices, const Model& /*model*/) {
  for (const std::int32_t ease : table_eases()) add("dense", input(ease_name(ease), choices.dense_times()));
}

}  // namespace

extern const Op op{.name = "dotween.named_curve",
                   .summary = "the default curve that a text selects",
                   .inputs = "text t",
                   .subject = text_subject,
                   .answer = answer,
                   .aim = aim,
                   .probe = probe};

}  // namespace easecheck::dotween::named_curve_op
