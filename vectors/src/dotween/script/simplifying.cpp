// The ways to make a script simpler, the boldest first.
#include <cmath>
#include <functional>

#include "dotween/script/script.hpp"
#include "vectors/json.hpp"

namespace easecheck::dotween::script_op {
namespace {

using Edit = std::function<void(Json& in)>;
using Pointer = Json::json_pointer;

Edit without(const Pointer& list, std::size_t index) {
  return [=](Json& in) { in[list].erase(index); };
}

Edit replaced(const Pointer& place, const Json& value) {
  return [=](Json& in) { in[place] = value; };
}

bool is_update(const Json& command) { return command[0] == "DOTween"; }

/// A tween or a variable goes with every command and call that names it.
void forget(Json& commands, const Json& name) {
  const auto names = [&](const Json& part) {
    return part.is_array() && part.size() > 1 && part.back() == name;
  };
  std::erase_if(commands.get_ref<Json::array_t&>(), [&](const Json& command) { return command[0] == name; });
  for (Json& command : commands) std::erase_if(command.get_ref<Json::array_t&>(), names);
}

/// Rounder numbers, and callbacks that do less.
void add_plainer(std::vector<Edit>& edits, const Json& part, const Pointer& place) {
  if (part.is_number_float()) {
    const double x = part.get<double>();
    for (const double round : {std::round(x), std::round(x * 4) / 4})
      edits.push_back(replaced(place, round == 0 && x != 0 ? x : round + 0.0));
  } else if (part.is_object() && part.contains("once")) {
    edits.emplace_back([=](Json& in) { in[place].erase("once"); });
  } else if (part.is_array()) {
    for (std::size_t i = 0; i < part.size(); ++i) add_plainer(edits, part[i], place / i);
  }
}

std::vector<Edit> edits_of(const Json& in) {
  const Pointer list("/commands");
  const Json& commands = in["commands"];
  std::vector<Edit> edits{replaced(Pointer("/state"), Json::array())};
  for (std::size_t i = commands.size(); i-- > 0;) {
    edits.push_back(without(list, i));
    if (signature_of(Field(commands[i][1], "call")).method <= Method::sequence && !is_update(commands[i]))
      edits.emplace_back([name = commands[i][0]](Json& each) { forget(each["commands"], name); });
    if (i == 0 || !is_update(commands[i]) || !is_update(commands[i - 1])) continue;
    edits.emplace_back([=](Json& each) {
      Json& step = each[list][i - 1][1][1];
      step = static_cast<double>(step.get<float>() + each[list][i][1][1].get<float>());
      each[list].erase(i);
    });
  }
  for (std::size_t i = 0; i < commands.size(); ++i) {
    for (std::size_t j = commands[i].size(); j-- > 2;) edits.push_back(without(list / i, j));
  }
  for (const auto& variable : in["variables"].items())
    edits.emplace_back([name = variable.key()](Json& each) { each["variables"].erase(name); });
  for (std::size_t i = in["state"].size(); i-- > 0;) edits.push_back(without(Pointer("/state"), i));
  edits.emplace_back([](Json& each) { each.erase("draws"); });
  add_plainer(edits, commands, list);
  return edits;
}

}  // namespace

std::optional<Json> simplified(const Json& in, std::size_t index) {
  const std::vector<Edit> edits = edits_of(in);
  if (index >= edits.size()) return std::nullopt;
  Json simpler = in;
  edits[index](simpler);
  return simpler != in && is_sound(simpler) ? simpler : Json();
}

}  // namespace easecheck::dotween::script_op
