// The methods that a script may call, and the feature to which each belongs.
#include <fmt/core.h>

#include <algorithm>

#include "dotween/script/script.hpp"
#include "vectors/json.hpp"

namespace easecheck::dotween::script_op {
namespace {

// clang-format off
constexpr Feature all_features[] = {
    {"tween"}, {"ease"}, {"ease_shape", "ease"}, {"auto_kill"}, {"delay"}, {"loops"}, {"yoyo", "loops"},
    {"incremental", "loops"}, {"relative"}, {"from"}, {"from_value"}, {"from_later"}, {"speed_based"},
    {"inverted"}, {"time_scale"}, {"shared_variable"},
    {"on_complete"}, {"on_start"}, {"on_update"}, {"on_step_complete", "loops"}, {"on_play"}, {"on_kill"},
    {"int"}, {"vector2"}, {"vector3"}, {"snapping"}, {"axis", "vector3"}, {"color"}, {"alpha", "color"},
    {"rotation"}, {"beyond_360", "rotation"},
    {"kill"}, {"complete"}, {"pause"}, {"on_pause", "pause"}, {"restart", "auto_kill"}, {"rewind", "auto_kill"},
    {"on_rewind", "rewind"}, {"goto"}, {"backwards", "auto_kill"},
    {"sequence"}, {"join", "sequence"}, {"insert", "sequence"}, {"prepend", "sequence"}, {"interval", "sequence"},
    {"sequence_callback", "sequence"}, {"sequence_delay", "sequence"}, {"sequence_delay_once", "sequence"},
    {"sequence_loops", "sequence"}, {"sequence_ease", "sequence"}, {"nested", "sequence"},
    {"complete_callbacks", "complete"}, {"callback_control", "on_complete"},
    {"sequence_reentry", "callback_control"},
    {"punch"}, {"shake"}, {"shake_vector"}, {"shake_harmonic", "shake"}};

using enum Method;
constexpr Signature signatures[] = {
    {"ManualUpdate", "t", manual_update}, {"Set", "p", set},
    {"To", "vpt", to}, {"Sequence", "", sequence, "sequence"}, {"Punch", "vptin", punch, "punch"},
    {"Shake", "vtninbb", shake, "shake"}, {"Shake", "vtninbbm", shake, "shake_harmonic"},
    {"Shake", "vtpinb", shake, "shake_vector"}, {"Shake", "vtpinbm", shake, "shake_harmonic"},
    {"SetEase", "e", set_ease, "ease"}, {"SetEase", "en", set_ease, "ease_shape"},
    {"SetEase", "enn", set_ease, "ease_shape"},
    {"SetDelay", "t", set_delay, "delay"}, {"SetDelay", "tb", set_delay, "sequence_delay_once"},
    {"SetLoops", "i", set_loops, "loops"}, {"SetLoops", "il", set_loops, "loops"},
    {"SetRelative", "", set_relative, "relative"},
    {"From", "", from, "from"}, {"From", "b", from, "from"}, {"From", "bb", from, "from_later"},
    {"From", "p", from_value, "from_value"}, {"From", "pbb", from_value, "from_later"},
    {"SetSpeedBased", "", set_speed_based, "speed_based"}, {"SetInverted", "", set_inverted, "inverted"},
    {"SetAutoKill", "b", set_auto_kill, "auto_kill"},
    {"SetOptions", "b", set_options}, {"SetOptions", "ab", set_axis, "axis"},
    {"OnStart", "c", on_start, "on_start"}, {"OnPlay", "c", on_play, "on_play"},
    {"OnPause", "c", on_pause, "on_pause"}, {"OnUpdate", "c", on_update, "on_update"},
    {"OnStepComplete", "c", on_step_complete, "on_step_complete"}, {"OnComplete", "c", on_complete, "on_complete"},
    {"OnRewind", "c", on_rewind, "on_rewind"}, {"OnKill", "c", on_kill, "on_kill"},
    {"Append", "w", append}, {"Join", "w", join, "join"}, {"Insert", "tw", insert, "insert"},
    {"Prepend", "w", prepend, "prepend"},
    {"AppendInterval", "t", append_interval, "interval"}, {"PrependInterval", "t", prepend_interval, "interval"},
    {"AppendCallback", "c", append_callback, "sequence_callback"},
    {"InsertCallback", "tc", insert_callback, "sequence_callback"},
    {"PrependCallback", "c", prepend_callback, "sequence_callback"},
    {"timeScale", "t", time_scale, "time_scale"}, {"Play", "", play, "pause"}, {"Pause", "", pause, "pause"},
    {"Goto", "n", go_to, "goto"}, {"Goto", "nb", go_to, "goto"},
    {"Restart", "", restart, "restart"}, {"Restart", "b", restart, "restart"},
    {"Rewind", "", rewind, "rewind"}, {"Rewind", "b", rewind, "rewind"},
    {"Complete", "", complete, "complete"}, {"Complete", "b", complete, "complete_callbacks"},
    {"Kill", "", kill, "kill"}, {"Kill", "b", kill, "kill"},
    {"PlayBackwards", "", play_backwards, "backwards"}, {"PlayForward", "", play_forward, "backwards"}};
// clang-format on

bool has_kind(const Json& argument, char kind) {
  switch (kind) {
    case 'p': return argument.is_number() || argument.is_array();
    case 'n':
    case 't':
    case 'i': return argument.is_number();
    case 'b': return argument.is_boolean();
    case 'c': return argument.is_object();
    default: return argument.is_string();
  }
}

}  // namespace

std::span<const Feature> features() { return all_features; }

const Signature& signature_of(const Field& call) {
  const Json& parts = call.json();
  if (!parts.is_array() || parts.empty() || !parts[0].is_string())
    call.expected("the name of a method and its arguments");
  const auto& name = parts[0].get_ref<const std::string&>();
  bool is_known = false;
  for (const Signature& signature : signatures) {
    if (signature.name != name) continue;
    is_known = true;
    const std::string_view kinds = signature.arguments;
    if (std::equal(parts.begin() + 1, parts.end(), kinds.begin(), kinds.end(), has_kind)) return signature;
  }
  call.expected(is_known ? fmt::format("the arguments that docs/scripts.md gives for {}", name)
                         : "a method that docs/scripts.md lists");
}

std::string_view Program::subject() const {
  std::size_t last = std::size(all_features) - 1;
  while (last > 0 && !features.contains(std::string(all_features[last].name))) --last;
  return all_features[last].name;
}

}  // namespace easecheck::dotween::script_op
