// dotween.script: tweens and Sequences, driven as a game drives them.
#include "dotween/script/script.hpp"

#include <algorithm>
#include <charconv>

#include "reference/dotween/defects.hpp"
#include "vectors/dotween/family.hpp"
#include "vectors/json.hpp"

namespace easecheck::dotween::script_op {
namespace {

std::string subject(const Field& in, const Model& /*model*/) {
  return std::string(program_from(in).subject());
}

Features needs(const Json& in) { return program_from(Field(in, "in")).features; }

/// A script keeps the callback after which its check is named, so that the check shows as absent.
Json fitted(Json in, const Features& announced) {
  const std::string own = subject(Field(in, "in"), {});
  std::erase_if(in["state"].get_ref<Json::array_t&>(),
                [&](const Json& name) { return !announced.contains(name.get<std::string>()); });
  Json whole = in;
  for (Json& command : in["commands"]) {
    std::erase_if(command.get_ref<Json::array_t&>(), [&](const Json& call) {
      if (!call.is_array()) return false;
      const std::string feature(signature_of(Field(call, "call")).feature);
      return feature.starts_with("on_") && feature != own && !announced.contains(feature) &&
             !call[1].contains("once");
    });
  }
  return in == whole || is_sound(in) ? in : whole;
}

void cut(std::string_view field, Json& in, Json& expected, Json& actual) {
  constexpr std::string_view start = "timeline[";
  std::size_t last = 0;
  if (!field.starts_with(start)) return;
  std::from_chars(field.data() + start.size(), field.data() + field.size(), last);
  const auto is_whole = [&](const Json& out) { return out["timeline"].size() == in["commands"].size(); };
  if (!is_whole(actual)) return;
  Json shorter = in;
  shorter["commands"].get_ref<Json::array_t&>().resize(last + 1);
  if (!is_sound(shorter)) return;
  in = std::move(shorter);
  for (Json* out : {&expected, &actual}) (*out)["timeline"].get_ref<Json::array_t&>().resize(last + 1);
}

/// Whether two frames differ in a callback, or in a flag or count of a tween that DOTween still has.
bool differ_in_course(const Json& expected, const Json& actual) {
  if (expected["log"] != actual["log"]) return true;
  for (auto member = expected.begin(); member != expected.end(); ++member) {
    if (!member->is_array() ||
        std::ranges::all_of(*member, [](const Json& x) { return x.is_boolean() ? !x.get<bool>() : x == 0; }))
      continue;
    for (std::size_t i = 0; i < member->size(); ++i) {
      if (!(*member)[i].is_number_float() && (*member)[i] != actual[member.key()][i]) return true;
    }
  }
  return false;
}

std::string remark(const Json& expected, const Json& actual) {
  const Json& own = expected["timeline"];
  if (std::equal(own.begin(), own.end(), actual["timeline"].begin(), std::not_fn(differ_in_course)))
    return {};
  return "its clock rounds in another way than DOTween's, so it crosses some boundaries an update earlier or "
         "later; both are right";
}

std::vector<std::string_view> announceable() {
  std::vector<std::string_view> names(std::begin(query_names), std::end(query_names));
  for (const Feature& feature : features()) names.push_back(feature.name);
  names.insert(names.end(), {"own_shake", "own_shake_vector"});  // Laws check these.
  return names;
}

Json with_own_draws(Json in) {
  if (in.is_object() && !in.contains("draws")) in["draws"] = {0.125, 0.875, 0.25, 0.625, 0.0625};
  return in;
}

std::string sole_ease(const Json& in) {
  std::string ease;
  for (const Json& command : in["commands"]) {
    for (std::size_t i = 2; i < command.size(); ++i) {
      const Json& call = command[i];
      if (call[0] != "SetEase" || (!ease.empty() && call[1] != ease)) return {};
      ease = call[1].get<std::string>();
    }
  }
  return !ease.empty() && subject(Field(in, "in"), {}) == "ease" ? ease : "";
}

/// "timeline[1].a[0]" is "timeline[1].a.IsActive()", unless `a` is a variable.
std::string field_name(const std::string& field, const Json& in) {
  const std::size_t start = field.find("].");
  const std::size_t end = field.rfind('[');
  if (start == std::string::npos || end < start || !in.contains("state")) return field;
  std::size_t query = 0;
  std::from_chars(field.data() + end + 1, field.data() + field.size(), query);
  if (in["variables"].contains(field.substr(start + 2, end - start - 2)) || query >= in["state"].size())
    return field;
  return field.substr(0, end) + '.' + in["state"][query].get<std::string>() + "()";
}

constexpr Scripting scripting{needs, fitted, draw,           simplified, cut,
                              story, remark, with_own_draws, sole_ease,  field_name};

}  // namespace

extern const Op op{
    .name = "dotween.script",
    .summary = "tweens and Sequences, controlled by a script: values, states and callbacks",
    .inputs = "variables commands state draws",
    .subject = subject,
    .answer = answer,
    .bounds = bounds,
    .aim = aim,
    .defects = {&incremental_spike, &loop_count_mismatch, &late_completion, &late_kill, &kill_survivor,
                &silent_resume, &long_way_round, &rotation_from, &short_completion, &double_completion},
    .extras = announceable(),
    .scripting = &scripting};

}  // namespace easecheck::dotween::script_op
