// One fault for each general means of explaining a curve, and faults that must get no cause.
#include <fmt/core.h>

#include <numbers>

#include "faults.hpp"
#include "reference/dotween/table.hpp"
#include "reference/effekseer/curve.hpp"
#include "reference/number/float.hpp"
#include "values/transforms.hpp"

namespace easecheck::test {
namespace {

using namespace dotween;

/// A DOTween curve that gives `change(t, right)`.
Fault curve_fault(const char* name, Ease ease, double (*change)(double t, double right), const char* phrase) {
  return {name, "dotween.curve/" + ease_name(ease), sampled(change),
          phrase != nullptr ? std::vector<std::string>{phrase} : std::vector<std::string>()};
}

/// An Effekseer curve that is one of DOTween's.
Alter as_dotween(Ease ease) {
  return sampled([=](double t, double /*right*/) { return dotween_at(ease, t); });
}

Alter lagging() {
  return sampled(
      [last = std::make_shared<double>()](double /*t*/, double y) { return std::exchange(*last, y); });
}

Alter drifting() {
  return sampled([calls = std::make_shared<int>()](double t, double y) { return y + t * 1e-5 * ++*calls; });
}

double from_table(double t, double /*right*/) {
  const double cell = std::floor(t * 32);
  return std::lerp(dotween_at(in_sine, cell / 32), dotween_at(in_sine, (cell + 1) / 32), t * 32 - cell);
}

double in_half_precision(double t, double /*right*/) {
  using diagnosis::to_half;
  const double u = to_half(t);
  return to_half(to_half(u * u) * u);
}

double multiplied_out_quint(double time, double right) {
  const auto t = static_cast<float>(time);
  return t < 0.5 ? right : ((((16 * t - 80) * t + 160) * t - 160) * t + 80) * t - 15;
}

std::vector<Fault> curve_faults() {
  return {
      {"PennersBounce",
       "effekseer.curve/EaseOutBounce",
       as_dotween(out_bounce),
       {"behaves as Penner's OutBounce"}},
      {"PennersBack", "effekseer.curve/EaseInBack", as_dotween(in_back), {"overshoot 1.70158, expected 1.8"}},
      {"Overshoot", "dotween.curve/*Back", with_settings(1.7, 0), {"overshoot 1.7, expected 1.70158"}},
      {"OvershootInTheLastDigit",
       "dotween.curve/InBack",
       with_settings(1.7016, 0),
       {"overshoot 1.7016, expected 1.70158"}},
      {"AmplitudeAndPeriod",
       "dotween.curve/OutElastic",
       with_settings(1.25, 0.4),
       {"amplitude 1.25, expected 1.70158; period 0.4, expected 0.3"}},
      {"PeriodIgnored",
       "dotween.evaluate/OutElastic",
       misreading([](Json& in) { in["period"] = 0; }),
       {"period is ignored"}},
      {"TimeClamped",
       "effekseer.curve/EaseInBack",
       misreading([](Json& in) {
         for (Json& t : in["t"]) t = std::clamp(t.get<double>(), 0.0, 1.0);
       }),
       {"the time is clamped to [0, 1]"}},
      {"CoefficientsReversed",
       "effekseer.gpu_speed",
       misreading([](Json& in) { std::swap(in["coefficients"][0], in["coefficients"][2]); }),
       {"coefficients a and c are exchanged"}},
      {"AmplitudeIgnored",
       "dotween.evaluate/OutBack",
       misreading([](Json& in) { in["amplitude"] = default_amplitude; }),
       {"the overshoot that is given is ignored"}},
      {"PeriodNotScaled",
       "dotween.evaluate/OutElastic",
       misreading([](Json& in) {
         if (in["period"] == 0) in["period"] = default_period;
       }),
       {"its formula has 0.3, expected duration*0.3"}},
      {"SignInTheSpeedCubic",
       "effekseer.gpu_speed",
       misreading([](Json& in) { in["coefficients"][1] = -in["coefficients"][1].get<double>(); }),
       {"it computes a*t^3 + -b*t^2 + c*t"}},
      {"Lag",
       "dotween.curve/InQuad",
       lagging(),
       {"state is kept between calls: each gives the value for the time of the one before"}},
      {"Drift",
       "dotween.curve/InQuad",
       drifting(),
       {"state is kept between calls, or the answers are random"}},
      curve_fault(
          "InOutFactor", in_out_back,
          [](double t, double) { return back<Binary64>(in_out_back, t, 1, default_amplitude, 1.5).value; },
          "InOut factor 1.5, expected 1.525"),
      curve_fault(
          "TypoInOvershoot", in_out_back,
          [](double t, double) { return back<Binary64>(in_out_back, t, 1, 1.70518, 1.525).value; },
          "overshoot times InOut factor 2.6004, expected 2.59491"),
      curve_fault(
          "ShortPi", out_sine, [](double t, double) { return std::sin(t * 3.14 / 2); },
          "pi 3.14, expected 3.14159"),
      curve_fault(
          "Exponent", in_expo, [](double, double y) { return std::pow(y, 0.8); }, "exponent 8, expected 10"),
      curve_fault(
          "Power", out_quad, [](double t, double) { return 1 - std::pow(1 - t, 2.5); },
          "power 2.5, expected 2"),
      curve_fault(
          "Offset", in_circ, [](double, double y) { return y + 0.001; }, "offset by 0.001"),
      curve_fault(
          "Scaled", out_bounce, [](double, double y) { return y * 0.99; }, "scaled by 0.99"),
      curve_fault(
          "Reflected", out_back, [](double, double y) { return 1 - y; },
          "reflected: 1 minus the right value"),
      curve_fault(
          "Backwards", in_quint, [](double t, double) { return dotween_at(in_quint, 1 - t); },
          "it runs backwards"),
      curve_fault(
          "OutAsMirroredIn", out_elastic,
          [](double t, double) { return 1 - curve(in_elastic, Binary64(1 - t)).value; },
          "the mirror image of InElastic"),
      curve_fault(
          "AFrameAhead", in_out_sine,
          [](double t, double) { return dotween_at(in_out_sine, std::min(t + 0.02, 1.0)); },
          "the time is offset by 0.02"),
      curve_fault(
          "WholeFrames", in_cubic,
          [](double t, double) { return dotween_at(in_cubic, std::floor(t * 60) / 60); },
          "rounded down to steps of 1/60"),
      curve_fault("LookupTable", in_sine, from_table, "lookup table of 32 straight segments"),
      curve_fault(
          "ThreeDecimals", out_circ, [](double, double y) { return std::round(y * 1000) / 1000; },
          "rounded to 3 decimal places"),
      curve_fault(
          "SixDigits", in_quad, [](double, double y) { return std::stod(fmt::format("{:g}", y)); },
          "rounded to 6 significant digits"),
      curve_fault("HalfPrecision", in_cubic, in_half_precision, "computed at half precision"),
      curve_fault(
          "Smoothstep", in_out_sine, [](double t, double) { return t * t * (3 - 2 * t); },
          "behaves as smoothstep"),
      curve_fault(
          "SignInFormula", out_back,
          [](double t, double y) { return y - 2 * default_amplitude * (t - 1) * (t - 1); },
          "it computes (t - 1)^2*((1.70158 + 1)*(t - 1) - 1.70158) + 1"),
      curve_fault(
          "OneArc", out_bounce,
          [](double t, double y) { return t >= 2 / 2.75 && t < 2.5 / 2.75 ? y - 0.0018 : y; },
          "constant 0.9357, expected 0.9375"),
      curve_fault(
          "LateThreshold", in_out_quad, [](double t, double y) { return t < 0.6 ? 2 * t * t : y; },
          "the branch of its formula that belongs to earlier times"),
      curve_fault(
          "OnePiece", in_out_circ,
          [](double t, double y) { return t > 0.5 ? y + 0.01 * std::sin(37 * t) : y; },
          "wrong only in the second half"),
      curve_fault(
          "OneEnd", out_quad, [](double t, double y) { return t == 1 ? 0 : y; },
          "at t = 1 it gives 0, expected 1"),
      curve_fault("Cancellation", in_out_quint, multiplied_out_quint,
                  "the right polynomial, with cancellation"),
      curve_fault(
          "NoCauseForAnOffsetWithinHornersBound", in_out_quint,
          [](double t, double y) { return t > 0.9 && t < 1 ? y + 3e-6 * (1 + std::sin(370 * t) / 2) : y; },
          nullptr),
      curve_fault(
          "NoCauseForARipple", out_back,
          [](double t, double y) { return y + 1e-3 * std::sin(37 * t) * t * (1 - t); }, nullptr),
      curve_fault(
          "NoCauseForABulge", out_elastic,
          [](double t, double y) { return y + 0.01 * t * (1 - t) * std::exp(t); }, nullptr),
      curve_fault(
          "NoCauseThatMissesOneValue", in_quad, [](double t, double) { return t == 0.25 ? 0.3 : t; },
          nullptr),
  };
}

INSTANTIATE_TEST_SUITE_P(Curves, Named, testing::ValuesIn(curve_faults()), fault_name);

TEST(Difference, SaysWhereAndHowMuchInTheUsersTerms) {
  const auto bump = [](double t, double y) {
    return t >= 0.25 && t <= 0.375 ? y + 0.04 * std::exp(0.25 - t) : y;
  };
  const TargetResult result = run_faulty({"", "dotween.curve/InCirc", sampled(bump)});
  const CheckResult& check = result.checks.front();
  EXPECT_EQ(check.diagnosis, "");
  EXPECT_THAT(
      check.difference,
      testing::HasSubstr(
          "for t from 0.25 to 0.375; by up to 0.04: 40 pixels on a 1000-pixel move, 10 colour levels"));
}

}  // namespace
}  // namespace easecheck::test
