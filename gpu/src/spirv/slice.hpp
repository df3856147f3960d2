// Cutting a module down to what some functions need. The instructions that stay are never changed.
#pragma once

#include "gpu/slice.hpp"

namespace easecheck::gpu {

/// Throws an Error if a function reads anything but its arguments and constants.
Slice slice_functions(const Module& module, const std::vector<Id>& functions);

/// The first entry point, without the functions and resources that it never reaches.
Module slice_entry_point(const Module& module);

}  // namespace easecheck::gpu
