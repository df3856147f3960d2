// The usual names of easing curves: easeInQuad, quadraticIn, ease_in_quad, QuadraticEaseIn, EaseInQuadratic.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace easecheck::shader_host {

enum class Table { dotween, effekseer };

struct CurveName {
  std::string dotween;    ///< Such as "InQuad".
  std::string effekseer;  ///< Such as "EaseInQuadratic"; empty for a family that Effekseer lacks.

  const std::string& in(Table table) const { return table == Table::dotween ? dotween : effekseer; }
};

std::optional<CurveName> recognise_curve(std::string_view name);

/// The table that a file's curves belong to, or none if their names fit both. The two differ in Back and
/// Bounce.
std::optional<Table> table_of(std::span<const std::string> names);

/// Lower case, with letters and digits only.
std::string folded(std::string_view name);

}  // namespace easecheck::shader_host
