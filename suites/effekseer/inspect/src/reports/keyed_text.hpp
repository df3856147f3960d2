// An F-curve, a gradient or a four-point cutoff in words.
#pragma once

#include <string>

#include "suites/inspect.hpp"

namespace easecheck {

/// Such as "F-curve, percent".
std::string keyed_kind_text(const inspect::InspectedKeys& parameter);

/// Such as "x: 0..5 from 0 to 100 every 10, 3 keys, loops after".
std::string keyed_values_text(const inspect::InspectedKeys& parameter);

}  // namespace easecheck
