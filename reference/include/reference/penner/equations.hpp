// Robert Penner's equations: Linear, and ten forms in three directions.
//
// DOTween took them over, so the formulas and the ordinals are those of its table. The two differ in one
// default: Penner's Elastic swings with the amplitude 1, where DOTween gives it Back's overshoot.
#pragma once

#include <cstdint>

#include "reference/dotween/table.hpp"

namespace easecheck::penner {

constexpr bool is_elastic(std::int32_t ease) {
  return ease >= dotween::in_elastic && ease <= dotween::in_out_elastic;
}

/// Elastic's amplitude as a share of the change, or Back's overshoot. No other curve reads it.
constexpr double default_amplitude(std::int32_t ease) {
  return is_elastic(ease) ? 1 : dotween::default_amplitude;
}

}  // namespace easecheck::penner
