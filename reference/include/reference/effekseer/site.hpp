// The places of an effect that hold easing, as the editor and the runtime each see them.
#pragma once

#include <limits>
#include <span>
#include <string_view>

#include "reference/model.hpp"

namespace easecheck::effekseer {

enum class Layout {
  scalar,  ///< Called "float" in cases.
  vector3,
  axis_float,
  legacy_float,
  legacy_vector2,
  legacy_color,
  fade,
  gpu_scale,
  gpu_color,
};

std::string_view layout_name(Layout layout);

/// The components of its start and end ranges.
int components(Layout layout);

/// Whether it holds a type, a middle point and equations. The others have the speed cubic alone.
bool is_common(Layout layout);

/// One loader of the runtime. Several sites of the editor may share it.
struct RuntimeSite {
  std::string_view name;
  Layout layout;
  int since = 0;           ///< The first binary version that has the site.
  int equations_from = 0;  ///< The first whose block starts with equation references.
  int extended_from = 0;   ///< The first with a middle point, a type, channels and per-axis types.
  int sized_from = 0;      ///< The first whose block follows its size.
  bool magnified = false;
  unsigned mirrored = 0;  ///< Bit i is set if a left-handed setting negates component i.
};

std::span<const RuntimeSite> runtime_sites();
const RuntimeSite* find_runtime_site(std::string_view name);

struct Site {
  static constexpr double no_limit = std::numeric_limits<float>::max();

  std::string_view name;
  const RuntimeSite& runtime;
  double initial = 0;  ///< Of every bound in a new project; for a fade, of its frames.
  double lowest = -no_limit;
  double highest = no_limit;
  bool degrees = false;  ///< Whether the exporter converts to radians.
  Release since = Release::v1_62;
};

std::span<const Site> sites();
const Site* find_site(std::string_view name);

}  // namespace easecheck::effekseer
