// A logical device with one compute queue, on which work runs to its end.
#pragma once

#include <limits>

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
    newest_spirv_ = vulkan_1_3 ? 0x10600 : 0x10500;
    if (!features.get<vk::PhysicalDeviceVulkan12Features>().shaderFloat16)
      lacks_.push_back(spv::CapabilityFloat16);
    if (!features.get().features.shaderFloat64) lacks_.push_back(spv::CapabilityFloat64);

    const float priority = 1;
    const vk::DeviceQueueCreateInfo queue_info({}, family, 1, &priority);
    device_ = physical.createDevice(vk::DeviceCreateInfo({}, queue_info).setPNext(&features.get()));
    queue_ = device_.getQueue(family, 0);
    pool_ = device_.createCommandPool({vk::CommandPoolCreateFlagBits::eResetCommandBuffer, family});
    commands_ =
        std::move(device_.allocateCommandBuffers({*pool_, vk::CommandBufferLevel::ePrimary, 1}).front());
  }

  const vk::raii::Device& device() const { return device_; }

  bool can_run(const Module& module) const {
    return module.version <= newest_spirv_ &&
           std::ranges::none_of(module.header, [&](const Instruction& line) {
             return line.op == spv::OpCapability && std::ranges::count(lacks_, line.operands[0]) != 0;
           });
  }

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
  vk::PhysicalDeviceMemoryProperties memory_;
  std::uint32_t newest_spirv_ = 0;
  Words lacks_;
  vk::raii::Device device_ = nullptr;
  vk::raii::Queue queue_ = nullptr;
  vk::raii::CommandPool pool_ = nullptr;
  vk::raii::CommandBuffer commands_ = nullptr;
};

}  // namespace easecheck::gpu
