// DOTween's descriptor and its ops. Each op is defined in the file of its name.
#pragma once

#include "vectors/family.hpp"

namespace easecheck::dotween {

extern const Family family;

// clang-format off
namespace curve_op { extern const Op op; }
namespace evaluate_op { extern const Op op; }
namespace parse_op { extern const Op op; }
namespace named_curve_op { extern const Op op; }
namespace tween_op { extern const Op op; }
namespace steps_op { extern const Op op; }
namespace script_op { extern const Op op; }
// clang-format on

}  // namespace easecheck::dotween
