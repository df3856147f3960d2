#include "spirv/validation.hpp"

#include <spirv-tools/libspirv.hpp>

namespace easecheck::gpu {

std::string validation_error(const Words& words, Rules rules) {
  spvtools::SpirvTools tools(rules == Rules::vulkan ? SPV_ENV_VULKAN_1_3 : SPV_ENV_UNIVERSAL_1_6);
  std::string error;
  tools.SetMessageConsumer([&](spv_message_level_t, const char*, const spv_position_t&, const char* text) {
    if (error.empty()) error = text;
  });
  spvtools::ValidatorOptions options;
  options.SetScalarBlockLayout(true);
  options.SetFriendlyNames(false);
  if (tools.Validate(words.data(), words.size(), options)) return {};
  return error.empty() ? "no reason given" : error.substr(0, error.find('\n'));
}

}  // namespace easecheck::gpu
