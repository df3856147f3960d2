// dotween.evaluate: the ease table with any duration, amplitude and period.
#include <fmt/core.h>

#include "dotween/shared.hpp"
#include "vectors/aiming.hpp"
#include "vectors/reading.hpp"
#include "vectors/variation.hpp"

namespace easecheck::dotween::evaluate_op {
namespace {

Json answer(const Field& in, const Model& model, Reading reading) {
  const std::int32_t ease = in["ease"].integer();
  const double duration = in["duration"].number();
  const double amplitude = in["amplitude"].number();
  const double period = in["period"].number();
  const auto between = ends_formula(in);
  return read_curve(reading, in["t"].numbers(), [&]<Number R>(const R& t) {
    // A shader's curve is no copy of EaseManager, and right ones differ outside their duration.
    const bool is_shader = model.arithmetic != Arithmetic::ieee;
    if (is_shader && (t < 0 || t > duration)) throw Indeterminate("the time lies outside the duration");
    R eased = evaluate(ease, t, R(duration), R(amplitude), R(period));
    if (is_shader) eased = ease_through_pow(eased, ease, t / duration, amplitude);
    return between(eased);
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
    const auto add_periods = [&](double amplitude) {
      for (const double period : {0.0, 0.75, -0.5}) add_settings(amplitude, period, spread);
    };
    if (ease >= in_elastic && ease <= in_out_elastic) {
      for (const double amplitude : {-2.0, 0.96875, 1.0, 1 + 0x1p-11, 3.0}) add_periods(amplitude);
    } else if (is_flash(ease)) {
      for (const double amplitude : {1.0, 2.0, 3.0, 4.5, 3.25, 0.5, -1.0, -3.5}) add_periods(amplitude);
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
  for (const std::int32_t ease : table_eases()) {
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

Json varied(const Json& row) {
  const std::vector<double> inside{0, 0.04, 0.21, 0.4, 0.5, 0.62, 0.83, 0.96, 1};
  Json in =
      input(row["ease"], row["duration"], row.value("amplitude", default_amplitude), row.value("period", 0.0),
            row.value("outside", false) ? std::vector{-0.125, 1.125} : inside);
  for (const char* key : {"start", "end"}) {
    if (row.contains(key)) in[key] = row[key];
  }
  return in;
}

/// A function of Penner's (t, b, c, d) has no amplitude or period, so "ends" leaves those at their defaults.
/// No other case with ends does, since such a function need not follow DOTween outside its duration.
std::vector<Variation> vary(const Model& /*model*/) {
  const Factor ease{"ease", table_eases()};
  const Factor duration{"duration", {1, 0.3, 4}};
  const Factor amplitude{"amplitude", {nullptr, 0.5, 1, 3}};
  const Factor period{"period", {0, 0.75, -0.5}};
  const Factor outside{"outside", {false, true}};
  const Factor start{"start", {10.0, -0.75}};
  const Factor end{"end", {-30.0, 4.0}};
  const Factor shaped{"ease",
                      {in_elastic, out_elastic, in_out_elastic, in_back, out_back, in_out_back, flash}};
  return {{"settings", {ease, duration, amplitude, period, outside}, varied},
          {"ends", {ease, {"duration", {0.3, 2.5}}, start, end}, varied},
          {"settings-and-ends",
           {shaped, duration, {"amplitude", {0.5, 2, 3}}, period, outside, start, end},
           varied}};
}

}  // namespace

extern const Op op{.name = "dotween.evaluate",
                   .summary = "an ease with a duration, an amplitude and a period",
                   .inputs = "ease duration amplitude period start end t",
                   .subject = ease_subject,
                   .answer = answer,
                   .aim = aim,
                   .vary = vary,
                   .probe = probe,
                   .draw = draw,
                   .extras = {"start", "end"}};

}  // namespace easecheck::dotween::evaluate_op
