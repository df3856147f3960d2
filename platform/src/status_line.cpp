#include "platform/status_line.hpp"

#include <cstdio>

#include "platform/terminal.hpp"

namespace easecheck {

void StatusLine::show(std::string_view text) {
  if ((text.empty() && !shown_) || !is_terminal(stderr)) return;
  // Wrapping is off meanwhile: a carriage return would not reach the start of a wrapped line.
  std::fprintf(stderr, "\r\x1b[K\x1b[?7l%.*s\x1b[?7h", static_cast<int>(text.size()), text.data());
  shown_ = !text.empty();
}

}  // namespace easecheck
