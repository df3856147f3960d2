#pragma once

#include <string>

namespace easecheck {

/// The shell's *, ? and [...]; a star crosses slashes.
bool matches_glob(const std::string& pattern, const std::string& text);

}  // namespace easecheck
