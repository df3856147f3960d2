#include "reference/effekseer/keyed_site.hpp"

#include <vector>

namespace easecheck::effekseer {
namespace {

std::vector<KeyedSite> keyed_site_table() {
  using enum KeyedKind;
  std::vector<KeyedSite> table{{"location", fcurve, Quantity::location, 3, 3},
                               {"rotation", fcurve, Quantity::rotation, 5, 3},
                               {"scale", fcurve, Quantity::scale, 5, 3},
                               {"scale_single", fcurve, Quantity::scale, 6, 1},
                               {"alpha_cutoff", fcurve, Quantity::cutoff, 3, 1, 1600},
                               {"alpha_cutoff", four_point, Quantity::cutoff, 1, 1, 1600},
                               {"custom_data1", fcurve, Quantity::custom_data, 23, 2, 15},
                               {"custom_data2", fcurve, Quantity::custom_data, 23, 2, 15},
                               {"custom_data1_color", fcurve, Quantity::custom_color, 53, 4, 15},
                               {"custom_data2_color", fcurve, Quantity::custom_color, 53, 4, 15},
                               {"material", gradient, Quantity::material, 1, 4, 1703, Release::v1_70},
                               {"gpu_color", fcurve, Quantity::gpu_color, 3, 4, 1800, Release::v1_80},
                               {"gpu_color", gradient, Quantity::gpu_color, 4, 4, 1800, Release::v1_80}};
  for (const std::string_view name :
       {"uv", "uv_alpha", "uv_distortion", "uv_blend", "uv_blend_alpha", "uv_blend_distortion"})
    table.push_back({name, fcurve, Quantity::uv, 4, 4, name == "uv" ? 3 : 1600});
  for (const std::string_view name :
       {"sprite_color", "model_color", "ribbon_color", "ring_outer_color", "ring_center_color",
        "ring_inner_color", "track_left_color", "track_left_middle_color", "track_center_color",
        "track_center_middle_color", "track_right_color", "track_right_middle_color"}) {
    const bool later = name.starts_with("ribbon") || name.starts_with("ring");
    table.push_back({name, fcurve, Quantity::color, 3, 4, 0, later ? Release::v1_70 : Release::v1_62});
    table.push_back({name, gradient, Quantity::color, 4, 4, 0, Release::v1_70});
  }
  return table;
}

}  // namespace

double KeyedSite::empty_value() const {
  if (quantity == Quantity::color || quantity == Quantity::custom_color) return 255;
  return quantity == Quantity::scale ? 1 : 0;
}

std::span<const KeyedSite> keyed_sites() {
  static const std::vector<KeyedSite> table = keyed_site_table();
  return table;
}

const KeyedSite* find_keyed_site(std::string_view name, KeyedKind kind) {
  for (const KeyedSite& site : keyed_sites()) {
    if (site.name == name && site.kind == kind) return &site;
  }
  return nullptr;
}

}  // namespace easecheck::effekseer
