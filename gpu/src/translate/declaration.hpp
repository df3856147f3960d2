// Metal and WGSL are rewritten token by token into HLSL, which spells arithmetic nearly as they do. No
// expression is reordered or simplified, and every token keeps its line.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "gpu/shader.hpp"
#include "source/tokens.hpp"

namespace easecheck::gpu {

struct StructureField {
  std::string name;
  std::string type;                  ///< As Metal spells it, such as "float3x4" or "packed_float3".
  std::optional<std::size_t> count;  ///< For an array; 0 if it is not a plain number.
  std::size_t align = 0;             ///< From an attribute, or 0.
  std::size_t size = 0;
};

/// One top-level declaration.
struct Declaration {
  enum class Kind { function, value, structure, directive };

  Kind kind = Kind::value;
  std::string name;
  Tokens code;  ///< HLSL, except that `auto` may stand for a type.
  std::vector<StructureField> fields;
};

using Declarations = std::vector<Declaration>;

/// Neither throws: what they do not understand is passed on, and fails to compile only if it is needed.
Declarations read_metal(const Tokens& tokens);
Declarations read_wgsl(const Tokens& tokens);

/// A scalar or vector type of HLSL. In an operation, the later scalar and the greater width win.
struct ValueType {
  enum class Scalar { boolean, integer, natural, half, real };

  Scalar scalar = Scalar::boolean;
  std::uint32_t width = 1;
};

std::optional<ValueType> parse_value_type(std::string_view name);

/// Replaces each `auto` by the type of its initialiser.
void infer_types(Tokens& code);

/// The layout of each structure that the source tokens bind to a buffer, by the language's own rules.
std::vector<Block> lay_out(const Tokens& tokens, const Declarations& declarations, Language language);

}  // namespace easecheck::gpu
