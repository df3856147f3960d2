// Whether the library can read the nodes that this program writes. If it cannot read one with no easing in
// it, what it does with an easing block in such a node says nothing about its easing.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "effect.hpp"
#include "isolation.hpp"
#include "node_writer.hpp"

namespace host {

constexpr int seconds_for_a_small_file = 1;

struct LoadedNode {
  std::unique_ptr<efk::EffectNode> node;
  std::ptrdiff_t consumed;
};

inline LoadedNode load_node(const efk::EffectRef& effect, const Bytes& written) {
  Bytes bytes = padded(written);
  std::uint8_t* position = bytes.data();
  std::unique_ptr<efk::EffectNode> node(Node::Create(effect.Get(), effect->GetRoot(), position));
  return {std::move(node), position - bytes.data()};
}

/// What is wrong when the library reads a node with nothing eased, or empty.
inline std::string trouble_with_plain_node(int version, const std::string& kind) {
  const Json defaults = Json::object();
  const Bytes plain = NodeWriter(version, "", {}).write({}, kind);
  const Json consumed = in_child_process(
      [&] { return Json(load_node(load_effect(effect_file(version, defaults), defaults), plain).consumed); },
      seconds_for_a_small_file);
  if (consumed == plain.size()) return "";
  const std::string number = std::to_string(version);
  return "easecheck's host cannot write a node that this library reads as version " + number +
         ": given one of " + std::to_string(plain.size()) + " bytes with no easing, the loader " +
         (consumed.is_null() ? "crashes or hangs" : "takes " + consumed.dump()) +
         ". Effects of that version would be misread too. Read a new field only under a new binary version, "
         "as in " +
         "`if (version >= " + std::to_string(newest_written_version + 1) + ")`";
}

/// A loader that has lost its place can find it again among the zeros of one kind of node, so all are tried.
inline void require_plain_nodes(int version) {
  static std::map<int, std::string> troubles;
  const auto [entry, is_new] = troubles.try_emplace(version);
  for (const char* kind : {"sprite", "ribbon", "ring", "model", "track"}) {
    if (is_new && entry->second.empty()) entry->second = trouble_with_plain_node(version, kind);
  }
  if (!entry->second.empty()) throw HostError(entry->second);
}

/// A node around the block. `kind` is as for NodeWriter::write.
inline Bytes checked_node(int version, const std::string& site, const Bytes& block,
                          NodeSettings settings = {}, const std::string& kind = "",
                          std::optional<int> selector = {}) {
  require_plain_nodes(newest_written_version);
  require_plain_nodes(version);
  return NodeWriter(version, site, block, selector).write(settings, kind);
}

}  // namespace host
