// Random scripts. Each is about one feature, and mixes in a random few of those before it.
#include <algorithm>
#include <cmath>

#include "dotween/script/script.hpp"
#include "reference/dotween/ease.hpp"
#include "vectors/choices.hpp"
#include "vectors/json.hpp"

namespace easecheck::dotween::script_op {
namespace {

template <class... Parts>
Json list(const Parts&... parts) {
  return Json::array({Json(parts)...});
}

class Author {
 public:
  Author(Choices& choices, const Features& announced) : choices_(choices) {
    std::vector<Feature> offered;
    for (const Feature& feature : features()) {
      if (offered.empty() || announced.contains(std::string(feature.name))) offered.push_back(feature);
    }
    // The later features have more to mix with, so they get more of the scripts, and nesting most.
    const auto count = static_cast<std::uint32_t>(offered.size());
    const std::uint32_t one = choices.below(count);
    std::uint32_t index = choices.chance(3) ? one : std::max(one, choices.below(count));
    const auto nested = std::ranges::find(offered, "nested", &Feature::name);
    if (nested != offered.end() && choices.chance(16))
      index = static_cast<std::uint32_t>(nested - offered.begin());
    focus_ = offered[index];
    // Most of a Sequence's logic lies where it crosses the end of a loop, in either direction.
    crosses_loops_ = focus_.name == "sequence_loops" || focus_.name == "nested";
    constexpr std::string_view of_loops[] = {"loops", "yoyo", "sequence_loops", "sequence_callback",
                                             "backwards"};
    for (std::uint32_t i = 0; i < index; ++i) {
      const std::string_view name = offered[i].name;
      // A Sequence is of little use unless its tweens can follow one another on a variable.
      const bool helps = name == "sequence" || name == "shared_variable" || name == "auto_kill" ||
                         focus_.name.ends_with(name) ||
                         (crosses_loops_ && std::ranges::count(of_loops, name) > 0);
      if (name == focus_.needs || (helps ? !choices.chance(6) : choices.chance(2))) palette_.push_back(name);
    }
    palette_.push_back(focus_.name);
    in_sixteenths_ = !choices.chance(4);
  }

  Json commands() {
    if (is_about_sequences() || wants("sequence", 2)) {
      roots_.push_back(sequence(0));
    } else {
      roots_.push_back(tween(false));
    }
    if (choices_.chance(4) || is_about("shared_variable")) roots_.push_back(tween(false));
    if (has("callback_control")) add_deeds();
    for (int count = choices_.integer(4, 14); count > 0; --count) {
      if (Json given = choices_.chance(3) ? control() : Json(); !given.is_null()) {
        commands_.push_back(std::move(given));
      } else if (choices_.chance(40)) {
        roots_.push_back(tween(false));
      } else {
        commands_.push_back(list("DOTween", list("ManualUpdate", step())));
      }
    }
    return std::move(commands_);
  }

 private:
  bool has(std::string_view feature) const { return std::ranges::count(palette_, feature) > 0; }
  bool is_about(std::string_view feature) const { return feature == focus_.name || feature == focus_.needs; }
  bool is_about_sequences() const {
    return (is_about("sequence") || is_about("sequence_reentry")) && has("sequence");
  }

  bool wants(std::string_view feature, std::uint32_t one_in) {
    return has(feature) && (is_about(feature) ? !choices_.chance(8) : choices_.chance(one_in));
  }

  bool coin() { return choices_.chance(2); }

  /// Sums of sixteenths are exact, so they land on boundaries and leave one right course. Tenths are what
  /// games use, and round.
  double time(int least, int most) {
    const int quarters = choices_.integer(least, most);
    return in_sixteenths_ ? quarters / 4.0 : to_binary32(std::round(quarters * 2.5) / 10);
  }

  double step() {
    if (choices_.chance(crosses_loops_ ? 2 : 8)) return time(0, 12);
    if (in_sixteenths_) return coin() ? time(1, 3) : choices_.integer(1, 12) / 16.0;
    return coin() ? time(1, 2) : to_binary32(choices_.integer(1, 700) / 997.0);
  }

  Json point(char variable) {
    if (variable == 'n') return choices_.integer(-20, 20);
    const auto number = [&] {
      if (variable == 'r') {
        const int offset = choices_.one_of({0, 0, 7});
        return coin() ? 0.0 : choices_.integer(-50, 50) * 15.0 + offset;
      }
      return variable == 'c' ? choices_.integer(0, 16) / 16.0 : choices_.integer(-40, 40) / 4.0;
    };
    if (variable == 'x' || variable == 'y' || variable == 'z' || variable == 'w') return number();
    Json value = Json::array();
    for (int i = variable == 'u' ? 2 : variable == 'c' ? 4 : 3; i > 0; --i) value.push_back(number());
    return value;
  }

  /// One that has no tween yet, unless the target lets tweens share one.
  char variable() {
    std::string options;
    if (wants("int", 4)) options += 'n';
    if (wants("vector2", 4) || (is_about("axis") && has("vector2") && coin())) options += 'u';
    if (wants("vector3", 4)) options += 'v';
    if (wants("color", 4)) options += 'c';
    if (wants("rotation", 4)) options += 'r';
    if (!has("shared_variable")) std::erase_if(options, [&](char each) { return is_tweened(each); });
    if (!tweened_.empty() && wants("shared_variable", 2)) return choices_.one_of(tweened_);
    if (!options.empty()) return choices_.one_of(options);
    for (const char each : {'x', 'y', 'z', 'w'}) {
      if (!is_tweened(each)) return each;
    }
    return 'x';
  }

  bool is_tweened(char variable) const { return tweened_.find(variable) != std::string::npos; }
  std::string new_name(char kind) { return kind + std::to_string(++made_); }

  Json punch_or_shake() {
    const double duration = time(1, 4);
    const int vibrato = choices_.integer(1, 8);
    if (wants("shake_harmonic", 8) || wants("shake_vector", 8) || wants("shake", 8)) {
      const double randomness = choices_.one_of({90.0, 0.0, 45.0, 180.0});
      const auto strength = [&] { return choices_.integer(1, 16) / 4.0; };
      Json call = wants("shake_vector", 2) || !has("shake")
                      ? list("Shake", "v", duration, Json{strength(), strength(), coin() ? 0.0 : strength()},
                             vibrato, randomness)
                      : list("Shake", "v", duration);
      if (call.size() == 3) call.insert(call.end(), {strength(), vibrato, randomness, coin()});
      call.push_back(coin());
      if (wants("shake_harmonic", 2)) call.push_back(choices_.chance(4) ? "Full" : "Harmonic");
      return call;
    }
    if (!wants("punch", 8)) return {};
    const Json direction = point('v');
    return list("Punch", "v", direction, duration, vibrato,
                choices_.one_of({1.0, 0.5, 0.0, 0.25, 2.0, -1.0}));
  }

  std::string tween(bool nested) {
    Json first = is_tweened('v') && !has("shared_variable") ? Json() : punch_or_shake();
    const bool has_legs = !first.is_null();
    const char moved = has_legs ? 'v' : variable();
    // The duration of a tween with a speed would come near 0 if it began where another had ended.
    const bool by_speed = !has_legs && !is_tweened(moved) && wants("speed_based", 5);
    const double duration = by_speed ? (moved == 'r'   ? 256
                                        : moved == 'c' ? 1
                                                       : 16) *
                                           time(1, 4)
                            : choices_.chance(16) ? 0
                                                  : time(1, 6);
    if (!has_legs) first = list("To", std::string(1, moved), point(moved), by_speed && nested ? 1 : duration);
    tweened_ += moved;
    Json command = list(new_name('t'), first);
    add_options(command, moved);
    if (!has_legs) add_ends(command, moved);
    if (by_speed) command.push_back(list("SetSpeedBased"));
    if (wants("ease", 2)) add_ease(command, choices_.integer(linear, in_out_bounce));
    if (wants("inverted", 5)) command.push_back(list("SetInverted"));
    if (wants("delay", 3)) command.push_back(list("SetDelay", time(0, 4)));
    if ((has_legs || duration > 0) && wants("loops", nested ? 4 : 2))
      add_loops(command, !nested && !by_speed);
    return finished(std::move(command), nested);
  }

  void add_options(Json& command, char moved) {
    if (moved == 'c' || moved == 'r') {
      if (wants(moved == 'c' ? "alpha" : "beyond_360", 2))
        command.push_back(list("SetOptions", moved == 'c'));
    } else if ((moved == 'u' || moved == 'v') && wants("axis", 2)) {
      const std::string axis(1, "XYZ"[choices_.below(moved == 'u' ? 2 : 3)]);
      command.push_back(list("SetOptions", axis, wants("snapping", 3)));
    } else if (moved != 'n' && wants("snapping", 3)) {
      command.push_back(list("SetOptions", true));
    }
  }

  void add_ends(Json& command, char moved) {
    if (wants("from_later", 6)) {
      const bool at_once = coin();
      const bool relative = coin();
      command.push_back(coin() ? list("From", point(moved), at_once, relative)
                               : list("From", at_once, relative && (at_once || moved != 'r')));
    } else if (wants("from_value", 6)) {
      command.push_back(list("From", point(moved)));
    } else if (wants("from", 5)) {
      command.push_back(coin() ? list("From") : list("From", true));
    }
    if (wants("relative", 3)) command.push_back(list("SetRelative"));
  }

  void add_ease(Json& command, std::int32_t ease) {
    const bool shaped = wants("ease_shape", 4);
    Json call = list("SetEase", ease_name(shaped   ? choices_.integer(in_elastic, in_out_back)
                                          : coin() ? ease
                                                   : linear));
    if (shaped) call.push_back(choices_.integer(1, 12) / 4.0);
    if (shaped && coin()) call.push_back(time(1, 3));
    command.push_back(std::move(call));
  }

  void add_loops(Json& command, bool may_be_endless) {
    Json call =
        list("SetLoops", may_be_endless && choices_.chance(4) ? -1 : choices_.one_of({2, 2, 3, 3, 4, 1}));
    if (wants("incremental", 4)) {
      call.push_back("Incremental");
    } else if (wants("yoyo", 2)) {
      call.push_back("Yoyo");
    }
    command.push_back(std::move(call));
  }

  std::string finished(Json command, bool nested) {
    constexpr std::string_view events[][2] = {
        {"OnStart", "on_start"},       {"OnPlay", "on_play"},     {"OnPause", "on_pause"},
        {"OnUpdate", "on_update"},     {"OnRewind", "on_rewind"}, {"OnStepComplete", "on_step_complete"},
        {"OnComplete", "on_complete"}, {"OnKill", "on_kill"}};
    auto name = command[0].get<std::string>();
    if (!nested && wants("auto_kill", 2)) command.push_back(list("SetAutoKill", false));
    for (const auto& [method, feature] : events) {
      if (wants(feature, nested ? 2 : 1))
        command.push_back(list(method, Json{{"log", name + '.' + std::string(feature.substr(3))}}));
    }
    commands_.push_back(std::move(command));
    return name;
  }

  std::string sequence(int depth) {
    Json calls = Json::array();
    for (int count = choices_.integer(1, depth == 0 ? 3 : 2); count > 0; --count) {
      if (made_ > 3 && !has("shared_variable")) break;
      const std::string child =
          depth < 2 && made_ < 4 && wants("nested", 3) && (depth == 0 || choices_.chance(4))
              ? sequence(depth + 1)
              : tween(true);
      calls.push_back(wants("prepend", 4) && coin()  ? list("Prepend", child)
                      : wants("insert", 3) && coin() ? list("Insert", time(0, 6), child)
                      : wants("join", 2) && coin()   ? list("Join", child)
                                                     : list("Append", child));
      if (wants("interval", 3))
        calls.push_back(choices_.chance(3) ? list("PrependInterval", time(0, 3))
                                           : list("AppendInterval", time(0, 3)));
      if (!wants("sequence_callback", 2)) continue;
      const Json callback{{"log", "c" + std::to_string(++callbacks_)}};
      calls.push_back(coin()               ? list("AppendCallback", callback)
                      : choices_.chance(3) ? list("PrependCallback", callback)
                                           : list("InsertCallback", time(0, 6), callback));
    }
    Json command = list(new_name('s'), list("Sequence"));
    command.insert(command.end(), calls.begin(), calls.end());
    if (wants("sequence_delay_once", 4)) {
      const bool repeats = choices_.chance(4) && has("sequence_delay");
      command.push_back(list("SetDelay", time(0, 3), repeats));
    } else if (wants("sequence_delay", 3)) {
      command.push_back(list("SetDelay", time(0, 3)));
    }
    if (has("loops") && wants("sequence_loops", depth == 0 ? 1 : 2)) add_loops(command, depth == 0);
    if (has("ease") && wants("sequence_ease", 4))
      command.push_back(list("SetEase", ease_name(choices_.one_of({in_quad, out_quad, in_out_cubic, out_sine,
                                                                   out_back, in_back}))));
    return finished(std::move(command), depth > 0);
  }

  /// Null if the palette has none.
  Json control() {
    std::vector<Json> calls;
    const auto offer = [&](std::string_view feature, const Json& call) {
      if (has(feature)) calls.insert(calls.end(), is_about(feature) ? 4 : 1, call);
    };
    const auto maybe_with = [&](const char* method, bool flag) {
      return choices_.chance(3) ? list(method, flag) : list(method);
    };
    offer("time_scale", list("timeScale", choices_.one_of({0.5, 2.0, 0.0, 1.5})));
    offer("pause", list("Pause"));
    offer("pause", list("Play"));
    offer("restart", maybe_with("Restart", false));
    offer("rewind", maybe_with("Rewind", false));
    const double place = choices_.chance(12) ? -0.5 : time(0, 12);
    offer("goto", coin() ? list("Goto", place, true) : list("Goto", place));
    offer("backwards", list("PlayBackwards"));
    offer("backwards", list(coin() ? "PlayForward" : "PlayBackwards"));
    offer("complete", list("Complete"));
    offer("complete_callbacks", list("Complete", true));
    if (is_about("kill") || coin()) offer("kill", has("complete") ? maybe_with("Kill", true) : list("Kill"));
    if (calls.empty() ? choices_.chance(3) : choices_.chance(16)) {
      const char moved = choices_.one_of(tweened_);
      return list(std::string(1, moved), list("Set", point(moved)));
    }
    if (calls.empty()) return {};
    const std::string target = choices_.one_of(roots_);
    return list(target, choices_.one_of(calls));
  }

  void add_deeds() {
    std::vector<Json*> callbacks;
    for (Json& command : commands_) {
      for (Json& call : command) {
        if (call.is_array() && call.back().is_object()) callbacks.push_back(&call.back());
      }
    }
    for (int count = choices_.integer(1, 2); count > 0 && !callbacks.empty(); --count) {
      if (Json deed = control(); !deed.is_null())
        (*choices_.one_of(callbacks))["once"].push_back(std::move(deed));
    }
  }

  Choices& choices_;
  Feature focus_;
  std::vector<std::string_view> palette_;
  bool in_sixteenths_ = true;
  bool crosses_loops_ = false;
  Json commands_ = Json::array();
  std::vector<std::string> roots_;
  std::string tweened_;
  int made_ = 0;
  int callbacks_ = 0;
};

}  // namespace

Json draw(Choices& choices, const Features& announced) {
  // A few scripts make DOTween throw or need one variable too many, and are drawn again.
  for (;;) {
    Json in = input_of(Author(choices, announced).commands());
    std::erase_if(in["state"].get_ref<Json::array_t&>(),
                  [&](const Json& name) { return !announced.contains(name.get<std::string>()); });
    if (in.contains("draws")) {
      for (Json& each : in["draws"]) each = (2 * choices.integer(0, 511) + 1) / 1024.0;
    }
    if (is_sound(in) && std::ranges::includes(announced, program_from(Field(in, "in")).features)) return in;
  }
}

}  // namespace easecheck::dotween::script_op
