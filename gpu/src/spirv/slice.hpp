// Cutting a module down to what one function needs. The instructions that stay are never changed.
#pragma once

#include "gpu/slice.hpp"

namespace easecheck::gpu {

/// Throws an Error if the function reads anything but its arguments and constants.
Slice slice_function(const Module& module, Id function);

/// The first entry point, without the functions and resources that it never reaches.
Module slice_entry_point(const Module& module);

}  // namespace easecheck::gpu
