// The curves as textbooks write them: an oracle that shares no code with the reference, for any float type.
#pragma once

#include <cmath>
#include <numbers>

namespace easecheck::test {

/// Mode 0 is in, 1 out and 2 in-out, all by reflection of the "in" curve.
template <class T, class In>
T by_reflection(int mode, T t, In in) {
  if (mode == 0) return in(t);
  if (mode == 1) return 1 - in(1 - t);
  return t < T(0.5) ? in(2 * t) / 2 : 1 - in(2 - 2 * t) / 2;
}

template <class T>
T textbook_back(T t, T s) {
  return t * t * (t + s * (t - 1));
}

template <class T>
T textbook_dotween(int ease, T t) {
  const T pi = std::numbers::pi_v<T>;
  const int mode = (ease - 2) % 3;
  if (ease == 1 || ease == 32) return t;
  if (ease == 36) return 1;
  if (ease == 0) return textbook_dotween(6, t);
  if (ease > 32) return textbook_dotween(ease - 28, t);
  if (ease < 5) return by_reflection(mode, t, [&](T x) { return 1 - std::cos(x * pi / 2); });
  if (ease < 17) return by_reflection(mode, t, [&](T x) { return std::pow(x, T(ease - 2 - mode) / 3 + 1); });
  if (ease >= 20 && ease < 23)
    return by_reflection(mode, t, [](T x) { return 1 - std::sqrt((1 - x) * (1 + x)); });
  const T s = T(1.70158);
  if (ease >= 26 && ease < 29) {
    return by_reflection(mode, t, [&](T x) { return textbook_back(x, mode == 2 ? s * T(1.525) : s); });
  }
  if (ease >= 29) {
    return by_reflection(mode, t, [](T x) {
      const T q = 11 * (1 - x) / 4;  // 7.5625 is (11/4)^2.
      const auto arc = [&](T centre, T depth) { return depth - (q - centre) * (q - centre); };
      return q < 1        ? arc(0, 1)
             : q < 2      ? arc(1.5, 0.25)
             : q < T(2.5) ? arc(2.25, 0.0625)
                          : arc(2.625, 0.015625);
    });
  }
  if (t == 0 || t == 1) return t;
  if (ease < 20) return by_reflection(mode, t, [](T x) { return std::pow(T(2), 10 * x - 10); });
  const T x = mode == 0 ? t - 1 : mode == 1 ? t : 2 * t - 1;
  const T wave = s * std::pow(T(2), -10 * std::abs(x)) *
                 std::sin(x * (2 * pi / T(mode == 2 ? 0.45 : 0.3)) - std::asin(1 / s));
  return mode == 0 ? -wave : mode == 1 ? wave + 1 : x < 0 ? -wave / 2 : wave / 2 + 1;
}

template <class T>
T textbook_effekseer(int type, T t) {
  if (type == 1) return t;
  return by_reflection(type % 10, t, [&](T x) {
    if (type < 50) return std::pow(x, T(type - type % 10) / 10 + 1);
    if (type < 60) return textbook_back(x, T(1.8));
    const T q = 11 * (1 - x);
    const auto arc = [&](T from, T to) { return 8 * (q - from) * (to - q) / 121; };
    return q < 4 ? 1 - q * q / 16 : q < 8 ? arc(4, 8) : q < 10 ? arc(8, 10) : arc(10, 11);
  });
}

}  // namespace easecheck::test
