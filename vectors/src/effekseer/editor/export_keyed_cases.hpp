// The cases of effekseer.export_keyed.
#pragma once

#include <vector>

#include "vectors/op.hpp"

namespace easecheck::effekseer::export_keyed_op {

void aim(const AddCase& add, const Model& model);
std::vector<Variation> vary(const Model& model);
Json draw(Choices& choices, const Model& model);

}  // namespace easecheck::effekseer::export_keyed_op
