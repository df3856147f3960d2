// The usual curves as libraries write them. A slip of the pen is a small change only of the form in which it
// was made, and few ports are written in the model's own order of operations.
#pragma once

#include "curves/tuned.hpp"

namespace easecheck::diagnosis {

/// Whether a curve can be written in this way, and then differently from the ways before it.
bool has_writing(const Shape& shape, Writing writing);

/// Without the special cases at the ends.
Tuned textbook_formula(const Shape& shape, double t, Writing writing);

}  // namespace easecheck::diagnosis
