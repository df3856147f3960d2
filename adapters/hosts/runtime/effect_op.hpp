// effekseer.effect: the easing of every node of a whole effect file, as the library loads it.
#pragma once

#include "effect.hpp"
#include "gpu_particles.hpp"
#include "node_sites.hpp"

namespace host {

/// Whether instances are still shown when their life is over. 1.80 keeps that among flags.
template <typename Settings>
auto outlives(const Settings& settings) -> decltype(settings.RemoveWhenLifeIsExtinct == 0) {
  return settings.RemoveWhenLifeIsExtinct == 0;
}
template <typename Settings>
auto outlives(const Settings& settings) -> decltype(static_cast<int>(settings.Removal.Flags) == 0) {
  using Flags = decltype(settings.Removal.Flags);
  return (static_cast<int>(settings.Removal.Flags) & static_cast<int>(Flags::WhenLifeIsExtinct)) == 0;
}

/// Nodes are named by their positions from the root down, counting from 1, as in "2.1".
inline void list_children(const efk::EffectNode& parent, const std::string& prefix, Json& parameters) {
  for (int i = 0; i < parent.GetChildrenCount(); ++i) {
    auto& node = static_cast<Node&>(*parent.GetChild(i));
    const std::string name = prefix + std::to_string(i + 1);
    Json sites = eased_sites(node);
    add_gpu_particles(sites, node);
    for (const auto& site : sites.items()) {
      site.value().update({{"node", name},
                           {"site", site.key()},
                           {"life", node.CommonValues.life.max},
                           {"outlives", outlives(node.CommonValues)}});
      parameters.push_back(site.value());
    }
    list_children(node, name + ".", parameters);
  }
}

inline Json effect_op(const Json& in) {
  const efk::SettingRef setting = efk::Setting::Create();
  keep_gpu_particles(*setting.Get());
  const efk::EffectRef effect = load_effect(Bytes::from_hex(in.at("bytes")), in, setting);
  Json parameters = Json::array();
  list_children(*effect->GetRoot(), "", parameters);
  return {{"version", effect->GetVersion()},
          {"magnification", encode(effect->GetMaginification())},
          {"parameters", parameters}};
}

}  // namespace host
