// The locked tables of Effekseer's enumerations. Files store these values, so none may ever change.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "reference/model.hpp"

namespace easecheck {
struct ExtensionCurve;
}

namespace easecheck::effekseer {

/// The type whose curve is the cubic of the start and end speeds. The editor calls it LeftRightSpeed.
inline constexpr std::int32_t speed_type = 0;
inline constexpr std::int32_t linear_type = 1;

struct EnumMember {
  std::string name;
  std::int32_t value = 0;
  std::string key;  ///< The editor's language key, without "_Name".
};

/// The runtime's Easing3Type: the 20 built-in members, then those that the model's extension adds.
std::vector<EnumMember> easing_types(const Model& model = {});

/// The editor's EasingType, EasingStart or EasingEnd, in declaration order. Empty for another name.
std::vector<EnumMember> editor_enum(std::string_view name, const Model& model = {});

/// The runtime's name of a type, or its number if it has none.
std::string type_name(std::int32_t type, const Model& model = {});
bool is_known_type(std::int32_t type, const Model& model = {});

/// The user's own curve for a type, or null.
const ExtensionCurve* extension_curve(std::int32_t type, const Model& model);

/// The speeds that the editor offers, in degrees.
inline constexpr int ui_speeds[] = {-30, -20, -10, 0, 10, 20, 30};

}  // namespace easecheck::effekseer
