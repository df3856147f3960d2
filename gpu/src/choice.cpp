#include "gpu/choice.hpp"

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

#include "platform/error.hpp"
#include "platform/strings.hpp"
#include "spirv/passes.hpp"

namespace easecheck::gpu {

std::string DeviceFacts::description() const {
  return conformant ? name : name + "; not conformant, so a right shader may fail on it";
}

bool is_preferred(const DeviceFacts& one, const DeviceFacts& other) {
  return std::pair(!one.conformant, one.kind) < std::pair(!other.conformant, other.kind);
}

std::string open_device(std::span<const DeviceFacts> devices, std::string_view wanted,
                        const std::function<void(std::size_t)>& open) {
  const bool by_number = wanted.find_first_not_of("0123456789") == std::string_view::npos;
  std::string choices;
  std::string failures;
  for (std::size_t i = 0; i < devices.size(); ++i) {
    const std::string description = devices[i].description();
    choices += fmt::format("\n  {}: {}", i, description);
    const bool is_named =
        !by_number && lower_case(devices[i].name).find(lower_case(wanted)) != std::string::npos;
    if (!wanted.empty() && wanted != std::to_string(i) && !is_named) continue;
    try {
      open(i);
      return description + failures;
    } catch (const std::runtime_error& error) {
      failures += fmt::format("; device {} did not start ({})", i, error.what());
    }
  }
  if (!failures.empty()) throw Error("no Vulkan device could be used" + failures);
  throw Error(fmt::format("no Vulkan device matches \"{}\"; there are:{}", wanted, choices));
}

std::string unmet_need(const Module& module, const Abilities& abilities) {
  if (module.version > abilities.newest_spirv) return fmt::format("SPIR-V 1.{}", module.version >> 8 & 0xff);
  for (const Instruction& line : module.header) {
    if (line.op == spv::OpCapability && abilities.lacked.contains(line.operands[0]))
      return std::string(abilities.lacked.at(line.operands[0]));
  }
  const bool fits = abilities.scalar_block_layout ||
                    validation_error(module.words(), Rules::vulkan_without_scalar_layout).empty();
  return fits ? "" : "scalarBlockLayout";
}

}  // namespace easecheck::gpu
