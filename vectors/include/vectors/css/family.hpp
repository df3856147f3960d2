// The descriptor of CSS easing and its ops. Each op is defined in the file of its name.
#pragma once

#include <optional>

#include "reference/css/easing.hpp"
#include "vectors/family.hpp"

namespace easecheck::css {

extern const Family family;

// clang-format off
namespace cubic_bezier_op { extern const Op op; }
namespace steps_op { extern const Op op; }
namespace linear_op { extern const Op op; }
namespace keyword_op { extern const Op op; }
namespace parse_op { extern const Op op; }
// clang-format on

/// The function that a case of one of these ops samples. Null for a text that is not valid.
std::optional<Easing> easing_of(const Op& op, const Field& in);

}  // namespace easecheck::css
