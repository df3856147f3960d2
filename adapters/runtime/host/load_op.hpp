// effekseer.load: a block goes through the library's node loader, which also applies magnification
// and handedness, and its fields are read back from the node.
#pragma once

#include "effect.hpp"
#include "gpu_particles.hpp"
#include "node_check.hpp"
#include "node_sites.hpp"

namespace host {

/// Where the rest of the node has to start. A request's bytes may run on past the block.
inline int block_length(const std::string& site, int version, const Bytes& bytes) {
  const auto sized_from = [&](int offset) {
    const int size = bytes.int_at(offset);
    if (size < 0 || size > bytes.size()) throw std::runtime_error("the block's size is out of range");
    return offset + 4 + size;
  };
  if (site == "rotation_axis") return version >= 1608 ? sized_from(28) : 56;
  if (site == "ring_single") return version >= 1608 ? sized_from(0) : 28;
  if (site == "ring_viewing_angle") return 28;
  if (site == "ring_location" || site == "custom_data") return 44;
  if (site == "color") return version >= 4 ? 32 : 28;
  if (site == "fade_in" || site == "fade_out") return 16;
  return sized_from(0);
}

/// The place in a node that the request asks for, or one that stands for its kind of site.
inline std::string place_of(const Json& in) {
  const std::string site = in.value("place", in.at("site"));
  if (site == "ring_single") return "ring_center_ratio";
  if (site == "ring_location") return "ring_outer";
  if (site == "custom_data") return "custom_data1";
  if (site == "color") return "sprite_color";
  return site;
}

/// A ring keeps no viewing angle, so this repeats the call that reads it.
inline Json viewing_angle_fields(Bytes block) {
  efk::ParameterEasingFloat easing = float_easing();
  std::uint8_t* position = block.data();
  efk::RENAMED(LoadFloatEasing)(easing, position, efk::Version15);
  return common_fields(easing);
}

/// `in_header` is the factor of the magnification that stands in the file; the caller gives the rest.
inline efk::EffectRef effect_to_load_into(int version, const Json& in) {
  Json shares = in;
  shares["file_magnification"] = in.value("in_header", Json(1));
  shares["magnification"] = magnification_of(in) / to_float(shares["file_magnification"]);
  return load_effect(effect_file(version, shares), shares);
}

inline Json load_op(const Json& in) {
  const std::string site = in.at("site");
  const int version = version_of(in);
  Bytes block = Bytes::from_hex(in.at("bytes"));
  if (site == "gpu_particles") return load_gpu_particles(block, in);

  const int length = block_length(site, version, block);
  if (length > block.size()) throw std::runtime_error("the bytes end inside the block");
  block.resize(length);
  const std::string place = place_of(in);
  const Bytes written = checked_node(version, place, block);

  const efk::EffectRef effect = effect_to_load_into(version, in);
  const LoadedNode loaded = load_node(effect, written);

  Json out = site == "ring_viewing_angle" ? viewing_angle_fields(block) : eased_sites(*loaded.node)[place];
  if (out.is_null()) throw std::runtime_error("the loaded node has no easing at " + place);
  // All that the loader passed over, less the fields around the block.
  out["consumed"] = loaded.consumed - (written.size() - length);
  return out;
}

}  // namespace host
