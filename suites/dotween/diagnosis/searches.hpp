// The searches that only DOTween's ops need.
#pragma once

#include "cases/borrowed_curves.hpp"
#include "cases/evidence.hpp"
#include "vectors/dotween/family.hpp"

namespace easecheck::dotween {

using namespace diagnosis;

Cause other_yoyo(const Evidence& evidence);
bool fits_borrowed_ease(Borrowing& borrowing, const Observation& observation, const Values& values);
std::vector<Misreading> misread_loops(const Op& op);

/// For the checks of the two ops that read a text. What a lookup does wrong shows in which texts fail.
void explain_lookup(std::vector<CheckResult>& checks);

/// For the checks of dotween.script.
void explain_scripts(std::vector<CheckResult>& checks);
bool fits_script_with_borrowed_eases(Borrowing& borrowing, const Observation& observation);

}  // namespace easecheck::dotween
