// A faulty curve also fails the checks that use it. The cause of its own check is theirs, if it reproduces
// them.
#pragma once

#include <string>
#include <vector>

#include "cases/evidence.hpp"

namespace easecheck::diagnosis {

/// A curve whose own check has a cause.
struct FaultyCurve {
  Shape shape;
  Guess guess;
};

/// What a family's `fits_borrowed` works with. It keeps the curves that explain some wrong value.
class Borrowing {
 public:
  Borrowing(const Evidence& seen, const std::vector<FaultyCurve>& curves) : evidence(seen), curves_(curves) {}

  /// The faulty curve of this family with an id, or null.
  const FaultyCurve* find(const Json& id) const;

  /// The curve at the time t, where the value `user` asks for it.
  static Value sample_of(const Shape& shape, double t, const Value& user);

  /// The value has come through two formulas, each with its slack. `gain` scales the curve's share.
  bool fits(const FaultyCurve& curve, const Value& value, double predicted, double gain);

  void blame(const FaultyCurve& curve);
  std::string words() const;

  const Evidence& evidence;

 private:
  const std::vector<FaultyCurve>& curves_;
  std::vector<const FaultyCurve*> blamed_;
};

/// A tween or a parameter is right but for the faulty curves that it uses.
Cause borrowed_curves(const Evidence& evidence, const std::vector<FaultyCurve>& curves);

}  // namespace easecheck::diagnosis
