#include "source_file.hpp"

#include <algorithm>

namespace easecheck::gate {
namespace {

/// Names, keys and punctuation are ASCII, so any other character need only stay apart from those.
std::string narrowed(std::string_view utf16, std::size_t low_byte) {
  std::string text;
  for (std::size_t i = 2; i + 1 < utf16.size(); i += 2) {
    const char low = utf16[i + low_byte];
    const bool is_ascii = utf16[i + 1 - low_byte] == 0 && (low & 0x80) == 0;
    text += is_ascii ? std::string(1, low) : "\xEF\xBF\xBD";
  }
  return text;
}

std::string decoded(std::string bytes) {
  if (bytes.starts_with("\xFF\xFE")) return narrowed(bytes, 0);
  if (bytes.starts_with("\xFE\xFF")) return narrowed(bytes, 1);
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
  return bytes;
}

}  // namespace

SourceFile::SourceFile(std::string path, std::string bytes)
    : path_(std::move(path)), text_(decoded(std::move(bytes))) {
  if (text_.find('\n') == std::string::npos) std::ranges::replace(text_, '\r', '\n');
}

Tokens SourceFile::tokens() const {
  if (!tokens_) tokens_ = tokenize(text_);
  return *tokens_;
}

Tokens SourceFile::tokens_if_it_has(std::string_view word) const {
  return text_.find(word) == std::string::npos ? Tokens{} : tokens();
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return lower;
}

}  // namespace easecheck::gate
