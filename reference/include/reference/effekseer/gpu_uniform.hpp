// Where the shaders find the members of ParameterData that easing depends on.
#pragma once

#include <cstddef>
#include <string_view>

namespace easecheck::effekseer {

struct UniformMember {
  std::string_view name;
  std::size_t offset = 0;
  std::size_t size = 0;
};

inline constexpr std::size_t parameter_data_size = 368;

/// By rising offset.
inline constexpr UniformMember parameter_data_members[] = {
    {"LifeTime", 16, 8},    {"ScaleData1", 160, 32},  {"ScaleData2", 192, 32}, {"ScaleEasing", 224, 12},
    {"ScaleFlags", 236, 4}, {"ShapeSize", 316, 4},    {"FadeIn", 324, 4},      {"FadeOut", 328, 4},
    {"ColorData", 336, 16}, {"ColorEasing", 352, 12}, {"ColorFlags", 364, 4},
};

}  // namespace easecheck::effekseer
