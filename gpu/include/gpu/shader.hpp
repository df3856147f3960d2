// A shader file in any language, behind one interface.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "gpu/reflection.hpp"
#include "gpu/slice.hpp"

namespace easecheck::gpu {

/// An assignment, and the structure members whose values reach it.
struct Flow {
  Location location;
  std::set<std::string> members;
};

class Shader {
 public:
  virtual ~Shader() = default;

  virtual std::vector<Function> functions() const = 0;
  virtual std::vector<Block> uniform_blocks() const = 0;

  /// Throws an Error if one of them cannot be run alone.
  virtual Slice isolate(std::span<const Function> functions) const = 0;

  /// The file's own compute entry point, if it has one that Vulkan can run.
  virtual std::optional<Module> whole() const = 0;

  /// For Metal and WGSL, which cannot be run whole: where the given members go, as far as the text shows.
  virtual std::vector<Flow> trace(const std::set<std::string>& members) const = 0;
};

/// GLSL and HLSL are compiled as they are. Of Metal and WGSL, single functions are translated on demand.
/// Throws an Error with the file and line of a compile error. The source must not be DXBC.
std::unique_ptr<Shader> load_shader(const Source& source,
                                    const std::vector<std::filesystem::path>& include_folders = {});

}  // namespace easecheck::gpu
