// It is another formula that goes by the same name, or a Bezier curve that imitates this one.
#include <fmt/format.h>

#include <algorithm>
#include <numbers>

#include "curves/searches.hpp"
#include "values/fitting.hpp"

namespace easecheck::diagnosis {
namespace {

using Profile = std::function<double(const Constants& k, double u)>;

/// An In as it is, an Out as its reflection, and an InOut as one after the other.
OpenGuess in_direction(const Profile& in, int mode) {
  return [=](const Constants& k, const Value& value) {
    const double u = value.progress();
    if (mode < 2) return mode == 0 ? in(k, u) : 1 - in(k, 1 - u);
    return u < 0.5 ? in(k, 2 * u) / 2 : 1 - in(k, 2 - 2 * u) / 2;
  };
}

constexpr const char* profile_words[] = {"it computes ", "it is the reflection of ",
                                         "its halves are made from "};

struct KnownFormula {
  Form form;
  const char* text;  ///< With a place for each constant.
  Constants usual;
  double (*in)(const Constants& k, double u);
};

constexpr double half_turn = std::numbers::pi;

const KnownFormula known_formulas[] = {
    {Form::back,
     "t^3 - t*sin(pi*t)",
     {},
     [](const Constants&, double u) { return u * u * u - u * std::sin(half_turn * u); }},
    {Form::back,
     "t^3 - {}*t*sin(pi*t)",
     {0.5},
     [](const Constants& k, double u) { return u * u * u - k[0] * u * std::sin(half_turn * u); }},
    {Form::expo,
     "t*2^({}*(t - 1)) + t^{}*(1 - t), a blend that meets its ends",
     {10, 6},
     [](const Constants& k, double u) {
       return u * std::exp2(k[0] * (u - 1)) + std::pow(u, k[1]) * (1 - u);
     }},
    {Form::expo,
     "(2^({0}*t) - 1)/(2^{0} - 1), which meets its ends",
     {8},
     [](const Constants& k, double u) { return (std::exp2(k[0] * u) - 1) / (std::exp2(k[0]) - 1); }},
    {Form::elastic,
     "t^{}*sin({}*pi*t)",
     {4, 4.5},
     [](const Constants& k, double u) { return std::pow(u, k[0]) * std::sin(k[1] * half_turn * u); }},
    {Form::bounce, "2^({}*(t - 1))*abs(sin({}*pi*t))", {6, 3.5}, [](const Constants& k, double u) {
       return std::exp2(k[0] * (u - 1)) * std::abs(std::sin(k[1] * half_turn * u));
     }}};

double bezier_part(double first, double second, double s) {
  return ((1 - 3 * second + 3 * first) * s * s + (3 * second - 6 * first) * s + 3 * first) * s;
}

constexpr int all_halvings = 40;

/// `k` is x1, y1, x2 and y2. The time is found by bisection, which a library may cut short.
Profile bezier(int halvings) {
  return [=](const Constants& k, double u) {
    if (u <= 0 || u >= 1) return u;
    double s = 0.5;
    double step = 0.5;
    for (int i = 1; i < halvings; ++i) {
      step /= 2;
      const double miss = bezier_part(k[0], k[2], s) - u;
      if (halvings < all_halvings && std::abs(miss) <= 1e-7) break;
      s += miss > 0 ? -step : step;
    }
    return bezier_part(k[1], k[3], s);
  };
}

/// The Bezier curve is put in the direction `mode`.
std::optional<Guess> fitted_bezier(const Values& values, int mode) {
  const OpenGuess exact = in_direction(bezier(all_halvings), mode);
  // A solver that stops early is off by far more than the slack, so only round control points count as a fit.
  const Values rough = thinned(values, 24);
  constexpr double roughly = 5e-3;
  for (const Constants& start : {Constants{0.4, 0, 0.7, 0}, {0.3, 1, 0.6, 1}, {0.7, 0, 0.3, 1}}) {
    Constants k = least_squares(exact, start, rough);
    if (!std::ranges::all_of(
            rough, [&](const Value& value) { return std::abs(exact(k, value) - value.actual) < roughly; }))
      continue;
    k = least_squares(exact, k, thinned(values, 200));
    for (const double scale : {100.0, 1000.0}) {
      Constants round = k;
      for (double& c : round) c = std::round(c * scale) / scale + 0.0;
      for (const int halvings : {all_halvings, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20}) {
        const Predict predict = with_constants(in_direction(bezier(halvings), mode), round);
        if (!reproduces(predict, values)) continue;
        const std::string solver =
            halvings == all_halvings ? "" : fmt::format(", solved by {} bisections", halvings);
        return Guess{fmt::format("{}cubic-bezier({}){}", profile_words[mode], fmt::join(round, ", "), solver),
                     predict};
      }
    }
    break;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Guess> other_formula(const Values& values) {
  const Shape& shape = *values.front().shape;
  const std::optional<int> mode = shape.mode();
  constexpr std::size_t fewest = 12;
  if (!mode || shape.has_settings || independent(values) < fewest) return std::nullopt;
  for (const auto& [form, text, usual, in] : known_formulas) {
    const OpenGuess open_guess = in_direction(in, *mode);
    std::optional<Constants> k = shape.is(form) ? fit(open_guess, {usual}, values) : std::nullopt;
    if (!k) continue;
    const Predict predict = with_constants(open_guess, *k);
    k->resize(2);
    return Guess{
        fmt::format("another {}: {}{}", spellings_of(form, {}, Dialect::script).front(), profile_words[*mode],
                    fmt::format(fmt::runtime(text), figure(k->at(0)), figure(k->at(1)))),
        predict};
  }
  if (auto guess = fitted_bezier(values, 0)) return guess;
  return mode == 2 ? fitted_bezier(values, 2) : std::nullopt;
}

}  // namespace easecheck::diagnosis
