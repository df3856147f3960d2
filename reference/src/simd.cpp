#include "reference/simd.hpp"

namespace easecheck {
namespace {

InstructionSet& chosen_set() {
  static InstructionSet set = instruction_sets().back();
  return set;
}

}  // namespace

std::vector<InstructionSet> instruction_sets() {
  std::vector sets{InstructionSet::baseline};
#ifdef __x86_64__
  if (!(__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") && __builtin_cpu_supports("bmi2")))
    return sets;
  sets.push_back(InstructionSet::avx2);
  if (__builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") &&
      __builtin_cpu_supports("avx512bw"))
    sets.push_back(InstructionSet::avx512);
#endif
  return sets;
}

InstructionSet instruction_set() { return chosen_set(); }
void choose_instruction_set(InstructionSet set) { chosen_set() = set; }

}  // namespace easecheck
