// Effekseer's ranges, blocks and parameters as cases spell them. A float is a number; a vector is an array.
#pragma once

#include <cstdint>

#include "reference/effekseer/block.hpp"
#include "reference/effekseer/parameter.hpp"
#include "reference/effekseer/random.hpp"
#include "vectors/choices.hpp"
#include "vectors/reading.hpp"

namespace easecheck::effekseer {

Point<double> point_from(const Field& field, int n);
Range<double> range_from(const Field& field, int n);
Coefficients<double> coefficients_from(const Field& field);
References references_from(const Field& field);
Point<std::int32_t> color_from(const Field& field);
Range<std::int32_t> color_range_from(const Field& field);

/// The `seed` or the `draws` of an input.
Draws draws_from(const Field& in);

/// An easing object, as `effekseer.evaluate` takes it and `effekseer.load` gives it.
Block<double> easing_from(const Field& easing, int n);

Json range_json(Json min, Json max);
Json references_json(const References& references);
Json color_range_json(const Range<std::int32_t>& range, std::int32_t space);

template <Number R>
Json range_json(const Range<R>& range, int n) {
  return range_json(leaves(range.min, n), leaves(range.max, n));
}
Json range_json(const Range<double>& range, int n);

/// A drawn point. Even a fixed one may come from a rewriting that rounds.
template <Number R>
Json drawn_json(Point<R> point, int n) {
  for (int i = 0; i < n; ++i) point[i] = at_scale(point[i], point[i]);
  return leaves(point, n);
}

Json easing_json(const BlockSettings& block, int n, Json start, Json end, Json middle, Json coefficients);

template <Number R>
Json easing_json(const Block<R>& block, int n) {
  return easing_json(block, n, range_json(block.start, n), range_json(block.end, n),
                     range_json(block.middle, n), leaves(block.coefficients));
}
Json easing_json(const Block<double>& block, int n);

/// The input of `effekseer.export` for a parameter at its site.
Json parameter_json(const Parameter& parameter, double magnification = 1);

/// The parameter that the editor holds after it was given such an input: within the limits of `site`.
Parameter parameter_from(const Field& in, const Site& site);

/// Random values. Ranges are within `size` of zero and ordered; types are known to the model; there are no
/// equations, and no per-axis type 0 without its coefficients.
Range<double> draw_range(Choices& choices, int n, double size = 100);
Range<std::int32_t> draw_color_range(Choices& choices);
std::int32_t draw_type(Choices& choices, const Model& model);
Block<double> draw_block(Choices& choices, Layout layout, const Model& model);
Parameter draw_parameter(Choices& choices, const Site& site, const Model& model);

/// Adds `seed` or `draws` to an input.
void draw_source(Choices& choices, Json& in);

}  // namespace easecheck::effekseer
