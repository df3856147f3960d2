// penner.evaluate: a curve with Penner's begin, change and duration, and with his optional arguments.
#include <fmt/core.h>

#include "penner/shared.hpp"
#include "vectors/reading.hpp"
#include "vectors/variation.hpp"

namespace easecheck::penner::evaluate_op {
namespace {

Json answer(const Field& in, const Model& /*model*/, Reading reading) {
  const std::int32_t ease = ease_of(in);
  const double duration = in["duration"].number();
  if (!(duration > 0)) in["duration"].expected("a duration above 0");
  const double amplitude = in.number_or("amplitude", default_amplitude(ease));
  const double period = in.number_or("period", 0);
  const auto between = dotween::ends_formula(in);
  return read_curve(reading, in["t"].numbers(), [&]<Number R>(const R& t) {
    return between(eased(ease, t, duration, amplitude, period));
  });
}

/// `settings` are further members of the input.
Json input(std::int32_t ease, double duration, const Json& settings, std::vector<double> fractions) {
  duration = to_binary32(duration);
  for (double& t : fractions) t = to_binary32(t * duration);
  Json in = {{"ease", ease}, {"duration", duration}};
  in.update(settings);
  in["t"] = fractions;
  return in;
}

const std::vector<double> spread{0, 0.04, 0.11, 0.21, 0.4, 0.5, 0.62, 0.83, 0.96, 1};

bool is_back(std::int32_t ease) { return ease >= dotween::in_back && ease <= dotween::in_out_back; }

/// Penner's own Elastic has another phase for a given amplitude if the change is negative, so none of the
/// cases with an amplitude runs downwards.
void aim(const AddCase& add, const Model& /*model*/) {
  for (std::int32_t ease = dotween::linear; ease <= dotween::in_out_bounce; ++ease) {
    add("short", input(ease, 0.3, Json::object(), spread));
    add("downwards", input(ease, 2.5, {{"start", 10.0}, {"end", -30.0}}, spread));
    if (!is_back(ease) && !is_elastic(ease)) continue;
    for (const double amplitude : {0.5, 1.0, 3.0})
      add(fmt::format("amplitude{:+}", amplitude), input(ease, 1, {{"amplitude", amplitude}}, spread));
    Json settings = {{"amplitude", is_back(ease) ? 0.0 : 1.5}};
    if (is_elastic(ease)) settings["period"] = 0.375;
    add(is_back(ease) ? "no-overshoot" : "amplitude-and-period", input(ease, 1, settings, spread));
    settings.update({{"start", -0.75}, {"end", 3.25}});
    add("every-argument", input(ease, 2, settings, spread));
  }
}

std::vector<Variation> vary(const Model& /*model*/) {
  const auto varied = [](Json row) {
    const std::int32_t ease = row["ease"];
    const double duration = row["duration"];
    for (const char* key : {"ease", "duration"}) row.erase(key);
    if (!is_elastic(ease)) row.erase("period");
    return input(ease, duration, row, spread);
  };
  Factor every{"ease", Json::array()};
  Factor shaped = every;
  for (std::int32_t ease = dotween::linear; ease <= dotween::in_out_bounce; ++ease) {
    every.values.push_back(ease);
    if (is_back(ease) || is_elastic(ease)) shaped.values.push_back(ease);
  }
  const Factor duration{"duration", {1, 0.3, 4}};
  return {{"ends", {every, duration, {"start", {10.0, -0.75}}, {"end", {-30.0, 4.0}}}, varied},
          {"settings",
           {shaped, duration, {"amplitude", {0.75, 1.25, 2.0}}, {"period", {nullptr, 0.25, 0.75}}},
           varied}};
}

}  // namespace

extern const Op op{.name = "penner.evaluate",
                   .summary = "a curve with a duration, ends, and an overshoot or amplitude and period",
                   .inputs = "ease duration amplitude period start end t",
                   .subject = dotween::ease_subject,
                   .answer = answer,
                   .aim = aim,
                   .vary = vary,
                   .extras = {"amplitude", "period", "start", "end"}};

}  // namespace easecheck::penner::evaluate_op
