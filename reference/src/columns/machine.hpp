#pragma once

#include "reference/bulk_curve.hpp"

namespace easecheck {

/// Runs the program on consecutive times until one leaves its path, or less than a column is left. Returns
/// how many values it wrote.
std::uint32_t run_columns(ColumnProgram& program, std::uint32_t first, std::span<float> values);

/// std::fill, on the widest registers.
void fill_columns(float value, std::span<float> values);

}  // namespace easecheck
