#pragma once

#include <string>

#include "gpu/module.hpp"

namespace easecheck::gpu {

enum class Rules { any_client, vulkan };

/// The first rule that the module breaks, or nothing. A driver may do anything with an invalid module.
std::string validation_error(const Words& words, Rules rules);

/// Drivers inline every call, so a small file can ask for any time and memory. Throws an Error if a valid
/// module would grow beyond reason.
void require_modest_size(const Module& module);

}  // namespace easecheck::gpu
