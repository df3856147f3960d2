#include "platform/terminal.hpp"

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>

#include "platform/error.hpp"
#include "system.hpp"

namespace easecheck {

bool is_terminal(std::FILE* stream) {
  const char* terminal = std::getenv("TERM");
  return is_terminal_descriptor(fileno(stream)) &&
         (terminal == nullptr || std::string_view(terminal) != "dumb");
}

bool wants_colour(std::FILE* stream) {
  const char* no_colour = std::getenv("NO_COLOR");
  return is_terminal(stream) && (no_colour == nullptr || *no_colour == '\0');
}

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw Error(std::string("cannot write to standard output: ") + std::strerror(errno));
  }
}

void StatusLine::show(std::string_view text) {
  if ((text.empty() && !shown_) || !is_terminal(stderr)) return;
  // Wrapping is off meanwhile: a carriage return would not reach the start of a wrapped line.
  std::fprintf(stderr, "\r\x1b[K\x1b[?7l%.*s\x1b[?7h", static_cast<int>(text.size()), text.data());
  shown_ = !text.empty();
}

}  // namespace easecheck
