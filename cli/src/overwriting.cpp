#include "overwriting.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "platform/error.hpp"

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

}  // namespace

void refuse_overwriting(const std::string& option, const std::string& output,
                        const std::vector<std::string>& others) {
  std::error_code missing;
  if (!fs::is_regular_file(output, missing)) return;
  for (const std::string& other : others) {
    if (names_file(other, output))
      throw Error(fmt::format("{}: {} would write over a file that this command also uses", output, option));
  }
}

}  // namespace easecheck
