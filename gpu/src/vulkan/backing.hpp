// What stands behind one resource of a shader.
#pragma once

#include "vulkan/queue.hpp"

namespace easecheck::gpu {

class Backing {
 public:
  Backing(const Queue& queue, const Resource& resource, std::size_t storage_bytes) {
    using Kind = Resource::Kind;
    using Type = vk::DescriptorType;
    constexpr Type types[] = {Type::eUniformBuffer, Type::eStorageBuffer, Type::eSampler, Type::eSampledImage,
                              Type::eCombinedImageSampler};
    if (resource.kind == Kind::other)
      throw Error("the shader uses a kind of resource that cannot be supplied");
    type_ = types[static_cast<int>(resource.kind)];
    if (resource.kind == Kind::uniform_buffer) {
      make_buffer(queue, vk::BufferUsageFlagBits::eUniformBuffer, Kernel::uniform_bytes);
    } else if (resource.kind == Kind::storage_buffer) {
      make_buffer(queue, vk::BufferUsageFlagBits::eStorageBuffer, storage_bytes);
    } else {
      sampler_ = queue.device().createSampler({});
      if (resource.kind != Kind::sampler) make_texture(queue, resource.dimensions);
    }
  }

  vk::DescriptorType type() const { return type_; }
  std::span<std::byte> bytes() const { return bytes_; }

  void bind(const vk::raii::Device& device, vk::DescriptorSet set, std::uint32_t binding) const {
    const vk::DescriptorBufferInfo buffer(*buffer_, 0, VK_WHOLE_SIZE);
    const vk::DescriptorImageInfo image(*sampler_, *view_, vk::ImageLayout::eGeneral);
    device.updateDescriptorSets(vk::WriteDescriptorSet(set, binding, 0, 1, type_, &image, &buffer), {});
  }

 private:
  void make_buffer(const Queue& queue, vk::BufferUsageFlags usage, std::size_t size) {
    buffer_ = queue.device().createBuffer({{}, size, usage});
    memory_ = queue.allocate(buffer_.getMemoryRequirements(), true);
    buffer_.bindMemory(*memory_, 0);
    bytes_ = {static_cast<std::byte*>(memory_.mapMemory(0, size)), size};
  }

  void make_texture(const Queue& queue, int dimensions) {
    constexpr auto format = vk::Format::eR8G8B8A8Unorm;
    const vk::ImageSubresourceRange all(vk::ImageAspectFlagBits::eColor, 0, 1, 0, 1);
    image_ = queue.device().createImage(
        vk::ImageCreateInfo({}, static_cast<vk::ImageType>(dimensions - 1), format, {1, 1, 1}, 1, 1)
            .setUsage(vk::ImageUsageFlagBits::eSampled | vk::ImageUsageFlagBits::eTransferDst));
    memory_ = queue.allocate(image_.getMemoryRequirements(), false);
    image_.bindMemory(*memory_, 0);
    view_ = queue.device().createImageView(
        {{}, *image_, static_cast<vk::ImageViewType>(dimensions - 1), format, {}, all});
    queue.run([&](const vk::raii::CommandBuffer& commands) {
      using Access = vk::AccessFlagBits;
      using Layout = vk::ImageLayout;
      using Stage = vk::PipelineStageFlagBits;
      const vk::ImageMemoryBarrier writable({}, Access::eTransferWrite, Layout::eUndefined, Layout::eGeneral,
                                            VK_QUEUE_FAMILY_IGNORED, VK_QUEUE_FAMILY_IGNORED, *image_, all);
      commands.pipelineBarrier(Stage::eTopOfPipe, Stage::eTransfer, {}, {}, {}, writable);
      commands.clearColorImage(*image_, Layout::eGeneral, std::array{1.F, 1.F, 1.F, 1.F}, all);
      commands.pipelineBarrier(Stage::eTransfer, Stage::eComputeShader, {},
                               vk::MemoryBarrier(Access::eTransferWrite, Access::eShaderRead), {}, {});
    });
  }

  vk::DescriptorType type_;
  vk::raii::DeviceMemory memory_ = nullptr;
  vk::raii::Buffer buffer_ = nullptr;
  vk::raii::Image image_ = nullptr;
  vk::raii::ImageView view_ = nullptr;
  vk::raii::Sampler sampler_ = nullptr;
  std::span<std::byte> bytes_;
};

}  // namespace easecheck::gpu
