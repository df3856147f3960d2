// The passes over a module, each in a file of its own.
#pragma once

#include <string>

#include "gpu/module.hpp"

namespace easecheck::gpu {

/// Cuts a module down to what some functions need. The instructions that stay are never changed.
/// Throws an Error if a function reads anything but its arguments and constants.
Slice slice_functions(const Module& module, const std::vector<Id>& functions);

/// The first entry point, without the functions and resources that it never reaches.
Module slice_entry_point(const Module& module);

/// Makes NaN of each value that is undefined: a variable before it is set, and the result of a function that
/// ends without a return. Left alone, a driver often picks the very value that would have been right.
void spoil_undefined_values(Module& module);

/// glslang turns some HLSL into SPIR-V that Vulkan does not allow: matrices of integers, and textures in
/// variables. This rewrites both, and leaves a module that has neither as it is.
Module legalise_hlsl(const Module& module);

enum class Rules { any_client, vulkan, vulkan_without_scalar_layout };

/// The first rule that the module breaks, or nothing. A driver may do anything with an invalid module.
std::string validation_error(const Words& words, Rules rules);

/// Drivers inline every call, so a small file can ask for any time and memory. Throws an Error if a valid
/// module would grow beyond reason.
void require_modest_size(const Module& module);

}  // namespace easecheck::gpu
