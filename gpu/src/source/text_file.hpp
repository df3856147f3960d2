#pragma once

#include <filesystem>
#include <string>

namespace easecheck::gpu {

/// A shader file of at most 4 MiB, as UTF-8 without a byte-order mark. Binaries are left as they are.
std::string read_shader_file(const std::filesystem::path& path);

}  // namespace easecheck::gpu
