// Runs one isolated function (Shader::isolate) on many times.
#pragma once

#include <span>
#include <vector>

#include "gpu/device.hpp"
#include "gpu/slice.hpp"

namespace easecheck::gpu {

class Evaluator {
 public:
  /// The function's first scalar parameter is the time. Its others take up to three constants in all.
  Evaluator(const Device& device, Slice function);

  /// values[i] = f(times[i], constants), for any number of times.
  void evaluate(std::span<const float> constants, std::span<const float> times, std::span<float> values);

  /// The same for consecutive binary32 times, from the one whose bits are `first`. The device makes them
  /// itself, which on lavapipe is several times as fast as reading them.
  void evaluate_range(std::span<const float> constants, std::uint32_t first, std::span<float> values);

 private:
  const Device& device_;
  Slice function_;
  Kernel listed_;
  std::optional<Kernel> consecutive_;
};

/// Finds the calls of pow that have no defined result and whose result matters. Drivers differ there: one
/// gives NaN, the next drops the sign, and a third turns the call into a product and hides the fault.
class PowerProbe {
 public:
  struct Finding {
    Location location;
    float time;
  };

  PowerProbe(const Device& device, Slice function);

  /// For each such call, the first of the times that shows it.
  std::vector<Finding> find(std::span<const float> constants, std::span<const float> times);

 private:
  std::vector<Location> calls_;
  std::optional<Kernel> marked_;
};

}  // namespace easecheck::gpu
