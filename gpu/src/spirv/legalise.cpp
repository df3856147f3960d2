#include <spirv-tools/optimizer.hpp>

#include "spirv/builder.hpp"
#include "spirv/passes.hpp"

namespace easecheck::gpu {
namespace {

/// Generated HLSL loads a matrix from a byte buffer as asfloat(uint4x3(...)). An array of columns is built
/// and indexed by the same instructions as a matrix, so only the type and the cast change.
Module without_integer_matrices(const Module& module) {
  Module legal = module.emptied();
  legal.header = module.header;
  legal.annotations = module.annotations;
  for (Instruction global : module.globals()) {
    if (global.op == spv::OpTypeMatrix && float_shape(module, global.operands[0]).components == 0) {
      const Instruction length{
          spv::OpConstant, module[global.operands[0]].operands[0], legal.fresh_id(), {global.operands[1]}};
      legal.add_global(length);
      global = {spv::OpTypeArray, 0, global.result, {global.operands[0], length.result}};
    }
    legal.add_global(global);
  }
  legal.functions = module.functions;
  rewrite_functions(legal, [&](Builder& out, const Instruction& cast) {
    if (cast.op != spv::OpBitcast || module[cast.type].op != spv::OpTypeMatrix) return false;
    const Id matrix = cast.operands[0];
    const Words& to = module[cast.type].operands;  // The type of a column, and their number.
    const Id from = module[module[matrix].type].operands[0];
    Words columns;
    for (std::uint32_t i = 0; i < to[1]; ++i) {
      columns.push_back(
          out.emit(spv::OpBitcast, to[0], {out.emit(spv::OpCompositeExtract, from, {matrix, i})}));
    }
    out.code.push_back({spv::OpCompositeConstruct, cast.type, cast.result, columns});
    return true;
  });
  return legal;
}

}  // namespace

Module legalise_hlsl(const Module& module) {
  Module rewritten = without_integer_matrices(module);
  const Words words = rewritten.words();
  // The library's passes also fuse arithmetic, so they run only where they must.
  if (validation_error(words, Rules::any_client).empty()) return rewritten;
  spvtools::Optimizer optimizer(SPV_ENV_VULKAN_1_3);
  optimizer.RegisterLegalizationPasses();
  spvtools::OptimizerOptions options;
  options.set_run_validator(false);
  Words legal;
  if (!optimizer.Run(words.data(), words.size(), &legal, options)) return rewritten;
  return {legal, module.locate({}), false};
}

}  // namespace easecheck::gpu
