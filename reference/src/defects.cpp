#include "reference/defects.hpp"

#include "reference/effekseer/gpu_defects.hpp"
#include "reference/effekseer/language_defect.hpp"

namespace easecheck {

std::span<const Defect* const> known_defects() {
  static constexpr const Defect* table[] = {
      &effekseer::middle_not_magnified,    &effekseer::middle_not_mirrored,
      &effekseer::middle_never_set,        &effekseer::equations_ignored,
      &effekseer::end_color_missed,        &effekseer::end_point_missed,
      &effekseer::translation_lag,         &effekseer::track_color_stepped,
      &effekseer::constant_axis_moves,     &effekseer::axis_speed_missing,
      &effekseer::individual_type_dropped, &effekseer::missing_field_keys,
      &effekseer::gpu_inheritance_forced,  &effekseer::gpu_hue_scale,
      &effekseer::gpu_curve_unfinished,    &effekseer::gpu_color_flicker,
      &effekseer::gpu_zero_fade,           &dotween::incremental_spike,
      &dotween::loop_count_mismatch,       &dotween::late_completion,
  };
  return table;
}

}  // namespace easecheck
