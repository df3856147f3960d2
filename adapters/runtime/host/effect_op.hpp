// effekseer.effect: the eased and keyed parameters of every node of a whole effect file, as the library loads
// them.
#pragma once

#include "effect.hpp"
#include "gpu_particles.hpp"
#include "isolation.hpp"
#include "keyed_sites.hpp"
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
inline void list_children(const efk::EffectNode& parent, const std::string& prefix, Json& out) {
  for (int i = 0; i < parent.GetChildrenCount(); ++i) {
    auto& node = static_cast<Node&>(*parent.GetChild(i));
    const std::string name = prefix + std::to_string(i + 1);
    const Json of_node{{"node", name},
                       {"life", MEMBER(node, CommonValues, life, max)},
                       {"outlives", outlives(MEMBER(node, CommonValues))}};
    Json sites = eased_sites(node);
    add_gpu_particles(sites, node);
    for (const auto& site : sites.items()) {
      site.value().update(of_node);
      site.value()["site"] = site.key();
      out["parameters"].push_back(site.value());
    }
    for (Json& parameter : keyed_sites(node)) {
      parameter.update(of_node);
      parameter["drawing"] = drawing_name(node);
      out["keyed"].push_back(parameter);
    }
    list_children(node, name + ".", out);
  }
}

inline Json list_effect(const Bytes& file, const Json& in) {
  const efk::SettingRef setting = efk::Setting::Create();
  keep_gpu_particles(*setting.Get());
  setting->SetCoordinateSystem(handedness_of(in));
  const efk::EffectRef effect =
      efk::Effect::Create(setting, before_a_fence(file), file.size(), magnification_of(in));
  if (effect == nullptr) throw std::runtime_error("refused");
  Json out{{"version", effect->GetVersion()},
           {"magnification", encode(effect->GetMaginification())},
           {"parameters", Json::array()},
           {"keyed", Json::array()}};
  list_children(*effect->GetRoot(), "", out);
  return out;
}

inline Json effect_op(const Json& in) {
  const Bytes file = Bytes::from_hex(in.at("bytes"));
  const int version = file.int_at(4);
  if (version > newest_version)
    throw std::runtime_error("version " + std::to_string(version) + " is too new for the library");
  Json out = in_child_process([&] { return list_effect(file, in); });
  if (!out.is_null()) return out;
  throw std::runtime_error(
      "the library fails on it or reads past its end: the file is cut short or damaged, or the library "
      "misreads version " +
      std::to_string(version));
}

}  // namespace host
