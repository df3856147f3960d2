// A logical device with one compute queue, on which work runs to its end.
#pragma once

#include <functional>

#include "vulkan/instance.hpp"

namespace easecheck::gpu {

class Queue {
 public:
  explicit Queue(const vk::raii::PhysicalDevice& physical) : memory_(physical.getMemoryProperties()) {
    const auto families = physical.getQueueFamilyProperties();
    const auto computes = [](const auto& family) {
      return !!(family.queueFlags & vk::QueueFlagBits::eCompute);
    };
    const auto family =
        static_cast<std::uint32_t>(std::ranges::find_if(families, computes) - families.begin());
    if (family == families.size()) throw Error("the Vulkan device cannot run compute shaders");

    // Whatever the device offers is turned on, since the shader is someone else's.
    auto features =
        physical.getFeatures2<vk::PhysicalDeviceFeatures2, vk::PhysicalDeviceVulkan11Features,
                              vk::PhysicalDeviceVulkan12Features, vk::PhysicalDeviceVulkan13Features>();
    const bool vulkan_1_3 = physical.getProperties().apiVersion >= VK_API_VERSION_1_3;
    if (!vulkan_1_3) features.unlink<vk::PhysicalDeviceVulkan13Features>();
    abilities_.newest_spirv = vulkan_1_3 ? 0x10600 : 0x10500;
    note_features(features.get().features, features.get<vk::PhysicalDeviceVulkan11Features>(),
                  features.get<vk::PhysicalDeviceVulkan12Features>());
    std::vector<const char*> extensions;
    if (has_extension(physical.enumerateDeviceExtensionProperties(), portability_subset))
      extensions.push_back(portability_subset);

    const float priority = 1;
    const vk::DeviceQueueCreateInfo queue_info({}, family, 1, &priority);
    device_ =
        physical.createDevice(vk::DeviceCreateInfo({}, queue_info, {}, extensions).setPNext(&features.get()));
    queue_ = device_.getQueue(family, 0);
    pool_ = device_.createCommandPool({vk::CommandPoolCreateFlagBits::eResetCommandBuffer, family});
    commands_ =
        std::move(device_.allocateCommandBuffers({*pool_, vk::CommandBufferLevel::ePrimary, 1}).front());
  }

  const vk::raii::Device& device() const { return device_; }

  const Abilities& abilities() const { return abilities_; }

  /// Memory that the host can map is cached if it can be: reading results back is slow otherwise.
  vk::raii::DeviceMemory allocate(const vk::MemoryRequirements& needs, bool mappable) const {
    using Flag = vk::MemoryPropertyFlagBits;
    const auto required = mappable ? Flag::eHostVisible | Flag::eHostCoherent : vk::MemoryPropertyFlags();
    for (const vk::MemoryPropertyFlags flags : {required | Flag::eHostCached, required}) {
      for (std::uint32_t i = 0; i < memory_.memoryTypeCount; ++i) {
        const bool allowed = (needs.memoryTypeBits >> i & 1) != 0;
        if (allowed && (memory_.memoryTypes[i].propertyFlags & flags) == flags) {
          return device_.allocateMemory({needs.size, i});
        }
      }
    }
    throw Error("the Vulkan device has no suitable memory");
  }

  /// Records commands, runs them, and makes what they wrote visible to the host.
  void run(const std::function<void(const vk::raii::CommandBuffer&)>& record) const {
    commands_.begin({vk::CommandBufferUsageFlagBits::eOneTimeSubmit});
    record(commands_);
    commands_.pipelineBarrier(
        vk::PipelineStageFlagBits::eComputeShader, vk::PipelineStageFlagBits::eHost, {},
        vk::MemoryBarrier(vk::AccessFlagBits::eShaderWrite, vk::AccessFlagBits::eHostRead), {}, {});
    commands_.end();
    queue_.submit(vk::SubmitInfo({}, {}, *commands_));
    queue_.waitIdle();
  }

 private:
  void note_features(const vk::PhysicalDeviceFeatures& core, const vk::PhysicalDeviceVulkan11Features& v11,
                     const vk::PhysicalDeviceVulkan12Features& v12) {
    const auto note = [&](spv::Capability capability, vk::Bool32 has, std::string_view feature) {
      if (has == VK_FALSE) abilities_.lacked.emplace(capability, feature);
    };
    note(spv::CapabilityFloat64, core.shaderFloat64, "shaderFloat64");
    note(spv::CapabilityInt64, core.shaderInt64, "shaderInt64");
    note(spv::CapabilityInt16, core.shaderInt16, "shaderInt16");
    note(spv::CapabilityStorageBuffer16BitAccess, v11.storageBuffer16BitAccess, "storageBuffer16BitAccess");
    note(spv::CapabilityUniformAndStorageBuffer16BitAccess, v11.uniformAndStorageBuffer16BitAccess,
         "uniformAndStorageBuffer16BitAccess");
    note(spv::CapabilityVariablePointers, v11.variablePointers, "variablePointers");
    note(spv::CapabilityVariablePointersStorageBuffer, v11.variablePointersStorageBuffer,
         "variablePointersStorageBuffer");
    note(spv::CapabilityFloat16, v12.shaderFloat16, "shaderFloat16");
    note(spv::CapabilityInt8, v12.shaderInt8, "shaderInt8");
    note(spv::CapabilityStorageBuffer8BitAccess, v12.storageBuffer8BitAccess, "storageBuffer8BitAccess");
    note(spv::CapabilityUniformAndStorageBuffer8BitAccess, v12.uniformAndStorageBuffer8BitAccess,
         "uniformAndStorageBuffer8BitAccess");
    note(spv::CapabilityInt64Atomics, v12.shaderBufferInt64Atomics, "shaderBufferInt64Atomics");
    note(spv::CapabilityVulkanMemoryModel, v12.vulkanMemoryModel, "vulkanMemoryModel");
    note(spv::CapabilityPhysicalStorageBufferAddresses, v12.bufferDeviceAddress, "bufferDeviceAddress");
    abilities_.scalar_block_layout = v12.scalarBlockLayout != VK_FALSE;
  }

  vk::PhysicalDeviceMemoryProperties memory_;
  Abilities abilities_;
  vk::raii::Device device_ = nullptr;
  vk::raii::Queue queue_ = nullptr;
  vk::raii::CommandPool pool_ = nullptr;
  vk::raii::CommandBuffer commands_ = nullptr;
};

}  // namespace easecheck::gpu
