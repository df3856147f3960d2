#pragma once

#include <string>

namespace easecheck {

/// What a program printed, cut to a few dozen lines. An exception's message is kept, whether its stack comes
/// before it or after it.
std::string abridged(const std::string& output);

}  // namespace easecheck
