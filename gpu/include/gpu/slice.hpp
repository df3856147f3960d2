#pragma once

#include "gpu/module.hpp"

namespace easecheck::gpu {

/// Some functions with all that they need, cut from a shader of any stage.
struct Slice {
  Module module;  ///< It has no entry point.
  std::vector<Id> functions;
  std::vector<Instruction> prologue;  ///< What the old entry point did to initialise the globals in use.
};

}  // namespace easecheck::gpu
