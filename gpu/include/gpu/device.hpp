// A Vulkan device, and compute shaders on it.
#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gpu/reflection.hpp"

namespace easecheck::gpu {

/// Describes each device of Vulkan 1.2 or later, the preferred first. Throws an Error if there is none.
std::vector<std::string> list_devices();

class Device {
 public:
  /// `wanted` is a position in `list_devices`, part of a name, or empty for the first that starts.
  explicit Device(std::string_view wanted = {});
  ~Device();

  const std::string& description() const;

 private:
  friend class Kernel;
  struct State;
  std::unique_ptr<State> state_;
};

/// A compute pipeline with memory of its own behind every resource. Textures are one white texel.
class Kernel {
 public:
  static constexpr std::size_t uniform_bytes = 16384;  ///< The most that every device allows.

  /// Throws an Error if the module is invalid, or needs what the device lacks.
  Kernel(const Device& device, Module module, std::size_t storage_bytes);
  ~Kernel();

  const std::vector<Resource>& resources() const;

  /// The mapped memory of a buffer, which starts with any content. Empty for another kind of resource.
  std::span<std::byte> memory(const Resource& resource);

  /// The same for the storage buffer with this binding, as numbers.
  std::span<float> numbers(std::uint32_t binding);

  /// Runs at least so many invocations along x, and waits for them.
  void dispatch(std::size_t invocations);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace easecheck::gpu
