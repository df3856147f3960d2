#include "adapters/hosts.hpp"
#include "core/library_path.hpp"
#include "platform/files.hpp"

namespace easecheck {

std::unique_ptr<Adapter> open_native(const std::filesystem::path& library, const AdapterSettings& settings) {
  const auto host = program_directory() / "easecheck-native-host";
  return open_process({{host.string(), library_path(library)}}, settings);
}

}  // namespace easecheck
