#include "reference/number/taylor.hpp"

#include <numbers>

namespace easecheck {
namespace {

constexpr Taylor unknown{0, 0, 0, INFINITY};

/// f(x), from f and two derivatives at the centre of x, and a bound on the third wherever x goes.
Taylor composed(const Taylor& x, double value, double first, double second, double third) {
  const Taylor step{0, x.slope, x.bend, x.rest};
  const double reach = x.spread();
  Taylor y = Taylor{value} + step * (Taylor{first} + step * Taylor{second / 2});
  y.rest += third * reach * reach * reach / 6 * (1 + 0x1p-20) +
            Taylor::doubt * (std::abs(value) + reach * (std::abs(first) + reach * std::abs(second)));
  return y;
}

/// `value` is e^(rate x) at the centre. Within 1 / rate of it, the function grows less than threefold.
Taylor exponential(const Taylor& x, double value, double rate) {
  if (!(rate * x.spread() <= 1)) return unknown;
  return composed(x, value, rate * value, rate * rate * value, 3 * rate * rate * rate * value);
}

/// Near 0 a root has no useful derivatives, and only its range is known.
bool is_clear_of_zero(const Taylor& x) { return x.lowest() > std::max(x.centre / 2, 0x1p-200); }

}  // namespace

Taylor reciprocal(const Taylor& x) {
  const double steepest = 1 / x.least_size();
  const double y = 1 / x.centre;
  return composed(x, y, -y * y, 2 * y * y * y, 6 * steepest * steepest * steepest * steepest);
}

Taylor apply(Elementary function, const Taylor& x) {
  const double c = x.centre;
  switch (function) {
    case Elementary::sin: return composed(x, std::sin(c), std::cos(c), -std::sin(c), 1);
    case Elementary::cos: return composed(x, std::cos(c), -std::sin(c), -std::cos(c), 1);
    case Elementary::tan: return apply(Elementary::sin, x) * reciprocal(apply(Elementary::cos, x));
    case Elementary::exp2: return exponential(x, std::exp2(c), std::numbers::ln2);
    case Elementary::exp: return exponential(x, std::exp(c), 1);
    case Elementary::asin: {
      const double size = x.largest_size() * (1 + Taylor::doubt);
      if (!(size < 1)) return unknown;
      const double first = 1 / std::sqrt((1 - c) * (1 + c));
      return composed(x, std::asin(c), first, c * first * first * first,
                      3 * std::pow((1 - size) * (1 + size), -2.5));
    }
    case Elementary::log:
      if (!(x.lowest() > 0)) return unknown;
      return composed(x, std::log(c), 1 / c, -1 / (c * c), 2 * std::pow(x.lowest(), -3));
  }
  return unknown;
}

Taylor abs(const Taylor& x) {
  if (x.least_size() > 0) return x.centre > 0 ? x : -x;
  return Taylor::between(0, x.largest_size());
}

Taylor at_least(const Taylor& x, double floor) {
  if (x.lowest() > floor) return x;
  return x.highest() < floor ? Taylor{floor} : Taylor::between(floor, x.highest());
}

Taylor sqrt(const Taylor& x) {
  const double least = std::max(x.lowest(), 0.0);
  if (!is_clear_of_zero(x)) return Taylor::between(std::sqrt(least), std::sqrt(std::max(x.highest(), 0.0)));
  const double root = std::sqrt(x.centre);
  return composed(x, root, 0.5 / root, -0.25 / (root * x.centre), 0.375 / (least * least * std::sqrt(least)));
}

Taylor pow(const Taylor& x, const Taylor& y) {
  if (is_clear_of_zero(x)) return apply(Elementary::exp, y * apply(Elementary::log, x));
  if (!(y.lowest() > 0)) return unknown;
  const double most = std::max(x.highest(), 0.0);
  return Taylor::between(0, std::pow(most, most < 1 ? y.lowest() : y.highest()));
}

}  // namespace easecheck
