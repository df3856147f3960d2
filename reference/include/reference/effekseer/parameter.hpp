// An easing parameter as the editor holds it: in the user's units, before export.
#pragma once

#include <array>
#include <cstdint>

#include "reference/effekseer/range.hpp"
#include "reference/effekseer/site.hpp"

namespace easecheck::effekseer {

/// The site's layout says which members count.
struct Parameter {
  const Site* site = nullptr;
  Range<double> start;  ///< For GPU scale, the xyz part.
  Range<double> end;
  std::int32_t start_speed = 0;  ///< In degrees.
  std::int32_t end_speed = 0;

  // The common layouts.
  std::int32_t type = 0;
  bool middle_enabled = false;
  Range<double> middle;
  References start_eq;
  References end_eq;
  References middle_eq;
  bool random_group_enabled = false;
  std::array<std::int32_t, 3> random_groups{0, 1, 2};
  bool individual_enabled = false;
  std::array<std::int32_t, 3> individual_types{1, 1, 1};

  Range<double> axis;          ///< Axis rotation.
  Range<double> start_single;  ///< GPU scale: the uniform factor.
  Range<double> end_single;
  std::int32_t start_color_space = rgba_space;
  std::int32_t end_color_space = rgba_space;
  double frames = 1;  ///< Fades.
};

}  // namespace easecheck::effekseer
