#pragma once

#include "vectors/op.hpp"

namespace easecheck::effekseer::play_op {

void aim(const AddCase& add, const Model& model);
Json draw(Choices& choices, const Model& model);

}  // namespace easecheck::effekseer::play_op
