// Shaders run in a host program of their own, so a lost device or an endless loop cannot take this one down,
// and no other command depends on Vulkan.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "adapters/adapter.hpp"
#include "adapters/hosts.hpp"

namespace easecheck {

/// Compiles a shader file. `selection` is empty, FUNCTION or FUNCTION=CURVE. Throws an Error for a compile
/// error, a missing function or a missing driver. A file that Vulkan cannot run opens, and has no ops.
std::unique_ptr<Adapter> open_shader(const std::filesystem::path& file, std::string_view selection,
                                     const AdapterSettings& settings);

struct ShaderFacts {
  struct Function {
    std::string name;
    std::string file;
    std::size_t line = 0;
  };

  std::string language;
  std::string not_runnable;         ///< The reason, or empty.
  std::vector<Function> functions;  ///< Those under test; the speed cubic comes first.
  std::string particle_layout;      ///< The offsets and size of a particle, if the shader is run whole.
};

/// What an adapter from `open_shader` found in its file.
ShaderFacts describe_shader(Adapter& shader);

/// A line for each Vulkan device, in the order of their numbers. Throws an Error if there is none.
std::vector<std::string> vulkan_devices();

}  // namespace easecheck
