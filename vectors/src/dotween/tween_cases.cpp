// A port may have one ease, no loops or no optional input, and declines the rest. So besides the pairs of all
// settings, each ease and each way to loop gets cases that need nothing else.
#include <map>

#include "dotween/shared.hpp"
#include "vectors/variation.hpp"

namespace easecheck::dotween {
namespace {

std::vector<double> steps_of(const std::string& timing, double duration) {
  constexpr int frames = 200;
  if (timing == "sixty-a-second") return std::vector(frames, to_binary32(1.0 / 60));
  static const std::map<std::string, std::vector<double>> in_durations{
      {"onto-boundaries", std::vector(8, 0.5)},
      {"across-boundaries", std::vector(8, 0.4375)},
      {"from-a-boundary", {1, 1.5, 0.5, 1, 0.25}},
      {"zero-steps", {0, 0.375, 0, 0.625, 0, 0.75}},
      {"long-steps", {0.125, 2.25, 6.5}}};
  std::vector<double> steps = in_durations.at(timing);
  for (double& step : steps) step = to_binary32(step * (duration > 0 ? duration : 0.25));
  return steps;
}

/// The settings of a row, over those of a Linear tween that plays once.
Json stepped_input(Json row) {
  static const std::map<std::string, Json> loopings{
      {"once", tween_json(linear, 3, 1, LoopType::restart)},
      {"restart", tween_json(linear, 0.7, 4, LoopType::restart)},
      {"yoyo", tween_json(linear, 0.5, endless, LoopType::yoyo)},
      {"incremental", tween_json(linear, 0.9, 3, LoopType::incremental)}};
  Json in = loopings.at(row.value("looping", "once"));
  const std::string timing = row.value("timing", "sixty-a-second");
  row.erase("looping");
  row.erase("timing");
  if (row.contains("period") && !row.contains("amplitude")) row["amplitude"] = to_binary32(default_amplitude);
  in.update(row);
  const double duration = in["duration"] = to_binary32(in["duration"].get<double>());
  in["steps"] = steps_of(timing, duration);
  return in;
}

/// Goto visits the times that the steps would reach, and one before the start.
Json goto_input(Json row) {
  Json in = stepped_input(std::move(row));
  std::vector<double> times{-0.5};
  double sum = 0;
  for (const Json& step : in["steps"]) times.push_back(to_binary32(sum += step.get<double>()));
  in.erase("steps");
  in["t"] = times;
  return in;
}

std::vector<Variation> tween_variations(Json (*input)(Json), const Json& loopings) {
  using enum Variation::Cover;
  const Factor ease{"ease", table_eases()};
  const Factor type{"loop_type", {"restart", "yoyo", "incremental"}};
  const Factor loops{"loops", {1, 0, 2, 3, -1, -4}};
  const Factor duration{"duration", {1, 0.7, 0.0125, 0, -1}};
  const Factor timing{
      "timing", {"onto-boundaries", "across-boundaries", "from-a-boundary", "zero-steps", "long-steps"}};
  const Factor few_timings{"timing", {"across-boundaries", "zero-steps"}};
  return {{"linear-once", {duration, timing}, input, every_combination, true},
          {"linear", {type, loops, duration, timing}, input, every_pair, true},
          {"linear-loops",
           {type, {"loops", {2, 3, -1}}, {"duration", {1, 0.7, 0}}, timing},
           input,
           every_combination},
          {"once", {ease, {"duration", {0.7, 0}}, few_timings}, input, every_combination},
          {"frames", {ease, {"looping", loopings}}, input, every_combination},
          {"settings", {ease, type, loops, duration, timing}, input},
          {"ends",
           {ease,
            type,
            {"loops", {1, 3}},
            {"duration", {0.7, 2.5}},
            {"start", {10.0, -0.75}},
            {"end", {-30.0, 4.0}},
            few_timings},
           input},
          {"extras",
           {ease,
            type,
            {"loops", {1, 3, -1}},
            {"duration", {1, 0.7, 0}},
            few_timings,
            {"start", {nullptr, 10.0}},
            {"end", {nullptr, -30.0, 10.0}},
            {"amplitude", {nullptr, 1.25, 3.75}},
            {"period", {nullptr, 0.375, -0.5}},
            {"previous_ease", {nullptr, flash, out_elastic}},
            {"via_params", {nullptr, true}}},
           input}};
}

}  // namespace

std::vector<Variation> vary_goto(const Model& /*model*/) {
  return tween_variations(goto_input, Json::array({"once"}));
}

std::vector<Variation> vary_steps(const Model& /*model*/) {
  return tween_variations(stepped_input, {"once", "restart", "yoyo", "incremental"});
}

}  // namespace easecheck::dotween
