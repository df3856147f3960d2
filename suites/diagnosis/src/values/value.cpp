#include "values/value.hpp"

#include <algorithm>
#include <iterator>

namespace easecheck::diagnosis {

void sort_worst_first(Values& values) {
  std::ranges::stable_sort(values, std::greater(),
                           [](const Value& value) { return value.wrong ? value.error() : 0; });
}

bool reproduces(const Predict& predict, const Value& value) {
  const double centre = predict(value);
  if (centre == value.actual || (std::isnan(centre) && std::isnan(value.actual))) return true;
  if (std::abs(centre - value.actual) <= value.slack) return true;
  // The ends are tested for equality, so their times get no allowance.
  const double rounding = value.t == 0 || value.t == value.duration ? 0 : 0x1p-23 * value.duration;
  double low = centre;
  double high = centre;
  for (const double side : {-1.0, 1.0}) {
    Value moved = value;
    moved.t += side * rounding;
    moved.expected += side * value.reach;
    const double near = predict(moved);
    low = std::fmin(low, near);
    high = std::fmax(high, near);
  }
  return value.actual >= low - value.slack && value.actual <= high + value.slack;
}

bool reproduces(const Predict& predict, const Values& values) {
  return std::ranges::all_of(values, [&](const Value& value) { return reproduces(predict, value); });
}

std::optional<Guess> first_fitting(const std::vector<Guess>& guesses, const Values& values) {
  for (const Guess& guess : guesses) {
    if (reproduces(guess.predict, values)) return guess;
  }
  return std::nullopt;
}

bool stand_out(const Values& values) {
  return std::ranges::any_of(values, [](const Value& value) {
    return value.wrong && value.error() > 2 * (value.reach + value.slack);
  });
}

Values where(const Values& values, const std::function<bool(const Value&)>& holds) {
  Values kept;
  std::ranges::copy_if(values, std::back_inserter(kept), holds);
  return kept;
}

std::size_t independent(const Values& values) {
  std::vector<double> keys;
  for (const Value& value : values) {
    const double key = std::round(1024 * (value.shape != nullptr ? value.progress() : value.expected));
    if (std::isfinite(key)) keys.push_back(key);
  }
  std::ranges::sort(keys);
  return std::unique(keys.begin(), keys.end()) - keys.begin();
}

std::pair<double, double> wrong_span(const Values& values) {
  std::pair<double, double> span{INFINITY, -INFINITY};
  for (const Value& value : values) {
    if (value.wrong)
      span = {std::fmin(span.first, value.progress()), std::fmax(span.second, value.progress())};
  }
  return span;
}

}  // namespace easecheck::diagnosis
