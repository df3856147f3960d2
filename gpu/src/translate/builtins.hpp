// The built-in functions that are translated, each as its own language's specification defines it.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "gpu/source.hpp"

namespace easecheck::gpu {

struct Builtin {
  std::string_view name;
  std::size_t arity = 1;

  /// A function of GLSL that means the same, or else a formula in the arguments x, y and z, whose type is T.
  std::string_view glsl;

  bool takes_integers = false;
  bool gives_scalar = false;
};

/// Nothing if the name is not on the language's list.
std::optional<Builtin> find_builtin(std::string_view name, Language language);

/// The remainders of both languages have the sign of x. GLSL's mod and % have that of y.
inline constexpr Builtin real_remainder{"fmod", 2, "x - y * trunc(x / y)"};
inline constexpr Builtin whole_remainder{"remainder", 2, "x - y * (x / y)", true};

}  // namespace easecheck::gpu
