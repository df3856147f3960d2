// One generic formula of the time, in each reading that a sweep uses.
#pragma once

#include <bit>
#include <cstdint>
#include <functional>

#include "reference/number/bounded.hpp"
#include "reference/number/envelope.hpp"
#include "reference/number/float.hpp"
#include "reference/number/traced.hpp"

namespace easecheck {

struct CurveReadings {
  template <class R>
  using In = std::function<R(const R& t)>;

  In<Binary32> binary32;
  In<Binary64> binary64;
  In<Bounded> bounded;
  In<Envelope> envelope;
  In<Traced> traced;
};

template <class Formula>
CurveReadings readings_of(const Formula& formula) {
  return {formula, formula, formula, formula, formula};
}

/// A sweep names a time by its bits, which count the binary32 values up from 0.
constexpr float time_at(std::uint32_t bits) { return std::bit_cast<float>(bits); }
constexpr std::uint32_t bits_of(float time) { return std::bit_cast<std::uint32_t>(time); }

}  // namespace easecheck
