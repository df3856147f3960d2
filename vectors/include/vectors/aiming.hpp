// What the ops share in aiming their cases.
#pragma once

#include <string>
#include <vector>

#include "reference/effekseer/range.hpp"
#include "vectors/choices.hpp"
#include "vectors/op.hpp"

namespace easecheck {

/// Times in [0, 1], ascending: the ends and their approaches, `divisions` even steps, and each landmark with
/// its neighbouring floats and two points just clear of it on either side.
std::vector<double> aimed_times(const std::vector<double>& landmarks = {}, int divisions = 16);

/// The times in (0, 1) where a curve turns, found on its binary64 reading.
std::vector<double> extrema(const std::function<double(double)>& curve);

struct NamedCubic {
  std::string name;  ///< Such as "speed-30+10".
  effekseer::Coefficients<double> coefficients;
};

effekseer::Coefficients<double> cubic_of_speeds(double start_degrees, double end_degrees);

/// The 49 pairs of the editor.
std::vector<NamedCubic> speed_cubics();

/// Those, then coefficients that leave [0, 1], which no pair does.
std::vector<NamedCubic> aimed_cubics();

/// One of the speeds that the editor offers, in degrees.
int draw_speed(Choices& choices);

/// Mostly a pair of the editor.
effekseer::Coefficients<double> draw_cubic(Choices& choices);

/// Adds `count` cases from an op's `draw`, the same on every run.
void aim_at_random(const AddCase& add, Json (*draw)(Choices&, const Model&), int count, const Model& model);

}  // namespace easecheck
