// The known defects of F-curves and gradients in the runtime. docs/defects.md gives each a witness.
#pragma once

#include "reference/model.hpp"

namespace easecheck::effekseer {

inline constexpr Defect fcurve_last_segment{
    .id = "fcurve-last-segment",
    .shipped = "an F-curve's short last segment is played as a whole one, so the value lags and then jumps",
    .intended = "it reaches the last sample at the last frame, as it does from 1.80.4",
    .mended_in = Release::v1_80};
inline constexpr Defect trail_uv_stepped{"trail-uv-stepped",
                                         "the UV F-curves of ribbons and tracks move at whole frames only",
                                         "they follow the age like those of a sprite", Release::v1_70};
inline constexpr Defect gradient_flicker{"gradient-flicker",
                                         "rounding drops a gradient by one level between two equal keys",
                                         "it stays constant", Release::v1_70};

}  // namespace easecheck::effekseer
