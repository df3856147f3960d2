#include "reference/effekseer/easing_type.hpp"

#include <cstdlib>

#include "reference/formula.hpp"

namespace easecheck::effekseer {
namespace {

struct BuiltInType {
  std::string_view name;
  std::int32_t value;
};

constexpr BuiltInType built_in_types[] = {
    {"StartEndSpeed", 0},       {"Linear", 1},
    {"EaseInQuadratic", 10},    {"EaseOutQuadratic", 11},
    {"EaseInOutQuadratic", 12}, {"EaseInCubic", 20},
    {"EaseOutCubic", 21},       {"EaseInOutCubic", 22},
    {"EaseInQuartic", 30},      {"EaseOutQuartic", 31},
    {"EaseInOutQuartic", 32},   {"EaseInQuintic", 40},
    {"EaseOutQuintic", 41},     {"EaseInOutQuintic", 42},
    {"EaseInBack", 50},         {"EaseOutBack", 51},
    {"EaseInOutBack", 52},      {"EaseInBounce", 60},
    {"EaseOutBounce", 61},      {"EaseInOutBounce", 62},
};

const BuiltInType* find_built_in(std::int32_t type) {
  for (const BuiltInType& member : built_in_types) {
    if (member.value == type) return &member;
  }
  return nullptr;
}

EnumMember keyed_member(const std::string& name, std::int32_t value) {
  return {name, value, "Easing_" + name};
}

/// StartSlowly3 to StartRapidly3, or the same for "End".
std::vector<EnumMember> speed_members(const std::string& side) {
  std::vector<EnumMember> members;
  for (const int speed : ui_speeds) {
    const std::string pace = (speed < 0 ? "Slowly" : "Rapidly") + std::to_string(std::abs(speed) / 10);
    members.push_back(speed == 0 ? EnumMember{side, 0, "Easing_" + side + "Normal"}
                                 : keyed_member(side + pace, speed));
  }
  return members;
}

}  // namespace

const ExtensionCurve* extension_curve(std::int32_t type, const Model& model) {
  if (!model.extension) return nullptr;
  for (const ExtensionCurve& curve : model.extension->curves) {
    if (curve.value == type) return &curve;
  }
  return nullptr;
}

std::vector<EnumMember> easing_types(const Model& model) {
  std::vector<EnumMember> members;
  for (const auto& [name, value] : built_in_types) members.push_back(keyed_member(std::string(name), value));
  if (!model.extension) return members;
  for (const ExtensionCurve& curve : model.extension->curves) {
    if (find_built_in(curve.value) == nullptr) members.push_back(keyed_member(curve.name, curve.value));
  }
  return members;
}

std::vector<EnumMember> editor_enum(std::string_view name, const Model& model) {
  if (name == "EasingStart") return speed_members("Start");
  if (name == "EasingEnd") return speed_members("End");
  if (name != "EasingType") return {};
  std::vector<EnumMember> members = easing_types(model);
  members.front() = keyed_member("LeftRightSpeed", speed_type);
  return members;
}

std::string type_name(std::int32_t type, const Model& model) {
  if (const BuiltInType* member = find_built_in(type)) return std::string(member->name);
  if (const ExtensionCurve* curve = extension_curve(type, model)) return curve->name;
  return std::to_string(type);
}

bool is_known_type(std::int32_t type, const Model& model) {
  return find_built_in(type) != nullptr || extension_curve(type, model) != nullptr;
}

}  // namespace easecheck::effekseer
