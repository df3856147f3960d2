#include "reports/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <utility>

namespace easecheck {
namespace {

/// Variation selectors are not among these, since they are a part of Japanese names.
bool is_hidden(std::uint32_t code) {
  constexpr std::pair<std::uint32_t, std::uint32_t> ranges[] = {
      {0x00, 0x09},       {0x0b, 0x1f},       {0x7f, 0x9f},  // Controls.
      {0x061c, 0x061c},   {0x200b, 0x200f},   {0x2028, 0x202e},
      {0x2060, 0x206f},  // Direction, joining, breaks.
      {0x00ad, 0x00ad},   {0x034f, 0x034f},   {0x17b4, 0x17b5},
      {0x180e, 0x180e},   {0xfeff, 0xfeff},                      // No width.
      {0x115f, 0x1160},   {0x3164, 0x3164},   {0xffa0, 0xffa0},  // Fillers.
      {0xfff0, 0xfffb},   {0x13430, 0x1343f}, {0x1bca0, 0x1bca3},
      {0x1d173, 0x1d17a},  // Layout.
      {0xe0000, 0xe007f},  // Tags.
      {0xfffe, 0xffff},    // XML forbids these.
  };
  return std::ranges::any_of(ranges,
                             [&](const auto& range) { return code >= range.first && code <= range.second; });
}

/// As in JSON, so that a case which is printed can still be pasted.
std::string escape_of(std::uint32_t code) {
  if (code <= 0xffff) return fmt::format("\\u{:04x}", code);
  return escape_of(0xd800 + ((code - 0x10000) >> 10)) + escape_of(0xdc00 + (code & 0x3ff));
}

}  // namespace

std::string printable(std::string_view text) {
  if (std::ranges::all_of(text, [](char letter) { return letter >= ' ' && letter <= '~'; }))
    return std::string(text);
  // A round trip through JSON replaces bytes that are not UTF-8.
  const auto valid = parse_json(to_text(text)).get<std::string>();
  std::string result;
  for (std::size_t i = 0; i < valid.size();) {
    const auto first = static_cast<unsigned char>(valid[i]);
    const int ones = std::countl_one(first);
    const auto letter = std::string_view(valid).substr(i, std::max(ones, 1));
    std::uint32_t code = first & (0x7fU >> ones);
    for (const char byte : letter.substr(1)) code = code << 6 | (byte & 0x3fU);
    result += is_hidden(code) ? escape_of(code) : std::string(letter);
    i += letter.size();
  }
  return result;
}

std::string one_line(std::string words) {
  std::ranges::replace(words, '\n', ' ');
  return printable(words) + '\n';
}

std::string counted(std::uint64_t count, std::string_view noun) {
  std::string digits = std::to_string(count);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
  return fmt::format("{} {}{}", digits, noun, count == 1 ? "" : "s");
}

std::string_view verdict_name(Verdict verdict) {
  constexpr std::string_view names[] = {"pass", "fail", "error"};
  return names[static_cast<int>(verdict)];
}

std::string_view status_name(CheckResult::Status status) {
  constexpr std::string_view names[] = {"pass", "fail", "waived", "skipped", "skipped", "skipped"};
  return names[static_cast<int>(status)];
}

std::string_view outcome_name(CheckResult::Status status) {
  constexpr std::string_view names[] = {"passed", "failed", "waived", "unspecified", "absent", "not judged"};
  return names[static_cast<int>(status)];
}

std::string_view defect_state_name(DefectState state) {
  constexpr std::string_view names[] = {"fixed", "slight", "present"};
  return names[static_cast<int>(state)];
}

}  // namespace easecheck
