#include "gpu/evaluator.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <functional>
#include <limits>

#include "platform/error.hpp"
#include "spirv/harness.hpp"

namespace easecheck::gpu {
namespace {

/// Large enough to hide the cost of a dispatch, and small enough to stay in the processor's cache.
constexpr std::size_t batch_size = std::size_t{1} << 18;
constexpr std::size_t buffer_bytes = batch_size * sizeof(float);
constexpr std::size_t times_per_group = std::size_t{harness_group_size} * harness_run_length;
static_assert(batch_size % times_per_group == 0);

/// The shortest run in which the last value shows whether the device gave up on the first.
constexpr std::uint32_t short_run = 2;

/// Fills `values` batch by batch. `set_times` is told how many values are done, and how many come next.
/// False if the device gave up: lavapipe leaves every loop of an invocation after 65535 rounds in all, the
/// harness's own too.
bool run_batches(Kernel& kernel, const Call& call, std::span<float> values, std::size_t run_length,
                 const std::function<void(std::size_t done, std::size_t count)>& set_times) {
  *std::ranges::copy(call.constants, kernel.numbers(constants_binding).begin()).out =
      static_cast<float>(call.function);
  for (std::size_t done = 0; done < values.size(); done += batch_size) {
    const std::size_t count = std::min(batch_size, values.size() - done);
    const std::size_t runs = (count + run_length - 1) / run_length;
    const std::span output = kernel.numbers(values_binding).first(runs * run_length);
    set_times(done, count);
    std::memset(output.data(), 0xFF, output.size_bytes());  // NaN, so that a skipped dispatch shows.
    kernel.dispatch(runs);
    for (std::size_t end = run_length; end <= output.size(); end += run_length) {
      if (std::bit_cast<std::int32_t>(output[end - 1]) == -1) return false;
    }
    std::ranges::copy(output.first(count), values.subspan(done).begin());
  }
  return true;
}

void require_finished(bool finished) {
  if (!finished) throw Error("the device gave up on the shader: it has an endless or very long loop");
}

bool run_listed(Kernel& kernel, const Call& call, std::span<const float> times, std::span<float> values,
                std::size_t run_length) {
  return run_batches(kernel, call, values, run_length, [&](std::size_t done, std::size_t count) {
    const std::span input = kernel.numbers(times_binding);
    std::ranges::copy(times.subspan(done, count), input.begin());
    // The rest of the last workgroup runs too, and must not meet a time that the caller never asked for.
    std::ranges::fill(input.subspan(count, -count % times_per_group), times[done]);
  });
}

}  // namespace

Evaluator::Evaluator(const Device& device, Slice slice)
    : device_(device),
      slice_(std::move(slice)),
      listed_(device, build_harness(slice_, Times::listed), buffer_bytes) {}

void Evaluator::evaluate(const Call& call, std::span<const float> times, std::span<float> values) {
  if (run_listed(listed_, call, times, values, harness_run_length)) return;
  if (!in_short_runs_)
    in_short_runs_.emplace(device_, build_harness(slice_, Times::listed, short_run), buffer_bytes);
  require_finished(run_listed(*in_short_runs_, call, times, values, short_run));
}

void Evaluator::evaluate_range(const Call& call, std::uint32_t first, std::span<float> values) {
  if (!consecutive_.contains(call.function)) {
    const Slice alone{slice_.module, {slice_.functions.at(call.function)}, slice_.prologue};
    consecutive_.try_emplace(call.function, device_, build_harness(alone, Times::consecutive), buffer_bytes);
  }
  Kernel& kernel = consecutive_.at(call.function);
  require_finished(run_batches(
      kernel, {0, call.constants}, values, harness_run_length, [&](std::size_t done, std::size_t) {
        kernel.numbers(times_binding)[0] = std::bit_cast<float>(static_cast<std::uint32_t>(first + done));
      }));
}

PowerProbe::PowerProbe(const Device& device, Slice slice) {
  Module harness = build_harness(std::move(slice), Times::listed, short_run);
  powers_ = mark_undefined_powers(harness);
  if (!powers_.empty()) marked_.emplace(device, std::move(harness), buffer_bytes);
}

std::vector<PowerProbe::Finding> PowerProbe::find(const Call& call, std::span<const float> times) {
  if (!marked_) return {};
  const std::span markers = marked_->numbers(markers_binding).first(powers_.size());
  const auto values_with = [&](std::span<float> marked, float marker) {
    std::ranges::fill(markers, 0.F);
    std::ranges::fill(marked, marker);
    std::vector<float> values(times.size());
    require_finished(run_listed(*marked_, call, times, values, short_run));
    return values;
  };
  const std::vector<float> plain = values_with({}, 0);
  const auto time_that_shows = [&](std::span<float> marked) -> std::optional<float> {
    const auto same = [](float a, float b) { return a == b || (std::isnan(a) && std::isnan(b)); };
    // NaN survives a product with zero; a number of one sign or the other survives min, max and clamp.
    for (const float marker : {std::numeric_limits<float>::quiet_NaN(), 0.5F, -0.5F}) {
      const std::vector<float> values = values_with(marked, marker);
      const std::size_t first = std::ranges::mismatch(plain, values, same).in1 - plain.begin();
      if (first < times.size()) return times[first];
    }
    return {};
  };
  if (!time_that_shows(markers)) return {};
  std::vector<Finding> findings;
  for (std::size_t i = 0; i < powers_.size(); ++i) {
    if (const auto time = time_that_shows(markers.subspan(i, 1))) findings.push_back({powers_[i], *time});
  }
  return findings;
}

}  // namespace easecheck::gpu
