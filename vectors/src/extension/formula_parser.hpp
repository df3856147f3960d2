#pragma once

#include "reference/formula.hpp"
#include "scanner.hpp"

namespace easecheck::extension {

/// Reads the lines of the curve `name`, up to the next entry of the file.
Formula read_formula(Scanner& scanner, const Token& name);

}  // namespace easecheck::extension
