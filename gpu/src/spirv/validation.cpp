#include <fmt/core.h>

#include <spirv-tools/libspirv.hpp>

#include "platform/error.hpp"
#include "spirv/passes.hpp"

namespace easecheck::gpu {
namespace {

/// Vulkan forbids recursion, so this ends.
std::size_t inlined_size(const Module& module, Id function, std::map<Id, std::size_t>& known) {
  constexpr std::size_t size_limit = 200'000;
  if (known.contains(function)) return known[function];
  std::size_t size = 0;
  for (const Instruction& step : module.functions.at(function)) {
    size += step.op == spv::OpFunctionCall ? inlined_size(module, step.operands[0], known) : 1;
    if (size > size_limit) {
      throw Error(fmt::format("{}: with its calls inlined, the shader has over {} instructions",
                              module.locate(step).text(), size_limit));
    }
  }
  return known[function] = size;
}

}  // namespace

void require_modest_size(const Module& module) {
  std::map<Id, std::size_t> known;
  inlined_size(module, module.entry_point()->operands[1], known);
}

std::string validation_error(const Words& words, Rules rules) {
  spvtools::SpirvTools tools(rules == Rules::any_client ? SPV_ENV_UNIVERSAL_1_6 : SPV_ENV_VULKAN_1_3);
  std::string error;
  tools.SetMessageConsumer([&](spv_message_level_t, const char*, const spv_position_t&, const char* text) {
    if (error.empty()) error = text;
  });
  spvtools::ValidatorOptions options;
  options.SetScalarBlockLayout(rules != Rules::vulkan_without_scalar_layout);
  options.SetUniformBufferStandardLayout(true);  // Every device of Vulkan 1.2 has it.
  options.SetFriendlyNames(false);
  if (tools.Validate(words.data(), words.size(), options)) return {};
  return error.empty() ? "no reason given" : error.substr(0, error.find('\n'));
}

}  // namespace easecheck::gpu
