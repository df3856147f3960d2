// What the sweep's speed is compared with. Each figure is in nanoseconds for a value.
#pragma once

#include <cstdint>
#include <functional>

namespace easecheck::bench {

/// The least wall time of a few runs, which a busy machine disturbs least.
double least_nanoseconds(const std::function<void()>& work, int runs = 3);

/// The mean over the binades of [0, 1], from `count` times of each. Both functions get the first of those
/// times, and `prepare` is not timed.
double over_binades(std::uint32_t count, const std::function<void(std::uint32_t)>& prepare,
                    const std::function<void(std::uint32_t)>& work);

/// A plain loop that judges a cubic in binary64: an error, its bound, a count of failures and the worst. It
/// does not compute the values that it judges.
double scalar_checker();

/// The exhaustive check of a function against MPFR, here sinf.
double mpfr_checker();

}  // namespace easecheck::bench
