// The search for the cause of a wrong CSS function. It has no table of curves, so the search is all its own.
#include "faults.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <optional>

#include "cases/evidence.hpp"
#include "guesses.hpp"
#include "reference/css/tolerance.hpp"
#include "vectors/css/family.hpp"

namespace easecheck::css {
namespace {

using diagnosis::Cause;

double distance(double x, double y) {
  if (!std::isfinite(x) && !std::isfinite(y)) return 0;
  return std::isfinite(x - y) ? std::abs(x - y) : INFINITY;
}

/// A solver that runs away is chaotic, so a sample may differ by as much as rounding moves the guess. Enough
/// of the wrong ones must then be met closely, or the guess has shown nothing.
bool reproduces(const Fault& fault, const Samples& samples) {
  constexpr double jitter = 1e-7;
  std::size_t wrong = 0;
  std::size_t met = 0;
  for (const Sample& sample : samples) {
    const double guess = fault.answer(sample, 0);
    const double miss = distance(guess, sample.actual);
    const double rounding = 0x1p-19 * std::max(1.0, std::isfinite(guess) ? std::abs(guess) : 0);
    const double spread = std::max(distance(guess, fault.answer(sample, jitter)),
                                   distance(guess, fault.answer(sample, -jitter)));
    if (miss > rounding + 4 * spread) {
      // A solver may have stopped once it was near enough, and may give the ends and the diagonal without
      // solving.
      const auto* curve = std::get_if<Bezier>(sample.easing);
      if (sample.wrong || curve == nullptr) return false;
      const bool is_plain =
          sample.t == 0 || sample.t == 1 || (curve->x1 == curve->y1 && curve->x2 == curve->y2);
      if (!is_plain && time_error(*curve, sample.t, guess) > time_tolerance) return false;
    }
    if (!sample.wrong) continue;
    ++wrong;
    if (miss + spread < distance(sample.actual, sample.expected) / 16) ++met;
  }
  return met >= std::min<std::size_t>(wrong, 3);
}

/// A parser that takes or refuses the wrong texts.
Cause misjudged_texts(const diagnosis::Evidence& evidence) {
  std::vector<std::string> accepted;
  std::vector<std::string> refused;
  for (const diagnosis::Observation& observation : evidence.cases) {
    if (!observation.failed) continue;
    const bool valid = observation.expected["valid"];
    if (!observation.actual.contains("valid") || observation.actual["valid"] != !valid) return std::nullopt;
    (valid ? refused : accepted).push_back(fmt::format("{:.60}", to_text(observation.in()["text"])));
  }
  return refused.empty() ? "it accepts text that is not valid CSS: " + diagnosis::listed(accepted)
                         : "it refuses valid CSS: " + diagnosis::listed(refused);
}

Cause explain(const diagnosis::Evidence& evidence) {
  if (&evidence.op == &parse_op::op) {
    if (Cause cause = misjudged_texts(evidence)) return cause;
  }
  if (!evidence.numeric) return std::nullopt;
  std::vector<std::optional<Easing>> easings;
  easings.reserve(evidence.cases.size());
  for (const diagnosis::Observation& observation : evidence.cases)
    easings.push_back(easing_of(evidence.op, Field(observation.in(), "in")));

  Samples by_kind[std::variant_size_v<Easing>];
  for (const diagnosis::Value& value : evidence.values) {
    const std::optional<Easing>& easing = easings[value.source];
    if (value.sample == 0 && value.wrong) return std::nullopt;
    if (value.sample == 0 || !easing) continue;
    const bool before = evidence.cases[value.source].in().value("before", false);
    by_kind[easing->index()].push_back(
        {&*easing, value.order, value.t, before, value.expected, value.actual, value.wrong});
  }
  std::vector<std::string> causes;
  for (const Samples& samples : by_kind) {
    if (std::ranges::none_of(samples, &Sample::wrong)) continue;
    const Easing& easing = *samples.front().easing;
    const Cause cause = std::holds_alternative<Steps>(easing) ? explain_steps(samples)
                        : std::holds_alternative<Linear>(easing)
                            ? explain_linear(samples)
                            : explain_bezier(samples, &evidence.op == &keyword_op::op);
    if (!cause) return std::nullopt;
    causes.push_back(*cause);
  }
  return causes.empty() ? Cause() : diagnosis::clauses(causes);
}

}  // namespace

Cause first_fitting(const std::vector<Fault>& faults, const Samples& samples) {
  const auto found =
      std::ranges::find_if(faults, [&](const Fault& fault) { return reproduces(fault, samples); });
  if (found == faults.end()) return std::nullopt;
  const auto is_rival = [&](const Fault& other) {
    return other.vaguer == found->vaguer && other.words != found->words && reproduces(other, samples);
  };
  return !found->vaguer.empty() && std::any_of(found, faults.end(), is_rival) ? found->vaguer : found->words;
}

extern const diagnosis::Faults faults{.formula = nullptr,
                                      .move = [](const Op&, const Field&) { return std::optional(1.0); },
                                      .lists = {"stops"},
                                      .early_search = explain};

}  // namespace easecheck::css
