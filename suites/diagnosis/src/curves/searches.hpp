// The kinds of cause for a check whose values are samples of one curve. Every value has its shape.
#pragma once

#include <string_view>

#include "curves/shape.hpp"
#include "values/value.hpp"
#include "wording.hpp"

namespace easecheck::diagnosis {

/// Stands between causes that the values of one curve cannot tell apart.
inline constexpr std::string_view or_else = "; or else ";

struct CurveCause {
  std::string words;
  Guess inside;          ///< For the times between the ends.
  bool general = false;  ///< Whether the words of `inside` would hold of any curve that it reproduces.
  Predict predict;       ///< From 0 to 1, ends included.
};

/// Tries them all, the simplest first: on the whole curve, and then on the stretch that is wrong.
std::optional<CurveCause> explain_curve(const Values& values);

/// The same, with this guess or none between the ends.
std::optional<CurveCause> explain_curve_by(const Guess& guess, const Values& values);

/// The model's formula under a tuning.
Predict tuned(const Tuning& tuning);

// other_curves.cpp
std::optional<Guess> sibling_curve(const Values& values);
std::optional<Guess> foreign_curve(const Values& values);
std::optional<Guess> mirrored_curve(const Values& values);

/// How the values differ from the curve of the same name in another table, where that is another curve.
std::optional<CurveCause> explain_as_foreign(const Values& values);

/// The curve of another family that reproduces the values.
std::optional<Shape> foreign_shape(const Values& values);

/// A name with its owner: "FAMILY's NAME", or "AUTHOR's NAME, as FAMILY has it".
std::string attributed(const Shape& shape, const std::string& name);

// constants.cpp
std::optional<Guess> named_constants(const Values& values);
std::optional<Guess> any_constant(const Values& values);

// distortions.cpp
std::optional<Guess> nan_power(const Values& values);
std::optional<Guess> known_distortion(const Values& values);
std::optional<Guess> changed_time(const Values& values);
std::optional<Guess> coarse_time(const Values& values);
std::optional<Guess> half_precision(const Values& values);
std::optional<Guess> other_power(const Values& values);

// slips.cpp
std::optional<Guess> slip_in_formula(const Values& values);
std::optional<Guess> two_slips_in_formula(const Values& values);

/// Whether the wrong values fill one piece of a formula that has several.
bool fill_one_piece(const Values& values);

// polynomials.cpp
std::optional<Guess> other_polynomial(const Values& values);
std::optional<Guess> cancelling_polynomial(const Values& values);
std::optional<Guess> other_bounce(const Values& values);

// other_formulas.cpp
std::optional<Guess> other_formula(const Values& values);

// ordinals.cpp

/// For most of a table. `failing` has the samples of each of its curves that fail, of `judged` in all.
std::optional<Guess> other_ordinals(const std::vector<const Values*>& failing, std::size_t judged);

// memory.cpp
Cause curve_with_memory(const Values& values);

}  // namespace easecheck::diagnosis
