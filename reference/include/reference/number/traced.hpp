// The binary32 reading, which also writes down each step that depends on the time.
#pragma once

#include <compare>
#include <cstdint>
#include <vector>

#include "reference/number/float.hpp"

namespace easecheck {

/// One path through a formula. It gives the formula's bits at any time for which its comparisons hold.
struct Trace {
  enum class Kind : std::uint8_t {
    time,
    constant,
    negate,
    abs,
    floor,
    sqrt,
    function,
    add,
    subtract,
    multiply,
    divide,
    power,
    // The comparisons, which give no value.
    less,
    equal,
    unordered,
  };

  static constexpr int none = -1;

  struct Step {
    Kind kind = Kind::time;
    int left = none;  ///< Operands are earlier steps.
    int right = none;
    float constant = 0;
    Elementary function = Elementary::sin;
  };

  std::vector<Step> steps;
};

struct Traced {
  using Wide = Traced;

  Traced() = default;
  Traced(double x) : number(x) {}
  static Traced pi() { return to_double(Binary32::pi()); }
  static Traced narrowed(const Traced& x) { return x; }

  /// The time, as the first step of `trace`.
  static Traced time(float t, Trace& trace);

  /// Its place in `into`, where a constant is added first.
  int step_in(Trace& into) const;

  friend Traced operator-(const Traced& x);
  friend Traced operator+(const Traced& x, const Traced& y);
  friend Traced operator-(const Traced& x, const Traced& y);
  friend Traced operator*(const Traced& x, const Traced& y);
  friend Traced operator/(const Traced& x, const Traced& y);
  friend std::partial_ordering operator<=>(const Traced& x, const Traced& y);
  friend bool operator==(const Traced& x, const Traced& y) { return std::is_eq(x <=> y); }

  friend Traced sqrt(const Traced& x);
  friend Traced abs(const Traced& x);
  friend Traced floor(const Traced& x);
  friend Traced pow(const Traced& x, const Traced& y);
  friend Traced apply(Elementary function, const Traced& x);

  /// The rest of the path holds only while x keeps this value.
  friend double to_double(const Traced& x);

  Binary32 number;
  Trace* trace = nullptr;  ///< Null for a constant.
  int step = Trace::none;
};

}  // namespace easecheck
