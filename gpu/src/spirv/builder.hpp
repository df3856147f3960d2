// Writes the few instructions that are added around the user's own.
#pragma once

#include <functional>

#include "gpu/module.hpp"

namespace easecheck::gpu {

class Builder {
 public:
  explicit Builder(Module& module) : module_(module) {}

  std::vector<Instruction> code;

  Id real() { return module_.declare(spv::OpTypeFloat, {32}); }
  Id truth() { return module_.declare(spv::OpTypeBool, {}); }
  Id natural() { return module_.declare(spv::OpTypeInt, {32, 0}); }
  Id constant(std::uint32_t value) { return module_.declare(spv::OpConstant, {value}, natural()); }
  Id pointer(spv::StorageClass storage, Id type) {
    return module_.declare(spv::OpTypePointer, {storage, type});
  }

  /// Appends an instruction that has a result.
  Id emit(spv::Op op, Id type, Words operands);
  void store(Id address, Id value) { code.push_back({spv::OpStore, 0, 0, {address, value}}); }

  void only_if(Id condition, const std::function<void()>& body);

  /// A loop whose body is told the number of rounds before it. `rounds` is at least 1.
  void repeat(std::uint32_t rounds, const std::function<void(Id count)>& body);

  Id global_variable(spv::StorageClass storage, Id type);

  /// A new storage buffer that holds an array of binary32 numbers.
  Id buffer(std::uint32_t binding);
  Id element(Id buffer, Id index);
  Id load_element(Id buffer, Id index) { return emit(spv::OpLoad, real(), {element(buffer, index)}); }

  /// A floating-point scalar in another width, if that differs.
  Id convert(Id value, Id from, Id to) { return from == to ? value : emit(spv::OpFConvert, to, {value}); }

 private:
  Module& module_;
};

/// The number of components of a floating-point scalar or vector, and the type of each; {0, 0} otherwise.
struct Shape {
  std::uint32_t components = 0;
  Id scalar = 0;
};

Shape float_shape(const Module& module, Id type);

/// The type itself, or that behind it if it is a pointer.
Id value_type(const Module& module, Id type);

/// From SPIR-V 1.4 on, an entry point lists every global variable that it uses; before, only its inputs.
void list_interface(Module& module);

/// Offers each instruction of each function to `replace`, which emits others in its place or returns false.
void rewrite_functions(Module& module,
                       const std::function<bool(Builder& out, const Instruction& step)>& replace);

}  // namespace easecheck::gpu
