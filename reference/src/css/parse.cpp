// The grammar of <easing-function>.
#include <string>
#include <utility>
#include <vector>

#include "css/scanner.hpp"
#include "reference/css/easing.hpp"

namespace easecheck::css {
namespace {

std::optional<Easing> keyword_easing(std::string_view name) {
  if (name == "linear") return Linear({Stop{0.0}, Stop{1.0}});
  if (name == "ease") return Bezier{0.25, 0.1, 0.25, 1.0};
  if (name == "ease-in") return Bezier{0.42, 0.0, 1.0, 1.0};
  if (name == "ease-out") return Bezier{0.0, 0.0, 0.58, 1.0};
  if (name == "ease-in-out") return Bezier{0.42, 0.0, 0.58, 1.0};
  if (name == "step-start") return Steps{1, Position::jump_start};
  if (name == "step-end") return Steps{1, Position::jump_end};
  return std::nullopt;
}

std::optional<Easing> bezier_arguments(Scanner& scanner) {
  std::vector<double> numbers;
  do {
    const std::optional<Quantity> next = scanner.quantity();
    if (!next || next->is_percentage) return std::nullopt;
    numbers.push_back(next->value);
  } while (scanner.take(','));
  const auto is_time = [](double x) { return x >= 0 && x <= 1; };
  if (numbers.size() != 4 || !is_time(numbers[0]) || !is_time(numbers[2])) return std::nullopt;
  return Bezier{numbers[0], numbers[1], numbers[2], numbers[3]};
}

std::optional<Easing> steps_arguments(Scanner& scanner) {
  const std::optional<Quantity> count = scanner.quantity();
  if (!count || !count->is_integer || count->is_percentage) return std::nullopt;
  const std::optional<Position> position = find_position(scanner.take(',') ? scanner.name() : "end");
  if (!position) return std::nullopt;
  const Steps steps{static_cast<std::int32_t>(count->value), *position};
  if (steps.count < 1 || steps.jumps() < 1) return std::nullopt;
  return steps;
}

/// A stop is one number, with up to two percentages before it or after it.
std::optional<Easing> linear_arguments(Scanner& scanner) {
  std::vector<Stop> stops;
  do {
    Stop& stop = stops.emplace_back();
    std::string form;
    while (const std::optional<Quantity> next = scanner.quantity()) {
      form.push_back(next->is_percentage ? '%' : 'n');
      (next->is_percentage ? stop.percents.emplace_back() : stop.output) = next->value;
    }
    if (form != "n" && form != "n%" && form != "n%%" && form != "%n" && form != "%%n") return std::nullopt;
  } while (scanner.take(','));
  if (stops.size() < 2) return std::nullopt;
  return Linear(std::move(stops));
}

}  // namespace

std::optional<Position> find_position(std::string_view name) {
  if (name == "jump-start" || name == "start") return Position::jump_start;
  if (name == "jump-end" || name == "end") return Position::jump_end;
  if (name == "jump-none") return Position::jump_none;
  if (name == "jump-both") return Position::jump_both;
  return std::nullopt;
}

std::optional<Easing> parse(std::string_view text) {
  Scanner scanner(text);
  const std::string name = scanner.name();
  std::optional<Easing> easing = keyword_easing(name);
  if (name == "cubic-bezier(") easing = bezier_arguments(scanner);
  if (name == "steps(") easing = steps_arguments(scanner);
  if (name == "linear(") easing = linear_arguments(scanner);
  // In CSS the end of the text closes a function that is still open.
  if (name.ends_with('(')) scanner.take(')');
  return scanner.at_end() ? easing : std::nullopt;
}

}  // namespace easecheck::css
