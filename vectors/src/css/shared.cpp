#include "css/shared.hpp"

#include <cmath>
#include <utility>

#include "vectors/reading.hpp"

namespace easecheck::css {
namespace {

double bounded_number(const Field& field) {
  const double x = field.number();
  if (!(std::abs(x) <= largest_number)) field.expected("a number from -1000000 to 1000000");
  return x;
}

double control_time(const Field& field) {
  const double x = field.number();
  if (!(x >= 0 && x <= 1)) field.expected("a number from 0 to 1");
  return x;
}

}  // namespace

Bezier bezier_from(const Field& in) {
  const std::vector<Field> points = in["points"].items(4);
  return {control_time(points[0]), bounded_number(points[1]), control_time(points[2]),
          bounded_number(points[3])};
}

Steps steps_from(const Field& in) {
  Steps steps;
  if (const auto name = in.find("position"))
    steps.position = find_position(position_names[name->choice(position_names)]).value();
  steps.count =
      in["count"].integer(steps.position == Position::jump_none ? 2 : 1, static_cast<int>(largest_number));
  return steps;
}

Linear linear_from(const Field& in) {
  std::vector<Stop> stops;
  for (const Field& written : in["stops"].items()) {
    Stop& stop = stops.emplace_back(Stop{bounded_number(written["output"])});
    if (!written.has("percents")) continue;
    for (const Field& percent : written["percents"].items()) stop.percents.push_back(bounded_number(percent));
    if (stop.percents.size() > 2) written["percents"].expected("at most two numbers");
  }
  if (stops.size() < 2) in["stops"].expected("at least two stops");
  return Linear(std::move(stops));
}

Easing keyword_from(const Field& in) { return parse(keywords[in["keyword"].choice(keywords)]).value(); }

Json sampled(const Easing& easing, const Field& in, Reading reading) {
  const std::vector<Field> times = in["t"].items();
  const bool before = in.boolean_or("before", false);
  return read(reading, [&]<Number R>() {
    Json values = Json::array();
    for (const Field& time : times)
      values.push_back(outcomes<R>([&] { return leaf(value_of<R>(easing, bounded_number(time), before)); }));
    return object_of("value", std::move(values));
  });
}

std::vector<double> narrowed(std::vector<double> numbers) {
  for (double& x : numbers) x = to_binary32(x);
  return numbers;
}

Json at_outside_times(Json in) {
  in["outside"] = true;
  in["t"] = narrowed({-2, -0.6, -0.25, -0x1p-10, 0, 1, 1 + 0x1p-10, 1.25, 1.6, 3});
  return in;
}

}  // namespace easecheck::css
