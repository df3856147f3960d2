// The descriptor of Penner's equations, and their ops. Each op is defined in the file of its name.
#pragma once

#include "vectors/family.hpp"

namespace easecheck::penner {

extern const Family family;

// clang-format off
namespace curve_op { extern const Op op; }
namespace evaluate_op { extern const Op op; }
// clang-format on

}  // namespace easecheck::penner
