// The instruction set of the vector kernels, chosen at run time.
#pragma once

#include <cstddef>
#include <new>
#include <vector>

namespace easecheck {

enum class InstructionSet { baseline, avx2, avx512 };

/// Those that this machine has, the best last.
std::vector<InstructionSet> instruction_sets();

/// The best, unless another was chosen. Choose while no kernel runs.
InstructionSet instruction_set();
void choose_instruction_set(InstructionSet set);

/// A vector register that straddles two cache lines takes twice as long to move.
template <class T>
struct CacheLineAllocator {
  using value_type = T;
  static constexpr std::align_val_t line{64};

  T* allocate(std::size_t count) { return static_cast<T*>(operator new(count * sizeof(T), line)); }
  void deallocate(T* memory, std::size_t /*count*/) { operator delete(memory, line); }
  bool operator==(const CacheLineAllocator&) const = default;
};

using AlignedFloats = std::vector<float, CacheLineAllocator<float>>;

}  // namespace easecheck
