#pragma once

#include <memory>

#include "adapters/adapter.hpp"

namespace easecheck {

/// The model's binary32 reading, in process.
std::unique_ptr<Adapter> open_reference(const Model& model);

}  // namespace easecheck
