#include "reference/effekseer/keyed_playback.hpp"

#include <algorithm>

namespace easecheck::effekseer {

std::span<const std::string_view> siblings_of(const KeyedSite& site) {
  static const std::vector<std::vector<std::string_view>> rows{
      {"uv", "uv_alpha", "uv_distortion", "uv_blend", "uv_blend_alpha", "uv_blend_distortion"},
      {"custom_data1", "custom_data2"},
      {"custom_data1_color", "custom_data2_color"},
      {"ring_outer_color", "ring_center_color", "ring_inner_color"},
      {"track_left_color", "track_center_color", "track_right_color", "track_left_middle_color",
       "track_center_middle_color", "track_right_middle_color"}};
  for (const std::vector<std::string_view>& row : rows) {
    if (std::ranges::find(row, site.name) != row.end()) return row;
  }
  return {};
}

}  // namespace easecheck::effekseer
