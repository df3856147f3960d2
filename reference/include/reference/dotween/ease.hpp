// DOTween's ease ordinals, and text that names them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace easecheck::dotween {

/// Any other int32 is an ease too, and behaves as OutQuad.
// clang-format off
enum Ease : std::int32_t {
  unset, linear,
  in_sine, out_sine, in_out_sine,
  in_quad, out_quad, in_out_quad,
  in_cubic, out_cubic, in_out_cubic,
  in_quart, out_quart, in_out_quart,
  in_quint, out_quint, in_out_quint,
  in_expo, out_expo, in_out_expo,
  in_circ, out_circ, in_out_circ,
  in_elastic, out_elastic, in_out_elastic,
  in_back, out_back, in_out_back,
  in_bounce, out_bounce, in_out_bounce,
  flash, in_flash, out_flash, in_out_flash,
  internal_zero, internal_custom,
};
// clang-format on

inline constexpr std::int32_t ease_count = internal_custom + 1;

constexpr bool is_flash(std::int32_t ease) { return ease >= flash && ease <= in_out_flash; }

/// "OutQuad", or the number of an ordinal outside the table.
std::string ease_name(std::int32_t ease);

/// The two differ on one thing: Mono drops all Unicode space after a number.
enum class Clr { dotnet, mono };

/// The case-sensitive Enum.Parse, on UTF-8. Null if it throws; a game then falls back to Linear.
std::optional<std::int32_t> parse_ease(std::string_view text, Clr clr = Clr::dotnet);

}  // namespace easecheck::dotween
