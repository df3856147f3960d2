#pragma once

#include <memory>

#include "adapters/adapter.hpp"

namespace easecheck {

struct Family;

/// A target whose named curves answer the ops of `reference`, whichever table it announces them in. The ops
/// that would hold them to another table are no longer offered.
std::unique_ptr<Adapter> held_to(const Family& reference, std::unique_ptr<Adapter> target);

}  // namespace easecheck
