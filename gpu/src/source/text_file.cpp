#include "source/text_file.hpp"

#include <algorithm>

#include "platform/files.hpp"

namespace easecheck::gpu {

std::string read_shader_file(const std::filesystem::path& path) {
  std::string bytes = read_file(path, std::size_t{4} << 20);
  // A lone carriage return ends a line in these languages too. A binary always has a zero byte.
  if (bytes.find_first_of("\n\0", 0, 2) == std::string::npos) std::ranges::replace(bytes, '\r', '\n');
  if (bytes.starts_with("\xEF\xBB\xBF")) return bytes.substr(3);
  const bool little_endian = bytes.starts_with("\xFF\xFE");
  if (!little_endian && !bytes.starts_with("\xFE\xFF")) return bytes;
  // Visual Studio may save UTF-16. Beyond ASCII it can hold only comments, so those letters need not survive.
  std::string text;
  for (std::size_t i = 2; i + 1 < bytes.size(); i += 2) {
    const char low = bytes[little_endian ? i : i + 1];
    const char high = bytes[little_endian ? i + 1 : i];
    text += high == 0 && (low & 0x80) == 0 ? low : '?';
  }
  return text;
}

}  // namespace easecheck::gpu
