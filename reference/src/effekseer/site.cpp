#include "reference/effekseer/site.hpp"

namespace easecheck::effekseer {
namespace {

constexpr unsigned mirror_x = 1;
constexpr unsigned mirror_y = 2;
constexpr unsigned mirror_z = 4;

constexpr RuntimeSite runtime_site_table[] = {
    {.name = "location",
     .layout = Layout::vector3,
     .equations_from = 14,
     .extended_from = 1600,
     .magnified = true,
     .mirrored = mirror_z},
    {.name = "rotation",
     .layout = Layout::vector3,
     .equations_from = 14,
     .extended_from = 1600,
     .mirrored = mirror_x | mirror_y},
    {.name = "scale", .layout = Layout::vector3, .equations_from = 14, .extended_from = 1600},
    {.name = "scale_single", .layout = Layout::scalar, .equations_from = 1608, .extended_from = 1608},
    {.name = "alpha_cutoff", .layout = Layout::scalar, .since = 1600},
    {.name = "rotation_axis",
     .layout = Layout::axis_float,
     .equations_from = 1608,
     .extended_from = 1608,
     .sized_from = 1608},
    {.name = "ring_single",
     .layout = Layout::scalar,
     .equations_from = 1608,
     .extended_from = 1608,
     .sized_from = 1608},
    {.name = "ring_viewing_angle", .layout = Layout::legacy_float},
    {.name = "ring_location", .layout = Layout::legacy_vector2, .magnified = true, .mirrored = mirror_y},
    {.name = "custom_data", .layout = Layout::legacy_vector2, .since = 15},
    {.name = "color", .layout = Layout::legacy_color},
    {.name = "fade_in", .layout = Layout::fade},
    {.name = "fade_out", .layout = Layout::fade},
    {.name = "gpu_scale", .layout = Layout::gpu_scale, .since = 1800},
    {.name = "gpu_color", .layout = Layout::gpu_color, .since = 1800},
};

template <class Row>
constexpr const Row* find_named(std::span<const Row> rows, std::string_view name) {
  for (const Row& row : rows) {
    if (row.name == name) return &row;
  }
  return nullptr;
}

constexpr const RuntimeSite& loaded_as(std::string_view name) {
  return *find_named<RuntimeSite>(runtime_site_table, name);
}

constexpr Site color_site(std::string_view name, std::string_view loader = "color",
                          Release since = Release::v1_62) {
  return {.name = name,
          .runtime = loaded_as(loader),
          .initial = 255,
          .lowest = 0,
          .highest = 255,
          .since = since};
}

constexpr Site fade_site(std::string_view name, std::string_view loader, Release since = Release::v1_62) {
  return {.name = name, .runtime = loaded_as(loader), .initial = 1, .lowest = 0, .since = since};
}

constexpr Site site_table[] = {
    {.name = "location", .runtime = loaded_as("location")},
    {.name = "rotation", .runtime = loaded_as("rotation"), .degrees = true},
    {.name = "scale", .runtime = loaded_as("scale"), .initial = 1},
    {.name = "rotation_axis", .runtime = loaded_as("rotation_axis"), .degrees = true},
    {.name = "scale_single", .runtime = loaded_as("scale_single"), .initial = 1},
    {.name = "alpha_cutoff", .runtime = loaded_as("alpha_cutoff"), .lowest = 0, .highest = 1},
    {.name = "ring_start_angle", .runtime = loaded_as("ring_single")},
    {.name = "ring_end_angle", .runtime = loaded_as("ring_single"), .initial = 360},
    {.name = "ring_center_ratio",
     .runtime = loaded_as("ring_single"),
     .initial = 0.5,
     .lowest = 0,
     .highest = 1},
    {.name = "ring_viewing_angle",
     .runtime = loaded_as("ring_viewing_angle"),
     .initial = 360,
     .lowest = 0,
     .highest = 360},
    {.name = "ring_outer", .runtime = loaded_as("ring_location")},
    {.name = "ring_inner", .runtime = loaded_as("ring_location")},
    color_site("ring_outer_color"),
    color_site("ring_center_color"),
    color_site("ring_inner_color"),
    color_site("sprite_color"),
    color_site("model_color"),
    color_site("ribbon_color"),
    color_site("track_left_color"),
    color_site("track_left_middle_color"),
    color_site("track_center_color"),
    color_site("track_center_middle_color"),
    color_site("track_right_color"),
    color_site("track_right_middle_color"),
    fade_site("fade_in", "fade_in"),
    fade_site("fade_out", "fade_out"),
    fade_site("fade_out_after_removed", "fade_out", Release::v1_70),
    {.name = "custom_data1", .runtime = loaded_as("custom_data")},
    {.name = "custom_data2", .runtime = loaded_as("custom_data")},
    {.name = "gpu_scale", .runtime = loaded_as("gpu_scale"), .initial = 1, .since = Release::v1_80},
    color_site("gpu_color", "gpu_color", Release::v1_80),
};

struct LayoutFacts {
  std::string_view name;
  int components;
};

constexpr LayoutFacts layout_table[] = {{"float", 1},        {"vector3", 3},        {"axis_float", 1},
                                        {"legacy_float", 1}, {"legacy_vector2", 2}, {"legacy_color", 4},
                                        {"fade", 0},         {"gpu_scale", 3},      {"gpu_color", 4}};

}  // namespace

std::string_view layout_name(Layout layout) { return layout_table[static_cast<int>(layout)].name; }
int components(Layout layout) { return layout_table[static_cast<int>(layout)].components; }

bool is_common(Layout layout) {
  return layout == Layout::scalar || layout == Layout::vector3 || layout == Layout::axis_float;
}

std::span<const RuntimeSite> runtime_sites() { return runtime_site_table; }
const RuntimeSite* find_runtime_site(std::string_view name) { return find_named(runtime_sites(), name); }
std::span<const Site> sites() { return site_table; }
const Site* find_site(std::string_view name) { return find_named(sites(), name); }

}  // namespace easecheck::effekseer
