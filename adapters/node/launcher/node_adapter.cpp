#include <map>

#include "adapters/hosts.hpp"
#include "core/spellings.hpp"
#include "platform/error.hpp"
#include "platform/files.hpp"
#include "platform/shared_memory.hpp"
#include "vectors/family.hpp"
#include "vectors/json.hpp"

namespace easecheck {
namespace {

/// What the host looks for in a module: the names of DOTween's curves, and exports that answer an op.
Json names_to_find() {
  std::map<std::string, std::vector<std::string>> exports;
  for (const Family* family : families()) {
    for (const Op* op : family->exports) exports[std::string(family->name)].emplace_back(op->name);
  }
  return {{"spellings", spellings_by_ordinal()}, {"exports", exports}};
}

}  // namespace

std::unique_ptr<Adapter> open_node(const std::string& module, const AdapterSettings& settings) {
  const auto node = find_program("node");
  if (!node) throw Error("node: targets need Node.js 18 or later on the PATH. On Debian: apt install nodejs");
  const auto host = share_directory() / "hosts" / "node" / "main.mjs";
  const auto addon = program_directory().parent_path() / "lib" / "easecheck" / "mapping.node";
  if (SharedMemory::is_available() && !exists(addon))
    throw Error(addon.string() + " is missing: build or install easecheck again");
  return open_process({{node->string(), host.string(), module, addon.string(), to_text(names_to_find())}},
                      settings);
}

}  // namespace easecheck
