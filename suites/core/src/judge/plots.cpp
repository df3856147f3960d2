#include "judge/witness.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "suites/comparison.hpp"
#include "vectors/expectation.hpp"
#include "vectors/reading.hpp"

namespace easecheck {
namespace {

constexpr std::size_t most_points = 200;

Json without_times(Json in) {
  in.erase("t");
  return in;
}

bool is_sampled(const Json& in, const Json& out) {
  return in.contains("t") && out.contains("value") && out["value"].is_array() &&
         out["value"].size() == in["t"].size();
}

const Json& component_of(const Json& sample, std::size_t component) {
  return sample.is_array() && component < sample.size() ? sample[component] : sample;
}

double number_of(const Json& sample, std::size_t component) {
  return json_number(component_of(sample, component)).value_or(NAN);
}

std::size_t worst_component(const Json& expected, const Json& actual) {
  std::size_t worst = 0;
  const auto error = [&](std::size_t i) { return std::abs(number_of(actual, i) - number_of(expected, i)); };
  for (std::size_t i = 1; expected.is_array() && i < expected.size(); ++i) {
    if (!(error(i) <= error(worst))) worst = i;
  }
  return worst;
}

/// The samples of every case that differs from the witness only in its times.
std::map<double, const Json*> samples_like(const CheckResult& check, const Request& witness) {
  const Json settings = without_times(witness.in);
  std::map<double, const Json*> found;
  for (const auto& [request, reply] : check.observed) {
    if (request.op != witness.op || !is_sampled(request.in, reply.out) ||
        without_times(request.in) != settings)
      continue;
    for (std::size_t i = 0; i < request.in["t"].size(); ++i) {
      const double t = number_of(request.in["t"][i], 0);
      if (std::isfinite(t)) found[t] = &reply.out["value"][i];
    }
  }
  return found;
}

}  // namespace

std::vector<Plot> failure_plots(const CheckResult& check, const Model& model) {
  const auto plottable = std::ranges::find_if(check.failures, [&](const Failure& failure) {
    return failure.witness && is_sampled(failure.witness->request.in, failure.witness->actual) &&
           failure.witness->request.in["t"].size() == 1 &&
           samples_like(check, failure.witness->request).size() > 1;
  });
  if (plottable == check.failures.end()) return {};
  const Witness& witness = *plottable->witness;
  const std::size_t component = worst_component(witness.expected["value"][0], witness.actual["value"][0]);
  const std::map<double, const Json*> samples = samples_like(check, witness.request);

  std::vector<double> times;
  std::vector<double> actual;
  std::size_t index = 0;
  for (const auto& [t, value] : samples) {
    if (index++ % (samples.size() / most_points + 1) != 0 && index != samples.size() &&
        t != witness.request.in["t"][0])
      continue;
    times.push_back(t);
    actual.push_back(number_of(*value, component));
  }
  Json in = witness.request.in;
  in["t"] = times;
  const Op& op = op_named(witness.request.op);
  const Json right = expected(op, in, model);
  const Json accept = acceptance(op, in, model);
  if (!is_sampled(in, right) || !is_sampled(in, accept)) return {};

  Plot curves{"Value", times, {{"expected"}, {"actual", actual}}, "t"};
  Plot errors{
      "Error against its interval", times, {{"error"}, {"allowed", {}, std::vector(times.size(), 0.0)}}, "t"};
  errors.logarithmic = true;
  for (std::size_t i = 0; i < times.size(); ++i) {
    const double centre = curves.series[0].y.emplace_back(number_of(right["value"][i], component));
    errors.series[0].y.push_back(std::abs(actual[i] - centre));
    errors.series[1].high.push_back(reach(component_of(accept["value"][i], component), centre));
  }
  return {curves, errors};
}

}  // namespace easecheck
