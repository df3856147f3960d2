// Include this before Highway in a file of kernels. Only Highway's headers are used: its library, which would
// choose the instruction set, times the processor's clock for milliseconds at every start of the program.
#pragma once

#define HWY_DISABLED_TARGETS \
  (HWY_SSSE3 | HWY_SSE4 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)

#include "reference/simd.hpp"

namespace easecheck {

/// `avx2` and `avx512` are null if they were not compiled.
template <class Kernel>
Kernel* choose_kernel(Kernel* baseline, std::type_identity_t<Kernel*> avx2,
                      std::type_identity_t<Kernel*> avx512) {
  Kernel* const kernels[] = {baseline, avx2, avx512};
  Kernel* chosen = kernels[static_cast<int>(instruction_set())];
  return chosen != nullptr ? chosen : baseline;
}

}  // namespace easecheck

#define EASECHECK_DISPATCH(kernel) \
  choose_kernel(&HWY_STATIC_DISPATCH(kernel), HWY_CHOOSE_AVX2(kernel), HWY_CHOOSE_AVX3(kernel))
