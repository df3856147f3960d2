#include "values/fitting.hpp"

#include <algorithm>
#include <numeric>

namespace easecheck::diagnosis {
namespace {

constexpr int most_digits = 7;
constexpr std::size_t values_searched = 32;
constexpr std::size_t starts_followed = 3;

std::vector<double> residuals(const OpenGuess& open_guess, const Constants& constants, const Values& values) {
  constexpr double unbounded = 1e12;
  std::vector<double> list;
  list.reserve(values.size());
  for (const Value& value : values) {
    const double residual = (open_guess(constants, value) - value.actual) / value.slack;
    list.push_back(!std::isfinite(value.actual) ? 0 : std::isfinite(residual) ? residual : unbounded);
  }
  return list;
}

double dot(const std::vector<double>& x, const std::vector<double>& y) {
  return std::inner_product(x.begin(), x.end(), y.begin(), 0.0);
}

double cost(const OpenGuess& open_guess, const Constants& constants, const Values& values) {
  const std::vector<double> list = residuals(open_guess, constants, values);
  return dot(list, list);
}

/// The x that minimises |columns x - target|, by modified Gram-Schmidt. A dependent column gets 0.
Constants solve(std::vector<std::vector<double>> columns, std::vector<double> target) {
  const std::size_t n = columns.size();
  columns.push_back(std::move(target));
  std::vector<Constants> shares(n, Constants(n + 1));
  for (std::size_t i = 0; i < n; ++i) {
    const double norm = dot(columns[i], columns[i]);
    for (std::size_t j = i + 1; norm > 0 && j <= n; ++j) {
      shares[i][j] = dot(columns[i], columns[j]) / norm;
      for (std::size_t k = 0; k < columns[j].size(); ++k) columns[j][k] -= shares[i][j] * columns[i][k];
    }
  }
  Constants x(n);
  for (std::size_t i = n; i-- > 0;) {
    x[i] = shares[i][n];
    for (std::size_t j = i + 1; j < n; ++j) x[i] -= shares[i][j] * x[j];
  }
  return x;
}

/// Moves the constants from `first` on.
Constants descend(const OpenGuess& open_guess, Constants constants, std::size_t first, const Values& values) {
  constexpr int most_steps = 20;
  constexpr int most_halvings = 8;
  for (int step = 0; step < most_steps && first < constants.size(); ++step) {
    const std::vector<double> here = residuals(open_guess, constants, values);
    std::vector<std::vector<double>> slopes;
    for (std::size_t i = first; i < constants.size(); ++i) {
      Constants moved = constants;
      const double h = 1e-7 * std::max(std::abs(moved[i]), 1e-2);
      moved[i] += h;
      std::vector<double>& slope = slopes.emplace_back(residuals(open_guess, moved, values));
      for (std::size_t k = 0; k < here.size(); ++k) slope[k] = (slope[k] - here[k]) / h;
    }
    const Constants move = solve(std::move(slopes), here);
    const double before = dot(here, here);
    double after = before;
    for (int halving = 0; halving < most_halvings && !(after < before); ++halving) {
      Constants next = constants;
      for (std::size_t i = 0; i < move.size(); ++i) next[first + i] -= std::ldexp(move[i], -halving);
      after = cost(open_guess, next, values);
      if (after < before) constants = next;
    }
    if (!(after < 0.99 * before)) break;
  }
  return constants;
}

/// The slack leaves room for a rounder constant than the true one, so rounding may not make the fit much
/// worse.
Constants shortened(const OpenGuess& open_guess, Constants constants, const Values& values) {
  const Values few = thinned(values, 4 * values_searched);
  double rounding = 0;
  for (const Value& value : few) rounding += std::pow(value.reach / value.slack / 4, 2);
  const double allowed = 3 * cost(open_guess, constants, few) + rounding;
  for (std::size_t i = 0; i < constants.size(); ++i) {
    for (int digits = 0; digits <= most_digits; ++digits) {
      Constants trial = constants;
      trial[i] = to_digits(trial[i], digits);
      trial = descend(open_guess, trial, i + 1, few);
      if (cost(open_guess, trial, few) > allowed || !reproduces(with_constants(open_guess, trial), values))
        continue;
      constants = trial;
      break;
    }
  }
  return constants;
}

}  // namespace

/// The values are in order of error, so an even stride takes in every kind.
Values thinned(const Values& values, std::size_t count) {
  Values few;
  for (std::size_t i = 0; i < values.size(); i += values.size() / count + 1) few.push_back(values[i]);
  return few;
}

Predict with_constants(const OpenGuess& open_guess, const Constants& constants) {
  return [=](const Value& value) { return open_guess(constants, value); };
}

Constants least_squares(const OpenGuess& open_guess, Constants start, const Values& values) {
  return descend(open_guess, std::move(start), 0, values);
}

std::optional<Constants> fit(const OpenGuess& open_guess, const std::vector<Constants>& starts,
                             const Values& values) {
  const Values few = thinned(values, values_searched);
  const std::size_t needed = starts.front().size() + 2;
  if (independent(few) < needed && independent(values) < needed) return std::nullopt;
  std::vector<std::pair<double, Constants>> ranked;
  ranked.reserve(starts.size());
  for (const Constants& start : starts) ranked.emplace_back(cost(open_guess, start, few), start);
  std::ranges::sort(ranked);
  ranked.resize(std::min(ranked.size(), starts_followed));
  for (const auto& [rank, start] : ranked) {
    Constants constants = least_squares(open_guess, start, few);
    constexpr double near = 100;  // In slacks, squared.
    if (cost(open_guess, constants, few) > near * static_cast<double>(few.size())) continue;
    constants = least_squares(open_guess, constants, thinned(values, 32 * values_searched));
    if (reproduces(with_constants(open_guess, constants), values))
      return shortened(open_guess, constants, values);
  }
  return std::nullopt;
}

double to_digits(double x, int digits) {
  if (digits == 0 || std::abs(x) < 1e-300) return 0;
  const double places = digits - 1 - std::floor(std::log10(std::abs(x)));
  const double power = std::pow(10, std::abs(places));
  return places < 0 ? std::round(x / power) * power : std::round(x * power) / power;
}

int digits_of(double x) {
  int digits = 0;
  while (digits <= most_digits && to_digits(x, digits) != x) ++digits;
  return digits;
}

}  // namespace easecheck::diagnosis
