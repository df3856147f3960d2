// The laws of a curve f of one argument: its ends, continuity, symmetry, and that it keeps no state.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>

#include "laws/law.hpp"
#include "vectors/curves.hpp"
#include "vectors/op.hpp"

namespace easecheck::properties {
namespace {

/// The spacing of binary32 values just below 1. On this grid 1 - t is exact.
constexpr double grid = 0x1p-24;

Request at_times(Request curve, const std::vector<double>& times) {
  curve.in["t"] = times;
  return curve;
}

Experiment ends(const Request& curve) {
  return {{at_times(curve, {0, 1})},
          {{"f(0) = 0", {{0, sample_pointer(0)}}, 0}, {"f(1) = 1", {{0, sample_pointer(1)}}, 1}}};
}

/// No step between neighbouring times around each seam. A seam that is computed may lie two steps away.
///
/// A steep curve goes on rising beside the seam, and one that jumps does not. So a step may be several times
/// the rise over the next six, which admits a vertical tangent as sharp as that of t^0.1.
Experiment continuity(const Request& curve, const std::vector<double>& seams) {
  constexpr double steepness = 8;
  Experiment experiment;
  std::vector<double> times;
  for (const double seam : seams) {
    const auto sample = [&](int step) -> std::optional<Term> {
      const double t = (std::round(seam / grid) + step) * grid;
      if (t < 0 || t > 1) return std::nullopt;
      const auto place = static_cast<std::size_t>(std::ranges::find(times, t) - times.begin());
      if (place == times.size()) times.push_back(t);
      return Term{0, sample_pointer(place)};
    };
    const auto rise = [&](int from, int to, double weight) {
      const std::optional<Term> first = sample(from);
      const std::optional<Term> last = sample(to);
      return first && last ? std::vector<Term>{{0, last->pointer, weight}, {0, first->pointer, -weight}}
                           : std::vector<Term>();
    };
    for (int step = -2; step < 2; ++step) {
      Relation relation{"continuity at t = " + spelled(seam), rise(step, step + 1, 1)};
      relation.allowances = {rise(-8, -2, steepness), rise(2, 8, steepness)};
      if (!relation.terms.empty()) experiment.relations.push_back(std::move(relation));
    }
  }
  experiment.requests = {at_times(curve, times)};
  return experiment;
}

/// The usual bounces change arc at elevenths, and their in-out forms at halves of those.
std::vector<double> seams_of(const std::string& name) {
  const int pieces = name.ends_with("Bounce") ? 22 : 2;
  std::vector<double> seams;
  for (int i = 0; i <= pieces; ++i) seams.push_back(static_cast<double>(i) / pieces);
  return seams;
}

std::string last_part(const std::string& name) { return name.substr(name.rfind('/') + 1); }

Experiment symmetry(const NamedCurve& curve, const NamedCurve& mirror, double t) {
  const Relation relation{.claim = fmt::format("{}({}) + {}({}) = 1", last_part(curve.name), spelled(t),
                                               last_part(mirror.name), spelled(1 - t)),
                          .terms = {{0, sample_pointer(0)}, {1, sample_pointer(0)}},
                          .constant = 1,
                          .partnered = curve.name != mirror.name};
  return {{at_times(curve.request, {t}), at_times(mirror.request, {1 - t})}, {relation}};
}

/// The curve of which this one is the point reflection: In and Out for each other, and InOut for itself. With
/// an amplitude above 1, Elastic has none.
const NamedCurve* mirror_of(const NamedCurve& curve, const std::vector<NamedCurve>& curves) {
  using namespace std::string_view_literals;
  if (curve.name.ends_with("Elastic")) return nullptr;
  if (curve.name.find("InOut") != std::string::npos) return &curve;
  for (const auto& [mode, opposite] : {std::pair("In"sv, "Out"sv), std::pair("Out"sv, "In"sv)}) {
    const std::size_t place = curve.name.find(mode);
    if (place == std::string::npos) continue;
    const auto found = std::ranges::find(
        curves, std::string(curve.name).replace(place, mode.size(), opposite), &NamedCurve::name);
    if (found != curves.end()) return &*found;
  }
  return nullptr;
}

}  // namespace

void add_curve_laws(std::vector<Law>& laws, const Model& model) {
  const std::vector<NamedCurve> curves = named_curves(model);
  // The presets of a curve share one check, and a trial picks among them.
  std::map<std::string, std::vector<Request>> checks;
  for (const NamedCurve& curve : curves) {
    checks[check_name(op_named(curve.request.op), curve.request.in, model)].push_back(curve.request);
    if (const NamedCurve* mirror = mirror_of(curve, curves)) {
      laws.push_back({"symmetry",
                      curve.name,
                      {&op_named(curve.request.op)},
                      4,
                      [curve, other = *mirror](Choices& choices) {
                        return symmetry(curve, other, choices.real(0, 1));
                      }});
    }
  }
  for (const auto& check : checks) {
    const std::string& name = check.first;
    const std::vector<Request>& variants = check.second;
    const std::vector<const Op*> op{&op_named(variants.front().op)};
    const int trials = variants.size() > 1 ? 16 : 1;
    laws.push_back(
        {"ends", name, op, trials, [variants](Choices& choices) { return ends(choices.one_of(variants)); }});
    laws.push_back({"continuity", name, op, trials, [variants, seams = seams_of(name)](Choices& choices) {
                      return continuity(choices.one_of(variants), seams);
                    }});
    laws.push_back({"repeat", name, op, trials, [variants, &model](Choices& choices) {
                      const Request first = choices.one_of(variants);
                      const Request other = choices.one_of(variants);
                      const std::vector<double> times = {0.25, choices.real(0, 1), 0.875};
                      return repeated(at_times(first, times), at_times(other, choices.times(1)), model);
                    }});
  }
}

}  // namespace easecheck::properties
