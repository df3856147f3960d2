// Penner's curves in the two orders of operations that libraries copy, for any float type. Neither shares
// code with the reference. `ease` is DOTween's ordinal.
#pragma once

#include <cmath>
#include <numbers>

namespace easecheck::test {

/// As he published them: from b by c over the duration d, with the change multiplied into each term.
template <class T>
T published_form(int ease, T t, T b, T c, T d) {
  const T pi = std::numbers::pi_v<T>;
  const int form = (ease - 2) / 3;
  const int mode = (ease - 2) % 3;
  if (ease == 1) return c * t / d + b;
  if (form == 9 && mode == 0) return c - published_form<T>(30, d - t, 0, c, d) + b;
  if (form == 9 && mode == 2) {
    return t < d / 2 ? published_form<T>(29, t * 2, 0, c, d) / 2 + b
                     : published_form<T>(30, t * 2 - d, 0, c, d) / 2 + c / 2 + b;
  }
  if ((form == 5 || form == 7) && (t == 0 || t == d)) return t == 0 ? b : b + c;
  // Each half of an InOut makes half of the change.
  const T u = mode == 2 ? t / (d / 2) : t / d;
  const bool rises = mode == 0 || (mode == 2 && u < 1);
  const T k = mode == 2 ? c / 2 : c;
  const T top = mode == 2 ? 2 : 1;
  const T v = u - top;
  const T x = mode == 1 ? u : u - 1;
  const T s = mode == 2 ? T(1.70158L) * T(1.525) : T(1.70158L);
  const T p = mode == 2 ? d * (T(0.3) * T(1.5)) : d * T(0.3);
  const auto wave = [&](T decay) {
    return c * std::pow(T(2), decay * x) * std::sin((x * d - p / 4) * (2 * pi) / p);
  };
  const auto arc = [&](T centre, T lowest) {
    const T y = u - centre / T(2.75);
    return c * (T(7.5625) * y * y + lowest) + b;
  };
  switch (form) {
    case 0:
      if (mode == 2) return -c / 2 * (std::cos(pi * t / d) - 1) + b;
      return mode == 0 ? -c * std::cos(u * (pi / 2)) + c + b : c * std::sin(u * (pi / 2)) + b;
    case 1: return rises ? k * u * u + b : -k * (x * (x - 2) - (top - 1)) + b;
    case 2: return rises ? k * u * u * u + b : k * (v * v * v + top) + b;
    case 3: return rises ? k * u * u * u * u + b : -k * (v * v * v * v - top) + b;
    case 4: return rises ? k * u * u * u * u * u + b : k * (v * v * v * v * v + top) + b;
    case 5: return rises ? k * std::pow(T(2), 10 * x) + b : k * (-std::pow(T(2), -10 * x) + top) + b;
    case 6: return rises ? -k * (std::sqrt(1 - u * u) - 1) + b : k * (std::sqrt(1 - v * v) + (top - 1)) + b;
    case 7: return rises ? -wave(10) / top + b : wave(-10) / top + c + b;
    case 8: return rises ? k * u * u * ((s + 1) * u - s) + b : k * (v * v * ((s + 1) * v + s) + top) + b;
    default:
      return u < 1 / T(2.75)        ? arc(0, 0)
             : u < 2 / T(2.75)      ? arc(1.5, 0.75)
             : u < T(2.5) / T(2.75) ? arc(2.25, 0.9375)
                                    : arc(2.625, 0.984375);
  }
}

/// As easings.net has them: of x from 0 to 1, with pow, and with the constants multiplied out.
template <class T>
T normalised_form(int ease, T x) {
  const T pi = std::numbers::pi_v<T>;
  const int form = (ease - 2) / 3;
  const int mode = (ease - 2) % 3;
  const auto pow = [](T base, T n) { return std::pow(base, n); };
  const auto pick = [&](T in, T out, T first_half, T second_half) {
    return mode == 0 ? in : mode == 1 ? out : x < T(0.5) ? first_half : second_half;
  };
  const auto bounce = [](T u) { return published_form<T>(30, u, 0, 1, 1); };
  if (ease == 1 || ((form == 5 || form == 7) && (x == 0 || x == 1))) return x;
  const T c1 = T(1.70158L);
  const T c2 = c1 * T(1.525);
  const T c4 = 2 * pi / 3;
  const T swing = std::sin((20 * x - T(11.125)) * (2 * pi / T(4.5)));
  const T n = T(form + 1);
  switch (form) {
    case 0:
      return pick(1 - std::cos(x * pi / 2), std::sin(x * pi / 2), -(std::cos(pi * x) - 1) / 2,
                  -(std::cos(pi * x) - 1) / 2);
    case 5:
      return pick(pow(2, 10 * x - 10), 1 - pow(2, -10 * x), pow(2, 20 * x - 10) / 2,
                  (2 - pow(2, -20 * x + 10)) / 2);
    case 6:
      return pick(1 - std::sqrt(1 - pow(x, 2)), std::sqrt(1 - pow(x - 1, 2)),
                  (1 - std::sqrt(1 - pow(2 * x, 2))) / 2, (std::sqrt(1 - pow(-2 * x + 2, 2)) + 1) / 2);
    case 7:
      return pick(-pow(2, 10 * x - 10) * std::sin((x * 10 - T(10.75)) * c4),
                  pow(2, -10 * x) * std::sin((x * 10 - T(0.75)) * c4) + 1, -(pow(2, 20 * x - 10) * swing) / 2,
                  pow(2, -20 * x + 10) * swing / 2 + 1);
    case 8:
      return pick((c1 + 1) * x * x * x - c1 * x * x, 1 + (c1 + 1) * pow(x - 1, 3) + c1 * pow(x - 1, 2),
                  pow(2 * x, 2) * ((c2 + 1) * 2 * x - c2) / 2,
                  (pow(2 * x - 2, 2) * ((c2 + 1) * (x * 2 - 2) + c2) + 2) / 2);
    case 9:
      return pick(1 - bounce(1 - x), bounce(x), (1 - bounce(1 - 2 * x)) / 2, (1 + bounce(2 * x - 1)) / 2);
    default: return pick(pow(x, n), 1 - pow(1 - x, n), pow(2, n - 1) * pow(x, n), 1 - pow(-2 * x + 2, n) / 2);
  }
}

}  // namespace easecheck::test
