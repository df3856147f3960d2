// What the editor makes of a parameter.
#pragma once

#include "reference/effekseer/block.hpp"
#include "reference/effekseer/curve.hpp"
#include "reference/effekseer/parameter.hpp"

namespace easecheck::effekseer {

/// The range after the editor's setters, max and then min, were given `wanted` in a new project.
Range<double> through_setters(const Range<double>& wanted, int n, const Site& site);

/// All of the exported block but its real numbers.
BlockSettings exported_settings(const Parameter& parameter, const Model& model);

/// `factor` multiplies the start, the end and the middle point.
template <Number R>
Block<R> exported(const Parameter& parameter, const R& factor, const Model& model) {
  const auto scaled = [&](const Range<double>& range) {
    Range<R> result;
    for (int i = 0; i < 3; ++i) {
      result.min[i] = R(range.min[i]) * factor;
      result.max[i] = R(range.max[i]) * factor;
    }
    return result;
  };
  return {exported_settings(parameter, model),
          scaled(parameter.start),
          scaled(parameter.end),
          scaled(parameter.middle),
          speed_coefficients<R>(parameter.start_speed, parameter.end_speed),
          converted<R>(parameter.axis),
          converted<R>(parameter.start_single),
          converted<R>(parameter.end_single),
          parameter.frames};
}

/// Rotations become radians. The export's magnification touches no easing: the runtime applies it.
template <Number R>
Block<R> exported(const Parameter& parameter, const Model& model) {
  return exported(parameter, parameter.site->degrees ? R::pi() / 180 : R(1), model);
}

}  // namespace easecheck::effekseer
