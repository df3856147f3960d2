// The small values that parameters, blocks and formulas share.
#pragma once

#include <array>
#include <cstdint>

namespace easecheck::effekseer {

/// A float, a vector or a colour. Whoever holds one knows how many components count; the rest are zero.
template <class T>
using Point = std::array<T, 4>;

template <class T>
struct Range {
  Point<T> min{};
  Point<T> max{};
};

/// The dynamic equation of each bound of a range. A negative index means none.
struct References {
  std::int32_t min = -1;
  std::int32_t max = -1;
};

/// a, b and c of the cubic a t^3 + b t^2 + c t.
template <class T>
using Coefficients = std::array<T, 3>;

inline constexpr std::int32_t rgba_space = 0;
inline constexpr std::int32_t hsva_space = 1;

}  // namespace easecheck::effekseer
