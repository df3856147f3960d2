#pragma once

#include <string>

#include "gpu/module.hpp"

namespace easecheck::gpu {

enum class Rules { any_client, vulkan };

/// The first rule that the module breaks, or nothing. A driver may do anything with an invalid module.
std::string validation_error(const Words& words, Rules rules);

}  // namespace easecheck::gpu
