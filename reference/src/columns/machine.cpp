// Highway compiles this file once for each instruction set.
#include "columns/machine.hpp"

#include <algorithm>

#include "reference/simd_dispatch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "columns/machine.cpp"
// clang-format off
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
#include <hwy/contrib/math/math-inl.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace easecheck::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::ScalableTag<float>;
using Doubles = hn::ScalableTag<double>;

/// The machine's register is half of the processor's, so that one instruction is many independent operations.
constexpr std::size_t vectors = HWY_TARGET == HWY_AVX3 ? 16 : 8;
constexpr std::size_t lanes = hn::MaxLanes(Floats());
constexpr std::size_t width = vectors * lanes;
static_assert(width <= ColumnProgram::column_size);

/// Highway's functions are within 3 ulps of binary64 here, and their argument reduction within 2^-48.
constexpr double widest_argument = 64;

/// A function in binary64 gives the binary32 reading's bits unless it lies very near a tie; if so, or if the
/// function is a rare one, the binary32 reading decides.
HWY_NOINLINE void apply_to_column(Elementary function, float* column) {
  const Floats d;
  auto uniform = hn::FirstN(d, lanes);
  for (std::size_t i = 0; i < width; i += lanes)
    uniform = hn::And(uniform, hn::Load(d, column + i) == hn::Set(d, column[0]));
  if (hn::AllTrue(d, uniform) && column[0] != 0) {  // Zeros may differ in sign.
    const auto y = hn::Set(d, rounded_function<float>(function, column[0]));
    for (std::size_t i = 0; i < width; i += lanes) hn::Store(y, d, column + i);
    return;
  }
  const bool common =
      function == Elementary::sin || function == Elementary::cos || function == Elementary::exp2;
  const Doubles wide;
  const hn::Rebind<float, Doubles> narrow;
  for (float* part = column; part < column + width; part += hn::Lanes(wide)) {
    const auto x = hn::PromoteTo(wide, hn::Load(narrow, part));
    if (common && hn::AllTrue(wide, hn::Abs(x) < hn::Set(wide, widest_argument))) {
      const auto y = function == Elementary::sin   ? hn::Sin(wide, x)
                     : function == Elementary::cos ? hn::Cos(wide, x)
                                                   : hn::Exp(wide, x * hn::Set(wide, std::numbers::ln2));
      const auto size =
          function == Elementary::exp2 ? y : hn::Max(hn::Abs(y), hn::Min(hn::Abs(x), hn::Set(wide, 1)));
      const auto doubt = size * hn::Set(wide, 0x1p-44);
      const auto below = hn::DemoteTo(narrow, y - doubt);
      if (hn::AllTrue(narrow, hn::And(below == hn::DemoteTo(narrow, y + doubt), below != hn::Zero(narrow)))) {
        hn::Store(below, narrow, part);
        continue;
      }
    }
    for (std::size_t i = 0; i < hn::Lanes(wide); ++i) part[i] = rounded_function<float>(function, part[i]);
  }
}

HWY_NOINLINE void apply_slowly(ColumnProgram::Instruction instruction, const float* operand, float* column) {
  if (instruction.code == ColumnProgram::Code::function) return apply_to_column(instruction.function, column);
  for (std::size_t i = 0; i < width; ++i) column[i] = rounded_power<float>(column[i], operand[i]);
}

// A macro, since the vectors stay in registers only if no loop over them is left and nothing refers to them.
#define EACH_VECTOR \
  _Pragma("GCC unroll 16") for (std::size_t v = 0; v < vectors; ++v)  // NOLINT(modernize-loop-convert)

std::uint32_t run(ColumnProgram& program, std::uint32_t first, std::span<float> values) {
  using Code = ColumnProgram::Code;
  const Floats d;
  const hn::RebindToUnsigned<Floats> bits;
  float* const memory = program.memory.data();
  const ColumnProgram::Instruction* const start = program.instructions.data();
  HWY_ALIGN float spilled[width];
  hn::Vec<Floats> x[vectors];
  EACH_VECTOR x[v] = hn::Zero(d);
  std::uint32_t done = 0;
  if (values.size() < width || program.instructions.empty()) return done;
  for (const ColumnProgram::Instruction* next = start;;) {
    const ColumnProgram::Instruction& instruction = *next++;
    float* const y = memory + instruction.operand;
    auto holds = hn::FirstN(d, lanes);
    switch (instruction.code) {
      case Code::time: {
        const auto times = hn::Iota(bits, 0) + hn::Set(bits, first + done);
        EACH_VECTOR x[v] = hn::BitCast(d, times + hn::Set(bits, v * lanes));
        continue;
      }
      // clang-format off
      case Code::load:          EACH_VECTOR x[v] = hn::Load(d, y + v * lanes); continue;
      case Code::store:         EACH_VECTOR hn::Store(x[v], d, y + v * lanes); continue;
      case Code::negate:        EACH_VECTOR x[v] = hn::Neg(x[v]); continue;
      case Code::abs:           EACH_VECTOR x[v] = hn::Abs(x[v]); continue;
      case Code::floor:         EACH_VECTOR x[v] = hn::CopySign(hn::Floor(x[v]), x[v]); continue;
      case Code::sqrt:          EACH_VECTOR x[v] = hn::Sqrt(x[v]); continue;
      case Code::add:           EACH_VECTOR x[v] = x[v] + hn::Load(d, y + v * lanes); continue;
      case Code::subtract:      EACH_VECTOR x[v] = x[v] - hn::Load(d, y + v * lanes); continue;
      case Code::subtract_from: EACH_VECTOR x[v] = hn::Load(d, y + v * lanes) - x[v]; continue;
      case Code::multiply:      EACH_VECTOR x[v] = x[v] * hn::Load(d, y + v * lanes); continue;
      case Code::divide:        EACH_VECTOR x[v] = x[v] / hn::Load(d, y + v * lanes); continue;
      case Code::require_less:    EACH_VECTOR holds = hn::And(holds, x[v] < hn::Load(d, y + v * lanes)); break;
      case Code::require_greater: EACH_VECTOR holds = hn::And(holds, x[v] > hn::Load(d, y + v * lanes)); break;
      case Code::require_equal:   EACH_VECTOR holds = hn::And(holds, x[v] == hn::Load(d, y + v * lanes)); break;
      // clang-format on
      case Code::function:
      case Code::power:
        EACH_VECTOR hn::Store(x[v], d, spilled + v * lanes);
        apply_slowly(instruction, y, spilled);
        EACH_VECTOR x[v] = hn::Load(d, spilled + v * lanes);
        continue;
      case Code::finish:
        EACH_VECTOR hn::StoreU(x[v], d, values.data() + done + v * lanes);
        done += width;
        if (values.size() - done < width) return done;
        next = start;
        continue;
      case Code::stop: return done;
    }
    if (!hn::AllTrue(d, holds)) return done;
  }
}

void fill(float value, std::span<float> values) {
  const Floats d;
  float* next = values.data();
  for (std::size_t columns = values.size() / width; columns > 0; --columns, next += width) {
    EACH_VECTOR hn::StoreU(hn::Set(d, value), d, next + v * lanes);
  }
  std::fill_n(next, values.size() % width, value);
}

#undef EACH_VECTOR

}  // namespace easecheck::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace easecheck {

std::uint32_t run_columns(ColumnProgram& program, std::uint32_t first, std::span<float> values) {
  return EASECHECK_DISPATCH(run)(program, first, values);
}

void fill_columns(float value, std::span<float> values) { EASECHECK_DISPATCH(fill)(value, values); }

}  // namespace easecheck
#endif
