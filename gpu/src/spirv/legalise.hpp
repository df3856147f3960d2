#pragma once

#include "gpu/module.hpp"

namespace easecheck::gpu {

/// glslang turns some HLSL into SPIR-V that Vulkan does not allow: matrices of integers, and textures in
/// variables. This rewrites both, and leaves a module that has neither as it is.
Module legalise_hlsl(const Module& module);

}  // namespace easecheck::gpu
