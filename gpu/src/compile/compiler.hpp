#pragma once

#include <filesystem>
#include <span>

#include "gpu/module.hpp"

namespace easecheck::gpu {

/// Compiles GLSL or HLSL of any stage, with or without an entry point. Nothing is optimised and uncalled
/// functions stay. Throws an Error with the compiler's messages.
Module compile(const Source& source, std::span<const std::filesystem::path> include_folders);

}  // namespace easecheck::gpu
