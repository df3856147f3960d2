// An implementation's values at consecutive binary32 times, by the fastest way that it offers.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <variant>

#include "adapters/adapter.hpp"

namespace easecheck {

inline constexpr std::uint32_t any_copies = INT32_MAX;

/// The values, which last until the next call; or the reply that came in their place.
using Samples = std::variant<std::span<const float>, std::span<const double>, Reply>;

class Sampler {
 public:
  virtual ~Sampler() = default;

  /// How many copies of the implementation may run side by side.
  virtual std::uint32_t copies() const = 0;

  /// The most values of one call.
  virtual std::uint32_t capacity() const = 0;

  /// `curve` is a request without its times.
  virtual void select(const Request& curve) = 0;

  /// From the time whose bits are `first`.
  virtual Samples sample(std::uint32_t first, std::uint32_t count) = 0;
};

/// The adapter itself, if it is a sampler too; else one that speaks the protocol to it, in bulk if it can.
std::shared_ptr<Sampler> sampler_of(const std::shared_ptr<Adapter>& adapter);

/// A request of the plain protocol.
Request with_times(Request curve, std::uint32_t first, std::uint32_t count);

}  // namespace easecheck
