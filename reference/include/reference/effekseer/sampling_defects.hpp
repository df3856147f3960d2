// The known defects of the editor's F-curves and gradients. docs/defects.md gives each a witness.
#pragma once

#include "reference/model.hpp"

namespace easecheck::effekseer {

inline constexpr Defect bezier_root_lost{
    "bezier-root-lost", "the editor's formula for a Bezier segment can miss the curve, or fail and give 0",
    "every sample lies on the curve"};
inline constexpr Defect loop_end_lost{"loop-end-lost",
                                      "an F-curve that loops gets its first key's value as its last sample",
                                      "the last sample is the last key's value"};
inline constexpr Defect start_edges_exchanged{
    "start-edges-exchanged", "up to an F-curve's first key, the editor mirrors a loop and loops a mirror",
    "it samples there what the runtime plays"};
inline constexpr Defect offset_not_converted{
    "offset-not-converted", "the random offset of a rotation or UV F-curve is exported in the editor's units",
    "it is converted with the samples"};
inline constexpr Defect gpu_fcurve_life_lost{
    "gpu-fcurve-life-lost",
    "a GPU particle's F-curve in frames is spread over the largest float, not over its life",
    "it is spread over the particle's longest life", Release::v1_80};
inline constexpr Defect gpu_gradient_ends_black{"gpu-gradient-ends-black",
                                                "a GPU particle's gradient is 0 from its last marker on",
                                                "it keeps the last marker's value", Release::v1_80};
inline constexpr Defect gpu_gradient_alpha_misplaced{
    "gpu-gradient-alpha-misplaced",
    "a GPU particle's gradient blends alpha between the colour markers' places",
    "it blends between the alpha markers", Release::v1_80};

inline constexpr const Defect* sampling_defects[] = {
    &bezier_root_lost,     &loop_end_lost,           &start_edges_exchanged,       &offset_not_converted,
    &gpu_fcurve_life_lost, &gpu_gradient_ends_black, &gpu_gradient_alpha_misplaced};

}  // namespace easecheck::effekseer
