// effekseer.enums: the editor's enumerations. They are judged by name, since the order of declaration is no
// ABI.
#include "reference/effekseer/easing_type.hpp"
#include "vectors/reading.hpp"

namespace easecheck::effekseer::enums_op {
namespace {

constexpr std::string_view enum_names[] = {"EasingType", "EasingStart", "EasingEnd"};

std::string subject(const Field& in, const Model& /*model*/) {
  return std::string(enum_names[in["enum"].choice(enum_names)]);
}

Json answer(const Field& in, const Model& model, Reading /*reading*/) {
  Json members = Json::object();
  for (const EnumMember& member : editor_enum(subject(in, model), model)) {
    // The language key of a user's own type is theirs to choose.
    const bool built_in = in["enum"].text() != enum_names[0] || is_known_type(member.value);
    members[member.name] = {{"value", member.value}, {"key", built_in ? Json(member.key) : Json()}};
  }
  return {{"members", members}, {"other_members", ""}};
}

Json to_wire(const Json& judged) {
  Json members = Json::array();
  for (const auto& [name, member] : judged["members"].items()) {
    const Json key = member["key"].is_null() ? Json("Easing_" + name) : member["key"];
    members.push_back({{"name", name}, {"value", member["value"]}, {"key", key}});
  }
  return object_of("members", std::move(members));
}

Json from_wire(const Field& out, const Json& expected) {
  Json members = Json::object();
  std::string others;
  for (const Field& member : out["members"].items()) {
    const std::string& name = member["name"].text();
    if (!expected["members"].contains(name) || members.contains(name)) {
      others += (others.empty() ? "" : ", ") + name;
    } else {
      members[name] = {{"value", member["value"].integer()}, {"key", member["key"].json()}};
    }
  }
  return {{"members", members}, {"other_members", others}};
}

void aim(const AddCase& add, const Model& /*model*/) {
  for (const std::string_view name : enum_names) add("members", object_of("enum", name));
}

}  // namespace

extern const Op op{.name = "effekseer.enums",
                   .summary = "the names, values and language keys of the editor's enumerations",
                   .inputs = "enum",
                   .subject = subject,
                   .answer = answer,
                   .aim = aim,
                   .to_wire = to_wire,
                   .from_wire = from_wire};

}  // namespace easecheck::effekseer::enums_op
