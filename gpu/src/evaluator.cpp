#include "gpu/evaluator.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <limits>

#include "spirv/harness.hpp"

namespace easecheck::gpu {
namespace {

/// Large enough to hide the cost of a dispatch, and small enough to stay in the processor's cache.
constexpr std::size_t batch_size = std::size_t{1} << 18;
constexpr std::size_t times_per_group = std::size_t{harness_group_size} * harness_run_length;
static_assert(batch_size % times_per_group == 0);

constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();

constexpr std::size_t buffer_bytes = batch_size * sizeof(float);

/// Fills `values` batch by batch. `set_times` is told how many values are done, and how many come next.
void run_batches(Kernel& kernel, std::span<const float> constants, std::span<float> values,
                 const std::function<void(std::size_t done, std::size_t count)>& set_times) {
  std::ranges::copy(constants, kernel.numbers(constants_binding).begin());
  for (std::size_t done = 0; done < values.size(); done += batch_size) {
    const std::size_t count = std::min(batch_size, values.size() - done);
    const std::span output = kernel.numbers(values_binding).first(count);
    set_times(done, count);
    std::memset(output.data(), 0xFF, output.size_bytes());  // NaN, so that a skipped dispatch shows.
    kernel.dispatch((count + harness_run_length - 1) / harness_run_length);
    std::ranges::copy(output, values.subspan(done).begin());
  }
}

void run_listed(Kernel& kernel, std::span<const float> constants, std::span<const float> times,
                std::span<float> values) {
  run_batches(kernel, constants, values, [&](std::size_t done, std::size_t count) {
    const std::span input = kernel.numbers(times_binding);
    std::ranges::copy(times.subspan(done, count), input.begin());
    // The rest of the last workgroup runs too, and must not meet a time that the caller never asked for.
    std::ranges::fill(input.subspan(count, -count % times_per_group), times[done]);
  });
}

}  // namespace

Evaluator::Evaluator(const Device& device, Slice function)
    : device_(device),
      function_(std::move(function)),
      listed_(device, build_harness(function_, Times::listed), buffer_bytes) {}

void Evaluator::evaluate(std::span<const float> constants, std::span<const float> times,
                         std::span<float> values) {
  run_listed(listed_, constants, times, values);
}

void Evaluator::evaluate_range(std::span<const float> constants, std::uint32_t first,
                               std::span<float> values) {
  Kernel& kernel = consecutive_ ? *consecutive_
                                : consecutive_.emplace(device_, build_harness(function_, Times::consecutive),
                                                       buffer_bytes);
  run_batches(kernel, constants, values, [&](std::size_t done, std::size_t) {
    kernel.numbers(times_binding)[0] = std::bit_cast<float>(static_cast<std::uint32_t>(first + done));
  });
}

PowerProbe::PowerProbe(const Device& device, Slice function) {
  Module harness = build_harness(std::move(function), Times::listed);
  calls_ = mark_undefined_powers(harness);
  if (!calls_.empty()) marked_.emplace(device, std::move(harness), buffer_bytes);
}

std::vector<PowerProbe::Finding> PowerProbe::find(std::span<const float> constants,
                                                  std::span<const float> times) {
  if (!marked_) return {};
  const auto values_with = [&](std::size_t call, float marker) {
    const std::span markers = marked_->numbers(markers_binding).first(calls_.size());
    std::ranges::fill(markers, 0.F);
    markers[call] = marker;
    std::vector<float> values(times.size());
    run_listed(*marked_, constants, times, values);
    return values;
  };
  const auto same = [](float a, float b) { return a == b || (std::isnan(a) && std::isnan(b)); };
  const std::vector<float> plain = values_with(0, 0);
  std::vector<Finding> findings;
  for (std::size_t call = 0; call < calls_.size(); ++call) {
    // NaN survives a product with zero; a number of either sign survives min, max and clamp.
    for (const float marker : {not_a_number, 0.5F, -0.5F}) {
      const std::vector<float> values = values_with(call, marker);
      const std::size_t first = std::ranges::mismatch(plain, values, same).in1 - plain.begin();
      if (first == times.size()) continue;
      findings.push_back({calls_[call], times[first]});
      break;
    }
  }
  return findings;
}

}  // namespace easecheck::gpu
