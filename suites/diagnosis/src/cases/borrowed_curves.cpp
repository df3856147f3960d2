#include "cases/borrowed_curves.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace easecheck::diagnosis {

const FaultyCurve* Borrowing::find(const Json& id) const {
  const auto found = std::ranges::find_if(curves_, [&](const FaultyCurve& curve) {
    return curve.shape.faults == &evidence.faults && id == curve.shape.id;
  });
  return found == curves_.end() ? nullptr : &*found;
}

Value Borrowing::sample_of(const Shape& shape, double t, const Value& user) {
  return {.t = t, .shape = &shape, .expected = value_of(shape, t), .wrong = user.wrong};
}

bool Borrowing::fits(const FaultyCurve& curve, const Value& value, double predicted, double gain) {
  if (value.wrong) blame(curve);
  return std::abs(predicted - value.actual) <= 2 * value.slack * std::max(gain, 1.0) ||
         (std::isnan(predicted) && std::isnan(value.actual));
}

void Borrowing::blame(const FaultyCurve& curve) {
  if (std::ranges::count(blamed_, &curve) == 0)
    blamed_.insert(std::ranges::lower_bound(blamed_, &curve), &curve);
}

std::string Borrowing::words() const {
  std::vector<std::string> causes;
  std::vector<std::string> names;
  for (const FaultyCurve* curve : blamed_) {
    add_once(causes, curve->guess.words);
    add_once(names, curve->shape.name());
  }
  if (causes.size() == 1) return causes.front();
  return fmt::format("it is right but for the curves {}, which fail their own checks", listed(names));
}

Cause borrowed_curves(const Evidence& evidence, const std::vector<FaultyCurve>& curves) {
  if (curves.empty() || !evidence.numeric || std::ranges::count(evidence.faults.borrowers, &evidence.op) == 0)
    return std::nullopt;
  const std::vector<Values> by_case = evidence.values_by_case();
  Borrowing borrowing(evidence, curves);
  const bool fits = evidence.all([&](const Observation& observation) {
    return evidence.faults.fits_borrowed(borrowing, observation,
                                         by_case[&observation - evidence.cases.data()]);
  });
  return fits ? Cause(borrowing.words()) : std::nullopt;
}

}  // namespace easecheck::diagnosis
