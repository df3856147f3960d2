// Effekseer's own laws. Each function adds some to a list. The model must outlive them.
#pragma once

#include <vector>

#include "vectors/law.hpp"

namespace easecheck::effekseer {

void add_cubic_laws(std::vector<Law>& laws);
void add_instance_laws(std::vector<Law>& laws, const Model& model);
void add_keyed_laws(std::vector<Law>& laws);
void add_round_trip_laws(std::vector<Law>& laws, const Model& model);
void add_reopening_laws(std::vector<Law>& laws, const Model& model);

}  // namespace easecheck::effekseer
