// The easing of an effect file.
#pragma once

#include <optional>
#include <string>

#include "reference/effekseer/parameter.hpp"

namespace easecheck::inspect {

struct Node {
  std::string name;
  std::string path;       ///< "2.1" is the first child of the root's second child.
  double life = 100;      ///< The longest, in frames.
  bool outlives = false;  ///< Whether an instance is still shown when its life is over.
};

/// A parameter that is selected, on a node that is exported.
struct ActiveParameter {
  Node node;
  effekseer::Parameter value;  ///< As today's editor loads it.
  /// As its file holds it, where a minimum may lie above its maximum. Absent if a migration made it.
  std::optional<effekseer::Parameter> saved;
  bool lost_speeds = false;  ///< Whether a migration made it and dropped the speeds.
};

}  // namespace easecheck::inspect
