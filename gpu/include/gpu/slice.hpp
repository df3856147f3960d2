#pragma once

#include "gpu/module.hpp"

namespace easecheck::gpu {

/// One function with all that it needs, cut from a shader of any stage.
struct Slice {
  Module module;  ///< It has no entry point.
  Id function = 0;
  std::vector<Instruction> prologue;  ///< What the old entry point did to initialise the globals in use.
};

}  // namespace easecheck::gpu
