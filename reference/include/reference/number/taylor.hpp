// Taylor models of degree 2: enclosures of a function of x on [-1, 1].
#pragma once

#include <algorithm>
#include <cmath>

#include "reference/number/number.hpp"

namespace easecheck {

/// The function is within `rest` of centre + slope x + bend x^2. Each operation adds its own rounding to
/// `rest`, which is not finite if nothing is known.
struct Taylor {
  /// Several roundings of binary64, or the error of its library functions.
  static constexpr double doubt = 0x1p-49;

  /// Any function with values from `lowest` to `highest`.
  static Taylor between(double lowest, double highest) {
    return {(lowest + highest) / 2, 0, 0,
            (highest - lowest) / 2 + doubt * (std::abs(lowest) + std::abs(highest))};
  }

  /// The most that it strays from `centre`.
  double spread() const { return std::abs(slope) + std::abs(bend) + rest; }
  double lowest() const { return centre - spread() * (1 + doubt); }
  double highest() const { return centre + spread() * (1 + doubt); }
  double largest_size() const { return std::abs(centre) + spread(); }
  double least_size() const { return std::max(std::abs(centre) - spread() * (1 + doubt), 0.0); }

  friend Taylor operator-(const Taylor& x) { return {-x.centre, -x.slope, -x.bend, x.rest}; }
  friend Taylor operator-(const Taylor& x, const Taylor& y) { return x + -y; }

  friend Taylor operator+(const Taylor& x, const Taylor& y) {
    Taylor sum{x.centre + y.centre, x.slope + y.slope, x.bend + y.bend, x.rest + y.rest};
    sum.rest += doubt * sum.largest_size();
    return sum;
  }

  friend Taylor operator*(const Taylor& x, const Taylor& y) {
    constexpr double underflow = 0x1p-600;
    const double dropped = std::abs(x.slope * y.bend + x.bend * y.slope) + std::abs(x.bend * y.bend);
    const double x_size = x.largest_size();
    const double y_size = y.largest_size();
    return {x.centre * y.centre, x.centre * y.slope + x.slope * y.centre,
            x.centre * y.bend + x.slope * y.slope + x.bend * y.centre,
            dropped + x.rest * y_size + y.rest * x_size + std::max(doubt * x_size * y_size, underflow)};
  }

  double centre = 0;
  double slope = 0;
  double bend = 0;
  double rest = 0;
};

Taylor reciprocal(const Taylor& x);
Taylor apply(Elementary function, const Taylor& x);
Taylor abs(const Taylor& x);

/// The larger of the function and `floor`.
Taylor at_least(const Taylor& x, double floor);

/// These take 0 for a negative x.
Taylor sqrt(const Taylor& x);
Taylor pow(const Taylor& x, const Taylor& y);

}  // namespace easecheck
