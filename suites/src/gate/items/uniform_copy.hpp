#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "gate/source/declarations.hpp"

namespace easecheck::gate {

/// What a function leaves in a member of three floats, in the object that it returns.
struct UniformCopy {
  Place place;  ///< Of the last assignment.

  /// The source of x, y and z, as a path from a parameter of the function, such as `Scale.Easing.Speed.x`.
  /// Empty if it is never set, or is set to something computed.
  std::array<std::string, 3> sources;
};

/// Follows local variables and references, and copies of the whole or of each component. A condition on
/// `selector` is taken as it is for `Easing`; any other around an assignment throws `Unreadable`.
std::optional<UniformCopy> trace_copy(const Definition& function, std::string_view member,
                                      std::string_view selector);

}  // namespace easecheck::gate
