#include "yardsticks.hpp"

#include <benchmark/benchmark.h>
#include <mpfr.h>

#include <chrono>
#include <vector>

#include "reference/curve_readings.hpp"

namespace easecheck::bench {

double over_binades(std::uint32_t count, const std::function<void(std::uint32_t)>& prepare,
                    const std::function<void(std::uint32_t)>& work) {
  constexpr std::uint32_t binades = 127;
  double total = 0;
  for (std::uint32_t binade = 0; binade < binades; ++binade) {
    const std::uint32_t first = binade << 23 | 0x2aaaaa;
    prepare(first);
    total += least_nanoseconds([&] { work(first); });
  }
  return total / binades / count;
}

double least_nanoseconds(const std::function<void()>& work, int runs) {
  double least = INFINITY;
  for (int run = 0; run < runs; ++run) {
    const auto start = std::chrono::steady_clock::now();
    work();
    least = std::min(
        least, std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count());
  }
  return least;
}

double scalar_checker() {
  std::vector<float> values(1 << 15);
  // EaseOutBack.
  constexpr double a = 2.8;
  constexpr double b = -6.6;
  constexpr double c = 4.8;
  const auto compute = [&](std::uint32_t first) {
    for (float& value : values) {
      const double t = time_at(first++);
      value = static_cast<float>(((a * t + b) * t + c) * t);
    }
  };
  return over_binades(values.size(), compute, [&](std::uint32_t first) {
    std::uint64_t failed = 0;
    double worst = 0;
    std::uint32_t worst_time = 0;
    for (std::uint32_t i = 0; i < values.size(); ++i) {
      const double t = time_at(first + i);
      const double cube = a * t * t * t;
      const double square = b * t * t;
      const double error = std::abs(values[i] - (cube + square + c * t));
      const double bound = 0x1p-24 * (2 + 5 * std::abs(cube) + 4 * std::abs(square) + 3 * std::abs(c * t));
      if (!(error <= bound)) ++failed;
      if (error > worst) {
        worst = error;
        worst_time = first + i;
      }
    }
    benchmark::DoNotOptimize(failed);
    benchmark::DoNotOptimize(worst_time);
  });
}

double mpfr_checker() {
  constexpr std::uint32_t count = 1 << 10;
  return over_binades(
      count, [](std::uint32_t) {},
      [](std::uint32_t first) {
        std::uint64_t failed = 0;
        for (std::uint32_t i = 0; i < count; ++i) {
          MPFR_DECL_INIT(y, 24);
          mpfr_set_flt(y, time_at(first + i), MPFR_RNDN);
          mpfr_subnormalize(y, mpfr_sin(y, y, MPFR_RNDN), MPFR_RNDN);
          if (mpfr_get_flt(y, MPFR_RNDN) != std::sin(time_at(first + i))) ++failed;
        }
        benchmark::DoNotOptimize(failed);
      });
}

}  // namespace easecheck::bench
