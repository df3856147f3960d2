#include "gpu/device.hpp"

#include "spirv/passes.hpp"
#include "vulkan/backing.hpp"

namespace easecheck::gpu {
namespace {

/// Gives resource number i binding i of set 0. HLSL's registers b0, t0 and u0 would all be binding 0.
void renumber(Module& module, const std::vector<Resource>& resources) {
  for (std::uint32_t i = 0; i < resources.size(); ++i) {
    const Id variable = resources[i].variable;
    std::erase_if(module.annotations[variable], [](const Instruction& annotation) {
      return annotation.op == spv::OpDecorate && (annotation.operands[1] == spv::DecorationBinding ||
                                                  annotation.operands[1] == spv::DecorationDescriptorSet);
    });
    module.decorate(variable, {spv::DecorationDescriptorSet, 0});
    module.decorate(variable, {spv::DecorationBinding, i});
  }
}

}  // namespace

std::vector<std::string> list_devices() {
  const Instance instance;
  std::vector<std::string> descriptions;
  for (const DeviceFacts& device : instance.devices()) descriptions.push_back(device.description());
  return descriptions;
}

struct Device::State {
  explicit State(std::string_view wanted)
      : description(open_device(instance.devices(), wanted, [&](std::size_t i) {
          queue = std::make_unique<Queue>(instance.device(i));
        })) {}

  Instance instance;
  std::unique_ptr<Queue> queue;
  std::string description;
};

Device::Device(std::string_view wanted) : state_(std::make_unique<State>(wanted)) {}
Device::~Device() = default;

const std::string& Device::description() const { return state_->description; }

struct Kernel::State {
  const Device::State& owner;
  std::vector<Resource> resources;
  std::uint32_t group_width;
  std::vector<Backing> backings;
  vk::raii::DescriptorSetLayout set_layout = nullptr;
  vk::raii::DescriptorPool pool = nullptr;
  vk::raii::DescriptorSet set = nullptr;
  vk::raii::PipelineLayout layout = nullptr;
  vk::raii::Pipeline pipeline = nullptr;

  void bind_resources(std::size_t storage_bytes) {
    const vk::raii::Device& device = owner.queue->device();
    std::vector<vk::DescriptorSetLayoutBinding> bindings;
    std::vector<vk::DescriptorPoolSize> sizes;
    for (std::uint32_t i = 0; i < resources.size(); ++i) {
      const vk::DescriptorType type = backings.emplace_back(*owner.queue, resources[i], storage_bytes).type();
      bindings.emplace_back(i, type, 1, vk::ShaderStageFlagBits::eCompute);
      sizes.emplace_back(type, 1);
    }
    set_layout = device.createDescriptorSetLayout({{}, bindings});
    pool = device.createDescriptorPool({vk::DescriptorPoolCreateFlagBits::eFreeDescriptorSet, 1, sizes});
    set = std::move(device.allocateDescriptorSets({*pool, *set_layout}).front());
    for (std::uint32_t i = 0; i < backings.size(); ++i) backings[i].bind(device, *set, i);
    layout = device.createPipelineLayout({{}, *set_layout});
  }
};

Kernel::Kernel(const Device& device, Module module, std::size_t storage_bytes)
    : state_(new State{*device.state_, list_resources(module), group_width(module)}) {
  const Queue& queue = *state_->owner.queue;
  renumber(module, state_->resources);
  const Words words = module.words();
  const std::string file = module.locate({}).text();
  if (const std::string error = validation_error(words, Rules::vulkan); !error.empty()) {
    throw Error(fmt::format("{}: not valid for Vulkan: {}", file, error));
  }
  require_modest_size(module);
  if (const std::string need = unmet_need(module, queue.abilities()); !need.empty()) {
    throw Error(
        fmt::format("{}: needs {}, which the device lacks; choose another with --device", file, need));
  }
  state_->bind_resources(storage_bytes);
  const vk::raii::ShaderModule shader = queue.device().createShaderModule({{}, words});
  const std::string entry = literal_text(std::span(module.entry_point()->operands).subspan(2));
  state_->pipeline = queue.device().createComputePipeline(
      nullptr, {{}, {{}, vk::ShaderStageFlagBits::eCompute, *shader, entry.c_str()}, *state_->layout});
}

Kernel::~Kernel() = default;

const std::vector<Resource>& Kernel::resources() const { return state_->resources; }

std::span<std::byte> Kernel::memory(const Resource& resource) {
  const auto found = std::ranges::find(state_->resources, resource.variable, &Resource::variable);
  return state_->backings.at(found - state_->resources.begin()).bytes();
}

std::span<float> Kernel::numbers(std::uint32_t binding) {
  const std::span bytes = memory(*std::ranges::find(state_->resources, binding, &Resource::binding));
  return {reinterpret_cast<float*>(bytes.data()), bytes.size() / sizeof(float)};
}

void Kernel::dispatch(std::size_t invocations) {
  const State& state = *state_;
  state.owner.queue->run([&](const vk::raii::CommandBuffer& commands) {
    commands.bindPipeline(vk::PipelineBindPoint::eCompute, *state.pipeline);
    commands.bindDescriptorSets(vk::PipelineBindPoint::eCompute, *state.layout, 0, *state.set, {});
    commands.dispatch(static_cast<std::uint32_t>((invocations + state.group_width - 1) / state.group_width),
                      1, 1);
  });
  state.owner.instance.require_valid_use();
}

}  // namespace easecheck::gpu
