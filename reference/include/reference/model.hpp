// Which behaviour the reference models: a release, with or without its known defects.
#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "reference/release.hpp"

namespace easecheck {

/// Shipped behaviour that breaks the design's own promise. The formulas hold both sides of it.
struct Defect {
  std::string_view id;
  std::string_view shipped;
  std::string_view intended;
  std::optional<Release> since;      ///< If older releases of its family lack it.
  std::optional<Release> mended_in;  ///< If upstream has fixed it. Early builds of that release have it.
};

/// Whose rounding the bounded reading allows for.
enum class Arithmetic { ieee, vulkan, vulkan_with_pow };

struct Extension;

struct Model {
  Release release = all_releases.back();
  Arithmetic arithmetic = Arithmetic::ieee;
  std::shared_ptr<const Extension> extension;  ///< The user's own curves, or null.
  std::vector<const Defect*> fixed;            ///< Defects modelled as intended; the others are as shipped.
  bool early_build = false;                    ///< With the defects that upstream mended during the release.

  bool has(const Defect& defect) const;
};

}  // namespace easecheck
