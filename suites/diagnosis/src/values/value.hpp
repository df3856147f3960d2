// One observed number, and what it takes for a guess to reproduce it.
#pragma once

#include <cmath>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace easecheck::diagnosis {

struct Shape;

struct Value {
  std::size_t order = 0;   ///< Among the values of its check, as they were asked.
  std::size_t source = 0;  ///< The index of its case.
  std::size_t field = 0;   ///< The index of its name.
  std::size_t sample = 0;  ///< Its place in `value` or another sampled array, from 1; else 0.
  double t = NAN;
  double duration = 1;
  const Shape* shape = nullptr;  ///< The curve, for an op that is nothing more.
  double expected = 0;
  double actual = 0;
  double reach = 0;    ///< Of its acceptance interval, from `expected`.
  double slack = 0;    ///< How far from a guess it may lie.
  bool whole = false;  ///< Whether the right answer is an integer or a flag.
  bool wrong = false;

  double progress() const { return t / duration; }

  /// Infinite unless both are finite.
  double error() const { return std::isfinite(actual - expected) ? std::abs(actual - expected) : INFINITY; }
};

/// The worst come first, so that a bad guess is refuted at once.
using Values = std::vector<Value>;

void sort_worst_first(Values& values);

/// What a faulty implementation would answer, from a value's time or from its expected result.
using Predict = std::function<double(const Value&)>;

struct Guess {
  std::string words;
  Predict predict;
};

/// One kind of cause: the first guess of that kind that reproduces the values.
using Search = std::optional<Guess> (*)(const Values& values);

/// Within the slack, after allowing for the rounding of the time and of the expected result.
bool reproduces(const Predict& predict, const Value& value);
bool reproduces(const Predict& predict, const Values& values);

/// The first that reproduces the values.
std::optional<Guess> first_fitting(const std::vector<Guess>& guesses, const Values& values);

/// Whether the values stand clear of the right answers. If not, almost any small change would fit.
bool stand_out(const Values& values);

Values where(const Values& values, const std::function<bool(const Value&)>& holds);

/// How many values are far enough apart, in time or else in size, to count as separate evidence.
std::size_t independent(const Values& values);

/// The least and the greatest progress of the wrong values.
std::pair<double, double> wrong_span(const Values& values);

}  // namespace easecheck::diagnosis
