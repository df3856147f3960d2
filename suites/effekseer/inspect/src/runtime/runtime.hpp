// What `inspect` asks of a real runtime: the easing of a binary that has no editor data, and cases to judge.
#pragma once

#include <vector>

#include "container/container.hpp"
#include "reference/effekseer/parameter.hpp"
#include "suites/inspect.hpp"
#include "vectors/case.hpp"

namespace easecheck::inspect {

/// Adds each block, taken back to the editor's units. Throws an Error if the runtime cannot load the binary.
void load_effect(Adapter& adapter, const Binary& binary, const Model& model, Inspection& inspection);

/// A sound parameter as cases of every op that has a part in it: its export, its loading and its values.
std::vector<Request> cases_of(const effekseer::Parameter& parameter, const Model& model, std::int32_t seed);
std::vector<Request> cases_of(const InspectedKeys& parameter, const Model& model, std::int32_t seed);

}  // namespace easecheck::inspect
