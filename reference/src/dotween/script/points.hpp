// Arithmetic on values, in the order of operations of Unity's vectors.
#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

#include "reference/dotween/script/slips.hpp"
#include "reference/dotween/script/stage.hpp"

namespace easecheck::dotween {

template <Number R, class Component>
Point<R> point_of(const Component& component) {
  return {component(0), component(1), component(2), component(3)};
}

template <Number R>
Point<R> given_point(const std::vector<double>& numbers) {
  return point_of<R>([&](std::size_t i) { return R(i < numbers.size() ? numbers[i] : 0.0); });
}

template <Number R>
Point<R> plus(const Point<R>& p, const Point<R>& q) {
  return point_of<R>([&](int i) { return p[i] + q[i]; });
}

template <Number R>
Point<R> minus(const Point<R>& p, const Point<R>& q) {
  return point_of<R>([&](int i) { return p[i] - q[i]; });
}

template <Number R>
Point<R> times(const Point<R>& p, const R& factor) {
  return point_of<R>([&](int i) { return p[i] * factor; });
}

template <Number R>
R length_of(const Point<R>& p) {
  return sqrt(p[0] * p[0] + p[1] * p[1] + p[2] * p[2]);
}

/// A value whose branches decide no callback. The bounded reading joins them here, so that they do not
/// multiply the courses of the script.
template <Number R, class Formula>
Point<R> whichever_branch(const Formula& formula) {
  if constexpr (is_bounded<R>) {
    std::optional<Point<R>> all;
    Bounded::explore([&] {
      const Point<R> one = formula();
      all = point_of<R>([&](int i) { return all ? hull_of((*all)[i], one[i]) : one[i]; });
    });
    return all.value_or(Point<R>());
  } else {
    return formula();
  }
}

template <Number R>
Point<R> with_length(const Point<R>& p, const R& length) {
  const R own = length_of(p);
  return point_of<R>([&](int i) { return p[i] / own * length; });
}

template <Number R>
Point<R> no_longer_than(const Point<R>& p, const R& limit) {
  return whichever_branch<R>(
      [&] { return p[0] * p[0] + p[1] * p[1] + p[2] * p[2] > limit * limit ? with_length(p, limit) : p; });
}

/// Math.Round: a half goes to the even neighbour.
template <Number R>
R nearest_whole(const R& x) {
  if constexpr (is_bounded<R>) {
    return {std::nearbyint(x.low), std::nearbyint(x.high)};
  } else {
    if (x == 0) return x;
    const R below = floor(abs(x));
    const R rest = abs(x) - below;
    const R size = rest > 0.5 || (rest == 0.5 && fmod(below, R(2)) == 1) ? below + 1 : below;
    return x < 0 ? -size : size;
  }
}

/// A faulty curve is known only as well as a diagnosis has fitted it, which is to 2^-18.
template <Number R>
std::optional<R> faulty_ease_at(const Slips& slips, const Tween& settings, const R& time, const R& duration) {
  const auto at = [&](double t, double whole) {
    return slips.curve(settings, std::clamp(t, 0.0, 1.0), whole);
  };
  const R progress = time / duration;
  if constexpr (is_bounded<R>) {
    const std::optional<double> first = at(progress.low, duration.low);
    if (!first) return std::nullopt;
    const auto [low, high] = std::minmax({*first, at(progress.high, duration.low).value_or(*first)});
    const double slack = 0x1p-18 * std::max({1.0, -low, high});
    return Bounded(low - slack, high + slack);
  } else {
    const std::optional<double> value = at(to_double(progress), to_double(duration));
    return value ? std::optional(R(*value)) : std::nullopt;
  }
}

template <Number R>
R ease_at(const Tween& settings, const R& time, const R& duration) {
  if (const Slips* slips = Slipping::current; slips != nullptr && slips->curve) {
    if (auto faulty = faulty_ease_at<R>(*slips, settings, time, duration)) return *faulty;
  }
  return whichever_branch<R>([&] {
    return Point<R>{evaluate(settings.ease, time, duration, R(settings.amplitude), R(settings.period))};
  })[0];
}

}  // namespace easecheck::dotween
