// The binary32 reading at consecutive times, on vector registers. The formula is traced at one time, and the
// tape serves for as long as the times keep to its path.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "reference/curve_readings.hpp"
#include "reference/simd.hpp"

namespace easecheck {

/// A tape, translated for a machine with one register, which holds a column of numbers. Its memory is columns
/// too.
struct ColumnProgram {
  static constexpr std::size_t column_size = 256;

  enum class Code : std::uint8_t {
    time,
    load,
    store,
    negate,
    abs,
    floor,
    sqrt,
    function,
    add,
    subtract,
    subtract_from,
    multiply,
    divide,
    power,
    require_less,
    require_greater,
    require_equal,
    stop,
    finish,
  };

  struct Instruction {
    Code code = Code::stop;
    Elementary function = Elementary::sin;
    std::uint32_t operand = 0;  ///< Where its column starts in `memory`.
  };

  std::vector<Instruction> instructions;
  AlignedFloats memory;
};

class BulkCurve {
 public:
  explicit BulkCurve(CurveReadings curve) : curve_(std::move(curve)) {}

  /// Fills `values`, from the time whose bits are `first`.
  void evaluate(std::uint32_t first, std::span<float> values);

 private:
  CurveReadings curve_;
  Tape tape_;
  ColumnProgram program_;  ///< Its translation.
};

}  // namespace easecheck
