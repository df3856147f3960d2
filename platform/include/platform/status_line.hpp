#pragma once

#include <string_view>

namespace easecheck {

/// A line on standard error that is redrawn in place and wiped at the end. It shows only on a terminal.
class StatusLine {
 public:
  StatusLine() = default;
  ~StatusLine() { show({}); }
  StatusLine(const StatusLine&) = delete;
  StatusLine& operator=(const StatusLine&) = delete;

  /// One line, with no control characters.
  void show(std::string_view text);

 private:
  bool shown_ = false;
};

}  // namespace easecheck
