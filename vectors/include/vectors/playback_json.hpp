// The input of effekseer.play, and the equations that it shares with effekseer.evaluate.
#pragma once

#include <string_view>
#include <vector>

#include "reference/effekseer/site.hpp"
#include "reference/effekseer/timeline.hpp"
#include "vectors/field.hpp"

namespace easecheck::effekseer {

/// The `equations` of an input, if it has any.
std::vector<Equation> equations_from(const Field& in, int n);

Playback playback_from(const Field& in, int n);

/// All but the site. Leaves out the equations, and what is at its default.
Json playback_input(std::string_view bytes, const Playback& playback);
Json play_input(const Site& site, std::string_view bytes, const Playback& playback);

/// Equal steps through a whole life, and the one after it.
std::vector<double> even_steps(double life, double step);

}  // namespace easecheck::effekseer
