// It is this curve with other constants.
#include <fmt/core.h>

#include <algorithm>
#include <numbers>

#include "curves/searches.hpp"
#include "values/fitting.hpp"

namespace easecheck::diagnosis {
namespace {

/// A constant that a guess sets or fits.
struct Knob {
  std::string name;
  double expected = 0;
  double constant = 0;  ///< As the formula spells it; 0 for the amplitude, which is a setting.
  std::vector<double> starts;
  bool is_phase = false;

  void set(Tuning& tuning, double value) const {
    if (is_phase) {
      tuning.phase = value;
    } else if (constant == 0) {
      tuning.amplitude = value;
    } else {
      tuning.constants.emplace_back(constant, value * constant / expected);
    }
  }

  std::string words(double value, const Shape& shape) const {
    if (is_phase)
      return fmt::format("its wave is shifted by {} of a period", figure(value - std::round(value), 6));
    const bool overrides = constant == 0 && shape.has_settings;
    if (overrides && value == expected)
      return fmt::format("the {} that is given is ignored: it is always {}", name, figure(value));
    return instead_of(name, value, expected) + (overrides ? " or the one given" : "");
  }
};

Knob near(const std::string& name, double constant) {
  return {
      name, constant, constant, {constant, 0.5 * constant, 0.8 * constant, 1.25 * constant, 2 * constant}};
}

Knob amplitude_knob(const Shape& shape) {
  if (shape.traits.amplitude == 0) return near("overshoot", shape.family->parameters.overshoot);
  return {shape.is(Form::back) ? "overshoot" : "amplitude", shape.traits.amplitude, 0, {1.1, 2.5}};
}

/// The fit has a local minimum for each whole wave, so it starts from many frequencies.
Knob period_knob(const Shape& shape) {
  const CurveParameters& usual = shape.family->parameters;
  Knob knob{"period", usual.period * (shape.mode() == 2 ? usual.in_out_period_factor : 1), usual.period};
  for (int thirds = 1; thirds <= 60; ++thirds) knob.starts.push_back(3.0 / thirds);
  return knob;
}

struct Fitted {
  Constants constants;
  Guess guess;
};

/// `base` holds what is taken as given, and `said` says so.
std::optional<Fitted> fit_knobs(const std::vector<Knob>& knobs, const Values& values, const Tuning& base = {},
                                std::vector<std::string> said = {}) {
  const auto tuning_of = [=](const Constants& constants) {
    Tuning tuning = base;
    for (std::size_t i = 0; i < knobs.size(); ++i) knobs[i].set(tuning, constants[i]);
    return tuning;
  };
  std::vector<Constants> starts(1);
  for (const Knob& knob : knobs) {
    std::vector<Constants> longer;
    for (const Constants& start : starts) {
      for (const double value : knob.starts) longer.emplace_back(start).push_back(value);
    }
    starts = std::move(longer);
  }
  Constants last;
  Tuning tuning = base;
  const OpenGuess open_guess = [&](const Constants& constants, const Value& value) {
    if (constants != last) tuning = tuning_of(last = constants);
    return value_of(*value.shape, value.t, tuning);
  };
  const std::optional<Constants> constants = fit(open_guess, starts, values);
  if (!constants) return std::nullopt;
  for (std::size_t i = 0; i < knobs.size(); ++i)
    said.push_back(knobs[i].words(constants->at(i), *values.front().shape));
  std::erase(said, "");
  return Fitted{*constants, {clauses(said), tuned(tuning_of(*constants))}};
}

/// Only the product of the overshoot and the InOut factor shows in a default InOutBack. Either may be wrong,
/// or the overshoot may be and the factor be left out. Those that come out as the roundest numbers are
/// offered.
std::optional<Guess> back_constants(const Shape& shape, const Values& values) {
  const Knob amplitude = amplitude_knob(shape);
  std::optional<Fitted> overshoot = fit_knobs({amplitude}, values);
  if (const auto other = overshoot ? foreign_shape(values) : std::nullopt;
      other && !other->traits.author.empty())
    overshoot->guess.words += ": " + attributed(*other, "Back");
  const Knob widening = near("InOut factor", shape.family->parameters.in_out_overshoot_factor);
  if (widening.expected == 0 || shape.mode() != 2)
    return overshoot ? std::optional(overshoot->guess) : std::nullopt;

  std::optional<Fitted> unwidened = fit_knobs({amplitude}, values, {.constants = {{widening.constant, 1}}});
  if (unwidened) unwidened->guess.words += "; " + widening.words(1, shape);
  const double product = unwidened ? unwidened->constants[0] : NAN;
  // Two slips at once are believed only of a short number: any product rounds to five digits or so.
  constexpr int most_written = 5;
  if (unwidened && (product == amplitude.expected || digits_of(product) >= most_written)) unwidened.reset();
  std::vector<Fitted> fits;
  for (const auto& fitted : {overshoot, fit_knobs({widening}, values), unwidened}) {
    if (fitted) fits.push_back(*fitted);
  }
  if (fits.empty()) return std::nullopt;
  const auto digits = [](const Fitted& fitted) { return digits_of(fitted.constants[0]); };
  const Fitted& roundest = *std::ranges::min_element(fits, {}, digits);
  if (digits(roundest) > most_written && !shape.has_settings && std::isfinite(product))
    return Guess{instead_of("overshoot times InOut factor", product, amplitude.expected * widening.expected),
                 roundest.guess.predict};
  std::string words;
  for (const Fitted& fitted : fits) {
    // The factor is also mistaken for the overshoot.
    if (digits(fitted) <= std::min(digits(roundest) + 1, most_written - 1) || &fitted == &roundest ||
        fitted.constants[0] == widening.expected)
      words += fmt::format("{}{}", words.empty() ? "" : or_else, fitted.guess.words);
  }
  return Guess{words, roundest.guess.predict};
}

/// The fewest fitted constants first. Amplitude 1 is tried as it stands: the phase has an infinite slope
/// there.
std::optional<Guess> elastic_constants(const Shape& shape, const Values& values) {
  const Knob amplitude = amplitude_knob(shape);
  const Knob period = period_knob(shape);
  const double exponent = shape.family->parameters.exponent;
  const Knob decay{"decay exponent", exponent, exponent, {exponent}};
  const Knob shift{"phase", 0, 0, {-0.25, 0, 0.25, 0.5}, true};
  const std::string unit = amplitude.expected == 1 && !shape.has_settings ? "" : amplitude.words(1, shape);
  const std::string negated = "its wave has the wrong sign";
  const std::string rescaled = "its decay is rescaled to reach 0";
  const std::string phase = "its phase is a quarter of the period, expected asin(1/amplitude)";
  const std::string mirror =
      "it swings in as the mirror image of OutElastic, which has another phase above amplitude 1";
  struct Attempt {
    std::vector<Knob> knobs;
    Tuning base;
    std::vector<std::string> said;
    std::string also;
  };
  const Attempt attempts[] = {{{}, {.amplitude = 1}, {unit}},
                              {{}, {.rescaled = true}, {rescaled}},
                              {{}, {.quarter_phase = true}, {phase}},
                              {{}, {.amplitude = 1, .rescaled = true}, {unit, rescaled}},
                              {{}, {.amplitude = 1, .phase = 0.5}, {unit, negated}},
                              {{}, {.mirrored = true}, {mirror}},
                              {{}, {.rescaled = true, .mirrored = true}, {mirror, rescaled}},
                              {{amplitude}},
                              {{period}},
                              {{decay}},
                              {{period}, {.amplitude = 1}, {unit}},
                              {{decay}, {.amplitude = 1}, {unit}},
                              {{period}, {.amplitude = 1, .rescaled = true}, {unit}, rescaled},
                              {{amplitude}, {.quarter_phase = true}, {}, phase},
                              {{period}, {.amplitude = 1, .phase = 0.5}, {unit}, negated},
                              {{shift}, {.amplitude = 1}, {unit}},
                              {{period}, {.mirrored = true}, {}, mirror},
                              {{period}, {.rescaled = true, .mirrored = true}, {}, mirror + "; " + rescaled},
                              {{amplitude, period}},
                              {{period, decay}, {.amplitude = 1}, {unit}},
                              {{period, shift}, {.amplitude = 1}, {unit}},
                              {{amplitude, period, decay}},
                              {{period, decay, shift}, {.amplitude = 1}, {unit}}};
  for (const auto& [knobs, base, said, also] : attempts) {
    std::optional<Fitted> fitted = fit_knobs(knobs, values, base, said);
    if (!fitted || fitted->guess.words.empty()) continue;
    // Twice the waves that die twice as fast are the same curve in half of the time.
    if (const Constants& k = fitted->constants; shape.mode() == 1 && k.size() == 2 &&
                                                std::abs(k[0] * k[1] - period.expected * exponent) < 1e-6 &&
                                                knobs[1].name == decay.name)
      fitted->guess.words += ", as when the time is scaled by " + figure(k[1] / exponent);
    if (!also.empty()) fitted->guess.words += "; " + also;
    return fitted->guess;
  }
  return std::nullopt;
}

/// The constants on the tapes of a few values, without their signs.
std::vector<double> constants_used(const Values& values) {
  std::vector<double> used;
  constexpr std::size_t tapes = 16;
  for (const Value& value : thinned(values, tapes)) {
    const Tape tape = trace(*value.shape, value.t);
    for (const int index : tape.used_by({tape.result})) {
      const double number = std::abs(tape.steps[index].number);
      // The small whole numbers and halves mean something else in each place; slips deal with those.
      const bool plain = number == 0 || number == 0.5 || number == 1 || number == 2;
      if (tape.is_constant(index) && !plain && std::ranges::count(used, number) == 0) used.push_back(number);
    }
  }
  return used;
}

}  // namespace

std::optional<Guess> named_constants(const Values& values) {
  const Shape& shape = *values.front().shape;
  if (shape.is(Form::back)) return back_constants(shape, values);
  if (shape.is(Form::elastic)) return elastic_constants(shape, values);
  if (!shape.is(Form::flash) || shape.has_settings) return std::nullopt;
  const Knob strokes{
      "amplitude", shape.traits.amplitude, 0, {shape.family->parameters.overshoot, 2, 3, 4, 5, 6, 8}};
  const auto fitted = fit_knobs({strokes}, values);
  return fitted ? std::optional(fitted->guess) : std::nullopt;
}

std::optional<Guess> any_constant(const Values& values) {
  const Shape& shape = *values.front().shape;
  for (const double constant : constants_used(values)) {
    const bool is_exponent = shape.is(Form::expo) && constant == shape.family->parameters.exponent;
    const char* name = constant == std::numbers::pi ? "pi" : is_exponent ? "exponent" : "constant";
    const auto fitted = fit_knobs({near(name, constant)}, values);
    // Nobody takes pi for 6.28: that is a time which is scaled.
    if (fitted && (constant != std::numbers::pi || std::abs(fitted->constants[0] - constant) < 0.15))
      return fitted->guess;
  }
  return std::nullopt;
}

}  // namespace easecheck::diagnosis
