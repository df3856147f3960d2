// Shaders often write a power with pow, which Vulkan lets be far less exact than a product.
#pragma once

#include "reference/number/bounded.hpp"

namespace easecheck {

/// The value of a curve made of u^n or 1 - u^n, which may have come from pow. Only the bounded reading takes
/// notice, and only under Vulkan's rules.
template <Number R>
R through_pow(const R& value, int /*n*/) {
  return value;
}
Bounded through_pow(const Bounded& value, int n);

}  // namespace easecheck
