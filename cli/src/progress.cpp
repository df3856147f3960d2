#include "progress.hpp"

#include <fmt/core.h>

#include <cmath>

#include "checking.hpp"
#include "platform/terminal.hpp"

namespace easecheck {
namespace {

std::string in_words(Seconds time) {
  const long seconds = std::lround(std::ceil(time.count()));
  if (seconds < 100) return fmt::format("{} s", seconds);
  const long minutes = (seconds + 30) / 60;
  return minutes < 100 ? fmt::format("{} min", minutes)
                       : fmt::format("{} h {} min", minutes / 60, minutes % 60);
}

}  // namespace

void Progress::show(std::string_view subject, double fraction, Seconds elapsed) {
  static const bool watched = is_terminal(stderr);
  if (fraction <= 0 || elapsed - shown_ < Seconds(watched ? 0.1 : 10)) return;
  shown_ = elapsed;
  const std::string text = fmt::format("{:.1f}% done, about {} left: {}", 100 * fraction,
                                       in_words(elapsed * (1 / fraction - 1)), subject);
  watched ? status_.show(text) : complain(text);
}

}  // namespace easecheck
