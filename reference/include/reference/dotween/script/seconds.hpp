// Times in a script. Whether a callback is called hangs on comparisons of times, and the same two times meet
// again and again. Rounding may leave their order open, but an implementation finds the same order each time.
#pragma once

#include <compare>
#include <type_traits>
#include <utility>
#include <vector>

#include "reference/number/bounded.hpp"

namespace easecheck::dotween {

template <class R>
inline constexpr bool is_bounded = std::is_same_v<R, Bounded>;

/// Intervals with the same ends come from the same computation, and so stand for the same number.
inline bool is_same_number(const Bounded& x, const Bounded& y) { return x.low == y.low && x.high == y.high; }
inline bool overlap(const Bounded& x, const Bounded& y) { return x.low <= y.high && y.low <= x.high; }
Bounded hull_of(const Bounded& x, const Bounded& y);

/// How the open comparisons of one course have gone.
class Ties {
 public:
  static inline thread_local Ties* current = nullptr;

  /// -1, 0 or 1. It forks if the pair is open and new.
  int order(const Bounded& x, const Bounded& y);

  /// Settles the pair as x < y, if it is open and new.
  void assume_before(const Bounded& x, const Bounded& y);

  /// With the sign that their order gives it.
  Bounded difference(const Bounded& x, const Bounded& y);

  void keep_shared(const Ties& other);

 private:
  struct Decision {
    Bounded x;
    Bounded y;
    int order = 0;
  };

  const Decision* find(const Bounded& x, const Bounded& y) const;

  std::vector<Decision> decided_;
};

template <Number R>
struct Seconds {
  Seconds(double x = 0) : value(x) {}
  Seconds(R x) : value(std::move(x)) {}

  friend Seconds operator+(const Seconds& x, const Seconds& y) { return x.value + y.value; }
  friend Seconds operator*(const Seconds& x, const R& factor) { return x.value * factor; }

  friend Seconds operator-(const Seconds& x, const Seconds& y) {
    if constexpr (is_bounded<R>) return Ties::current->difference(x.value, y.value);
    return x.value - y.value;
  }

  friend std::partial_ordering operator<=>(const Seconds& x, const Seconds& y) {
    if constexpr (is_bounded<R>) {
      return Ties::current->order(x.value, y.value) <=> 0;
    } else {
      return x.value <=> y.value;
    }
  }

  friend bool operator==(const Seconds& x, const Seconds& y) { return std::is_eq(x <=> y); }

  R value;
};

}  // namespace easecheck::dotween
