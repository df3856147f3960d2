// The aimed scripts, in a shorthand. Commands end in ";", and the calls of one are parted by ",".
// "+T" is an update by T, and "+T*N" is N of them. "@" is a callback, and "@a.Kill" one that also does that.
// A script with "EASE" is sent once for each classic ease, so a port that lacks one is checked on the others.
#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <sstream>
#include <utility>

#include "dotween/script/script.hpp"
#include "reference/dotween/ease.hpp"
#include "vectors/choices.hpp"
#include "vectors/json.hpp"

namespace easecheck::dotween::script_op {
namespace {

// clang-format off
constexpr std::string_view aimed_scripts[][2] = {
    {"default-ease", "a To x 9 1; +0.25*5"},
    {"start-is-read-late", "a To x 9 1; x Set 5; +0.5; x Set 7; +0.25; +0; +1"},
    {"no-duration", "a To x 9 0; +0; +0.25*2"},
    {"sixty-a-second", "a To x 9 1; +0.75; +0.016666667*17"},
    {"eased", "a To x 9 2, SetEase EASE; +0.0625; +0.125*16"},  // It meets each arc of InOutBounce.
    {"shaped", "a To x 9 2, SetEase OutElastic 2 0.5; b To y 3 2, SetEase InBack 3; +0.75*3"},
    {"kept", "a To x 9 1, SetAutoKill false; +0.75*2; x Set 3; +0.25"},
    {"left-over", "a To x 9 1, SetDelay 0.5; +0.25; x Set 3; +0.25; x Set 5; +0.375*3"},
    {"just-used-up", "a To x 9 1, SetDelay 0.5; +0.5; +0; x Set 5; +0.25"},
    {"left-over", "a To x 9 1, SetLoops 3; +0.75*5"},
    {"zero-is-one", "a To x 9 1, SetLoops 0; +0.75*3"},
    {"negative-is-endless", "a To x 9 1, SetLoops -2; +0.75*5"},
    {"delay-comes-once", "a To x 9 1, SetDelay 0.5, SetLoops 2; +0.75*4"},
    {"long-step-from-a-boundary", "a To x 9 1, SetLoops 3; +1; +5; +1"},
    {"no-duration", "a To x 9 0, SetLoops 3; b To y 3 0, SetLoops -1; +0.25*2"},
    {"endless", "a To x 9 1, SetLoops -1 Yoyo; +0.75*4; +2.25"},
    {"turning", "a To x 9 1, SetLoops 2 Yoyo; +0.5*4"},
    {"boundaries", "a To x 3 1, SetLoops 3 Incremental; +0.5*6"},
    {"read-late", "a To x 9 1, SetRelative; x Set 3; +0.5*2"},
    {"at-once", "a To x 9 1, From; b To y 3 1, From true; +0.5*2"},
    {"before-the-delay", "a To x 9 1, From, SetDelay 0.5; +0.375*3"},
    {"given", "a To x 9 1, From 4; +0.5*2"},
    {"deferred", "a To x 9 1, From false true; b To y 3 1, From 4 false true; x Set 2; +0.5*2"},
    {"both-ways", "a To x 9 4, SetSpeedBased; b To y -6 8, SetSpeedBased; +0.75*3"},
    {"plain", "a To x 9 1, SetInverted; +0.25; +0.5*2"},
    {"with-delay", "a To x 9 1, SetDelay 0.5; a timeScale 2; +0.375; a timeScale 0; +1; a timeScale 0.5; +1"},
    {"last-writes", "a To x 9 1; b To x -3 0.5; +0.25*4"},
    {"once", "a To x 9 1, OnComplete @; +0.5*3"},
    {"after-the-delay", "a To x 9 1, SetDelay 0.5, OnStart @; +0.25*4"},
    {"just-used-up", "a To x 9 1, SetDelay 0.5, OnStart @; +0.5; +0; +0.25"},
    {"each-move", "a To x 9 1, OnUpdate @, OnComplete @; +0.5; +0; +0.5*2"},
    {"several-in-a-step", "a To x 9 0.5, SetLoops 4, OnStepComplete @, OnComplete @; +0.25; +1; +2"},
    {"after-start", "a To x 9 1, SetDelay 0.25, OnStart @, OnPlay @; +0.25*3"},
    {"last-first", "a To x 9 1, OnComplete @, OnKill @; b To y 3 1, OnComplete @, OnKill @; +1*2"},
    {"rounded", "a To n 10 1; +0.125*3; +1"},
    {"halves", "a To n 7 1, SetEase Linear; +0.125*6"},
    {"plain", "a To u [4;-2] 1; +0.5*2"},
    {"plain", "a To v [4;-2;9] 1; +0.5*2"},
    {"speed-is-length", "a To v [4;6;15] 13, SetSpeedBased; +0.375*3"},
    {"halves", "a To x 5 1, SetOptions true, SetEase Linear; +0.125*6"},
    {"from-a-half", "a To x 2.5 1, SetOptions true, From; +0.5*2"},
    {"others-are-free", "a To v [4;-2;9] 1, SetOptions Y false; +0.5; v Set [7;7;7]; +0.25"},
    {"plain", "a To c [1;0;0.25;0.5] 1; +0.5*2"},
    {"others-are-free", "a To c [1;0;0.25;0.5] 1, SetOptions true; +0.5; c Set [1;1;1;1]; +0.25"},
    {"short-way", "a To r [10;20;350] 1; +0.25; +0.5*2"},
    {"negative-end", "r Set [0;0;350]; a To r [0;0;-270] 1; +0.25; +0.5*2"},
    {"whole-turns", "a To r [10;380;770] 1; +0.25; +0.5*2"},
    {"other-angles", "a To r [170;200;260] 1; +0.25; +0.5*2"},
    {"one-axis", "a To r [100;20;30] 1; +0.25; +0.75; b To r [100;80;30] 1; +0.25; +0.75; d To r [100;80;5] 1; +0.25"},
    {"one-axis-past-the-pole", "a To r [170;20;30] 1; +0.25; +0.5*2"},
    {"about-x-alone", "a To r [100;-160;-150] 1; +0.25; +0.5*2"},
    {"about-y-alone", "a To r [170;60;-150] 1; +0.25; +0.5*2"},
    {"about-z-alone", "a To r [170;-160;100] 1; +0.25; +0.5*2"},
    {"from-other-angles", "a To r [170;-160;100] 1, From; +0.25; +0.5*2"},
    {"one-angle-of-each-set", "a To r [170;20;100] 1; +0.25; +0.5*2"},
    {"from-relative", "a To r [0;0;45] 1, From true; +0.5*2"},
    {"two-turns", "a To r [10;20;750] 1, SetOptions false; +0.25; +0.5*2"},
    {"from", "a To r [10;20;400] 1, SetOptions false, From; +0.5*2"},
    {"midway", "a To x 9 1, OnComplete @, OnKill @; +0.25; a Kill; +0.25; a Kill"},
    {"with-loops", "a To x 9 1, SetLoops 2 Yoyo, OnStepComplete @, OnComplete @, OnKill @; +0.25; a Complete"},
    {"before-the-start", "a To x 9 1, SetDelay 1, OnStart @, OnComplete @; a Complete; +0.25"},
    {"endless", "a To x 9 1, SetLoops -1; +0.25; a Complete; +0.25"},
    {"unstarted-speed", "a To x 9 2, SetSpeedBased; a Complete"},
    {"and-kill", "a To x 9 1, OnComplete @, OnKill @; +0.25; a Kill true; +0.25"},
    {"and-play", "a To x 9 1, OnPlay @; +0.25; a Pause; +0.25; a Play; +0.25"},
    {"at-the-end", "a To x 9 1, SetAutoKill false, OnPause @; +0.25; a Pause; a Pause; a Play; +1"},
    {"with-delay", "a To x 9 1, SetDelay 0.5, OnStart @, OnPlay @; +0.75; a Restart; +0.75; a Restart false; +0.25"},
    {"tells-if-paused", "a To x 9 1, SetAutoKill false, OnPlay @; +0.25; a Restart; +1; a Restart"},
    {"pauses", "a To x 9 1, OnPause @; +0.5; a Rewind; +0.25"},
    {"only-if-moved", "a To x 9 1, OnRewind @; +0.5; a Rewind; a Rewind"},
    {"pauses", "a To x 9 1, OnUpdate @, OnPlay @; +0.25; a Goto 0.75; +0.125; a Goto 0.5 true; +0.25; a Goto -1"},
    {"past-the-end", "a To x 9 1, OnComplete @; a Goto 5; +0.25; a Kill true"},
    {"rounded-count", "a To x 9 0.1, SetLoops 10 Yoyo; a Goto 0.5"},
    {"unstarted-speed", "a To x 9 2, SetSpeedBased; a Goto 3"},
    {"over-loops", "a To x 9 1, SetLoops 2, SetAutoKill false, OnStepComplete @, OnRewind @; +2; a PlayBackwards; "
                   "+0.75*3; a PlayForward; +0.25"},
    {"whole-way-in-a-step", "a To x 9 1, SetAutoKill false, OnStepComplete @; +1; a PlayBackwards; +2"},
    {"and-forwards-at-the-end", "a To x 9 1, SetAutoKill false; +1; a PlayBackwards; a PlayForward; +0.25"},
    {"one-after-another", "a To x 9 1, OnComplete @; b To y 3 1, OnStart @; s Sequence, Append a, Append b, "
                          "OnComplete @; +0.75*3"},
    {"one-variable", "a To x 9 1; b To x 3 1; s Sequence, Append a, Append b; +0.75*3"},
    {"delayed-child", "a To x 9 1, SetDelay 0.5; s Sequence, Append a; +0.75*2"},
    {"zero-loops-are-one", "a To x 9 1, SetLoops 0; b To y 3 1; s Sequence, Append a, Append b; +0.75*3"},
    {"no-duration", "a To x 9 0, OnComplete @; s Sequence, Append a; +0.25*2"},
    {"jumps", "a To x 9 1; b To x 3 1; s Sequence, Append a, Append b; s Goto 1.5; s Goto 0.5; s Rewind"},
    {"with-the-last", "a To x 9 1; b To y 3 0.5; d To z 4 1; s Sequence, Append a, Append b, Join d; +0.625*4"},
    {"out-of-order", "a To x 9 1; b To y 3 0.5; s Sequence, Insert 1 a, Insert 0.25 b; +0.625*4"},
    {"pushes", "a To x 9 1; b To y 3 0.5; s Sequence, Append a, Prepend b; +0.375*4"},
    {"both-ends", "a To x 9 1; s Sequence, Append a, AppendInterval 0.5, PrependInterval 0.25; +0.5*4"},
    {"timers", "a Sequence, AppendInterval 0.5, OnStart @; b Sequence, AppendInterval 0.5, OnPlay @; d Sequence, "
               "AppendInterval 0.5, OnPause @; e Sequence, AppendInterval 0.5, OnUpdate @; f Sequence, "
               "AppendInterval 0.5, OnRewind @; g Sequence, AppendInterval 0.5, OnStepComplete @; h Sequence, "
               "AppendInterval 0.5, OnComplete @; i Sequence, AppendInterval 0.5, OnKill @; +0.375*2"},
    {"on-boundaries", "a To x 9 1; s Sequence, AppendCallback @, Append a, InsertCallback 0.5 @, AppendCallback @, "
                      "PrependCallback @; +0.25*5"},
    {"alone", "s Sequence, InsertCallback 0.5 @; +0.375*2"},
    {"together", "s Sequence, InsertCallback 1 @, InsertCallback 1 @, InsertCallback 0.5 @; +0.75*2"},
    {"plain", "a To x 9 1; s Sequence, Append a, SetDelay 0.5; +0.75*2"},
    {"plain", "a To x 9 1; s Sequence, Append a, SetDelay 0.5 false; +0.75*2"},
    {"zero-is-one", "a To x 9 1; s Sequence, Append a, SetLoops 0; +0.75*3"},
    {"negative-is-endless", "a To x 9 1; s Sequence, Append a, SetLoops -2; +0.75*5"},
    {"delay-repeats", "a To x 9 1; s Sequence, Append a, SetDelay 0.5, SetLoops 2; +0.875*4"},
    {"restart", "a To x 9 1, OnComplete @; s Sequence, Append a, SetLoops 4, OnStepComplete @; +0.75*2; +2.25; +1"},
    {"yoyo", "a To x 9 1; s Sequence, Append a, InsertCallback 0.5 @, SetLoops 3 Yoyo; +0.625*5"},
    {"endless-yoyo", "a To x 9 1, OnRewind @; s Sequence, Append a, SetLoops -1 Yoyo; +2; +4.5"},
    {"yoyo-callbacks", "a To x 9 1; s Sequence, Append a, AppendCallback @, SetLoops 4 Yoyo; +3.5"},
    {"yoyo-jump", "a To x 9 1, OnRewind @; s Sequence, Append a, SetLoops -1 Yoyo; s Goto 1.25 true"},
    {"yoyo-of-one-loop", "a To x 9 1; b To y 3 1; s Sequence, Append a, Append b, SetLoops 1 Yoyo; +0.5; s Complete"},
    {"yoyo-of-no-duration", "s Sequence, AppendCallback @, SetLoops 1 Yoyo; +0.25"},
    {"incremental", "a To x 3 0.5, SetLoops 2 Incremental; s Sequence, Append a, SetLoops 2 Incremental; +0.375*6"},
    {"incremental-int", "a To n 11 0.5, SetLoops 2 Incremental; s Sequence, Append a, SetLoops 2 Incremental; "
                        "+0.875*3"},
    {"incremental-vector2", "a To u [4;-2] 0.5, SetLoops 2 Incremental; s Sequence, Append a, "
                            "SetLoops 2 Incremental; +0.875*3"},
    {"incremental-vector3", "a To v [4;-2;9] 0.5, SetLoops 2 Incremental; s Sequence, Append a, "
                            "SetLoops 2 Incremental; +0.875*3"},
    {"incremental-color", "a To c [0.375;0.625;0.625;0.875] 0.5, SetLoops 2 Incremental; s Sequence, Append a, "
                          "SetLoops 2 Incremental; +0.875*3"},
    {"incremental-rotation", "a To r [20;40;70] 0.5, SetLoops 2 Incremental; s Sequence, Append a, "
                             "SetLoops 2 Incremental; +0.875*3"},
    {"over-all", "a To x 9 1; b To y 3 1; s Sequence, Append a, Append b, SetEase InQuad; +0.75*3"},
    {"plain", "a To x 9 1; s Sequence, Append a, OnComplete @; b To y 3 1; t Sequence, Append b, Append s; +0.75*3"},
    {"in-loops", "a To x 9 1; s Sequence, Append a, AppendCallback @; t Sequence, Append s, SetLoops 3 Yoyo; +0.75*4"},
    {"restarted", "a To x 9 1; b To y 3 1; t Sequence, Append a, Append b; s Sequence, Append t, SetLoops -1; +2.75; "
                  "s PlayBackwards; +0.5; +1.75"},
    {"turned", "a To x 9 1; t Sequence, Append a, InsertCallback 0.5 @; s Sequence, Append t, SetLoops 4 Yoyo; +2.5"},
    {"turned-at-a-callback", "a To x 9 1; t Sequence, Append a, AppendCallback @; s Sequence, Append t, "
                             "SetLoops 2 Yoyo; +2.5"},
    {"back-to-the-start", "a To x 9 1; t Sequence, Append a, AppendCallback @; s Sequence, Append t, "
                          "SetLoops 4 Yoyo; +2.5; s PlayBackwards; +0.5; +3.5"},
    {"back-over-a-turn", "a To x 9 1; t Sequence, Append a, InsertCallback 0.5 @; s Sequence, Insert 0.5 t, "
                         "SetLoops 4 Yoyo; +0.25; +2.5; s PlayBackwards; +1.25"},
    {"back-over-all-turns", "a To x 9 1; t Sequence, Append a, InsertCallback 0.5 @; s Sequence, Insert 0.5 t, "
                            "SetLoops -1 Yoyo; +4.5; s PlayBackwards; +4.5"},
    {"overshot", "a To x 9 1; t Sequence, Append a, AppendCallback @; s Sequence, Append t, SetLoops -1, "
                 "SetEase OutBack; +2.75*2; +1.25"},
    {"overshot-backwards", "a To x 9 1; t Sequence, Append a, AppendCallback @; s Sequence, Append t, "
                           "SetLoops -1 Yoyo, SetEase OutBack; +0.5; +3.5; s PlayBackwards; +1.5; +2"},
    {"in-a-sequence", "a To x 9 1, OnComplete @; s Sequence, Append a, InsertCallback 0.5 @; s Complete true"},
    {"restarts-itself", "a To x 9 1, OnComplete @a.Restart; +0.75*4"},
    {"kills-another", "a To x 9 2, OnKill @; b To y 3 1, OnComplete @a.Kill; +0.5*4"},
    {"completes-another", "a To x 9 2, OnComplete @; b To y 3 1, OnComplete @a.Complete; +0.5*3"},
    {"completes-itself", "a To x 9 1, OnUpdate @a.Complete, OnComplete @; +0.25*2"},
    {"killed-as-it-completes", "a To x 9 1, OnComplete @a.Kill; +0.25; a Complete"},
    {"killed-between-steps", "a To x 9 0.5, SetLoops 4, OnStepComplete @a.Kill; +1.75"},
    {"pauses-its-sequence", "a To x 9 1; s Sequence, AppendCallback @s.Pause, Append a; +0.25*2; s Play; +0.25"},
    {"completed-from-inside", "a To x 9 1, OnComplete @s.Complete; b To y 3 1; s Sequence, Append a, Append b; +1.25"},
    {"elastic", "a Punch v [4;0;-3] 1 5 0.5; +0.1875*6"},
    {"fewest-waypoints", "a Punch v [4;0;-3] 0.5 1 1; +0.125*5"},
    {"flat", "a Shake v 1 3 4 90 true true; +0.1875*6"},
    {"steady", "a Shake v 1 3 4 45 false false; +0.1875*6"},
    {"fading", "a Shake v 1 [3;1;2] 4 90 true; +0.1875*6"},
    {"fading", "a Shake v 1 3 4 90 false true Harmonic; +0.1875*6"}};
// clang-format on

Json rounded(Json value) {
  if (value.is_number_float()) return to_binary32(value.get<double>());
  for (std::size_t i = 0; value.is_array() && i < value.size(); ++i) value[i] = rounded(value[i]);
  return value;
}

/// "[1;2]" is a point.
Json word_from(std::string word) {
  std::replace(word.begin(), word.end(), ';', ',');
  const bool is_json = word == "true" || word == "false" || word.find_first_of("[-0123456789") == 0;
  return is_json ? rounded(parse_json(word)) : Json(word);
}

Json commands_from(std::string_view shorthand) {
  Json commands = Json::array();
  Json command = Json::array();
  Json call = Json::array();
  int callbacks = 0;
  std::istringstream words(std::string(shorthand) + ';');
  for (std::string word; words >> word;) {
    const char end = word.back();
    if (end == ',' || end == ';') word.pop_back();
    if (word[0] == '+') {
      const std::size_t star = std::min(word.find('*'), word.size());
      const Json update = Json::array({"ManualUpdate", word_from(word.substr(1, star - 1))});
      commands.insert(commands.end(), star < word.size() ? std::stoul(word.substr(star + 1)) : 1,
                      Json::array({"DOTween", update}));
      continue;
    }
    if (word[0] == '@') {
      const auto method = call[0].get<std::string>();
      Json callback{{"log", method.starts_with("On") ? command[0].get<std::string>() + '.' + method
                                                     : fmt::format("c{}", ++callbacks)}};
      if (word.size() > 1)
        callback["once"].push_back(Json::array({word.substr(1, 1), Json::array({word.substr(3)})}));
      call.push_back(std::move(callback));
    } else {
      (command.empty() ? command : call).push_back(word_from(word));
    }
    if (end == ',' || end == ';') command.push_back(std::exchange(call, Json::array()));
    if (end == ';') commands.push_back(std::exchange(command, Json::array()));
  }
  return commands;
}

}  // namespace

Json input_of(Json commands) {
  static const Json all =
      parse_json(R"({"x":["float",1], "y":["float",-2], "z":["float",0], "w":["float",0.5],
      "n":["int",3], "u":["Vector2",[1,2.5]], "v":["Vector3",[1,2,3]], "c":["Color",[0.25,0.5,0.75,1]],
      "r":["Quaternion",[10,20,30]]})");
  Json variables = Json::object();
  bool shakes = false;
  for (const Json& command : commands) {
    const Json& call = command[1];
    if (call[0] != "To" && call[0] != "Punch" && call[0] != "Shake") continue;
    const auto name = call[1].get<std::string>();
    variables[name] = all[name];
    shakes = shakes || call[0] == "Shake";
  }
  Json in{{"variables", std::move(variables)}, {"commands", std::move(commands)}, {"state", query_names}};
  if (shakes) in["draws"] = {0.15625, 0.84375, 0.40625, 0.71875, 0.03125, 0.59375, 0.28125};
  return in;
}

void aim(const AddCase& add, const Model& /*model*/) {
  constexpr std::string_view each_ease = "EASE";
  for (const auto& [name, shorthand] : aimed_scripts) {
    const std::size_t at = shorthand.find(each_ease);
    if (at == std::string_view::npos) {
      add(std::string(name), input_of(commands_from(shorthand)));
      continue;
    }
    for (std::int32_t ease = linear; ease <= in_out_bounce; ++ease) {
      add(fmt::format("{}-{}", name, ease_name(ease)),
          input_of(commands_from(std::string(shorthand).replace(at, each_ease.size(), ease_name(ease)))));
    }
  }
}

}  // namespace easecheck::dotween::script_op
