// What the standard library lacks for strings.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace easecheck {

/// Only ASCII letters change.
std::string lower_case(std::string_view text);

/// Without their line feeds.
std::vector<std::string> lines_of(const std::string& text);

/// Writes each byte that is not plain as %XX.
std::string percent_encoded(std::string_view text, const std::function<bool(unsigned char)>& is_plain);

/// The shell's *, ? and [...]; a star crosses slashes.
bool matches_glob(const std::string& pattern, const std::string& text);

/// Source code as any editor saves it, without a byte order mark. Of UTF-16 only ASCII is kept, and any other
/// character becomes U+FFFD. A carriage return that ends a line alone becomes a line feed.
std::string decoded_source(std::string bytes);

}  // namespace easecheck
