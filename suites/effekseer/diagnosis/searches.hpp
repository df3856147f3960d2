// The searches that only Effekseer's ops need.
#pragma once

#include "cases/borrowed_curves.hpp"
#include "cases/evidence.hpp"
#include "cases/misreading.hpp"
#include "vectors/effekseer/family.hpp"

namespace easecheck::effekseer {

using namespace diagnosis;

Cause other_layout(const Evidence& evidence);
Cause misread_keys(const Evidence& evidence);
Cause other_draw_order(const Evidence& evidence);

std::vector<Misreading> misread_keyframes();

/// A field of the export op without its storage: "size" for "fields.size:i32".
std::string plain_field(std::string name);

}  // namespace easecheck::effekseer
