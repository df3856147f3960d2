// css.steps: a staircase.
#include <algorithm>
#include <cmath>
#include <set>
#include <string>

#include "css/shared.hpp"

namespace easecheck::css::steps_op {
namespace {

/// An empty position is left out.
Json input(int count, std::string_view position, const std::vector<double>& times) {
  Json in = {{"count", position == "jump-none" ? std::max(count, 2) : count}};
  if (!position.empty()) in["position"] = position;
  in["t"] = times;
  return in;
}

/// The first two jumps, the middle one and the last two, each with its neighbours and a time inside its step.
std::vector<double> times_for(int count) {
  std::set<double> times;
  for (const int step : {0, 1, count / 2, count - 1, count}) {
    const auto t = static_cast<float>(static_cast<double>(step) / count);
    times.insert({t, std::nextafter(t, -1.0F), std::nextafter(t, 2.0F), t - 0x1p-20F, t + 0x1p-20F});
    times.insert({to_binary32((step + 0.3) / count), to_binary32((step + 0.7) / count)});
  }
  return {times.lower_bound(0), times.upper_bound(1)};
}

Json with_feature(Json in, std::string_view feature) {
  if (feature == "before") in["before"] = true;
  return feature == "outside" ? at_outside_times(in) : in;
}

std::string subject(const Field& in, const Model& /*model*/) {
  steps_from(in);
  if (in.boolean_or("outside", false)) return "outside";
  if (in.boolean_or("before", false)) return "before";
  return in.has("position") ? in["position"].text() : "default";
}

Json answer(const Field& in, const Model& /*model*/, Reading reading) {
  return sampled(steps_from(in), in, reading);
}

void aim(const AddCase& add, const Model& /*model*/) {
  add("4", input(4, "", times_for(4)));
  for (const std::string_view position : position_names) {
    for (const int count : {position == "jump-none" ? 2 : 1, 3, 4, 10})
      add(std::to_string(count), input(count, position, times_for(count)));
    for (const char* feature : {"before", "outside"})
      add(std::string(position), with_feature(input(4, position, times_for(4)), feature));
  }
}

std::vector<Variation> vary(const Model& /*model*/) {
  return {{"steps",
           {{"count", {1, 2, 7, 16, 49, 240}},
            {"position", {nullptr, "jump-start", "jump-end", "jump-none", "jump-both", "start", "end"}},
            {"feature", {nullptr, "before", "outside"}}},
           [](const Json& row) {
             const int count = row["count"];
             return with_feature(input(count, row.value("position", ""), times_for(count)),
                                 row.value("feature", ""));
           }}};
}

Json draw(Choices& choices, const Model& /*model*/) {
  const int count = choices.integer(1, 24);
  const std::string_view position = choices.chance(7) ? "" : choices.one_of(position_names);
  return input(count, position, choices.times(3));
}

}  // namespace

extern const Op op{.name = "css.steps",
                   .summary = "steps(count, position)",
                   .inputs = "count position before outside t",
                   .subject = subject,
                   .answer = answer,
                   .aim = aim,
                   .vary = vary,
                   .draw = draw,
                   .extras = {"before", "outside"},
                   .tolerance = &steps_tolerance};

}  // namespace easecheck::css::steps_op
