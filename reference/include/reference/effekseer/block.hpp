// An easing parameter as a binary holds it: what the exporter writes and the runtime loads.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "reference/effekseer/range.hpp"

namespace easecheck::effekseer {

/// The members of a block that are not real numbers. The initial values are those of a block without them.
struct BlockSettings {
  References start_eq;
  References end_eq;
  References middle_eq;
  bool has_middle = false;
  std::int32_t type = 0;
  std::array<std::int32_t, 4> channels{0, 1, 2, 0};  ///< Which draw each axis takes.
  bool per_axis = false;
  std::array<std::int32_t, 3> axis_types{};
  Range<std::int32_t> start_color;
  Range<std::int32_t> end_color;
  std::int32_t start_space = rgba_space;
  std::int32_t end_space = rgba_space;

  std::int32_t channel_count(int components) const {
    return 1 + *std::max_element(channels.begin(), channels.begin() + components);
  }
};

/// The layout says which members count.
template <class T>
struct Block : BlockSettings {
  Range<T> start;  ///< For GPU scale, the xyz part.
  Range<T> end;
  Range<T> middle;
  Coefficients<T> coefficients{};
  Range<T> axis;          ///< Axis rotation.
  Range<T> start_single;  ///< GPU scale: the uniform factor.
  Range<T> end_single;
  T frames{};  ///< Fades.
};

template <class R, std::size_t n>
std::array<R, n> converted(const std::array<double, n>& values) {
  std::array<R, n> result;
  std::copy(values.begin(), values.end(), result.begin());
  return result;
}

template <class R>
Range<R> converted(const Range<double>& range) {
  return {converted<R>(range.min), converted<R>(range.max)};
}

/// A block in the numbers of a reading.
template <class R>
Block<R> converted(const Block<double>& block) {
  return {block,
          converted<R>(block.start),
          converted<R>(block.end),
          converted<R>(block.middle),
          converted<R>(block.coefficients),
          converted<R>(block.axis),
          converted<R>(block.start_single),
          converted<R>(block.end_single),
          block.frames};
}

}  // namespace easecheck::effekseer
