// dotween.evaluate: the ease table with any duration, amplitude and period.
#include <fmt/core.h>

#include "ops/dotween/shared.hpp"
#include "vectors/aiming.hpp"
#include "vectors/reading.hpp"

namespace easecheck::dotween::evaluate_op {
namespace {

Json answer(const Field& in, const Model& /*model*/, Reading reading) {
  const std::int32_t ease = in["ease"].integer();
  const double duration = in["duration"].number();
  const double amplitude = in["amplitude"].number();
  const double period = in["period"].number();
  return read_curve(reading, in["t"].numbers(), [&]<Number R>(const R& t) {
    return evaluate(ease, t, R(duration), R(amplitude), R(period));
  });
}

/// `fractions` are of the duration.
Json input(std::int32_t ease, double duration, double amplitude, double period,
           std::vector<double> fractions) {
  duration = to_binary32(duration);
  for (double& t : fractions) t = to_binary32(t * duration);
  return {{"ease", ease},
          {"duration", duration},
          {"amplitude", to_binary32(amplitude)},
          {"period", to_binary32(period)},
          {"t", fractions}};
}

void aim(const AddCase& add, const Model& /*model*/) {
  const std::vector<double> spread{0,    0.03, 0.11, 0.23, 0.37, 0.49, 0.5,
                                   0.53, 0.67, 0.79, 0.88, 0.94, 0.98, 1};
  for (const std::int32_t ease : aimed_eases()) {
    add("short", input(ease, 0.3, default_amplitude, 0, spread));
    add("long-and-outside", input(ease, 4, default_amplitude, 0, {-0.25, 0, 0.2, 0.45, 0.7, 1, 1.25}));
    const auto add_settings = [&](double amplitude, double period, const std::vector<double>& fractions) {
      add(fmt::format("amplitude{:+}-period{:+}", amplitude, period),
          input(ease, 2, amplitude, period, fractions));
    };
    if (ease >= in_elastic && ease <= in_out_elastic) {
      for (const double amplitude : {-2.0, 0.96875, 1.0, 1 + 0x1p-11, 3.0}) {
        for (const double period : {0.0, 0.75, -0.5}) add_settings(amplitude, period, spread);
      }
    } else if (is_flash(ease)) {
      for (const double amplitude : {1.0, 2.0, 3.0, 4.5, 3.25, 0.5, -1.0, -3.5}) {
        for (const double period : {0.0, 0.75, -0.5}) add_settings(amplitude, period, spread);
      }
      add_settings(3, 0x1p-11, spread);
      add_settings(3, 2, aimed_times({1.0 / 3, 2.0 / 3}, 4));
    } else {
      // Only Back may read the amplitude, and none of these the period.
      add_settings(3, 0.75, {0.2, 0.45, 0.7});
      if (ease >= in_back && ease <= in_out_back) add_settings(0, 0, spread);
      if (ease >= in_back && ease <= in_out_back) add_settings(-0.5, 0, spread);
    }
  }
}

void probe(const AddCase& add, Choices& choices, const Model& /*model*/) {
  for (std::int32_t ease = unset; ease < internal_custom; ++ease) {
    add("dense", input(ease, 1, is_flash(ease) ? 1 : default_amplitude, 0, choices.dense_times()));
  }
}

Json draw(Choices& choices, const Model& /*model*/) {
  const std::int32_t ease =
      choices.chance(2) ? choices.integer(in_elastic, in_out_flash) : draw_ease(choices);
  const double duration = 1 + choices.real(-0.875, 9);
  const double amplitude = 1 + choices.real(-0.75, 7);
  const double period = choices.chance(2) ? choices.one_of({1, -1}) * (0.25 + choices.real(0, 0.75)) : 0;
  return input(ease, duration, amplitude, period, choices.times(4));
}

}  // namespace

extern const Op op{.name = "dotween.evaluate",
                   .summary = "an ease with a duration, an amplitude and a period",
                   .subject = ease_subject,
                   .answer = answer,
                   .aim = aim,
                   .probe = probe,
                   .draw = draw};

}  // namespace easecheck::dotween::evaluate_op
