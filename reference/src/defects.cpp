#include "reference/defects.hpp"

#include "reference/effekseer/language_defect.hpp"

namespace easecheck {

std::span<const Defect* const> known_defects() {
  static constexpr const Defect* table[] = {
      &effekseer::middle_not_magnified, &effekseer::middle_not_mirrored, &effekseer::middle_never_set,
      &effekseer::end_point_missed,     &effekseer::translation_lag,     &effekseer::track_color_stepped,
      &effekseer::constant_axis_moves,  &effekseer::axis_speed_missing,  &effekseer::individual_type_dropped,
      &effekseer::missing_field_keys,   &dotween::incremental_spike,     &dotween::loop_count_mismatch,
      &dotween::late_completion,
  };
  return table;
}

}  // namespace easecheck
