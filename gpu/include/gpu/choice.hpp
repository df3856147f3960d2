// Which device runs a shader, and whether it can. No driver is asked here.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>

#include "gpu/module.hpp"

namespace easecheck::gpu {

struct DeviceFacts {
  enum class Kind { discrete, integrated, virtual_gpu, other };

  std::string name;
  Kind kind = Kind::other;
  bool conformant = true;  ///< Only then do Vulkan's limits on errors bind it.

  std::string description() const;
};

/// Conformant devices come first, and among equals hardware does.
bool is_preferred(const DeviceFacts& one, const DeviceFacts& other);

/// Calls `open` with the position of the wanted device: its number, or a part of its description. If none is
/// wanted, each is tried until `open` does not throw. Returns the words for a report, or throws an Error.
std::string open_device(std::span<const DeviceFacts> devices, std::string_view wanted,
                        const std::function<void(std::size_t)>& open);

struct Abilities {
  std::uint32_t newest_spirv = 0x10600;
  bool scalar_block_layout = true;
  std::map<std::uint32_t, std::string_view> lacked;  ///< For a SPIR-V capability, the feature that it needs.
};

/// Something that a valid module needs and the device lacks, or nothing.
std::string unmet_need(const Module& module, const Abilities& abilities);

}  // namespace easecheck::gpu
