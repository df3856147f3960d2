// A script as the C# that a user of DOTween would write, and an answer as a timeline.
#include <fmt/format.h>

#include <algorithm>

#include "dotween/script/script.hpp"
#include "vectors/json.hpp"

namespace easecheck::dotween::script_op {
namespace {

constexpr std::size_t frames_shown = 8;
constexpr std::size_t lines_shown = 60;

template <class Convert>
std::string listed(const Json& items, const Convert& convert) {
  std::string text;
  for (const Json& item : items) text.append(text.empty() ? "" : ", ").append(convert(item));
  return text;
}

std::string literal(const Json& number) {
  const std::string digits = fmt::format("{}", number.get<float>());
  return digits.find_first_of(".e") == std::string::npos ? digits : digits + 'f';
}

class CSharp {
 public:
  explicit CSharp(const Json& in) : in_(in) {}

  std::string program() {
    std::vector<std::string> lines;
    for (const auto& variable : in_["variables"].items()) {
      type_ = variable.value()[0].get<std::string>();
      lines.push_back(fmt::format("{} {} = {};", type_, variable.key(), stored(variable.value()[1])));
    }
    if (in_.contains("draws")) lines.push_back("// Random.value gives " + listed(in_["draws"], literal));
    const Json& commands = in_["commands"];
    for (std::size_t i = 0, end = 0; i < commands.size(); i = end) {
      while (end < commands.size() && commands[end] == commands[i]) ++end;
      lines.push_back(end - i == 1 ? fmt::format("{} // {}", statement(commands[i]), i)
                                   : fmt::format("for (int i = 0; i < {}; i++) {} // {} to {}", end - i,
                                                 statement(commands[i]), i, end - 1));
    }
    if (lines.size() > lines_shown) {
      lines.erase(lines.begin() + lines_shown / 2, lines.end() - lines_shown / 2);
      lines[lines_shown / 2] = "// ...";
    }
    return fmt::format("{}", fmt::join(lines, "\n"));
  }

 private:
  std::string point(const Json& value) const {
    if (!value.is_array()) return literal(value);
    return fmt::format("new {}({})", type_ == "Quaternion" ? "Vector3" : type_, listed(value, literal));
  }

  std::string stored(const Json& value) const {
    return type_ == "Quaternion" ? fmt::format("Quaternion.Euler({})", listed(value, literal)) : point(value);
  }

  std::string callback(const Json& given) const {
    std::string log = fmt::format(R"(Log("{}"))", given["log"].get<std::string>());
    if (!given.contains("once")) return "() => " + log;
    std::string deeds;
    for (const Json& command : given["once"]) deeds += CSharp(in_).statement(command) + ' ';
    return fmt::format("() => {{ {}; if (FirstTime()) {{ {}}} }}", log, deeds);
  }

  std::string argument(const Json& given, char kind) {
    std::string name = given.is_string() ? given.get<std::string>() : "";
    switch (kind) {
      case 'v':
        type_ = in_["variables"][name][0].get<std::string>();
        return fmt::format("() => {0}, value => {0} = value", name);
      case 'p': return point(given);
      case 'w': return name;
      case 'c': return callback(given);
      case 'e': return "Ease." + name;
      case 'l': return "LoopType." + name;
      case 'a': return "AxisConstraint." + name;
      case 'm': return "ShakeRandomnessMode." + name;
      case 'n':
      case 't': return literal(given);
      default: return to_text(given);
    }
  }

  std::string statement(const Json& command) {
    const auto name = command[0].get<std::string>();
    const Method first = signature_of(Field(command[1], "call")).method;
    const Json& value = command[1].back();
    if (first == Method::manual_update) return fmt::format("DOTween.ManualUpdate({0}, {0});", literal(value));
    if (first == Method::time_scale) return fmt::format("{}.timeScale = {};", name, literal(value));
    if (first == Method::set) {
      type_ = in_["variables"][name][0].get<std::string>();
      return fmt::format("{} = {};", name, stored(value));
    }
    std::string text = first <= Method::sequence ? fmt::format("var {} = DOTween", name) : name;
    for (std::size_t i = 1; i < command.size(); ++i) {
      const Signature& signature = signature_of(Field(command[i], "call"));
      // SetOptions returns a plainer type, on which From finds fewer overloads.
      const bool restarts = signature.name == "SetOptions" || signature.method == Method::from_value;
      if (restarts && i > 1 && (i > 2 || command.size() > 3)) text += "; " + name;
      text += fmt::format(".{}(", signature.name);
      for (std::size_t j = 0; j < signature.arguments.size(); ++j)
        text += (j > 0 ? ", " : "") + argument(command[i][j + 1], signature.arguments[j]);
      text += ')';
    }
    return text + ';';
  }

  const Json& in_;
  std::string type_;  ///< Of the variable that the statement is about.
};

std::string shown(const Json& value) {
  if (value.is_number()) return fmt::format("{}", value.get<float>());
  const bool is_point = value.is_array() && value.size() <= 4;
  return is_point ? '(' + listed(value, shown) + ')' : fmt::format("{:.60}", to_text(value));
}

std::string frame_text(const Json& in, const Json& frame) {
  if (!frame.is_object()) return shown(frame);
  const Json queries = in.value("state", Json::array());
  std::vector<std::string> parts;
  for (const auto& member : frame.items()) {
    const Json& value = member.value();
    if (member.key() == "log") continue;
    if (in["variables"].contains(member.key()) || !value.is_array() || value.size() != queries.size()) {
      parts.push_back(fmt::format("{:.64} = {}", member.key(), shown(value)));
      continue;
    }
    for (std::size_t i = 0; i < value.size(); ++i)
      parts.push_back(
          fmt::format("{:.64}.{}() = {}", member.key(), queries[i].get<std::string>(), shown(value[i])));
  }
  if (const Json log = frame.value("log", Json("")); !log.is_string() || !log.get<std::string>().empty())
    parts.push_back("logs " + to_text(log));
  return fmt::format("{:.400}", fmt::format("{}", fmt::join(parts, ", ")));
}

/// The last frames, which end with the wrong one.
std::string timeline_text(const Json& in, const Json& out) {
  if (!out.contains("timeline") || !out["timeline"].is_array()) return fmt::format("{:.400}", to_text(out));
  const Json& frames = out["timeline"];
  std::vector<std::string> lines;
  for (std::size_t i = frames.size() - std::min(frames.size(), frames_shown); i < frames.size(); ++i)
    lines.push_back(fmt::format("after {}: {}", i, frame_text(in, frames[i])));
  return fmt::format("{}", fmt::join(lines, "\n"));
}

}  // namespace

Story story(const Json& in, const Json& expected, const Json& actual) {
  return {CSharp(in).program(), expected.is_null() ? "" : timeline_text(in, expected),
          timeline_text(in, actual)};
}

}  // namespace easecheck::dotween::script_op
