// The Vulkan instance and the choice of a device. Vulkan's C++ header is slow to compile, so this folder has
// one unit, device.cpp, and its parts are inline.
#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <mutex>
#include <stdexcept>
#include <vulkan/vulkan_raii.hpp>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

#include "gpu/choice.hpp"
#include "gpu/device.hpp"
#include "platform/error.hpp"

namespace easecheck::gpu {

/// A driver that has this extension lacks parts of Vulkan, and a program must turn it on to say that it
/// knows.
inline constexpr const char* portability_subset = "VK_KHR_portability_subset";

inline bool has_extension(const std::vector<vk::ExtensionProperties>& offered, std::string_view name) {
  return std::ranges::any_of(offered, [&](const auto& each) { return each.extensionName.data() == name; });
}

class Instance {
 public:
  struct Candidate {
    vk::raii::PhysicalDevice device;
    DeviceFacts facts;
  };

  Instance() {
#ifdef __SANITIZE_ADDRESS__
    const __lsan::ScopedDisabler driver_leaks;  // Mesa never frees what it learns of the processor.
#endif
    try {
      const vk::ApplicationInfo application("easecheck", 1, nullptr, 0, VK_API_VERSION_1_3);
      std::vector<const char*> extensions{VK_EXT_DEBUG_UTILS_EXTENSION_NAME};
      vk::InstanceCreateFlags flags;
      if (has_extension(context_.emplace().enumerateInstanceExtensionProperties(),
                        VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME)) {
        extensions.push_back(VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME);
        flags = vk::InstanceCreateFlagBits::eEnumeratePortabilityKHR;
      }
      instance_ = context_->createInstance({flags, &application, {}, extensions});
      using Severity = vk::DebugUtilsMessageSeverityFlagBitsEXT;
      messenger_ = instance_.createDebugUtilsMessengerEXT({{},
                                                           Severity::eWarning | Severity::eError,
                                                           vk::DebugUtilsMessageTypeFlagBitsEXT::eValidation,
                                                           note_objection,
                                                           this});
      for (vk::raii::PhysicalDevice& device : instance_.enumeratePhysicalDevices()) consider(device);
    } catch (const std::runtime_error& error) {
      throw no_driver(error.what());
    }
    if (candidates_.empty()) throw no_driver("no device has Vulkan 1.2");
    std::ranges::stable_sort(candidates_, is_preferred, &Candidate::facts);
  }

  /// The preferred come first.
  std::vector<DeviceFacts> devices() const {
    std::vector<DeviceFacts> facts;
    facts.reserve(candidates_.size());
    for (const Candidate& candidate : candidates_) facts.push_back(candidate.facts);
    return facts;
  }

  const vk::raii::PhysicalDevice& device(std::size_t position) const {
    return candidates_.at(position).device;
  }

  /// Throws what a validation layer has reported, if the environment turned one on. Like Vulkan's own
  /// failures it is no Error, since the device cannot be trusted afterwards.
  void require_valid_use() const {
    const std::scoped_lock lock(mutex_);
    if (!objection_.empty()) throw std::runtime_error(objection_);
  }

 private:
  static Error no_driver(std::string_view reason) {
    return Error{fmt::format(
        "no Vulkan driver was found ({}). Install Debian's mesa-vulkan-drivers, whose lavapipe needs no GPU",
        reason)};
  }

  static VkBool32 note_objection(VkDebugUtilsMessageSeverityFlagBitsEXT, VkDebugUtilsMessageTypeFlagsEXT,
                                 const VkDebugUtilsMessengerCallbackDataEXT* data, void* self) {
    auto& instance = *static_cast<Instance*>(self);
    const std::scoped_lock lock(instance.mutex_);
    if (instance.objection_.empty()) instance.objection_ = data->pMessage;
    return VK_FALSE;
  }

  void consider(vk::raii::PhysicalDevice& device) {
    const vk::PhysicalDeviceProperties properties = device.getProperties();
    if (properties.apiVersion < VK_API_VERSION_1_2) return;
    const auto driver =
        device.getProperties2<vk::PhysicalDeviceProperties2, vk::PhysicalDeviceDriverProperties>()
            .get<vk::PhysicalDeviceDriverProperties>();
    using Type = vk::PhysicalDeviceType;
    constexpr Type kinds[] = {Type::eDiscreteGpu, Type::eIntegratedGpu, Type::eVirtualGpu};
    const auto kind = static_cast<DeviceFacts::Kind>(std::ranges::find(kinds, properties.deviceType) - kinds);
    // Mesa's CPU device calls itself by the name of its OpenGL sibling. It is the one that our tests run on.
    const bool is_lavapipe = driver.driverID == vk::DriverId::eMesaLlvmpipe;
    const bool conformant =
        is_lavapipe || (driver.conformanceVersion.major != 0 &&
                        !has_extension(device.enumerateDeviceExtensionProperties(), portability_subset));
    const std::string name =
        fmt::format("{}; driver {} {}", properties.deviceName.data(),
                    is_lavapipe ? "lavapipe" : driver.driverName.data(), driver.driverInfo.data());
    candidates_.push_back({std::move(device), {name, kind, conformant}});
  }

  mutable std::mutex mutex_;
  std::string objection_;
  std::optional<vk::raii::Context> context_;
  vk::raii::Instance instance_ = nullptr;
  vk::raii::DebugUtilsMessengerEXT messenger_ = nullptr;
  std::vector<Candidate> candidates_;
};

}  // namespace easecheck::gpu
