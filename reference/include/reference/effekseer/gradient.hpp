// A colour gradient: keys of colour and keys of alpha, each at a position in the life from 0 to 1.
#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "reference/effekseer/keyed_defects.hpp"
#include "reference/effekseer/range.hpp"
#include "reference/number/number.hpp"

namespace easecheck::effekseer {

/// The runtime has room for this many keys of colour, and as many of alpha.
inline constexpr std::size_t most_gradient_keys = 8;

template <class T, std::size_t n>
struct GradientKey {
  T position{};
  std::array<T, n> value{};
};

/// Red, green, blue and the intensity that multiplies them.
template <class T>
using ColorKey = GradientKey<T, 4>;

template <class T>
using AlphaKey = GradientKey<T, 1>;

/// The keys are in the order of their positions.
template <class T>
struct Gradient {
  std::vector<ColorKey<T>> colors;
  std::vector<AlphaKey<T>> alphas;
};

/// One component at a position. Where keys share that position the first counts, unless they are the last.
template <Number R, std::size_t n>
R between_keys(const std::vector<GradientKey<R, n>>& keys, std::size_t component, const R& x,
               const Model& model) {
  if (keys.empty()) return 1;
  if (x < keys.front().position) return keys.front().value[component];
  if (keys.back().position <= x) return keys.back().value[component];
  std::size_t next = 1;
  while (next + 1 < keys.size() && keys[next].position < x) ++next;
  const R& from = keys[next - 1].value[component];
  const R& to = keys[next].value[component];
  const R width = keys[next].position - keys[next - 1].position;
  if (width == 0) return from;
  const bool constant = to_double(from) == to_double(to);
  if (constant && !model.has(gradient_flicker)) return from;
  const R u = (x - keys[next - 1].position) / width;
  const R value = to * u + from * (1 - u);
  // from + (to - from) u is as right.
  return constant ? value : at_scale(value, abs(from) + abs(to));
}

/// Red, green, blue or alpha, where 1 is full.
template <Number R>
R gradient_value(const Gradient<R>& gradient, std::size_t channel, const R& x, const Model& model) {
  if (channel == 3) return between_keys(gradient.alphas, 0, x, model);
  const R color = between_keys(gradient.colors, channel, x, model);
  return color * between_keys(gradient.colors, 3, x, model);
}

}  // namespace easecheck::effekseer
