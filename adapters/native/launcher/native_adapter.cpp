#include "adapters/hosts.hpp"
#include "core/helper.hpp"
#include "core/library_path.hpp"

namespace easecheck {

std::unique_ptr<Adapter> open_native(const std::filesystem::path& library, const AdapterSettings& settings) {
  return open_process({{helper_path("easecheck-native-host"), library_path(library)}}, settings);
}

}  // namespace easecheck
