// Elementary functions whose results are the same on every platform.
#include <mpfr.h>
#include <cmath>

#include "number/rounding.hpp"
#include "reference/number/float.hpp"

namespace easecheck {

double from_platform(Elementary function, double x) {
  switch (function) {
    case Elementary::sin: return std::sin(x);
    case Elementary::cos: return std::cos(x);
    case Elementary::tan: return std::tan(x);
    case Elementary::asin: return std::asin(x);
    case Elementary::exp2: return std::exp2(x);
    case Elementary::exp: return std::exp(x);
    case Elementary::log: return std::log(x);
  }
  return NAN;
}

namespace {

double from_mpfr(Elementary function, double x) {
  constexpr decltype(&mpfr_sin) functions[] = {mpfr_sin,  mpfr_cos, mpfr_tan, mpfr_asin,
                                               mpfr_exp2, mpfr_exp, mpfr_log};
  MPFR_DECL_INIT(value, 53);
  mpfr_set_d(value, x, MPFR_RNDN);
  functions[static_cast<int>(function)](value, value, MPFR_RNDN);
  return mpfr_get_d(value, MPFR_RNDN);
}

/// The platform's result y is within a few ulps of the correctly rounded one, so it serves unless it lies so
/// near a boundary of `round` that they could fall on different sides.
template <class Round>
bool is_clear(double y, Round round) {
  constexpr double doubt = 0x1p-49;
  return !std::isfinite(y) || round(y * (1 - doubt)) == round(y * (1 + doubt));
}

/// `round` of the correctly rounded binary64 result.
template <class Round>
auto coarsely(Elementary function, double x, Round round) {
  const double y = from_platform(function, x);
  return round(is_clear(y, round) ? y : from_mpfr(function, x));
}

}  // namespace

template <>
float rounded_function<float>(Elementary function, double x) {
  return coarsely(function, x, [](double y) { return static_cast<float>(y); });
}

template <>
double rounded_function<double>(Elementary function, double x) {
  return from_mpfr(function, x);
}

template <class T>
T rounded_power(double x, double y) {
  if constexpr (std::is_same_v<T, float>) {
    const auto round = [](double power) { return static_cast<float>(power); };
    if (const double power = std::pow(x, y); is_clear(power, round)) return round(power);
  }
  MPFR_DECL_INIT(base, 53);
  MPFR_DECL_INIT(exponent, 53);
  mpfr_set_d(base, x, MPFR_RNDN);
  mpfr_set_d(exponent, y, MPFR_RNDN);
  mpfr_pow(base, base, exponent, MPFR_RNDN);
  return static_cast<T>(mpfr_get_d(base, MPFR_RNDN));
}
template float rounded_power<float>(double, double);
template double rounded_power<double>(double, double);

double estimate(Elementary function, double x) {
  return coarsely(function, x, [](double y) {
    const double spread = y * (0x1p12 + 1);  // Veltkamp's split drops the low 12 bits.
    return std::isfinite(spread) ? spread - (spread - y) : y;
  });
}

}  // namespace easecheck
