#include "support/support.hpp"

#include "platform/files.hpp"

namespace easecheck::test {

std::filesystem::path source_path(const std::filesystem::path& relative) {
  return EASECHECK_SOURCE_DIR / relative;
}

std::filesystem::path program_path() { return program_directory() / "easecheck"; }

Finished run_program(const std::vector<std::string>& arguments) {
  Command command{{program_path().string()}};
  command.arguments.insert(command.arguments.end(), arguments.begin(), arguments.end());
  return run_command(command, std::chrono::minutes(10));
}

Scratch::Scratch()
    : path_(make_unique_directory(std::filesystem::temp_directory_path() / "easecheck 試験")) {}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path Scratch::write(const std::filesystem::path& relative, std::string_view content) const {
  auto file = path_ / relative;
  std::filesystem::create_directories(file.parent_path());
  write_file(file, content);
  return file;
}

}  // namespace easecheck::test
