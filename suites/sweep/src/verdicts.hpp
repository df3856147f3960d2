// The verdicts on values for which no envelope vouched.
#pragma once

#include "blocks.hpp"
#include "reference/bulk_curve.hpp"
#include "suites/judge.hpp"
#include "suites/sweep_tally.hpp"

namespace easecheck::sweeping {

/// One value as a case for the ordinary judge.
Case case_of(const Request& curve, std::uint32_t time, double value);

class Verdicts {
 public:
  /// The arguments must outlive it.
  Verdicts(const Request& request, const CurveReadings& curve, const Model& model, bool exact)
      : request_(request), curve_(curve), model_(model), exact_(exact), own_curve_(curve) {}

  /// Notes the failures and the unspecified values. The stretch lies within `block`.
  template <class T>
  void settle(const Stretch<T>& stretch, const Block& block, Tally& tally);

 private:
  enum class Place { outside, touching, unclear };

  template <class T>
  void sift(const Stretch<T>& stretch, const Block& block, Tally& tally);

  template <class T>
  bool all_fail(const Stretch<T>& stretch) const;

  template <class T>
  void fail(const Stretch<T>& stretch, Tally& tally) const;

  Judgement::Kind verdict_on(std::uint32_t time, double value) const;
  Place place_of(double least, double greatest, std::uint32_t first, std::uint32_t last) const;
  float own(std::uint32_t time) const { return own_[time - own_first_]; }

  const Request& request_;
  const CurveReadings& curve_;
  const Model& model_;
  bool exact_;
  BulkCurve own_curve_;
  AlignedFloats own_;  ///< The binary32 reading of the stretch.
  std::uint32_t own_first_ = 0;
};

}  // namespace easecheck::sweeping
