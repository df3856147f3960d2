// linear(): straight lines between stops.
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "reference/css/tolerance.hpp"

namespace easecheck::css {

/// As it is written: `0.25 25% 75%`.
struct Stop {
  double output = 0;
  std::vector<double> percents;  ///< At most two.
};

/// Its input lies `part` of `parts` of the way between two percentages, so that each reading can divide.
struct Point {
  double output = 0;
  double from = 0;
  double to = 0;
  int part = 0;
  int parts = 0;  ///< 0 if it lies at `from` itself.

  template <class R>
  R input() const {
    return (parts == 0 ? R(from) : R(from) + (R(to) - R(from)) * R(part) / R(parts)) / 100;
  }
};

struct Linear {
  /// There must be at least two stops.
  explicit Linear(std::vector<Stop> written);

  std::vector<Stop> stops;
  std::vector<Point> points;  ///< In the order of their inputs.
};

/// The two points whose line holds a time. Of several at that time the last counts, and past the ends the
/// nearest line goes on.
template <Number R>
std::pair<Point, Point> line_at(const Linear& linear, const R& t) {
  const auto is_reached = [&](const Point& point) { return point.input<R>() <= t; };
  const auto next = std::partition_point(linear.points.begin() + 1, linear.points.end() - 1, is_reached);
  return {*(next - 1), *next};
}

template <Number R>
R value_at(const Linear& linear, double time, bool /*before*/) {
  const std::pair<Point, Point> line = line_at(linear, R(time));
  const auto& [a, b] = line;
  R value = b.output;
  if (a.input<double>() != b.input<double>()) {
    const R progress = (near_time<R>(time) - a.input<R>()) / (b.input<R>() - a.input<R>());
    value = R(a.output) + progress * (R(b.output) - R(a.output));
  } else if (other_platform<R>() && R(time) < a.input<R>()) {
    // Before a repeated first input the standard gives the second output, but to hold the first is as
    // natural.
    value = a.output;
  }
  return at_scale(value, abs(R(a.output)) + abs(R(b.output)));
}

}  // namespace easecheck::css
