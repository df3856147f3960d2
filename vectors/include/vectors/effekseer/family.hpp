// Effekseer's descriptor and its ops. Each op is defined in the file of its name.
#pragma once

#include "vectors/family.hpp"

namespace easecheck::effekseer {

extern const Family family;

// clang-format off
namespace curve_op { extern const Op op; }
namespace random_op { extern const Op op; }
namespace hsv_op { extern const Op op; }
namespace evaluate_op { extern const Op op; }
namespace legacy_op { extern const Op op; }
namespace fade_op { extern const Op op; }
namespace load_op { extern const Op op; }
namespace play_op { extern const Op op; }
namespace fcurve_op { extern const Op op; }
namespace gradient_op { extern const Op op; }
namespace keyed_load_op { extern const Op op; }
namespace keyed_play_op { extern const Op op; }
namespace abi_op { extern const Op op; }
namespace enums_op { extern const Op op; }
namespace speed_op { extern const Op op; }
namespace export_op { extern const Op op; }
namespace export_keyed_op { extern const Op op; }
namespace gpu_speed_op { extern const Op op; }
namespace gpu_layout_op { extern const Op op; }
namespace gpu_spawn_op { extern const Op op; }
namespace gpu_update_op { extern const Op op; }
namespace lint_op { extern const Op op; }
// clang-format on

// What a host may be asked though the model has no answer, and so no op.
inline constexpr const char* effect_query = "effekseer.effect";
inline constexpr const char* export_effect_query = "effekseer.export_effect";
inline constexpr const char* export_project_query = "effekseer.export_project";
inline constexpr const char* typed_sites_query = "effekseer.typed_sites";

}  // namespace easecheck::effekseer
