#pragma once

#include "gpu/shader.hpp"

namespace easecheck::gpu {

/// A Metal or WGSL shader, whose functions are translated one at a time with what they need.
std::unique_ptr<Shader> translate(const Source& source);

}  // namespace easecheck::gpu
