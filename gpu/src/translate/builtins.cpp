#include "translate/builtins.hpp"

#include <algorithm>
#include <span>

namespace easecheck::gpu {
namespace {

/// Functions of one argument that mean the same in all three languages.
constexpr std::string_view as_in_glsl[] = {"floor", "ceil", "trunc", "sqrt", "exp", "exp2",
                                           "log",   "log2", "sin",   "cos",  "tan", "asin",
                                           "acos",  "atan", "sinh",  "cosh", "tanh"};

constexpr Builtin of_both[] = {
    {"abs", 1, "abs", true},
    {"min", 2, "min", true},
    {"max", 2, "max", true},
    {"clamp", 3, "min(max(x, y), z)", true},
    {"saturate", 1, "clamp(x, T(0), T(1))"},
    {"step", 2, "step"},
    {"smoothstep", 3, "smoothstep(T(0), T(1), (z - x) / (y - x))"},
    {"fma", 3, "fma"},
    {"pow", 2, "pow"},
    {"atan2", 2, "atan"},
    {"dot", 2, "dot", false, true},
    {"length", 1, "length", false, true},
};

constexpr Builtin of_wgsl[] = {
    {"round", 1, "roundEven"},         {"fract", 1, "x - floor(x)"},
    {"sign", 1, "sign", true},         {"mix", 3, "x * (T(1) - z) + y * z"},
    {"inverseSqrt", 1, "inversesqrt"},
};

constexpr Builtin of_metal[] = {
    // Halves go away from zero. The subtraction is exact, which adding 0.5 is not.
    {"round", 1, "trunc(x) + sign(x) * step(T(0.5), abs(x - trunc(x)))"},
    {"rint", 1, "roundEven"},
    {"fract", 1, "min(x - floor(x), T(0.99999994))"},
    {"sign", 1, "sign"},
    {"mix", 3, "x + (y - x) * z"},
    real_remainder,
    {"fabs", 1, "abs"},
    {"fmin", 2, "min"},
    {"fmax", 2, "max"},
    {"powr", 2, "pow"},
    {"rsqrt", 1, "inversesqrt"},
    {"sinpi", 1, "sin(T(3.14159265358979324) * x)"},
    {"cospi", 1, "cos(T(3.14159265358979324) * x)"},
};

}  // namespace

std::optional<Builtin> find_builtin(std::string_view name, Language language) {
  if (const auto* same = std::ranges::find(as_in_glsl, name); same != std::end(as_in_glsl))
    return Builtin{*same, 1, *same};
  using List = std::span<const Builtin>;
  for (const List list : {List(of_both), language == Language::wgsl ? List(of_wgsl) : List(of_metal)}) {
    const auto found = std::ranges::find(list, name, &Builtin::name);
    if (found != list.end()) return *found;
  }
  return {};
}

}  // namespace easecheck::gpu
