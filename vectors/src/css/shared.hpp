// What the ops of CSS share: reading a function from a case, and sampling it.
#pragma once

#include <vector>

#include "vectors/choices.hpp"
#include "vectors/css/family.hpp"
#include "vectors/json.hpp"
#include "vectors/law.hpp"
#include "vectors/variation.hpp"

namespace easecheck::css {

/// Each throws an Error, which names the field, for arguments that CSS does not allow.
Bezier bezier_from(const Field& in);
Steps steps_from(const Field& in);
Linear linear_from(const Field& in);
Easing keyword_from(const Field& in);

/// {"value": [...]} at the times of a case.
Json sampled(const Easing& easing, const Field& in, Reading reading);

/// The numbers as binary32 values, which every implementation can be given exactly.
std::vector<double> narrowed(std::vector<double> numbers);

/// `in` with times on both sides of [0, 1], and the input that makes such a case optional.
Json at_outside_times(Json in);

/// The first three measure only Bézier curves. Those and linear() may err in time; steps() may only round.
extern const Tolerance bezier_tolerance;
extern const Tolerance keyword_tolerance;
extern const Tolerance parse_tolerance;
extern const Tolerance steps_tolerance;
extern const Tolerance linear_tolerance;

std::vector<Law> laws(const Model& model);

}  // namespace easecheck::css
