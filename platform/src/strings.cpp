#include "platform/strings.hpp"

#include <fmt/core.h>
#include <fnmatch.h>

#include <sstream>

namespace easecheck {

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return lower;
}

std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

std::string percent_encoded(std::string_view text, const std::function<bool(unsigned char)>& is_plain) {
  std::string encoded;
  for (const unsigned char byte : text)
    encoded += is_plain(byte) ? std::string(1, static_cast<char>(byte)) : fmt::format("%{:02X}", byte);
  return encoded;
}

bool matches_glob(const std::string& pattern, const std::string& text) {
  return fnmatch(pattern.c_str(), text.c_str(), 0) == 0;
}

std::string decoded_source(std::string bytes) {
  if (bytes.starts_with("\xEF\xBB\xBF")) {
    bytes.erase(0, 3);
  } else if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
    const std::size_t low = bytes[0] == '\xFF' ? 0 : 1;
    std::string narrow;
    for (std::size_t i = 2; i + 1 < bytes.size(); i += 2) {
      const bool is_ascii = bytes[i + 1 - low] == 0 && (bytes[i + low] & 0x80) == 0;
      narrow += is_ascii ? bytes.substr(i + low, 1) : "\xEF\xBF\xBD";
    }
    bytes = std::move(narrow);
  }
  // A compiled shader must stay as it is, and always has a zero byte.
  if (bytes.find('\0') != std::string::npos) return bytes;
  bool before_feed = false;
  for (std::size_t i = bytes.size(); i-- > 0;) {
    if (bytes[i] != '\r') {
      before_feed = bytes[i] == '\n';
    } else if (!before_feed) {
      bytes[i] = '\n';
    }
  }
  return bytes;
}

}  // namespace easecheck
