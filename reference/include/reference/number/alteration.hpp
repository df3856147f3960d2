// A change to the bounded reading of every formula, so that a diagnosis can ask what a faulty implementation
// would answer without a second copy of the formula.
#pragma once

#include <cmath>
#include <utility>

#include "reference/number/bounded.hpp"

namespace easecheck {

struct Alteration {
  using Floor = Bounded (*)(const Bounded&);

  double constant = NAN;  ///< Wherever this number stands, `replacement` does.
  double replacement = 0;
  bool keeps_sign = false;  ///< abs does nothing.
  double unclamped = NAN;   ///< A clamp from 0 to this does nothing.
  Bounded (*floor)(const Bounded& x, Floor plain) = nullptr;

  /// Whether x < y is a test of that clamp, and so never holds.
  bool lifts(const Bounded& x, const Bounded& y) const {
    return !std::isnan(unclamped) && ((x.is_point() && x.low == unclamped) || (y.is_point() && y.low == 0));
  }

  static inline thread_local const Alteration* in_force = nullptr;

  /// Puts an alteration in force on this thread, until it is destroyed.
  class Scope {
   public:
    explicit Scope(const Alteration& alteration) : outer_(std::exchange(in_force, &alteration)) {}
    ~Scope() { in_force = outer_; }
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;

   private:
    const Alteration* outer_;
  };
};

}  // namespace easecheck
