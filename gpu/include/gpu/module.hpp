// A SPIR-V module that can be read, cut down and added to.
#pragma once

#include <cstdint>
#include <glslang/SPIRV/spirv.hpp>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "gpu/source.hpp"

namespace easecheck::gpu {

using Id = std::uint32_t;
using Words = std::vector<std::uint32_t>;

struct Instruction {
  spv::Op op = spv::OpNop;
  Id type = 0;
  Id result = 0;
  Words operands;
  std::vector<Id> uses;  ///< The type, and those operands that are ids.
  Id file = 0;           ///< With `line`, the source position that the compiler recorded.
  std::uint32_t line = 0;
};

class Module {
 public:
  /// Throws an Error if the words are not SPIR-V. `origin` stands for code that has no position of its own.
  Module(std::span<const std::uint32_t> words, Location origin, bool has_positions);

  Words words() const;

  /// A module with the same numbering and source positions, and no instructions.
  Module emptied() const;

  std::uint32_t version = 0;
  std::vector<Instruction> header;                     ///< From capabilities to execution modes.
  std::map<Id, std::vector<Instruction>> annotations;  ///< Names and decorations, by their target.
  std::map<Id, std::vector<Instruction>> functions;
  const std::vector<Instruction>& globals() const { return globals_; }

  const Instruction& operator[](Id id) const;
  Location locate(const Instruction& instruction) const;

  /// The debug name, or nothing.
  std::string name(Id id, std::optional<std::uint32_t> member = {}) const;

  /// The decoration's number; 0 for one that has none.
  std::optional<std::uint32_t> decoration(Id id, spv::Decoration wanted,
                                          std::optional<std::uint32_t> member = {}) const;

  /// The variable that a pointer points into.
  Id root(Id pointer) const;

  /// The first entry point, or null.
  const Instruction* entry_point() const;

  Id fresh_id() { return bound_++; }
  void add_global(const Instruction& instruction);
  void add_function(std::vector<Instruction> body);
  void decorate(Id id, Words decoration);

  /// A type or constant: the module's own if it has it, else a new one.
  Id declare(spv::Op op, Words operands, Id type = 0);

 private:
  Module() = default;

  Id bound_ = 1;
  Location origin_;
  std::map<Id, std::string> files_;
  std::vector<Instruction> globals_;
  std::unordered_map<Id, Instruction> definitions_;
};

/// Text as SPIR-V spells it, and back.
Words literal_words(std::string_view text);
std::string literal_text(std::span<const std::uint32_t> words);

/// Some functions with all that they need, cut from a shader of any stage.
struct Slice {
  Module module;  ///< It has no entry point.
  std::vector<Id> functions;
  std::vector<Instruction> prologue;  ///< What the old entry point did to initialise the globals in use.
};

/// Gives pow the value that it has in mathematics for a negative base and a whole exponent.
void extend_powers(Module& module);

}  // namespace easecheck::gpu
