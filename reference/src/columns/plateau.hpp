#pragma once

#include <optional>

#include "reference/number/tape.hpp"

namespace easecheck {

/// The one value that a tape of the binary32 reading has at every time from `first` to `last`, if that can be
/// shown. Four fifths of all times are so small that rounding loses them, as in t - 1.
std::optional<float> plateau(const Tape& tape, float first, float last);

}  // namespace easecheck
