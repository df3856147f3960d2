// The value of a common easing at a normalised time, between two points or through three.
#pragma once

#include "reference/effekseer/curve.hpp"
#include "reference/effekseer/defects.hpp"
#include "reference/effekseer/instance.hpp"

namespace easecheck::effekseer {

template <Number R>
R interpolate(const R& start, const R& end, const R& p) {
  return at_scale(start + (end - start) * p, abs(start) * abs(1 - p) + abs(end) * abs(p));
}

/// The eased time p as a position on the spline: 0 at the start, 1 at the middle point and 2 at the end.
/// `finished` says that p is 1 by definition.
template <Number R>
R spline_position(const R& p, const R& rate, bool finished, const Model& model) {
  const auto floored = [&](const R& span) {
    return model.release >= Release::v1_80 && span < epsilon ? R(epsilon) : span;
  };
  const R rest = 1 - rate;
  if (model.release >= Release::v1_80 && !model.has(end_point_missed) && rest < epsilon) {
    if (finished) return 2;
    if (p > rate && rest > 0) return clamp(1 + (p - rate) / rest, 0, 2);
  }
  return clamp(p > rate ? 1 + (p - rate) / floored(rest) : p / floored(rate), 0, 2);
}

/// The natural cubic spline through s, m and z at 0, 1 and 2, at h past the knot j.
template <Number R>
R spline(const R& s, const R& m, const R& z, int j, const R& h) {
  const auto piece = [&](const R& alpha, const R& beta, const R& gamma, const R& delta) {
    return alpha + (beta + (gamma + delta * h) * h) * h;
  };
  const R zero = 0.0;
  if (j == 2) return piece(z, zero, zero, zero);
  const R k = ((s + m * -2) + z) * 3 / 4;  // Half the second derivative at the middle knot.
  if (j == 0) return piece(s, (m - s) - k / 3, zero, k / 3);
  const R delta = (zero - k) / 3;
  return piece(m, ((z - m) - k) - delta, k, delta);
}

/// Whether the segment between two points is constant on an axis.
template <Number R>
bool is_constant(const Point<R>& from, const Point<R>& to, int n, int axis, const Model& model) {
  if (!model.has(constant_axis_moves)) return from[axis] == to[axis];
  return std::equal(from.begin(), from.begin() + n, to.begin());
}

template <Number R>
R through_middle(const Instance<R>& points, int n, int axis, const R& x, const Model& model) {
  const auto& [start, end, middle, rate] = points;
  const int j = x >= 1 ? (x >= 2 ? 2 : 1) : 0;
  if (j == 0 && is_constant(start, middle, n, axis, model)) return start[axis];
  if (j == 1 && is_constant(middle, end, n, axis, model)) return middle[axis];
  return spline(start[axis], middle[axis], end[axis], j, x - j);
}

/// One component of the value. A per-axis type 0 needs the coefficients, which only main type 0 carries.
template <Number R>
R eased_component(const Block<R>& block, const Instance<R>& points, int n, int axis, const R& t,
                  const Model& model, bool has_coefficients) {
  const std::int32_t type = block.per_axis ? block.axis_types[axis] : block.type;
  if (type == speed_type && !has_coefficients) throw Indeterminate("the coefficients were never set");
  const R p = curve(type, block.coefficients, t, model);
  if (!block.has_middle) return interpolate(points.start[axis], points.end[axis], p);
  const R x = spline_position(p, points.rate, type != speed_type && to_double(t) == 1, model);
  return at_scale(through_middle(points, n, axis, x, model),
                  abs(points.start[axis]) + abs(points.middle[axis]) + abs(points.end[axis]));
}

template <Number R>
R eased_component(const Block<R>& block, const Instance<R>& points, int n, int axis, const R& t,
                  const Model& model) {
  return eased_component(block, points, n, axis, t, model, block.type == speed_type);
}

}  // namespace easecheck::effekseer
