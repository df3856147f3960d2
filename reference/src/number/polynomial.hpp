// The reading that multiplies a formula out: a polynomial in the time, on the path that one time takes.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <compare>
#include <numbers>

#include "reference/number/float.hpp"

namespace easecheck {

struct Polynomial {
  using Wide = Polynomial;

  static constexpr int highest_degree = 9;
  static constexpr int no_degree = highest_degree + 1;  ///< It is no polynomial, or too long a one.

  Polynomial() = default;
  Polynomial(double x) : value(x), terms{x} {}
  Polynomial(double x, int of_degree) : value(x), degree(of_degree) {}  ///< Its terms are yet to be set.
  static Polynomial pi() { return std::numbers::pi; }
  static Polynomial narrowed(const Polynomial& x) { return x; }

  static Polynomial time(double t) {
    Polynomial x(t, 1);
    x.terms[1] = 1;
    return x;
  }

  friend Polynomial operator+(const Polynomial& x, const Polynomial& y) {
    Polynomial sum(x.value + y.value, std::max(x.degree, y.degree));
    for (int i = 0; i <= highest_degree; ++i) sum.terms[i] = x.terms[i] + y.terms[i];
    return sum;
  }

  friend Polynomial operator*(const Polynomial& x, const Polynomial& y) {
    Polynomial product(x.value * y.value, std::min(x.degree + y.degree, no_degree));
    for (int i = 0; product.degree != no_degree && i <= x.degree; ++i) {
      for (int j = 0; j <= y.degree; ++j) product.terms[i + j] += x.terms[i] * y.terms[j];
    }
    return product;
  }

  friend Polynomial operator/(const Polynomial& x, const Polynomial& y) {
    Polynomial quotient(x.value / y.value, y.degree == 0 ? x.degree : no_degree);
    for (int i = 0; i <= highest_degree; ++i) quotient.terms[i] = x.terms[i] / y.value;
    return quotient;
  }

  friend Polynomial operator-(const Polynomial& x) { return x * -1; }
  friend Polynomial operator-(const Polynomial& x, const Polynomial& y) { return x + -y; }
  friend bool operator==(const Polynomial& x, const Polynomial& y) { return x.value == y.value; }
  friend std::partial_ordering operator<=>(const Polynomial& x, const Polynomial& y) {
    return x.value <=> y.value;
  }

  friend Polynomial abs(const Polynomial& x) { return x.value < 0 ? -x : x; }
  friend Polynomial floor(const Polynomial& x) { return std::floor(x.value); }
  friend Polynomial sqrt(const Polynomial& x) { return of_function(std::sqrt(x.value), x.degree); }
  friend Polynomial pow(const Polynomial& x, const Polynomial& y) {
    return of_function(rounded_power<double>(x.value, y.value), x.degree + y.degree);
  }
  friend Polynomial apply(Elementary function, const Polynomial& x) {
    return of_function(rounded_function<double>(function, x.value), x.degree);
  }
  friend double to_double(const Polynomial& x) { return x.value; }

  /// A function of constants alone is a constant.
  static Polynomial of_function(double value, int argument_degree) {
    return argument_degree == 0 ? Polynomial(value) : Polynomial(value, no_degree);
  }

  double value = 0;                                ///< At the one time, which decides the comparisons.
  std::array<double, highest_degree + 1> terms{};  ///< By their power.
  int degree = 0;
};

}  // namespace easecheck
