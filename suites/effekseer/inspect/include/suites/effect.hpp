// The easing and the keyed parameters of an effect file.
#pragma once

#include <optional>
#include <string>

#include "reference/effekseer/keyframes.hpp"
#include "reference/effekseer/parameter.hpp"

namespace easecheck::inspect {

struct Node {
  std::string name;
  std::string path;       ///< "2.1" is the first child of the root's second child.
  double life = 100;      ///< The longest, in frames.
  bool outlives = false;  ///< Whether an instance is still shown when its life is over.
  bool is_trail = false;  ///< Whether it draws a ribbon or a track.

  /// False for a name of only spaces, Japanese ones included.
  bool has_name() const;

  /// Such as `node 2.1 "spark"`.
  std::string label() const;
};

/// A parameter that is selected, on a node that is exported.
struct ActiveParameter {
  Node node;
  effekseer::Parameter value;  ///< As today's editor loads it.
  /// As its file holds it, where a minimum may lie above its maximum. Absent if a migration made it.
  std::optional<effekseer::Parameter> saved;
  bool lost_speeds = false;  ///< Whether a migration made it and dropped the speeds.
};

/// The same for an F-curve, a gradient or a four-point cutoff.
struct ActiveKeys {
  Node node;
  effekseer::KeyedParameter
      value;  ///< As editor 1.62 converts an old project, and as later ones load any other.

  /// As its file holds it, if that is older than timelines, which the editor then converts it to.
  std::optional<effekseer::KeyedParameter> saved;

  /// From 1.70 on, the editor forgets to convert the colours of such a file.
  bool is_left_unconverted(Release release) const {
    return saved && value.site->quantity == effekseer::Quantity::color && release >= Release::v1_70;
  }
  const effekseer::KeyedParameter& loaded_by(Release release) const {
    return is_left_unconverted(release) ? *saved : value;
  }
};

}  // namespace easecheck::inspect
