#include "gpu/reflection.hpp"

#include <glslang/SPIRV/GLSL.std.450.h>

#include <algorithm>
#include <bit>
#include <map>
#include <set>

#include "spirv/builder.hpp"

namespace easecheck::gpu {
namespace {

void flatten(const Module& module, Id structure, std::size_t start, Block& block) {
  constexpr std::size_t member_limit = 65536;
  const Words& types = module[structure].operands;
  for (std::uint32_t i = 0; i < types.size() && block.size() < member_limit; ++i) {
    const std::size_t offset = start + module.decoration(structure, spv::DecorationOffset, i).value_or(0);
    if (module[types[i]].op == spv::OpTypeStruct) {
      flatten(module, types[i], offset, block);
    } else {
      block.push_back({module.name(structure, i), offset});
    }
  }
}

struct Extent {
  std::size_t align = 4;
  std::size_t size = 4;
};

/// By the std430 rules, for a type whose parts are in `known`. Nothing for one that no buffer can hold.
std::optional<Extent> std430_extent(const Module& module, const Instruction& type,
                                    const std::map<Id, Extent>& known, Block& members) {
  if (type.op == spv::OpTypeInt || type.op == spv::OpTypeFloat)
    return Extent{type.operands[0] / 8, type.operands[0] / 8};
  if (type.op == spv::OpTypeStruct) {
    Extent whole{4, 0};
    for (std::uint32_t i = 0; i < type.operands.size(); ++i) {
      const auto part = known.find(type.operands[i]);
      if (part == known.end()) return {};
      members.push_back({module.name(type.result, i), round_up(whole.size, part->second.align)});
      whole = {std::max(whole.align, part->second.align), members.back().offset + part->second.size};
    }
    return Extent{whole.align, round_up(whole.size, whole.align)};
  }
  const bool repeats =
      type.op == spv::OpTypeVector || type.op == spv::OpTypeMatrix || type.op == spv::OpTypeArray;
  if (!repeats || !known.contains(type.operands[0])) return {};
  const Extent part = known.at(type.operands[0]);
  const std::size_t count =
      type.op == spv::OpTypeArray ? module[type.operands[1]].operands.back() : type.operands[1];
  if (type.op == spv::OpTypeVector) return Extent{part.size * std::bit_ceil(count), part.size * count};
  if (type.op == spv::OpTypeArray) return Extent{part.align, round_up(part.size, part.align) * count};
  // HLSL stores a matrix by columns, which are the rows of its SPIR-V.
  const std::size_t column = 4 * std::bit_ceil(count);
  return Extent{column, column * module[type.operands[0]].operands[1]};
}

void describe_opaque(const Module& module, const Instruction& type, Resource& resource) {
  if (type.op == spv::OpTypeSampler) resource.kind = Resource::Kind::sampler;
  const bool combined = type.op == spv::OpTypeSampledImage;
  const Instruction& image = combined ? module[type.operands[0]] : type;
  if (image.op != spv::OpTypeImage) return;
  // Its operands are the texel type, dimension, depth, arrayed, multisampled and sampled.
  const Words& form = image.operands;
  if (module[form[0]].op != spv::OpTypeFloat || form[1] > spv::Dim3D || form[3] || form[4] || form[5] != 1) {
    return;
  }
  resource.kind = combined ? Resource::Kind::texture_with_sampler : Resource::Kind::texture;
  resource.dimensions = static_cast<int>(form[1]) + 1;
}

Location first_position(const Module& module, const std::vector<Instruction>& body) {
  const auto found = std::ranges::find_if(body, [](const Instruction& step) { return step.line != 0; });
  return module.locate(found == body.end() ? body.front() : *found);
}

}  // namespace

std::vector<Function> list_functions(const Module& module) {
  std::vector<Function> functions;
  for (const auto& [id, body] : module.functions) {
    const Words& signature = module[body.front().operands[1]].operands;
    Function function{module.name(id), {}, {}, first_position(module, body), id};
    if (function.name.starts_with("easecheck_")) continue;
    if (function.name.empty()) function.name = "%" + std::to_string(id);
    for (const Instruction& step : body) {
      if (step.op != spv::OpFunctionParameter) continue;
      function.parameters.push_back(float_shape(module, value_type(module, step.type)).components);
      function.parameter_names.push_back(module.name(step.result));
    }
    if (float_shape(module, signature[0]).components != 1 || std::ranges::count(function.parameters, 0) != 0)
      function.parameters.clear();
    functions.push_back(std::move(function));
  }
  return functions;
}

std::vector<Resource> list_resources(const Module& module) {
  std::set<Id> written;
  for (const auto& [id, body] : module.functions) {
    for (const Instruction& step : body) {
      if (step.op == spv::OpStore) written.insert(module.root(step.operands[0]));
    }
  }
  std::vector<Resource> resources;
  for (const Instruction& global : module.globals()) {
    if (global.op != spv::OpVariable) continue;
    const Id variable = global.result;
    const Id type = value_type(module, global.type);
    Resource resource{.variable = variable,
                      .binding = module.decoration(variable, spv::DecorationBinding).value_or(0),
                      .written = written.contains(variable)};
    switch (global.operands[0]) {
      case spv::StorageClassUniformConstant: describe_opaque(module, module[type], resource); break;
      case spv::StorageClassPushConstant: break;
      case spv::StorageClassUniform:
      case spv::StorageClassStorageBuffer:
        if (module[type].op != spv::OpTypeStruct) break;
        if (global.operands[0] == spv::StorageClassUniform && module.decoration(type, spv::DecorationBlock)) {
          resource.kind = Resource::Kind::uniform_buffer;
          flatten(module, type, 0, resource.members);
        } else {
          resource.kind = Resource::Kind::storage_buffer;
        }
        break;
      default: continue;
    }
    resources.push_back(std::move(resource));
  }
  return resources;
}

std::vector<Record> list_records(const Module& module) {
  std::vector<Record> stated;
  std::vector<Record> derived;
  std::map<Id, Extent> extents;
  for (const Instruction& type : module.globals()) {
    const auto stride = module.decoration(type.result, spv::DecorationArrayStride);
    if (type.op == spv::OpTypeRuntimeArray && stride && module[type.operands[0]].op == spv::OpTypeStruct)
      flatten(module, type.operands[0], 0, stated.emplace_back(Record{.stride = *stride}).members);
    Block members;
    const std::optional<Extent> extent = std430_extent(module, type, extents, members);
    if (extent) extents[type.result] = *extent;
    if (extent && !members.empty()) derived.push_back({std::move(members), extent->size});
  }
  stated.insert(stated.end(), derived.begin(), derived.end());
  return stated;
}

std::uint32_t group_width(const Module& module) {
  for (const Instruction& global : module.globals()) {
    if (module.decoration(global.result, spv::DecorationBuiltIn) == spv::BuiltInWorkgroupSize) {
      return module[global.operands[0]].operands.back();
    }
  }
  for (const Instruction& mode : module.header) {
    if (mode.op == spv::OpExecutionMode && mode.operands[1] == spv::ExecutionModeLocalSize) {
      return mode.operands[2];
    }
    if (mode.op == spv::OpExecutionModeId && mode.operands[1] == spv::ExecutionModeLocalSizeId) {
      return module[mode.operands[2]].operands.back();
    }
  }
  return 1;
}

bool uses_pow(const Module& module) {
  return std::ranges::any_of(module.functions, [&](const auto& function) {
    return std::ranges::any_of(function.second, [&](const Instruction& step) {
      if (step.op != spv::OpExtInst) return false;
      const std::uint32_t which = step.operands[1];
      return (which == GLSLstd450Pow || which == GLSLstd450Log2 || which == GLSLstd450Log) &&
             module[step.operands[2]].op != spv::OpConstant;
    });
  });
}

std::optional<Location> find_reduced_precision(const Module& module) {
  for (const auto& [id, body] : module.functions) {
    for (const Instruction& step : body) {
      if (step.type == 0) continue;
      const Id scalar = float_shape(module, value_type(module, step.type)).scalar;
      if (scalar == 0) continue;
      if (module[scalar].operands[0] == 16 ||
          module.decoration(step.result, spv::DecorationRelaxedPrecision)) {
        return step.line != 0 ? module.locate(step) : first_position(module, body);
      }
    }
  }
  return {};
}

}  // namespace easecheck::gpu
