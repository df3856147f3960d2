// The places of an effect that hold a keyed parameter: an F-curve, a gradient or a four-point cutoff.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "reference/release.hpp"

namespace easecheck::effekseer {

enum class KeyedKind { fcurve, gradient, four_point };

inline constexpr std::string_view keyed_kind_names[] = {"fcurve", "gradient", "four_point"};

constexpr std::string_view kind_name(KeyedKind kind) { return keyed_kind_names[static_cast<int>(kind)]; }

/// What a site's values become.
enum class Quantity {
  location,
  rotation,  ///< In radians.
  scale,
  cutoff,        ///< An F-curve's samples are hundredths of the threshold.
  color,         ///< Bytes. An F-curve's samples are levels from 0 to 255.
  uv,            ///< A position and a size, in widths and heights of the texture.
  custom_data,   ///< The samples as they are.
  custom_color,  ///< Custom data whose samples are levels, and which is not clamped.
  material,      ///< A gradient that is loaded and left to the material's shader.
  gpu_color,     ///< The exporter bakes the curve into pixels, which are loaded and left to the shader.
};

/// A place has one row for each kind that it takes. Where it can be eased too, it has the name of that site.
struct KeyedSite {
  std::string_view name;
  KeyedKind kind;
  Quantity quantity;
  std::int32_t selector;  ///< What precedes the block in a node. A material has a count of gradients.
  int channels;           ///< Of its value. The F-curves of a UV are two groups of two.
  int first_version = 0;  ///< The first binary version whose loader has the site.
  Release since = Release::v1_62;

  int groups() const { return quantity == Quantity::uv ? 2 : 1; }

  /// The value of an F-curve with no samples.
  double empty_value() const;

  /// Whether the CPU computes its values.
  bool is_playable() const { return quantity != Quantity::material && quantity != Quantity::gpu_color; }
};

std::span<const KeyedSite> keyed_sites();
const KeyedSite* find_keyed_site(std::string_view name, KeyedKind kind);

}  // namespace easecheck::effekseer
