// The values that a project holds as text: numbers, flags and the version of its editor.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <string>

#include "limits.hpp"
#include "platform/strings.hpp"
#include "project/project.hpp"

namespace easecheck::inspect {
namespace {

std::string_view trimmed_text(Element element) {
  constexpr std::string_view blanks = " \t\r\n";
  std::string_view text = element.text();
  if (text.size() > limits::value_characters) {
    throw element.error(
        fmt::format("a value longer than the limit of {} characters", limits::value_characters));
  }
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(blanks)));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

FileError unexpected_text(Element element, std::string_view expected) {
  return element.error(fmt::format("expected {}, found \"{}\"", expected, excerpt(element.text())));
}

template <class Number>
Number number_in(Element element, std::string_view expected) {
  std::string_view text = trimmed_text(element);
  if (text.starts_with('+')) text.remove_prefix(1);
  Number number{};
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  if (error != std::errc() || stop != end) throw unexpected_text(element, expected);
  return number;
}

struct PreRelease {
  std::string_view mark;
  std::uint32_t base;
  char last_known;  ///< The editor strips the mark only before the digits 1 to this.
};

constexpr std::array<PreRelease, 3> pre_releases{{{"α", 0, '9'}, {"β", 10, '6'}, {"RC", 20, '5'}}};
constexpr std::uint32_t final_release = 30;

std::uint32_t whole_number_or_zero(std::string_view text) {
  std::uint32_t number = 0;
  const char* const end = text.data() + text.size();
  return std::from_chars(text.data(), end, number).ptr == end ? number : 0;
}

/// By its first two numbers, however the rest is spelled. "1.9" stands for "1.90".
bool is_after_known_releases(std::string_view text) {
  const auto take_digits = [&] {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return digits;
  };
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t\r\nvV")));
  const std::uint32_t major = whole_number_or_zero(take_digits());
  if (major != 1 || !text.starts_with('.')) return major > 1;
  text.remove_prefix(1);
  const std::string_view minor = take_digits();
  return whole_number_or_zero(minor) * (minor.size() == 1 ? 10 : 1) > 80;
}

}  // namespace

std::int32_t integer_in(Element element, std::int32_t absent) {
  return element ? number_in<std::int32_t>(element, "a whole number") : absent;
}

float float_in(Element element, float absent) {
  return element ? number_in<float>(element, "a binary32 number such as 0.5") : absent;
}

bool flag_in(Element element, bool absent) {
  if (!element) return absent;
  const std::string text = lower_case(trimmed_text(element));
  if (text != "true" && text != "false") throw unexpected_text(element, "True or False");
  return text == "true";
}

std::uint32_t tool_version_rank(std::string_view text) {
  std::string digits(text);
  std::uint32_t stage = final_release;
  for (const auto& [mark, base, last_known] : pre_releases) {
    const std::size_t at = text.find(mark);
    if (at == std::string_view::npos) {
      continue;
    }
    const std::string_view count = text.substr(at + mark.size());
    stage = base + whole_number_or_zero(count);
    if (!count.empty() && count.front() >= '1' && count.front() <= last_known) {
      digits.erase(at, mark.size() + 1);
    }
    break;
  }
  std::erase_if(digits, [](char letter) { return letter >= 'a' && letter <= 'u'; });
  constexpr std::size_t full_length = 5;  // "1.6" stands for "1.600"
  if (digits.size() < full_length) {
    digits.resize(full_length, '0');
  }
  std::erase(digits, '.');
  const std::uint32_t rank = whole_number_or_zero(digits) * 100 + stage;
  return is_after_known_releases(text) ? std::max(rank, first_unknown_rank) : rank;
}

}  // namespace easecheck::inspect
