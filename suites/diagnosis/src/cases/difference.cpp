// Where and by how much the values of a check differ, whether or not a cause is known.
#include <fmt/core.h>

#include <algorithm>

#include "cases/causes.hpp"
#include "cases/evidence.hpp"

namespace easecheck::diagnosis {
namespace {

std::string amount(double x, const char* unit) {
  if (x < 0.001) return fmt::format("under 0.001 {}s", unit);
  const std::string number = x >= 100 ? figure(std::round(x)) : figure(x, 2);
  return fmt::format("{} {}{}", number, unit, number == "1" ? "" : "s");
}

/// The length of the move that a value is part of: 1 for a curve, else how far its samples range.
double move_of(const Evidence& evidence, const Value& worst) {
  if (worst.shape != nullptr) return 1;
  if (const auto move = evidence.faults.move(evidence.op, Field(evidence.cases[worst.source].in(), "in")))
    return *move;
  const Values path = where(evidence.values, [&](const Value& value) {
    return value.source == worst.source && value.field == worst.field && std::isfinite(value.expected);
  });
  return std::ranges::max(path, {}, &Value::expected).expected -
         std::ranges::min(path, {}, &Value::expected).expected;
}

std::string size_text(const Evidence& evidence, const Value& worst) {
  if (worst.whole && evidence.faults.is_colour(evidence.fields[worst.field]))
    return "by up to " + amount(worst.error(), "colour level");
  std::string words = "by up to " + figure(worst.error(), 3);
  if (worst.whole || !evidence.fields[worst.field].starts_with("value")) return words;
  const double share = worst.error() / move_of(evidence, worst);
  if (!std::isfinite(share)) return words;
  return fmt::format("{}: {} on a 1000-pixel move, {} of 255", words, amount(1000 * share, "pixel"),
                     amount(255 * share, "colour level"));
}

/// An input whose value alone tells the failing cases from the others, such as the ease.
std::string telling_input(const Evidence& evidence, const Json& example,
                          const Json::json_pointer& place = Json::json_pointer()) {
  constexpr std::size_t most_values = 6;
  for (const auto& member : example.items()) {
    const Json::json_pointer own = place / member.key();
    if (member.value().is_object()) {
      if (std::string words = telling_input(evidence, member.value(), own); !words.empty()) return words;
    }
    if (member.value().is_structured() || member.key() == "bytes" || member.key() == "seed") continue;
    const auto text = [&](const Observation& observation) {
      return observation.in().contains(own) ? fmt::format("{:.40}", to_text(observation.in()[own]))
                                            : "absent";
    };
    std::vector<std::string> failing;
    for (const Observation& observation : evidence.cases) {
      if (observation.failed && failing.size() <= most_values) add_once(failing, text(observation));
    }
    const auto tells = [&](const Observation& observation) {
      return observation.failed == (std::ranges::count(failing, text(observation)) > 0);
    };
    if (failing.size() <= most_values && evidence.all(tells))
      return fmt::format(" (those with {} {})", member.key(), listed(failing));
  }
  return "";
}

}  // namespace

std::string difference_of(const Evidence& evidence) {
  const Values wrong = where(evidence.values, &Value::wrong);
  const bool one_curve = !wrong.empty() && wrong.front().shape != nullptr;
  std::vector<std::string> said;
  if (one_curve) {
    const auto [first, last] = wrong_span(wrong);
    // How near to an end an error still shows tells more of the samples than of the fault.
    const bool throughout = first >= 0 && first < 1.0 / 32 && last <= 1 && last > 31.0 / 32;
    said.push_back(fmt::format("{} of {} values, {}", wrong.size(), evidence.values.size(),
                               throughout ? "from start to end" : stretch(first, last)));
  } else if (evidence.cases.size() > 1) {
    const bool some = evidence.failed > 1 && evidence.failed < evidence.cases.size();
    said.push_back(fmt::format("{} of {} cases{}", evidence.failed, evidence.cases.size(),
                               some ? telling_input(evidence, evidence.simplest().in()) : ""));
  }
  const std::string& field = std::ranges::find_if(evidence.cases, &Observation::failed)->first_field;
  if (!field.empty() && !field.starts_with("value["))
    said.push_back("the first field that differs is " + field);
  const auto worst =
      std::ranges::find_if(wrong, [](const Value& value) { return std::isfinite(value.error()); });
  if (worst != wrong.begin())
    said.push_back(fmt::format("{} where one side is not a finite number", worst - wrong.begin()));
  // Once a layout has shifted, its fields hold the bytes of others, and their errors mean nothing.
  if (worst != wrong.end() && evidence.op.from_wire == nullptr) said.push_back(size_text(evidence, *worst));
  if (const Cause example = unrepeated_value(evidence)) said.push_back(*example);
  return clauses(said);
}

}  // namespace easecheck::diagnosis
