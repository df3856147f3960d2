// The known defects of GPU particles. The cubic is right in every shader; these are all around it.
#pragma once

#include "reference/model.hpp"

namespace easecheck::effekseer {

inline constexpr Release gpu_particles_since = Release::v1_80;

inline constexpr Defect gpu_inheritance_forced{
    "gpu-inheritance-forced", "colour easing turns on the inheritance of the emitter's colour",
    "only the inheritance setting does", gpu_particles_since};
inline constexpr Defect gpu_hue_scale{"gpu-hue-scale",
                                      "a full turn of hue is 255 on the GPU and 252 on the CPU",
                                      "it is 252 on both", gpu_particles_since};
inline constexpr Defect gpu_curve_unfinished{
    "gpu-curve-unfinished", "a GPU particle eases by its age before the step, and dies short of the end",
    "it eases by the advanced age, as on the CPU", gpu_particles_since};
inline constexpr Defect gpu_color_flicker{"gpu-color-flicker",
                                          "a constant eased colour flickers by one level",
                                          "it stays constant", gpu_particles_since};
inline constexpr Defect gpu_zero_fade{"gpu-zero-fade",
                                      "a fade of no frames divides by zero, and can hide a new particle",
                                      "it leaves alpha as it is", gpu_particles_since};

}  // namespace easecheck::effekseer
