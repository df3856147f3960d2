// Isolating a root by halving, which needs no slope and so is not misled by a flat one.
#pragma once

#include "reference/number/number.hpp"

namespace easecheck::css {

/// `result` at the root of `rising`, which must not fall between `low` and `high`. The bracket is halved
/// until both of its ends give the same result in binary64. In exact arithmetic that is the correctly rounded
/// one.
template <Number R, class Rising, class Result>
R at_root(const Rising& rising, const Result& result, R low, R high) {
  // The ends of a wide bracket may agree by chance. The last count places a root near 2^-149 to 100 bits.
  constexpr int fewest_halvings = 64;
  constexpr int most_halvings = 256;
  const R half = 0.5;
  const R zero = 0.0;
  for (int halvings = 1; halvings <= most_halvings; ++halvings) {
    const R middle = (low + high) * half;
    const R residual = rising(middle);
    if (residual == zero || middle == low || middle == high) return result(middle);
    (residual < zero ? low : high) = middle;
    const bool looks = halvings >= fewest_halvings && halvings % 8 == 0;
    if (looks && to_double(result(low)) == to_double(result(high))) break;
  }
  return result(low);
}

}  // namespace easecheck::css
