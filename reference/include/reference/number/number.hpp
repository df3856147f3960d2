// What a formula may ask of its number type R. Each formula is written once, and the type gives the reading:
// Binary32 and Binary64 (float.hpp), Exact (exact.hpp) or Bounded (bounded.hpp).
//
// R has + - * / and the comparisons, sqrt, abs, floor, fmod, pow, apply, to_double and R::pi(). It converts
// from double: a binary32 value stands for itself, any other for the shortest decimal that spells it.
#pragma once

#include <concepts>
#include <cstdint>

namespace easecheck {

template <class R>
concept Number = requires {
  { R::pi() } -> std::same_as<R>;
};

/// Thrown by a formula whose original has no defined result for these inputs. Any answer is then right.
struct Indeterminate {
  explicit Indeterminate(const char* why = nullptr) : reason(why) {}

  const char* reason;  ///< A literal, for the user.
};

enum class Elementary { sin, cos, tan, asin, exp2, exp, log };

// clang-format off
template <Number R> R sin(const R& x) { return apply(Elementary::sin, x); }
template <Number R> R cos(const R& x) { return apply(Elementary::cos, x); }
template <Number R> R tan(const R& x) { return apply(Elementary::tan, x); }
template <Number R> R asin(const R& x) { return apply(Elementary::asin, x); }
template <Number R> R exp2(const R& x) { return apply(Elementary::exp2, x); }
template <Number R> R ceil(const R& x) { return -floor(-x); }
template <Number R> R trunc(const R& x) { return x < 0 ? ceil(x) : floor(x); }
// clang-format on

/// NaN passes through.
template <Number R>
R clamp(const R& x, double low, double high) {
  return x > high ? R(high) : x < low ? R(low) : x;
}

/// The value of a whole number. Converting NaN or one outside int32 is undefined in C++ and C# alike.
template <Number R>
std::int32_t to_integer(const R& whole) {
  const double value = to_double(whole);
  if (!(value >= INT32_MIN && value <= INT32_MAX))
    throw Indeterminate("NaN or a number outside int32 becomes an integer");
  return static_cast<std::int32_t>(value);
}

// The rest marks where a right implementation has more freedom than rounding each written operation. Only the
// bounded reading, which overloads them, takes notice.

/// A result that may come from a rewriting, whose roundings are at `scale` even where the result is small:
/// 1 - (1-t)^2 for t (2-t). Allows 2^-23 of the scale.
template <Number R>
R at_scale(const R& x, const R& /*scale*/) {
  return x;
}

/// A time in a span of `duration`, which may be rounded once on its way in, as t/d or as 1 - t.
template <Number R>
R as_argument(const R& t, const R& /*duration*/) {
  return t;
}

/// A value whose products may round in another order of operations even where these do not.
template <Number R>
R inexact(const R& x) {
  return x;
}

/// (x + y) + z, which may be regrouped or factored.
template <Number R>
R sum_in_any_order(const R& x, const R& y, const R& z) {
  return (x + y) + z;
}

/// False, where real platforms differ and true is as right.
template <Number R>
bool other_platform() {
  if constexpr (requires { R::fork(); }) return R::fork();
  return false;
}

}  // namespace easecheck
