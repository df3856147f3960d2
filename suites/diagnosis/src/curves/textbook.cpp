#include "curves/textbook.hpp"

namespace easecheck::diagnosis {
namespace {

Tuned textbook_in(const Shape& shape, const Tuned& x, const Tuned& overshoot) {
  switch (shape.traits.form) {
    case Form::sine: return 1 - cos(x * Tuned::pi() * 0.5);
    case Form::expo: return exp2(10 * x - 10);
    case Form::circ: return 1 - sqrt(1 - pow(x, Tuned(2)));
    case Form::elastic: return -exp2(10 * x - 10) * sin((10 * x - 10.75) * (2 * Tuned::pi() / 3));
    case Form::back: return (overshoot + 1) * pow(x, Tuned(3)) - overshoot * pow(x, Tuned(2));
    default: return pow(x, Tuned(shape.power()));
  }
}

Tuned textbook_out(const Shape& shape, const Tuned& x, const Tuned& overshoot) {
  switch (shape.traits.form) {
    case Form::sine: return sin(x * Tuned::pi() * 0.5);
    case Form::expo: return 1 - exp2(-10 * x);
    case Form::circ: return sqrt(1 - pow(x - 1, Tuned(2)));
    case Form::elastic: return exp2(-10 * x) * sin((10 * x - 0.75) * (2 * Tuned::pi() / 3)) + 1;
    case Form::back: return 1 + (overshoot + 1) * pow(x - 1, Tuned(3)) + overshoot * pow(x - 1, Tuned(2));
    default: return 1 - pow(1 - x, Tuned(shape.power()));
  }
}

/// The halves with the 2 t of their arguments multiplied out, for the forms that are usually written so.
Tuned textbook_in_out(const Shape& shape, const Tuned& x, const Tuned& overshoot) {
  const bool first = x < 0.5;
  const auto swing = [&] { return sin((20 * x - 11.125) * (2 * Tuned::pi() / 4.5)); };
  switch (shape.traits.form) {
    case Form::sine: return (1 - cos(Tuned::pi() * x)) / 2;
    case Form::expo: return first ? exp2(20 * x - 10) / 2 : (2 - exp2(-20 * x + 10)) / 2;
    case Form::circ:
      return first ? (1 - sqrt(1 - pow(2 * x, Tuned(2)))) / 2 : (sqrt(1 - pow(-2 * x + 2, Tuned(2))) + 1) / 2;
    case Form::elastic:
      return first ? -exp2(20 * x - 10) * swing() / 2 : exp2(-20 * x + 10) * swing() / 2 + 1;
    case Form::back:
      return first ? pow(2 * x, Tuned(2)) * ((overshoot + 1) * 2 * x - overshoot) / 2
                   : (pow(2 * x - 2, Tuned(2)) * ((overshoot + 1) * (2 * x - 2) + overshoot) + 2) / 2;
    default:
      const Tuned n = shape.power();
      return first ? Tuned(1 << (shape.power() - 1)) * pow(x, n) : 1 - pow(-2 * x + 2, n) / 2;
  }
}

}  // namespace

bool has_writing(const Shape& shape, Writing writing) {
  if (writing == Writing::model) return true;
  const std::optional<int> mode = shape.mode();
  if (shape.has_settings || !mode || shape.is(Form::bounce)) return false;
  if (shape.is(Form::elastic) && (shape.amplitude != 1 || (mode == 2 && writing != Writing::direct)))
    return false;
  return !(writing == Writing::from_in && mode == 0) && !(writing == Writing::from_out && mode == 1);
}

Tuned textbook_formula(const Shape& shape, double t, Writing writing) {
  const CurveParameters& usual = shape.family->parameters;
  const bool is_widened = shape.mode() == 2 && usual.in_out_overshoot_factor != 0;
  const Tuned x = Tuned::input(0, t);
  const Tuned overshoot =
      is_widened ? Tuned(usual.overshoot) * usual.in_out_overshoot_factor : usual.overshoot;
  const auto in = [&](const Tuned& u) { return textbook_in(shape, u, overshoot); };
  const auto out = [&](const Tuned& u) { return textbook_out(shape, u, overshoot); };
  if (shape.mode() == 0) return writing == Writing::from_out ? 1 - out(1 - x) : in(x);
  if (shape.mode() == 1) return writing == Writing::from_in ? 1 - in(1 - x) : out(x);
  if (writing == Writing::from_in) return t < 0.5 ? in(2 * x) / 2 : 1 - in(2 - 2 * x) / 2;
  if (writing == Writing::from_out) return t < 0.5 ? (1 - out(1 - 2 * x)) / 2 : (1 + out(2 * x - 1)) / 2;
  return textbook_in_out(shape, x, overshoot);
}

}  // namespace easecheck::diagnosis
