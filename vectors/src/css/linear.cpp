// css.linear: straight lines between stops.
#include <algorithm>
#include <set>
#include <string>

#include "css/shared.hpp"

namespace easecheck::css::linear_op {
namespace {

struct AimedStops {
  const char* name;
  const char* text;
};

constexpr AimedStops aimed_stops[] = {
    {"identity", "0, 1"},
    {"three", "0, 0.25, 1"},
    {"other-ends", "1, -0.5, 0.25"},
    {"many", "0, 0.063, 0.25, 0.563, 1, 0.812, 0.75, 0.813, 1.2, 0.953, 0.938, 1"},
    {"one", "0, 0.25 75%, 1"},
    {"decimal", "0, 1 36.4%, 0.75 54.5%, 1 72.7%, 1"},
    {"runs", "0, 0.1, 0.3, 1 37.5%, 0.8, 0.75, 0.9, 1"},
    {"run-after-a-stop", "0, 0.5 80%, 0.6, 1"},
    {"inner", "0.25 25%, 1 75%"},
    {"outer", "0 -50%, 0.25, 1 175%"},
    {"hold", "0, 0.25 25% 75%, 1"},
    {"holds-around-a-run", "0 0% 12.5%, 0.8, 0.3, 1 75% 100%"},
    {"jump", "0, 0.25 50%, 0.75 50%, 1"},
    {"jump-at-a-decimal", "0, 0.25 30%, 0.75 30%, 1"},
    {"three-at-once", "0, 0.25 50%, 2 50%, 0.75 50%, 1"},
    {"run-with-no-room", "0, 0.25 50%, 2, 0.75 50%, 1"},
    {"jumps-at-the-ends", "0, 0.25 0%, 0.75 100%, 1"},
    {"jumps-near-the-ends", "0 25%, 0.25 25%, 0.75 75%, 1 75%"},
    {"out-of-order", "0, 0.25 75%, 0.5 25%, 1"},
    {"pair-out-of-order", "0, 0.5 75% 25%, 1"},
    {"before-the-first", "0, 0.1 -10%, 1"},
    {"past-the-last", "0, 0.9 125%, 1"},
    {"staircase", "0.25 0% 25%, 0.5 25% 50%, 0.75 50% 75%, 1 75% 100%"},
};

Linear aimed(const char* text) {
  return std::get<Linear>(parse(std::string("linear(") + text + ')').value());
}

Json input(const std::vector<Stop>& stops, const std::vector<double>& times = {}) {
  Json list = Json::array();
  for (const Stop& stop : stops) {
    list.push_back({{"output", to_binary32(stop.output)}});
    if (!stop.percents.empty()) list.back()["percents"] = narrowed(stop.percents);
  }
  return {{"stops", list}, {"t", times}};
}

/// An even grid, and each point with a time on either side of it.
Json at_points(const Linear& linear) {
  std::set<double> times{0, 0.125, 0.3125, 0.4375, 0.5625, 0.6875, 0.875, 1};
  for (const Point& point : linear.points) {
    const auto t = static_cast<float>(point.input<double>());
    times.insert({t - 0x1p-20F, t, t + 0x1p-20F});
  }
  return input(linear.stops, {times.lower_bound(0), times.upper_bound(1)});
}

/// The last of these features that the stops use. Libraries tend to have the earlier ones.
std::string subject(const Field& in, const Model& /*model*/) {
  const Linear linear = linear_from(in);
  const auto has_stop_with = [&](std::size_t percents) {
    return std::ranges::any_of(linear.stops,
                               [&](const Stop& stop) { return stop.percents.size() == percents; });
  };
  const auto coincide = [](const Point& a, const Point& b) { return a.input<double>() == b.input<double>(); };
  if (in.boolean_or("outside", false)) return "outside";
  if (std::ranges::adjacent_find(linear.points, coincide) != linear.points.end()) return "repeated";
  if (has_stop_with(2)) return "two-percents";
  if (!linear.stops.front().percents.empty() || !linear.stops.back().percents.empty()) return "placed-ends";
  if (!has_stop_with(1)) return "even";
  return std::ranges::any_of(linear.points, [](const Point& point) { return point.parts > 0; }) ? "spread"
                                                                                                : "placed";
}

Json answer(const Field& in, const Model& /*model*/, Reading reading) {
  return sampled(linear_from(in), in, reading);
}

void aim(const AddCase& add, const Model& /*model*/) {
  for (const auto& [name, text] : aimed_stops) add(name, at_points(aimed(text)));
  for (const auto& [name, text] : aimed_stops) add(name, at_outside_times(input(aimed(text).stops)));
}

std::vector<Variation> vary(const Model& /*model*/) {
  const Json none = Json::array();
  const auto list = [](auto... percents) { return Json::array({percents...}); };
  return {{"stops",
           {{"first", Json::array({none, list(-25), list(12.5), list(0, 25)})},
            {"second", Json::array({none, list(25), list(62.5), list(25, 50)})},
            {"third", Json::array({none, list(50), list(75), list(62.5, 75)})},
            {"last", Json::array({none, list(75), list(125), list(87.5, 100)})},
            {"outside", {nullptr, true}}},
           [](const Json& row) {
             const Linear linear(
                 {{0.125, row["first"]}, {0.75, row["second"]}, {-0.25, row["third"]}, {1, row["last"]}});
             return row.contains("outside") ? at_outside_times(input(linear.stops)) : at_points(linear);
           }}};
}

Json draw(Choices& choices, const Model& /*model*/) {
  std::vector<Stop> stops(choices.integer(2, 5));
  for (Stop& stop : stops) {
    stop.output = choices.integer(0, 24) / 16.0;
    stop.percents.resize(choices.one_of({0, 0, 0, 1, 1, 2}));
    for (double& percent : stop.percents) percent = 2.5 * choices.integer(0, 40);
  }
  return input(stops, choices.times(3));
}

}  // namespace

extern const Op op{.name = "css.linear",
                   .summary = "linear(stops)",
                   .inputs = "stops(output percents) outside t",
                   .subject = subject,
                   .answer = answer,
                   .aim = aim,
                   .vary = vary,
                   .draw = draw,
                   .extras = {"outside"},
                   .tolerance = &linear_tolerance};

}  // namespace easecheck::css::linear_op
