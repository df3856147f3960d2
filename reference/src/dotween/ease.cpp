#include "reference/dotween/ease.hpp"

#include <algorithm>
#include <charconv>

namespace easecheck::dotween {
namespace {

// clang-format off
constexpr std::string_view names[ease_count] = {
    "Unset", "Linear",
    "InSine", "OutSine", "InOutSine",
    "InQuad", "OutQuad", "InOutQuad",
    "InCubic", "OutCubic", "InOutCubic",
    "InQuart", "OutQuart", "InOutQuart",
    "InQuint", "OutQuint", "InOutQuint",
    "InExpo", "OutExpo", "InOutExpo",
    "InCirc", "OutCirc", "InOutCirc",
    "InElastic", "OutElastic", "InOutElastic",
    "InBack", "OutBack", "InOutBack",
    "InBounce", "OutBounce", "InOutBounce",
    "Flash", "InFlash", "OutFlash", "InOutFlash",
    "INTERNAL_Zero", "INTERNAL_Custom"};

// .NET's white space. It has no U+FEFF, U+200B, U+180E or U+001C to U+001F, which other languages trim.
constexpr std::string_view spaces[] = {
    "\t", "\n", "\v", "\f", "\r", " ", "\u0085", "\u00a0", "\u1680", "\u2000", "\u2001", "\u2002", "\u2003",
    "\u2004", "\u2005", "\u2006", "\u2007", "\u2008", "\u2009", "\u200a", "\u2028", "\u2029", "\u202f", "\u205f",
    "\u3000"};
// clang-format on

std::size_t space_length(const auto& matches) {
  const auto* space = std::find_if(std::begin(spaces), std::end(spaces), matches);
  return space == std::end(spaces) ? 0 : space->size();
}

std::string_view without_leading_space(std::string_view text) {
  while (const std::size_t length = space_length([&](std::string_view s) { return text.starts_with(s); })) {
    text.remove_prefix(length);
  }
  return text;
}

std::string_view without_trailing_space(std::string_view text) {
  while (const std::size_t length = space_length([&](std::string_view s) { return text.ends_with(s); })) {
    text.remove_suffix(length);
  }
  return text;
}

/// A sign, digits, ASCII space and then NULs. One outside int32 fails; it never wraps.
std::optional<std::int32_t> parse_number(std::string_view text) {
  text = text.substr(0, text.find_last_not_of('\0') + 1);
  text = text.substr(0, text.find_last_not_of("\t\n\v\f\r ") + 1);
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  std::int32_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return value;
}

/// Names between commas, whose ordinals are joined as flags: "InSine,InQuad" is 7.
std::optional<std::int32_t> parse_names(std::string_view text) {
  std::int32_t value = 0;
  for (;;) {
    const std::size_t comma = text.find(',');
    const std::string_view part = without_trailing_space(without_leading_space(text.substr(0, comma)));
    const auto* name = std::find(std::begin(names), std::end(names), part);
    if (name == std::end(names)) return std::nullopt;
    value |= static_cast<std::int32_t>(name - names);
    if (comma == std::string_view::npos) return value;
    text.remove_prefix(comma + 1);
  }
}

}  // namespace

std::string ease_name(std::int32_t ease) {
  return ease >= 0 && ease < ease_count ? std::string(names[ease]) : std::to_string(ease);
}

std::optional<std::int32_t> parse_ease(std::string_view text, Clr clr) {
  text = without_leading_space(text);
  if (clr == Clr::mono) text = without_trailing_space(text);
  const std::optional<std::int32_t> number = parse_number(text);
  return number ? number : parse_names(text);
}

}  // namespace easecheck::dotween
