#pragma once

#include <cstdio>
#include <string_view>

namespace easecheck {

/// Whether a person watches the stream, so that progress may be redrawn on it.
bool is_terminal(std::FILE* stream);

/// Whether to colour the stream: a terminal, unless NO_COLOR is set.
bool wants_colour(std::FILE* stream);

/// Writes to standard output and flushes it. A full disk or a closed pipe is an Error.
void print(std::string_view text);

}  // namespace easecheck
