#pragma once

#include "gpu/shader.hpp"

namespace easecheck::shader_host {

struct Finding {
  gpu::Location location;
  std::string text;
};

/// Where the text shows scale eased by the colour's coefficients and not by its own, or the reverse.
std::vector<Finding> wrong_call_sites(const gpu::Shader& shader);

}  // namespace easecheck::shader_host
