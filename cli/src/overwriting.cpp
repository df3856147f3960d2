#include "overwriting.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "platform/error.hpp"
#include "platform/files.hpp"
#include "targets.hpp"

namespace easecheck {
namespace {

namespace fs = std::filesystem;

bool names_file(std::string_view text, const fs::path& file) {
  std::error_code missing;
  if (fs::equivalent(text, file, missing)) return true;
  const std::string name = file.filename().string();
  const auto is_edge = [&](std::size_t at) {
    return at >= text.size() || std::string_view(":#= \t\n'\"<;").find(text[at]) != std::string_view::npos;
  };
  for (std::size_t at = text.find(name); at != std::string_view::npos; at = text.find(name, at + 1)) {
    const std::size_t end = at + name.size();
    for (std::size_t start = 0; start <= at && is_edge(end); ++start) {
      if ((start == 0 || is_edge(start - 1)) &&
          fs::equivalent(text.substr(start, end - start), file, missing))
        return true;
    }
  }
  return false;
}

bool may_replace(const fs::path& file, const OutputKind& kind) {
  constexpr std::size_t head_size = 600;
  std::ifstream stream(file);
  std::string head;
  for (char letter = 0; head.size() < head_size && stream >> letter;)
    head += letter;  // It skips white space.
  if (head.empty()) return stream.eof();
  return std::ranges::all_of(kind.marks,
                             [&](std::string_view mark) { return head.find(mark) != std::string::npos; });
}

}  // namespace

void require_file_name(const std::string& option, const std::string& output) {
  if (output.starts_with("--") || names_its_kind(output))
    throw Error(
        fmt::format("{0} needs the name of a file to write before {1}; for a file of that name, write ./{1}",
                    option, output));
}

void refuse_overwriting(const std::string& option, const std::string& output, const OutputKind& kind,
                        const std::vector<std::string>& others) {
  require_file_name(option, output);
  std::error_code missing;
  if (exists(fs::path(output), missing) && !fs::is_regular_file(output, missing)) return;
  const bool is_new = !fs::is_regular_file(output, missing);
  for (const std::string& other : others) {
    if (is_new ? real_path(other) == real_path(output) : names_file(other, output))
      throw Error(fmt::format("{}: {} would write over a file that this command also uses", output, option));
  }
  if (is_new || may_replace(output, kind)) return;
  throw Error(fmt::format(
      "{0}: {1} would write over this file, which is no {2} of easecheck; give {1} the name of a new file",
      output, option, kind.name));
}

}  // namespace easecheck
