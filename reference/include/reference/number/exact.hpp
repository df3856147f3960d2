// Real numbers: rationals for as long as a formula stays rational, and then intervals of MPFR numbers.
#pragma once

#include <compare>
#include <functional>
#include <memory>

#include "reference/number/number.hpp"

namespace easecheck {

class Exact {
 public:
  using Wide = Exact;
  struct Value;

  Exact() : Exact(0.0) {}
  Exact(double x);
  explicit Exact(std::shared_ptr<const Value> value) : value_(std::move(value)) {}
  static Exact pi();
  static Exact narrowed(const Exact& x) { return x; }

  /// Runs `formula`, and again at a higher precision if that left a comparison or a rounding in doubt. What
  /// is still in doubt at 1024 bits is taken as an equality: sin(pi) is 0.
  static void refine(const std::function<void()>& formula);

  friend Exact operator-(const Exact& x);
  friend Exact operator+(const Exact& x, const Exact& y);
  friend Exact operator-(const Exact& x, const Exact& y);
  friend Exact operator*(const Exact& x, const Exact& y);
  friend Exact operator/(const Exact& x, const Exact& y);
  friend std::partial_ordering operator<=>(const Exact& x, const Exact& y);
  friend bool operator==(const Exact& x, const Exact& y) { return std::is_eq(x <=> y); }

  friend Exact sqrt(const Exact& x);
  friend Exact abs(const Exact& x) { return x < 0 ? -x : x; }
  friend Exact floor(const Exact& x);
  friend Exact fmod(const Exact& x, const Exact& y) { return x - trunc(x / y) * y; }
  friend Exact pow(const Exact& x, const Exact& y);
  friend Exact apply(Elementary function, const Exact& x);

  /// Correctly rounded. NaN if there is no real value: after a division by zero, or at a pole.
  friend double to_double(const Exact& x);

 private:
  std::shared_ptr<const Value> value_;  ///< Null if there is no real value.
};

}  // namespace easecheck
