// The bounded reading for a whole block of times at once, seen from inside.
//
// At every time of the block, `truth`, `low` and `high` each enclose a value that lies in the interval which
// Bounded gives for that time, on the path that the true values take. So whatever lies between `low` and
// `high` is in that interval too. An operation applies itself to such values and adds no more error than
// Bounded allows. Which values it picks decides how wide the envelope is, and never whether it is sound.
#pragma once

#include <compare>

#include "reference/number/bounded.hpp"
#include "reference/number/taylor.hpp"

namespace easecheck {

/// An operation throws Indeterminate if the block holds a branch, a pole or the edge of a domain.
struct Envelope {
  using Wide = Envelope;

  Envelope() = default;
  Envelope(double x) : Envelope(x, Bounded(x)) {}
  Envelope(double value, const Bounded& bounds);
  static Envelope pi();
  static Envelope narrowed(const Envelope& x) { return x; }

  /// The times from `first` to `last`, as x goes from -1 to 1.
  static Envelope times(float first, float last);

  friend Envelope operator-(const Envelope& x);
  friend Envelope operator+(const Envelope& x, const Envelope& y);
  friend Envelope operator-(const Envelope& x, const Envelope& y) { return x + -y; }
  friend Envelope operator*(const Envelope& x, const Envelope& y);
  friend Envelope operator/(const Envelope& x, const Envelope& y);
  friend std::partial_ordering operator<=>(const Envelope& x, const Envelope& y);
  friend bool operator==(const Envelope& x, const Envelope& y) { return std::is_eq(x <=> y); }

  friend Envelope sqrt(const Envelope& x);
  friend Envelope abs(const Envelope& x);
  friend Envelope floor(const Envelope& x);
  friend Envelope pow(const Envelope& x, const Envelope& y);
  friend Envelope apply(Elementary function, const Envelope& x);
  friend double to_double(const Envelope& x);

  friend Envelope at_scale(const Envelope& x, const Envelope& scale);
  friend Envelope as_argument(const Envelope& t, const Envelope& duration);
  friend Envelope inexact(const Envelope& x);
  friend Envelope sum_in_any_order(const Envelope& x, const Envelope& y, const Envelope& z);
  friend Envelope through_pow(const Envelope& value, int n);

  Taylor truth;
  Taylor low;
  Taylor high;
  bool constant = true;  ///< It does not depend on the time; `low` and `high` are then Bounded's own ends.
  bool wide = false;     ///< Bounded's interval is never a single point, on which operations can be exact.
};

}  // namespace easecheck
