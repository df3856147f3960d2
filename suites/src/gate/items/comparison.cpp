#include "comparison.hpp"

#include <set>

#include "reference/effekseer/easing_type.hpp"
#include "suites/judge.hpp"
#include "vectors/choices.hpp"
#include "vectors/expectation.hpp"

namespace easecheck::gate {
namespace {

Coefficients narrowed(const Field& coefficients) {
  const std::vector<double> abc = coefficients.numbers(3);
  return {static_cast<float>(abc[0]), static_cast<float>(abc[1]), static_cast<float>(abc[2])};
}

Probe probe_of(const Json& json) {
  const Field in(json, "in");
  return {in["type"].integer(), in.has("coefficients") ? narrowed(in["coefficients"]) : Coefficients{},
          in["t"].numbers()};
}

}  // namespace

std::vector<Probe> curve_probes(const Model& model) {
  const Op& op = op_named("effekseer.curve");
  std::vector<Probe> probes;
  op.aim([&](const std::string& /*name*/, const Json& in) { probes.push_back(probe_of(in)); }, model);
  std::set<std::int32_t> with_grid;
  const auto add_first = [&](const std::string& /*name*/, const Json& in) {
    if (with_grid.insert(Field(in, "in")["type"].integer()).second) probes.push_back(probe_of(in));
  };
  SeededChoices choices(1, "gate");
  op.probe(add_first, choices, model);
  return probes;
}

std::optional<Disagreement> Comparison::compare(const char* op, const Json& in, const Json& out) {
  const Judgement judgement = judge({{op, in}, {Reply::Kind::answered, out}}, model_);
  item_.values += judgement.values;
  if (!judgement.failure) return std::nullopt;
  const Failure& failure = *judgement.failure;
  return Disagreement{
      0, {}, failure.message, std::make_shared<Witness>(failure.witness.value_or(Witness{{op, in}}))};
}

std::optional<Disagreement> Comparison::compare_along(const char* op, Json in, std::int32_t type,
                                                      const std::vector<Probe>& probes, const Curve& code) {
  for (const Probe& probe : probes) {
    if (probe.type != type) continue;
    if (type == effekseer::speed_type) in["coefficients"] = probe.coefficients;
    in["t"] = probe.times;
    Json out;
    for (const double t : probe.times)
      out["value"].push_back(number_json(to_binary32(code(static_cast<float>(t), probe.coefficients))));
    if (std::optional<Disagreement> found = compare(op, in, out)) {
      found->t = static_cast<float>(Field(found->witness->request.in, "in")["t"].numbers().front());
      found->coefficients = probe.coefficients;
      return found;
    }
  }
  return std::nullopt;
}

std::optional<Disagreement> Comparison::curve(std::int32_t type, const std::vector<Probe>& probes,
                                              const Curve& code) {
  Json in;
  in["type"] = type;
  return compare_along("effekseer.curve", in, type, probes, code);
}

std::optional<Disagreement> Comparison::legacy(float start, float end, const std::vector<Probe>& probes,
                                               const Curve& code) {
  const Json in = {{"kind", "float_without_random"}, {"start", start}, {"end", end}};
  return compare_along("effekseer.legacy", in, effekseer::speed_type, probes, code);
}

std::optional<Disagreement> Comparison::speed(float start, float end, const Coefficients& actual) {
  Json out;
  for (const float coefficient : actual) out["coefficients"].push_back(number_json(coefficient));
  std::optional<Disagreement> found = compare("effekseer.speed", {{"start", start}, {"end", end}}, out);
  if (found) found->coefficients = narrowed(Field(found->witness->expected, "expected")["coefficients"]);
  return found;
}

void Comparison::report(const Disagreement& disagreement, const Place& place, const std::string& what) {
  Json given = disagreement.witness->request.in;
  for (const char* known : {"kind", "type", "t"}) given.erase(known);
  const std::string message =
      what + ": " + disagreement.description + (given.empty() ? "" : ", for " + to_text(given));
  item_.findings.push_back({Level::failure, place, message, "", disagreement.witness});
}

std::vector<double> model_curve(std::int32_t type, const std::vector<double>& times, const Model& model) {
  const Json out =
      expected(op_named("effekseer.curve"), {{"type", type}, {"t", times}}, model, Reading::binary64);
  return Field(out, "out")["value"].numbers();
}

}  // namespace easecheck::gate
