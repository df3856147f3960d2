// A shader file in any language, behind one interface.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "gpu/module.hpp"
#include "gpu/reflection.hpp"

namespace easecheck::gpu {

/// An assignment, and the structure members and functions whose values reach it.
struct Flow {
  Location location;
  std::set<std::string> names;
  std::set<std::string>
      assigned;  ///< Those of them that are in the value, and were not only in the variable.
  std::set<std::string> reordered;  ///< Those that it swizzles into another vector of three.
};

/// Follows the names through the assignments of each function of C-like code, in the order of the text.
std::vector<Flow> trace_names(Tokens code, const std::set<std::string>& names, const Source& source);

class Shader {
 public:
  virtual ~Shader() = default;

  virtual std::vector<Function> functions() const = 0;
  virtual std::vector<Block> uniform_blocks() const = 0;

  /// As `list_records` gives them, for a shader that is compiled whole.
  virtual std::vector<Record> records() const { return {}; }

  /// Throws an Error if one of them cannot be run alone.
  virtual Slice isolate(std::span<const Function> functions) const = 0;

  /// The file's own compute entry point, if it has one that Vulkan can run and that is wanted.
  using Filter = std::function<bool(const Module&)>;
  virtual std::optional<Module> whole(const Filter& is_wanted) const = 0;

  /// Where the values of some members and functions go, as far as the text shows. SPIR-V has no text.
  virtual std::vector<Flow> trace(const std::set<std::string>& names) const = 0;
};

/// GLSL and HLSL are compiled as they are. Of Metal and WGSL, single functions are translated on demand.
/// Throws an Error with the file and line of a compile error. The source must not be DXBC.
std::unique_ptr<Shader> load_shader(const Source& source,
                                    const std::vector<std::filesystem::path>& include_folders = {});

}  // namespace easecheck::gpu
