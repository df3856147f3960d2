#include <algorithm>
#include <cmath>
#include <numbers>

#include "rewrites/rewrite.hpp"

namespace easecheck::test {
namespace {

enum Family { sine, quad, cubic, quart, quint, expo, circ, elastic, back, bounce };
enum Mode { ease_in, ease_out, ease_in_out };

/// One stroke of a Flash is Linear or a Quad, and an ordinal outside the table is OutQuad.
int plain_ease(int ease) {
  constexpr int flashes[] = {1, 5, 6, 7};
  return ease >= 32 && ease <= 35 ? flashes[ease - 32] : ease < 1 || ease > 37 ? 6 : ease;
}

/// The lowest of four parabolas, with no tests of t.
template <class T>
T lowest_arc(T t) {
  const T x = 11 * t;
  const auto arc = [&](T centre, T dip) { return (x - centre) * (x - centre) / 16 + (1 - dip); };
  return std::min({arc(0, 1), arc(6, 0.25), arc(9, 0.0625), arc(10.5, 0.015625)});
}

/// Only the In curves are written, on normalised time. The others are their reflections.
template <class T>
struct Reflected {
  T amplitude = 1.70158;
  T period = 0;  ///< As a share of the duration.

  T in(Family family, Mode mode, T t) const {
    constexpr T pi = std::numbers::pi_v<T>;
    if (family == sine) return 1 - std::cos(t * pi / 2);
    if (family == expo) return t == 0 ? 0 : std::pow(T(2), 10 * (t - 1));
    if (family == circ) return 1 - std::sqrt((1 - t) * (1 + t));
    if (family == bounce) return 1 - lowest_arc(1 - t);
    const T s = amplitude * T(mode == ease_in_out ? 1.525 : 1);
    return family == back ? t * t * (t + s * (t - 1)) : std::pow(t, T(family + 1));
  }

  T spring(Mode mode, T t) const {
    if (t == 0 || t == 1) return t;
    const T a = std::max(amplitude, T(1));
    const T omega = 2 * std::numbers::pi_v<T> / (period != 0 ? period : T(mode == ease_in_out ? 0.45 : 0.3));
    const T x = mode == ease_in ? t - 1 : mode == ease_out ? t : 2 * t - 1;
    const bool rising = mode == ease_in || (mode == ease_in_out && x < 0);
    const T wave = a * std::exp2((rising ? 10 : -10) * x) * std::sin(omega * x - std::asin(1 / a));
    const T half = mode == ease_in_out ? 0.5 : 1;
    return rising ? -wave * half : 1 + wave * half;
  }

  T operator()(int ease, T t) const {
    ease = plain_ease(ease);
    if (ease == 1 || ease >= 36) return ease == 1 ? t : 1;
    const auto family = static_cast<Family>((ease - 2) / 3);
    const auto mode = static_cast<Mode>((ease - 2) % 3);
    if (family == elastic) return spring(mode, t);
    if (mode != ease_in_out) return mode == ease_in ? in(family, mode, t) : 1 - in(family, mode, 1 - t);
    return t < 0.5 ? in(family, mode, 2 * t) / 2 : 1 - in(family, mode, 2 - 2 * t) / 2;
  }
};

template <class T>
Json reflected_curve(const Json& in) {
  return curve_answer(in, [&](double t) { return Reflected<T>()(in["ease"], t); });
}

/// The Out curves through other identities, fused where possible. The others are their reflections.
float fused_out(Family family, float overshoot, float t) {
  const float v = t - 1;
  switch (family) {
    case sine: return std::cos(v * std::numbers::pi_v<float> / 2);
    case quad: return std::fma(-v, v, 1.0F);
    case cubic: return std::fma(v * v, v, 1.0F);
    case quart: return std::fma(-(v * v), v * v, 1.0F);
    case quint: return std::fma((v * v) * (v * v), v, 1.0F);
    case expo: return t == 1 ? 1 : -std::expm1(-10 * std::numbers::ln2_v<float> * t);
    case circ: return std::sqrt(t * (2 - t));
    default: return std::fma(v * v, std::fma(overshoot + 1, v, overshoot), 1.0F);
  }
}

Json fused_curve(const Json& in) {
  const int ease = in["ease"];
  if (ease < 2 || ease > 28 || (ease - 2) / 3 == elastic) return {};
  const auto mode = static_cast<Mode>((ease - 2) % 3);
  const auto out = [&](float t) {
    return fused_out(static_cast<Family>((ease - 2) / 3), mode == ease_in_out ? 2.5949095F : 1.70158F, t);
  };
  return curve_answer(in, [&](float t) {
    // 1 - t is 1 for the tiniest times, where Expo is not pinned.
    const auto mirrored = [&](float x) { return 1 - out(std::min(1 - x, x > 0 ? 1 - 0x1p-24F : 1)); };
    if (mode != ease_in_out) return mode == ease_out ? out(t) : mirrored(t);
    return t < 0.5F ? mirrored(2 * t) / 2 : std::fma(out(2 * t - 1), 0.5F, 0.5F);
  });
}

Json normalised_evaluate(const Json& in) {
  const int ease = in["ease"];
  const double duration = in["duration"];
  const bool outside = std::ranges::any_of(in["t"], [&](double t) { return t < 0 || t > duration; });
  if (plain_ease(ease) != ease || outside) return {};
  const Reflected<double> curve{in["amplitude"], in["period"].get<double>() / duration};
  return curve_answer(in, [&](double t) { return curve(ease, t / duration); });
}

/// A tween that keeps only its total time, and has none of DOTween's defects.
struct Clock {
  explicit Clock(const Json& in)
      : ease(in["ease"]), duration(in["duration"]), loops(in["loops"]), type(in["loop_type"]) {
    loops = loops < 0 ? INT32_MAX : std::max(loops, 1);
  }

  int loops_done(double time) const {
    return static_cast<int>(std::clamp(time / duration, 0.0, 1.0 * loops));
  }

  double value(double time) const {
    const double progress = std::clamp(time / duration, 0.0, 1.0 * loops);
    const double loop = std::max(std::ceil(progress) - 1, 0.0);
    const bool backwards = type == "yoyo" && std::fmod(loop, 2) == 1;
    const double eased = Reflected<double>()(ease, backwards ? loop + 1 - progress : progress - loop);
    return type == "incremental" ? loop + eased : eased;
  }

  int ease;
  double duration;
  int loops;
  std::string type;
};

Json clock_goto(const Json& in) {
  const Clock clock(in);
  return clock.duration > 0 ? curve_answer(in, [&](double t) { return clock.value(t); }) : Json();
}

Json clock_steps(const Json& in) {
  const Clock clock(in);
  if (clock.duration <= 0) return {};
  Json out;
  double time = 0;
  for (const double step : in["steps"]) {
    time += step;
    out["value"].push_back(clock.value(time));
    out["completed_loops"].push_back(clock.loops_done(time));
    out["complete"].push_back(clock.loops_done(time) == clock.loops);
  }
  return out;
}

}  // namespace

std::vector<Rewrite> dotween_rewrites() {
  return {{"ReflectedInFloat", "dotween.curve", reflected_curve<float>},
          {"ReflectedInLongDouble", "dotween.curve", reflected_curve<long double>},
          {"FusedOutCurves", "dotween.curve", fused_curve},
          {"NormalisedTime", "dotween.evaluate", normalised_evaluate},
          {"GotoByTotalTime", "dotween.tween", clock_goto},
          {"StepsByTotalTime", "dotween.steps", clock_steps}};
}

}  // namespace easecheck::test
