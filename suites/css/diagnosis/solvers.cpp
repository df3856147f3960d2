// The ways in which a Bézier curve goes wrong: its solver, its control points, and its ends.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "guesses.hpp"
#include "reference/css/tolerance.hpp"
#include "reference/number/float.hpp"

namespace easecheck::css {
namespace {

using FaultList = std::vector<Fault>;

const Bezier& curve_of(const Sample& sample) { return std::get<Bezier>(*sample.easing); }
double x_at(const Bezier& curve, double s) { return Coordinate<double>(curve.x1, curve.x2)(s); }
double y_at(const Bezier& curve, double s) { return Coordinate<double>(curve.y1, curve.y2)(s); }
double right_value(const Bezier& curve, double t) { return value_at<Binary64>(curve, t, false).value; }

/// A fault that rounding cannot steer.
Fault plain(std::string words, std::function<double(const Bezier& curve, double t)> answer) {
  return {std::move(words), [answer = std::move(answer)](const Sample& sample, double /*jitter*/) {
            return answer(curve_of(sample), sample.t);
          }};
}

/// A fault in finding the parameter of a time in [0, 1].
Fault solver(std::string words, std::function<double(const Bezier& curve, double t, double jitter)> parameter,
             std::string vaguer = {}) {
  return {std::move(words),
          [parameter = std::move(parameter)](const Sample& sample, double jitter) {
            if (sample.t < 0 || sample.t > 1) return sample.expected;
            return y_at(curve_of(sample), parameter(curve_of(sample), sample.t, jitter));
          },
          std::move(vaguer)};
}

void add_misreadings(FaultList& list) {
  list.push_back(plain("it takes the time for the curve's parameter, and never solves x(s) = t", y_at));
  list.push_back(plain("it gives the parameter s, and not y(s)", parameter_at));
  list.push_back(plain("it gives the time unchanged", [](const Bezier&, double t) { return t; }));
  list.push_back(plain("it clamps its result to [0, 1]", [](const Bezier& curve, double t) {
    return std::clamp(right_value(curve, t), 0.0, 1.0);
  }));
  list.push_back(plain("it clamps y1 and y2 to [0, 1]", [](const Bezier& curve, double t) {
    return right_value({curve.x1, std::clamp(curve.y1, 0.0, 1.0), curve.x2, std::clamp(curve.y2, 0.0, 1.0)},
                       t);
  }));
  list.push_back(plain("it takes a curve for the diagonal if only one control point lies on it",
                       [](const Bezier& curve, double t) {
                         return curve.x1 == curve.y1 || curve.x2 == curve.y2 ? t : right_value(curve, t);
                       }));
  list.push_back(plain("it takes a curve for the diagonal if its two control points are the same",
                       [](const Bezier& curve, double t) {
                         return curve.x1 == curve.x2 && curve.y1 == curve.y2 ? t : right_value(curve, t);
                       }));
  list.push_back(
      plain("its solver divides by the slope of x(s) where that is 0", [](const Bezier& curve, double t) {
        return std::abs(x_slope(curve, t)) < 1e-12 ? NAN : right_value(curve, t);
      }));
  for (int decimals = 1; decimals <= 5; ++decimals) {
    const double scale = std::pow(10.0, decimals);
    list.push_back({fmt::format("it rounds its result to {} decimals", decimals),
                    [=](const Sample& sample, double jitter) {
                      return std::round((sample.expected + 10 * jitter) * scale) / scale;
                    }});
  }
  constexpr std::array<const char*, 4> names{"x1", "y1", "x2", "y2"};
  for (std::array order{0, 1, 2, 3}; std::next_permutation(order.begin(), order.end());) {
    list.push_back(
        {fmt::format("it uses its arguments as cubic-bezier({}, {}, {}, {})", names[order[0]],
                     names[order[1]], names[order[2]], names[order[3]]),
         [order](const Sample& sample, double jitter) {
           const Bezier& given = curve_of(sample);
           const std::array numbers{given.x1, given.y1, given.x2, given.y2};
           const Bezier used{numbers[order[0]], numbers[order[1]], numbers[order[2]], numbers[order[3]]};
           // With an x outside [0, 1] there may be several roots, so the answer is left open.
           const bool is_valid = std::min(used.x1, used.x2) >= 0 && std::max(used.x1, used.x2) <= 1;
           return is_valid ? right_value(used, sample.t) : jitter == 0 ? 0 : NAN;
         }});
  }
}

void add_wrong_extensions(FaultList& list) {
  list.push_back(plain("it clamps the time to [0, 1]", [](const Bezier& curve, double t) {
    return right_value(curve, std::clamp(t, 0.0, 1.0));
  }));
  for (const double fallback : {0.0, double{NAN}}) {
    list.push_back(
        plain("outside [0, 1] it does not use the other control point where the nearer has no slope",
              [=](const Bezier& curve, double t) {
                if (t < 0 && curve.x1 == 0) return fallback;
                return t > 1 && curve.x2 == 1 ? 1 + fallback : right_value(curve, t);
              }));
  }
}

void add_other_keywords(FaultList& list, const Bezier& own) {
  const auto add = [&](const std::string& name, const Bezier& other) {
    list.push_back(
        plain("behaves as " + name, [=](const Bezier&, double t) { return right_value(other, t); }));
  };
  for (const std::string_view keyword : keywords) {
    if (keyword.starts_with("ease")) add(std::string(keyword), std::get<Bezier>(parse(keyword).value()));
  }
  for (double Bezier::*number : {&Bezier::x1, &Bezier::y1, &Bezier::x2, &Bezier::y2}) {
    for (int hundredths = 0; hundredths <= 100; ++hundredths) {
      Bezier other = own;
      other.*number = hundredths / 100.0;
      add(fmt::format("cubic-bezier({}, {}, {}, {})", other.x1, other.y1, other.x2, other.y2), other);
    }
  }
}

struct Newton {
  int rounds = 0;
  double enough = 0;    ///< It stops at a residual below this,
  double flattest = 0;  ///< and at a slope below this.
  bool clamps = false;

  double operator()(const Bezier& curve, double t, double s, double jitter) const {
    for (int round = 0; round < rounds; ++round) {
      const double residual = x_at(curve, s) - t;
      // A slope may come from a difference, which is that much less exact.
      const double slope = x_slope(curve, s) + 10 * jitter;
      if (std::abs(residual) < enough || std::abs(slope) < flattest) break;
      s -= residual / slope;
      if (clamps) s = std::clamp(s, 0.0, 1.0);
      // After a slope this flat, or once it has run this far away, rounding decides where it ends.
      if (jitter != 0 && (std::abs(slope) < 1e-5 || std::abs(s) > 100)) return NAN;
    }
    return s;
  }
};

struct Bisection {
  int halvings = 0;
  double enough = 0;
  double share = 0.5;  ///< Where in its last bracket it takes the result.

  double operator()(const Bezier& curve, double t, double low, double high, double s) const {
    for (int halving = 0; halving < halvings; ++halving) {
      const double residual = x_at(curve, s) - t;
      if (std::abs(residual) < enough) return s;
      (residual > 0 ? high : low) = s;
      s = (low + high) / 2;
    }
    return low + share * (high - low);
  }
};

void add_coarse_solvers(FaultList& list) {
  for (const double enough : {1e-2, 5e-3, 2e-3, 1e-3, 5e-4, 2e-4, 1e-4, 5e-5, 2e-5}) {
    const std::string words =
        fmt::format("its solver stops as soon as x(s) is within {} of the time", enough);
    const Bisection bisection{64, enough};
    list.push_back(solver(words, [=](const Bezier& curve, double t, double jitter) {
      return bisection(curve, t + jitter, 0, 1, 0.5);
    }));
    list.push_back(solver(words, [=](const Bezier& curve, double t, double jitter) {
      const double s = Newton{8, enough, 1e-6}(curve, t + jitter, t, jitter);
      return std::abs(x_at(curve, s) - t - jitter) < enough ? s : bisection(curve, t + jitter, 0, 1, t);
    }));
  }
  for (int bits = 2; bits <= 20; ++bits) {
    const std::string words = fmt::format(
        "its solver stops halving too early, with the parameter known to {:.2g}", std::ldexp(1, -bits));
    for (const double enough : {0.0, 1e-7, 1e-6, 1e-5}) {
      for (const Bisection bisection : {Bisection{bits - 1, enough}, {bits, enough, 0}, {bits, enough, 1}}) {
        list.push_back(solver(words, [=](const Bezier& curve, double t, double jitter) {
          return bisection(curve, t + jitter, 0, 1, 0.5);
        }));
      }
    }
  }
}

void add_newton_alone(FaultList& list) {
  const std::string ending = "Newton's method, with no fallback for when that has not converged";
  for (const int rounds : {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 16, 20, 25, 30, 32, 50, 64, 100}) {
    const std::string words =
        fmt::format("its solver takes {} round{} of {}", rounds, rounds > 1 ? "s" : "", ending);
    for (const double enough : {0.0, 1e-7, 1e-6, 1e-5}) {
      for (const double flattest : {0.0, 1e-6, 1e-3}) {
        for (const bool clamps : {false, true}) {
          const Newton newton{rounds, enough, flattest, clamps};
          list.push_back(solver(
              words,
              [=](const Bezier& curve, double t, double jitter) { return newton(curve, t, t, jitter); },
              "its solver uses " + ending));
        }
      }
    }
  }
}

/// Many libraries have copied this solver: a first guess from a table of x(s), and then a fixed amount of
/// work.
double from_eleven_samples(const Bezier& curve, double t, double jitter, int rounds) {
  const auto sample = [&](int i) -> double { return static_cast<float>(x_at(curve, i / 10.0)); };
  int cell = 0;
  while (cell < 9 && sample(cell + 1) <= t) ++cell;
  const double low = cell / 10.0;
  const double s = low + (t - sample(cell)) / (sample(cell + 1) - sample(cell)) / 10;
  if (x_slope(curve, s) >= 1e-3) return Newton{rounds}(curve, t, s, jitter);
  return x_slope(curve, s) == 0 ? s : Bisection{9, 1e-7}(curve, t, low, low + 0.1, low + 0.05);
}

void add_tables(FaultList& list) {
  const std::string seeded = "its solver starts from a table of 11 samples, and stops after ";
  for (const int rounds : {4, 8}) {
    list.push_back(solver(
        fmt::format("{}{} rounds of Newton's method or 10 halvings, converged or not", seeded, rounds),
        [=](const Bezier& curve, double t, double jitter) {
          return from_eleven_samples(curve, t, jitter, rounds);
        },
        seeded + "a fixed number of rounds, converged or not"));
  }
  for (const int size :
       {8, 10, 11, 16, 20, 25, 30, 32, 40, 50, 60, 64, 100, 128, 200, 256, 500, 512, 1000, 1024}) {
    for (const double cells : {size - 1, size}) {
      const std::string words =
          fmt::format("it interpolates in a table of {} points of the curve", cells + 1);
      const auto cell_of = [=](double share) { return std::min(std::floor(share * cells), cells - 1); };
      list.push_back(plain(words, [=](const Bezier& curve, double t) {
        const double cell = cell_of(t);
        return std::lerp(right_value(curve, cell / cells), right_value(curve, (cell + 1) / cells),
                         t * cells - cell);
      }));
      // Or the points are even in the parameter, and the table gives y or s.
      for (const bool gives_y : {true, false}) {
        list.push_back(plain(words, [=](const Bezier& curve, double t) {
          const double low = cell_of(parameter_at(curve, t)) / cells;
          const double high = low + 1 / cells;
          const double share = (t - x_at(curve, low)) / (x_at(curve, high) - x_at(curve, low));
          return gives_y ? std::lerp(y_at(curve, low), y_at(curve, high), share)
                         : y_at(curve, std::lerp(low, high, share));
        }));
      }
    }
  }
}

/// Whether the value is that of one of the two other roots of x(s) = t.
bool is_at_another_root(const Sample& sample) {
  const Bezier& curve = curve_of(sample);
  const Coordinate<double> x(curve.x1, curve.x2);
  // They are the roots of a s^2 + b s + c, which is the cubic divided by the right root's factor.
  const double right = parameter_at(curve, sample.t);
  const double b = x.b + x.a * right;
  const double c = x.c + b * right;
  const double q = -(b + std::copysign(std::sqrt(b * b - 4 * x.a * c), b)) / 2;
  return std::ranges::any_of(std::array{q / x.a, c / q}, [&](double s) {
    const double miss = std::abs(y_at(curve, s) - sample.actual);
    return (s < 0 || s > 1) && miss < 1e-4 * std::abs(sample.actual - sample.expected);
  });
}

/// For a solver that we have no copy of. A wrong formula is smooth, and is wrong where x(s) is steep too.
diagnosis::Cause unknown_solver(Samples samples) {
  if (std::ranges::all_of(samples,
                          [](const Sample& each) { return !each.wrong || is_at_another_root(each); }))
    return "its solver leaves the curve, and ends at a root of x(s) = t that lies outside [0, 1]";
  std::ranges::sort(samples, {}, &Sample::order);
  bool only_where_flat = true;
  double worst = 0;
  std::size_t wrong = 0;
  int swings = 0;  // From too high to too low or back, along one curve.
  int most_swings = 0;
  const Sample* last = nullptr;
  for (const Sample& sample : samples) {
    if (!sample.wrong) continue;
    if (sample.t < 0 || sample.t > 1) return std::nullopt;
    const Bezier& curve = curve_of(sample);
    ++wrong;
    only_where_flat &=
        std::min(x_slope(curve, sample.t), x_slope(curve, parameter_at(curve, sample.t))) < 0.25;
    worst = std::max(worst, time_error(curve, sample.t, sample.actual));
    if (last == nullptr || last->easing != sample.easing) {
      swings = 0;
    } else if ((last->actual > last->expected) != (sample.actual > sample.expected)) {
      most_swings = std::max(most_swings, ++swings);
    }
    last = &sample;
  }
  if (most_swings >= 10 && worst < 0.05)
    return "its solver is coarse: its values lie on the curve, but now a little early and now a little late";
  if (only_where_flat && wrong >= 5 && 4 * wrong < samples.size())
    return "its solver does not converge where x(s) is nearly flat; it is right everywhere else";
  return std::nullopt;
}

}  // namespace

diagnosis::Cause explain_bezier(const Samples& samples, bool is_keyword) {
  FaultList list;
  if (is_keyword) add_other_keywords(list, curve_of(samples.front()));
  add_misreadings(list);
  add_wrong_extensions(list);
  add_coarse_solvers(list);
  add_newton_alone(list);
  add_tables(list);
  const diagnosis::Cause cause = first_fitting(list, samples);
  return cause ? cause : unknown_solver(samples);
}

}  // namespace easecheck::css
