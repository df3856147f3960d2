// Rounding is monotonic. So an operation that is monotonic in each operand has its least and its greatest
// result at the ends of their ranges, in binary32 as in the real numbers.
#include "columns/plateau.hpp"

#include <algorithm>
#include <cmath>

#include "reference/number/float.hpp"

namespace easecheck {
namespace {

/// Unlike <, it puts -0 before +0.
bool precedes(float x, float y) { return x < y || (x == y && std::signbit(x) && !std::signbit(y)); }

struct Extent {
  float low = 0;
  float high = 0;

  bool is_point() const { return !precedes(low, high); }
  bool has_one_sign() const { return std::signbit(low) == std::signbit(high); }
};

bool is_monotonic(const Tape::Step& step, const Extent& x, const Extent& y) {
  using enum Tape::Kind;
  switch (step.kind) {
    case negate:
    case floor:
    case sqrt:
    case add:
    case subtract:
    case multiply: return true;
    case abs: return x.has_one_sign();
    case divide: return y.has_one_sign();
    case function: return x.is_point() || step.function == Elementary::exp2;
    default: return x.is_point() && y.is_point();
  }
}

/// Nothing if it is not known, or not finite.
std::optional<Extent> extent_of(const Tape::Step& step, const Extent& x, const Extent& y) {
  if (!is_monotonic(step, x, y)) return {};
  const auto at = [&](float left, float right) { return perform<Binary32>(step, left, right).value; };
  const auto corners = {at(x.low, y.low), at(x.low, y.high), at(x.high, y.low), at(x.high, y.high)};
  if (!std::ranges::all_of(corners, [](float z) { return std::isfinite(z); })) return {};
  return Extent{std::min(corners, precedes), std::max(corners, precedes)};
}

/// Whether a comparison goes the same way throughout as it did when it was traced.
bool holds(const Tape::Step& comparison, const Extent& x, const Extent& y) {
  if (comparison.kind == Tape::Kind::less) return x.high < y.low;
  return comparison.kind == Tape::Kind::equal && x.low == y.high && x.high == y.low;
}

}  // namespace

std::optional<float> plateau(const Tape& tape, float first, float last) {
  std::vector<std::optional<Extent>> extents;
  for (const Tape::Step& step : tape.steps) {
    std::optional<Extent> extent;
    if (step.kind == Tape::Kind::input) {
      extent = {first, last};
    } else if (step.kind == Tape::Kind::constant) {
      const auto number = static_cast<float>(step.number);
      if (std::isfinite(number)) extent = {number, number};
    } else {
      const std::optional<Extent> x = extents[step.left];
      const std::optional<Extent> y = step.right == Tape::none ? x : extents[step.right];
      if (step.is_comparison() && !(x && y && holds(step, *x, *y))) return {};
      if (!step.is_comparison() && x && y) extent = extent_of(step, *x, *y);
    }
    extents.push_back(extent);
  }
  if (tape.result == Tape::none) return {};
  const std::optional<Extent>& result = extents[tape.result];
  return result && result->is_point() ? std::optional(result->low) : std::nullopt;
}

}  // namespace easecheck
