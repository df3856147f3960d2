// Binary32 as a compiler with fused multiply-add evaluates it: a product that feeds a sum is not rounded.
#pragma once

#include "reference/number/float.hpp"

namespace easecheck::test {

struct Fused {
  Fused() = default;
  Fused(double x) : unrounded(static_cast<float>(x)) {}
  static Fused pi() { return std::numbers::pi; }

  static Fused product(double x) {
    Fused result;
    result.unrounded = x;
    return result;
  }

  friend double to_double(Fused x) { return static_cast<float>(x.unrounded); }
  friend Fused operator-(Fused x) { return product(-x.unrounded); }
  friend Fused operator+(Fused x, Fused y) {
    return x.unrounded != to_double(x) ? x.unrounded + to_double(y) : to_double(x) + y.unrounded;
  }
  friend Fused operator-(Fused x, Fused y) { return x + -y; }
  friend Fused operator*(Fused x, Fused y) { return product(to_double(x) * to_double(y)); }
  friend Fused operator/(Fused x, Fused y) { return to_double(x) / to_double(y); }
  friend bool operator==(Fused x, Fused y) { return to_double(x) == to_double(y); }
  friend auto operator<=>(Fused x, Fused y) { return to_double(x) <=> to_double(y); }
  friend Fused sqrt(Fused x) { return std::sqrt(to_double(x)); }
  friend Fused abs(Fused x) { return std::abs(to_double(x)); }
  friend Fused floor(Fused x) { return std::floor(to_double(x)); }
  friend Fused pow(Fused x, Fused y) { return std::pow(to_double(x), to_double(y)); }
  friend Fused apply(Elementary function, Fused x) { return rounded_function<float>(function, to_double(x)); }

  double unrounded = 0;
};

}  // namespace easecheck::test
