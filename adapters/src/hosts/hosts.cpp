#include "adapters/hosts.hpp"

#include "adapters/process_adapter.hpp"
#include "dotnet.hpp"
#include "platform/error.hpp"
#include "platform/files.hpp"

namespace easecheck {
namespace {

/// Absolute, because loaders look for a bare name in the system's folders.
std::string library_path(const std::filesystem::path& library) {
  std::error_code error;
  if (!is_regular_file(library, error)) {
    throw Error("cannot open " + library.string() + ": " + (error ? error.message() : "it is not a file"));
  }
  return absolute(library).string();
}

}  // namespace

std::unique_ptr<Adapter> open_editor(const std::filesystem::path& library, const AdapterSettings& settings) {
  return open_process(dotnet_host({"editor", library_path(library)}), settings);
}

std::unique_ptr<Adapter> open_dotween(const std::filesystem::path& library, const AdapterSettings& settings) {
  return open_process(dotnet_host({"dotween", library_path(library)}), settings);
}

std::unique_ptr<Adapter> open_native(const std::filesystem::path& library, const AdapterSettings& settings) {
  const auto host = program_directory() / "easecheck-native-host";
  return open_process({{host.string(), library_path(library)}}, settings);
}

std::unique_ptr<Adapter> open_node(const std::string& module, const AdapterSettings& settings) {
  const auto node = find_program("node");
  if (!node) throw Error("node: targets need Node.js 18 or later on the PATH. On Debian: apt install nodejs");
  const auto host = share_directory() / "hosts" / "node" / "main.mjs";
  const auto addon = program_directory().parent_path() / "lib" / "easecheck" / "mapping.node";
  if (!exists(addon)) throw Error(addon.string() + " is missing: build or install easecheck again");
  return open_process({{node->string(), host.string(), module, addon.string()}}, settings);
}

}  // namespace easecheck
