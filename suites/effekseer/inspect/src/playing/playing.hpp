// A parameter exported and played by the reference, and what that shows.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "suites/effect.hpp"
#include "suites/inspect.hpp"

namespace easecheck::inspect {

struct Conditions {
  double life = 32;  ///< In frames. A fade is stretched with it from the node's own life.
  double step = 1;
  bool keep_alive = false;  ///< For a second life.
  double magnification = 1;
  bool left_handed = false;
  std::int32_t seed = 1;
  /// A file's equations are programs; in their place, this is added to the bound.
  double equation_offset = 0;
};

/// The node's life, cut to what can be played quickly.
double playable_life(const Node& node);

/// False for what shaders play, and for the viewing angle, which runtimes have ignored since 1.5.
bool can_be_played(const effekseer::Site& site);

/// The largest difference between two models, over a few seeds. It is 0 if rounding explains it, and infinite
/// if only one of them has a number.
double largest_difference(const ActiveParameter& parameter, Conditions conditions, const Model& one,
                          const Model& other);

/// The known defects that change how a sound parameter plays, each with its condition, and its other quirks.
std::vector<Remark> remarks_on(const ActiveParameter& parameter, const Model& model);
std::vector<Remark> remarks_on(const InspectedKeys& parameter, const Model& model);

/// The largest difference between how the release `from` and the model's release play a sound parameter.
std::optional<Change> change_of(const ActiveParameter& parameter, Release from, const Model& model);
std::optional<Change> change_of(const InspectedKeys& parameter, Release from, const Model& model);

}  // namespace easecheck::inspect
