#include "reference/number/envelope.hpp"

#include <numbers>

#include "number/rounding.hpp"
#include "reference/number/powers.hpp"

namespace easecheck {
namespace {

/// The share of each allowance that is used. The rest covers Bounded's own rounding of its ends.
constexpr double share = 1 - 0x1p-16;

Bounded bounds_of(const Envelope& constant) { return {constant.low.centre, constant.high.centre}; }

/// Bounded's interval reaches at least this far from 0, at every time.
double least_magnitude(const Envelope& x) { return std::max(x.low.least_size(), x.high.least_size()); }

/// Far from the underflow of binary64, in which an interval could shrink to a point.
bool is_sizeable(const Envelope& x) { return least_magnitude(x) > 0x1p-500; }

bool may_be_zero(const Envelope& x) { return !x.wide && x.truth.least_size() == 0; }
bool may_be_power_of_two(const Envelope& x) { return x.constant ? is_power_of_two(bounds_of(x)) : !x.wide; }

Envelope varying(const Taylor& truth, const Taylor& one, const Taylor& other, bool wide = false) {
  if (!std::isfinite(truth.largest_size() + one.largest_size() + other.largest_size())) throw Indeterminate();
  Envelope x;
  x.truth = truth;
  x.low = one.centre <= other.centre ? one : other;
  x.high = one.centre <= other.centre ? other : one;
  x.constant = false;
  x.wide = wide;
  return x;
}

/// x moved up by the errors, or down if they are negative.
void move(Taylor& x, double relative, double absolute) {
  const double factor = 1 + (x.centre < 0 ? -relative : relative);
  x = {x.centre * factor + absolute, x.slope * factor, x.bend * factor,
       x.rest * factor + Taylor::doubt * (x.largest_size() + std::abs(absolute))};
}

Envelope loosened(Envelope x, Slack error) {
  move(x.low, -share * error.relative, -share * error.absolute);
  move(x.high, share * error.relative, share * error.absolute);
  x.constant = false;
  return x;
}

/// The result of a library function, which is never taken as exact.
template <class Function>
Envelope mapped(const Envelope& x, Slack error, const Function& function) {
  Envelope y = varying(function(x.truth), function(x.low), function(x.high));
  y.wide = is_sizeable(y);
  return loosened(y, error);
}

/// `operation` on the two pairs of ends whose `estimate` is least and greatest in the middle of the block.
template <class Estimate, class Operation>
Envelope at_corners(const Envelope& x, const Envelope& y, const Estimate& estimate,
                    const Operation& operation) {
  const auto x_end = [&](int corner) -> const Taylor& { return corner / 2 == 0 ? x.low : x.high; };
  const auto y_end = [&](int corner) -> const Taylor& { return corner % 2 == 0 ? y.low : y.high; };
  double estimates[4];
  for (int corner = 0; corner < 4; ++corner)
    estimates[corner] = estimate(x_end(corner).centre, y_end(corner).centre);
  const auto at = [&](const double* found) {
    const auto corner = static_cast<int>(found - estimates);
    return operation(x_end(corner), y_end(corner));
  };
  Envelope z = varying(operation(x.truth, y.truth), at(std::ranges::min_element(estimates)),
                       at(std::ranges::max_element(estimates)));
  z.wide = (x.wide || y.wide) && is_sizeable(z);
  return z;
}

/// Whether the true x is nothing beside the width of its interval, as (1 - t) - 1 is for most times. Its sign
/// is then lost in the rounding of binary64 however small the block, and any path that Bounded takes will do.
bool is_lost(const Envelope& x) { return x.truth.largest_size() < 0x1p-16 * (x.high.centre - x.low.centre); }

/// x - y, without a rounding.
Envelope lead_of(const Envelope& x, const Envelope& y) {
  return varying(x.truth - y.truth, x.low - y.high, x.high - y.low);
}

/// Bounded cuts a root's argument at 0, so long as some of the interval is left.
void require_reaching_zero(const Envelope& x) {
  if (!(x.high.lowest() >= 0)) throw Indeterminate();
}

/// Bounded's interval is a little wider than the envelope, and must not hold 0 either.
void require_clear_of_zero(const Envelope& x) {
  const double width = (x.high - x.low).largest_size();
  if (!(x.truth.least_size() > 4 * width)) throw Indeterminate();
}

}  // namespace

Envelope::Envelope(double value, const Bounded& bounds)
    : low{bounds.low}, high{bounds.high}, wide(!bounds.is_point()) {
  if (!std::isfinite(value + bounds.low + bounds.high)) throw Indeterminate();
  truth.centre = std::clamp(value, bounds.low, bounds.high);
}

Envelope Envelope::pi() { return {std::numbers::pi, Bounded::pi()}; }

Envelope Envelope::times(float first, float last) {
  const Taylor t{(double{first} + last) / 2, (double{last} - first) / 2};
  return varying(t, t, t);
}

Envelope operator-(const Envelope& x) {
  Envelope y = x;
  y.truth = -x.truth;
  y.low = -x.high;
  y.high = -x.low;
  return y;
}

Envelope operator+(const Envelope& x, const Envelope& y) {
  if (x.constant && y.constant) return {x.truth.centre + y.truth.centre, bounds_of(x) + bounds_of(y)};
  const Envelope sum = varying(x.truth + y.truth, x.low + y.low, x.high + y.high, x.wide || y.wide);
  return sum.wide && !may_be_zero(x) && !may_be_zero(y) ? loosened(sum, {rounding_unit()}) : sum;
}

Envelope operator*(const Envelope& x, const Envelope& y) {
  if (x.constant && y.constant) return {x.truth.centre * y.truth.centre, bounds_of(x) * bounds_of(y)};
  const Envelope product = at_corners(x, y, std::multiplies(), std::multiplies());
  const bool rounds = (x.wide || y.wide) && !may_be_power_of_two(x) && !may_be_power_of_two(y);
  return rounds ? loosened(product, {rounding_unit()}) : product;
}

Envelope operator/(const Envelope& x, const Envelope& y) {
  if (x.constant && y.constant) return {x.truth.centre / y.truth.centre, bounds_of(x) / bounds_of(y)};
  require_clear_of_zero(y);
  const Envelope quotient = at_corners(x, y, std::divides(), [&](const Taylor& a, const Taylor& b) {
    return a * (y.constant ? Taylor{1 / b.centre} : reciprocal(b));
  });
  return (x.wide || y.wide) && !may_be_power_of_two(y) ? loosened(quotient, {quotient_error()}) : quotient;
}

std::partial_ordering operator<=>(const Envelope& x, const Envelope& y) {
  if ((x.constant && y.constant) || (x.truth - y.truth).least_size() > 0)
    return x.truth.centre <=> y.truth.centre;
  const Envelope lead = lead_of(x, y);
  if (is_lost(lead) && lead.high.lowest() > 0) return std::partial_ordering::greater;
  if (is_lost(lead) && lead.low.highest() < 0) return std::partial_ordering::less;
  throw Indeterminate();
}

Envelope sqrt(const Envelope& x) {
  if (x.constant) return {std::sqrt(x.truth.centre), sqrt(bounds_of(x))};
  require_reaching_zero(x);
  return mapped(x, {root_error()}, [](const Taylor& end) { return sqrt(end); });
}

Envelope abs(const Envelope& x) {
  if (x.constant) return {std::abs(x.truth.centre), abs(bounds_of(x))};
  return varying(abs(x.truth), abs(x.low), abs(x.high), x.wide);
}

Envelope floor(const Envelope& x) {
  const auto exactly = [](double whole) { return Envelope(whole, Bounded(whole, whole)); };
  const double whole = std::floor(x.truth.centre);
  if (x.constant || (x.truth.lowest() > whole && x.truth.highest() < whole + 1)) return exactly(whole);
  const bool reached = x.high.lowest() > whole && x.low.highest() < whole + 1;
  if (reached && is_lost(lead_of(x, exactly(std::round(x.truth.centre))))) return exactly(whole);
  throw Indeterminate();
}

Envelope pow(const Envelope& x, const Envelope& y) {
  if (x.constant && y.constant)
    return {std::pow(x.truth.centre, y.truth.centre), pow(bounds_of(x), bounds_of(y))};
  require_reaching_zero(x);
  const auto estimate = [](double base, double exponent) { return std::pow(std::max(base, 0.0), exponent); };
  return loosened(at_corners(x, y, estimate, [](const Taylor& a, const Taylor& b) { return pow(a, b); }),
                  {ulp});
}

Envelope apply(Elementary function, const Envelope& x) {
  if (x.constant) return {apply(function, x.truth).centre, apply(function, bounds_of(x))};
  if (function == Elementary::tan && under_vulkan_rules()) return sin(x) / cos(x);
  if (function == Elementary::tan) require_clear_of_zero(cos(x));
  return mapped(x, function_error(function, least_magnitude(x)),
                [&](const Taylor& end) { return apply(function, end); });
}

double to_double(const Envelope& x) {
  if (!x.constant || x.wide) throw Indeterminate();
  return x.truth.centre;
}

Envelope at_scale(const Envelope& x, const Envelope& scale) {
  return loosened(x, {0, ulp * least_magnitude(scale)});
}

Envelope as_argument(const Envelope& t, const Envelope& duration) {
  // Bounded treats the two ends apart.
  if (!(duration.constant && t.low.lowest() > 0 && t.high.highest() < duration.low.centre))
    throw Indeterminate();
  const Envelope loose = loosened(t, {0, argument_error(least_magnitude(t), least_magnitude(duration))});
  return varying(t.truth, at_least(loose.low, 0), -at_least(-loose.high, -duration.high.centre), true);
}

Envelope inexact(const Envelope& x) { return varying(x.truth, x.low, x.high, x.wide || is_sizeable(x)); }

Envelope sum_in_any_order(const Envelope& x, const Envelope& y, const Envelope& z) {
  const Envelope sum = varying(x.truth + y.truth + z.truth, x.low + y.low + z.low, x.high + y.high + z.high);
  return loosened(sum, {0, regrouping_error(least_magnitude(x) + least_magnitude(y) + least_magnitude(z))});
}

Envelope through_pow(const Envelope& value, int n) { return loosened(value, {0, power_error(n, 0)}); }

}  // namespace easecheck
