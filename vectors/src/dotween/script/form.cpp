// Reads a script, holds it to what the model covers, and notes the features that it uses.
#include <algorithm>

#include "dotween/script/script.hpp"
#include "reference/dotween/ease.hpp"
#include "vectors/json.hpp"

namespace easecheck::dotween::script_op {
namespace {

constexpr std::size_t most_commands = 10'000;
constexpr std::size_t most_names = 64;

/// Names are printed as C#, and labels are joined by spaces.
bool is_word(std::string_view text) {
  constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.";
  return !text.empty() && text.size() <= 64 && text.find_first_not_of(letters) == std::string_view::npos;
}

double finite_number(const Field& field, double least = -1e6) {
  const double number = field.number();
  if (!(number >= least && number <= 1e6))
    field.expected(least == 0 ? "a number from 0 to a million" : "a number within a million of 0");
  return number;
}

std::vector<double> point_from(const Field& field, ValueType type) {
  if (type == ValueType::integer) return {static_cast<double>(field.integer(-1'000'000, 1'000'000))};
  if (type == ValueType::single) return {finite_number(field)};
  std::vector<double> point;
  std::ranges::transform(field.items(components_of(type)), std::back_inserter(point),
                         [](const Field& item) { return finite_number(item); });
  return point;
}

class ScriptReader {
 public:
  explicit ScriptReader(const Field& in) {
    const Field variables = in["variables"];
    if (!variables.json().is_object() || variables.json().size() > most_names)
      variables.expected("an object with at most 64 members");
    for (const auto& member : variables.json().items()) add_variable(member.key(), variables[member.key()]);
    if (const auto draws = in.find("draws")) script_.draws = draws->numbers();
    if (!std::ranges::all_of(script_.draws, [](double draw) { return draw >= 0 && draw <= 1; }))
      in["draws"].expected("numbers from 0 to 1");
    for (const Field& name : in.has("state") ? in["state"].items() : std::vector<Field>()) {
      program.queries.push_back(static_cast<Query>(name.choice(query_names)));
      use(name.text());
    }
    const std::vector<Field> commands = in["commands"].items();
    if (commands.empty() || commands.size() > most_commands) in["commands"].expected("1 to 10000 commands");
    for (const Field& command : commands) script_.commands.push_back(command_from(command, false));
    // A callback may name a tween that is made after it, since none is called while tweens are being made.
    for (std::size_t next = 0; next < deeds_.size();) {
      const auto [callback, once, group, caller] = deeds_[next++];  // Reading it may add more.
      visible_group_ = group;
      for (const Field& command : once.items()) {
        Command read = command_from(command, true);
        if (reenters(read, caller)) use("sequence_reentry");
        script_.callbacks[callback].once.push_back(std::move(read));
      }
    }
  }

  Program program;

 private:
  struct Made {
    Method kind;
    ValueType type;
    int group;  ///< Tweens that are made with no update or control between them share one.
    int parent = nobody;
  };

  /// The tween that is given a callback, and the method by which it is.
  struct Caller {
    int tween;
    Method method;
  };

  struct Deeds {
    std::size_t callback;
    Field once;
    int group;
    Caller caller;
  };

  void use(std::string_view feature) {
    if (!feature.empty()) program.features.emplace(feature);
  }

  int variable_named(const std::string& name) const {
    const auto found = std::ranges::find(script_.variables, name, &Script::Variable::name);
    return found == script_.variables.end() ? nobody : static_cast<int>(found - script_.variables.begin());
  }

  int tween_named(const std::string& name) const {
    const auto found = std::ranges::find(script_.tweens, name);
    return found == script_.tweens.end() ? nobody : static_cast<int>(found - script_.tweens.begin());
  }

  bool is_new_name(const std::string& name) const {
    return is_word(name) && name != "log" && name != "DOTween" && variable_named(name) == nobody &&
           tween_named(name) == nobody;
  }

  void add_variable(const std::string& name, const Field& declared) {
    if (!is_new_name(name)) declared.expected("a name of letters and digits, other than log and DOTween");
    const std::vector<Field> parts = declared.items(2);
    const auto type = static_cast<ValueType>(parts[0].choice(type_names));
    script_.variables.push_back({name, type, point_from(parts[1], type)});
    tweens_of_.push_back(0);
  }

  Command command_from(const Field& field, bool in_callback) {
    const std::vector<Field> parts = field.items();
    if (parts.size() < 2) field.expected("a name and at least one call");
    const std::string& name = parts[0].text();
    const Method first = signature_of(parts[1]).method;
    const bool makes = first >= Method::to && first <= Method::sequence;
    Command command{first == Method::set ? variable_named(name) : tween_named(name)};
    if (in_callback && (makes || first == Method::manual_update))
      field.expected("a command that controls a tween or sets a variable");
    if (makes) {
      if (!is_new_name(name) || made_.size() == most_names) parts[0].expected("a new name, of at most 64");
      command.receiver = static_cast<int>(made_.size());
      script_.tweens.push_back(name);
      made_.push_back({first, ValueType::single, group_});
    } else if (first == Method::manual_update) {
      if (name != "DOTween") parts[0].expected(R"("DOTween")");
    } else if (command.receiver == nobody ||
               (in_callback && first != Method::set && made_[command.receiver].group > visible_group_)) {
      parts[0].expected(first == Method::set ? "a variable" : "a tween that has been made");
    }
    if (!makes && parts.size() > 2) field.expected("a single call, since it makes no tween");
    if (!makes && first > Method::sequence && first < Method::time_scale)
      parts[1].expected("a control; settings belong to the command that makes the tween");
    if (!makes && first != Method::set) ++group_;
    for (std::size_t i = 1; i < parts.size(); ++i) {
      const Signature& signature = signature_of(parts[i]);
      if (i > 1 && (signature.method <= Method::sequence || signature.method >= Method::time_scale))
        parts[i].expected("a setting; a control is a command of its own");
      command.calls.push_back(call_from(parts[i], signature, command.receiver));
      if (makes) note_setting(parts[i], signature, command.calls.back(), made_.back());
      if (!makes) use(signature.feature);
    }
    const auto fills = [](const Call& call) { return call.object != nobody; };
    if (first == Method::sequence && std::ranges::none_of(command.calls, fills))
      field.expected("a Sequence with a tween or a callback");
    if (first == Method::kill && command.calls[0].flag(0, false)) use("complete");
    return command;
  }

  Call call_from(const Field& field, const Signature& signature, int receiver) {
    Call call{signature.method};
    const std::vector<Field> parts = field.items();
    for (std::size_t i = 0; i < signature.arguments.size(); ++i) {
      const Field& argument = parts[i + 1];
      const auto scalar = [&](auto number) { call.scalars.push_back(static_cast<double>(number)); };
      switch (signature.arguments[i]) {
        case 'v':
          call.object = variable_named(argument.text());
          if (call.object == nobody) argument.expected("a variable");
          made_.back().type = script_.variables[call.object].type;
          if (++tweens_of_[call.object] > 1) use("shared_variable");
          break;
        case 'p':
          call.point = point_from(
              argument, call.method == Method::set ? script_.variables[receiver].type : made_[receiver].type);
          break;
        case 'w': call.object = child_from(argument, receiver); break;
        case 'c': call.object = callback_from(argument, {receiver, call.method}); break;
        case 'n': scalar(finite_number(argument)); break;
        case 't': scalar(finite_number(argument, 0)); break;
        case 'i': scalar(argument.integer()); break;
        case 'b': scalar(argument.boolean()); break;
        case 'l': scalar(argument.choice({"Restart", "Yoyo", "Incremental"})); break;
        case 'a': scalar(argument.choice({"X", "Y", "Z"})); break;
        case 'm': scalar(argument.choice({"Full", "Harmonic"})); break;
        default:
          const std::int32_t ease = parse_ease(argument.text()).value_or(unset);
          if (ease < linear || ease > in_out_flash || ease_name(ease) != argument.text())
            argument.expected("the name of an ease, such as OutQuad");
          scalar(ease);
      }
    }
    return call;
  }

  int child_from(const Field& name, int sequence) {
    const int child = tween_named(name.text());
    if (child == nobody || child == sequence || made_[child].parent != nobody || made_[child].group != group_)
      name.expected("a tween that is in no Sequence, with no update or control since it was made");
    made_[child].parent = sequence;
    if (made_[child].kind == Method::sequence) use("nested");
    return child;
  }

  int callback_from(const Field& field, Caller caller) {
    if (!is_word(field["log"].text())) field["log"].expected("a label of letters, digits and dots");
    if (field.json().size() != (field.has("once") ? 2 : 1)) field.expected(R"(only "log" and "once")");
    if (const auto once = field.find("once")) {
      deeds_.push_back({script_.callbacks.size(), *once, group_, caller});
      use("callback_control");
    }
    script_.callbacks.push_back({field["log"].text()});
    return static_cast<int>(script_.callbacks.size()) - 1;
  }

  /// Whether a callback moves a Sequence that is in the middle of calling it. DOTween afterwards goes on with
  /// the move that was under way, which a port can hardly match unless it has the same structure.
  bool reenters(const Command& deed, Caller caller) const {
    const Call& call = deed.calls[0];
    if (call.method < Method::go_to || (call.method == Method::kill && !call.flag(0, false))) return false;
    // A Sequence calls its other events only after it has moved its tweens.
    const bool is_within = made_[caller.tween].kind == Method::sequence &&
                           (caller.method >= Method::append || caller.method <= Method::on_play);
    int around = is_within ? caller.tween : made_[caller.tween].parent;
    while (around != nobody && around != deed.receiver) around = made_[around].parent;
    return around != nobody;
  }

  /// The feature of a setting can depend on the kind of tween, and so does whether it is covered.
  void note_setting(const Field& field, const Signature& signature, const Call& call, const Made& tween) {
    constexpr std::string_view type_features[] = {"", "int", "vector2", "vector3", "color", "rotation"};
    const Method method = call.method;
    const bool is_sequence = tween.kind == Method::sequence;
    const bool is_vector = tween.type == ValueType::vector2 || tween.type == ValueType::vector3;
    const auto require = [&](bool holds, std::string_view what) {
      if (!holds) field.expected(what);
    };
    if (signature.feature != "shake" && signature.feature != "shake_vector")
      use(is_sequence && signature.feature == "delay" ? "sequence_delay" : signature.feature);
    if (method >= Method::append) require(is_sequence, "a setting of a tween, since this is no Sequence");
    if (method >= Method::set_relative && method <= Method::set_axis && method != Method::set_auto_kill)
      require(!is_sequence, "a setting of a Sequence");
    switch (method) {
      case Method::to: return use(type_features[static_cast<int>(tween.type)]);
      case Method::shake:
        use(std::string(script_.draws.empty() ? "own_" : "") +
            (call.point.empty() ? "shake" : "shake_vector"));
        [[fallthrough]];
      case Method::punch:
        return require(tween.type == ValueType::vector3 && call.scalars[0] > 0,
                       "a Vector3 and a duration above 0");
      case Method::set_ease: return use(is_sequence ? "sequence_ease" : "");
      case Method::set_loops:
        if (call.flag(1, false)) use(call.scalars[1] == 1 ? "yoyo" : "incremental");
        return use(is_sequence ? "sequence_loops" : "");
      case Method::from_value: return require(tween.kind == Method::to, "a setting of a Punch or Shake");
      case Method::set_axis:
        require(is_vector && call.scalars[0] < components_of(tween.type), "an axis that the variable has");
        return use(call.flag(1, false) ? "snapping" : "");
      case Method::set_options:
        require(tween.type != ValueType::integer, "a setting of an int");
        return use(tween.type == ValueType::color      ? "alpha"
                   : tween.type == ValueType::rotation ? "beyond_360"
                                                       : "snapping");
      default: return;
    }
  }

  Script& script_ = program.script;
  std::vector<Made> made_;
  std::vector<int> tweens_of_;
  std::vector<Deeds> deeds_;
  int group_ = 0;
  int visible_group_ = 0;
};

}  // namespace

Program program_from(const Field& in) { return std::move(ScriptReader(in).program); }

}  // namespace easecheck::dotween::script_op
