#include "abridged.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "platform/strings.hpp"
#include "vectors/case_file.hpp"

namespace easecheck {
namespace {

using Lines = std::vector<std::string>;

Lines ends_of(Lines lines, std::ptrdiff_t first, std::ptrdiff_t last) {
  const std::ptrdiff_t middle = std::ssize(lines) - first - last;
  if (middle < 2) return lines;
  lines.insert(lines.erase(lines.begin() + first, lines.end() - last),
               fmt::format("  ... {} more lines", middle));
  return lines;
}

}  // namespace

std::string abridged(const std::string& output) {
  Lines lines = lines_of(output);
  std::erase_if(lines, [](const std::string& line) { return is_blank(line); });
  // .NET, Java, Node.js, Python and Rust all indent the frames of a stack, and not the message.
  const auto is_frame = [](const std::string& line) { return line[0] == ' ' || line[0] == '\t'; };
  Lines kept;
  for (auto start = lines.begin(); start != lines.end();) {
    const auto end = is_frame(*start) ? std::find_if_not(start, lines.end(), is_frame) : start + 1;
    for (const std::string& line : ends_of({start, end}, 3, 3)) kept.push_back(fmt::format("{:.300}", line));
    start = end;
  }
  return fmt::format("{}", fmt::join(ends_of(std::move(kept), 5, 20), "\n"));
}

}  // namespace easecheck
