// Wraps a block in a whole node of any file version, so that it reaches the library through
// its own node loader. Everything else in the node is neutral: one instance, born at the origin.
#pragma once

#include <limits>
#include <optional>
#include <string>
#include <utility>

#include "bytes.hpp"
#include "effekseer.hpp"

namespace host {

inline Drawing drawing_for(const std::string& site) {
  const std::string prefix = site.substr(0, site.find('_'));
  if (prefix == "ribbon") return Drawing::ribbon;
  if (prefix == "ring") return Drawing::ring;
  if (prefix == "model") return Drawing::model;
  if (prefix == "track") return Drawing::track;
  return Drawing::sprite;
}

inline constexpr const char* uv_sites[] = {"uv",       "uv_alpha",       "uv_distortion",
                                           "uv_blend", "uv_blend_alpha", "uv_blend_distortion"};

/// What a node has besides its block.
struct NodeSettings {
  int life = 1;
  int longest_life = 1;
  bool keep_alive = false;
  bool group_time = false;     ///< Whether the UVs of a ribbon or track follow the clock of its group.
  bool with_siblings = false;  ///< Whether the node's other sites of the same sort get the block too.
};

class NodeWriter {
 public:
  /// `block` comes without its selector, which is the site's for easing unless one is given. With no site,
  /// nothing in the node changes over time.
  NodeWriter(int version, std::string site, Bytes block, std::optional<int> selector = {})
      : version_(version), site_(std::move(site)), block_(std::move(block)), selector_(selector) {}

  /// `kind` picks the node for a site that every kind of node has.
  Bytes write(NodeSettings settings, const std::string& kind = "") && {
    const Drawing drawing = drawing_for(kind.empty() ? site_ : kind);
    with_siblings_ = settings.with_siblings;
    time_source_ = settings.group_time ? 1 : 0;
    out_.put(drawing);
    since(10, 1);   // rendered
    since(13, -1);  // no drawing priority
    common_values(settings);
    transform();
    surroundings();
    if (version_ >= 3) renderer_common();
    if (version_ >= 1600) advanced_rendering();
    renderer(drawing);
    since(1, 0);     // no sound
    since(1800, 0);  // no GPU particles
    out_.put(0);     // no children
    if (!placed_ && !site_.empty()) throw std::runtime_error("this version has no site " + site_);
    return out_;
  }

 private:
  static constexpr int easing = 2;
  static constexpr int fixed = 0;
  static constexpr int white = -1;
  static constexpr int none = -1;  // no equation, texture or model

  template <typename... Fields>
  void since(int version, const Fields&... fields) {
    if (version_ >= version) out_.put(fields...);
  }

  template <typename... Fields>
  void before(int version, const Fields&... fields) {
    if (version_ < version) out_.put(fields...);
  }

  /// The same for all UVs, for both custom data, and for the colours of a ring or a track.
  static std::pair<std::string, bool> sort_of(const std::string& site) {
    return {site.substr(0, site.find('_')), site.find("_color") != std::string::npos};
  }

  /// Writes the selector and the block, if this is their site.
  bool place(const std::string& site, int selector) {
    if (site != site_ && !(with_siblings_ && sort_of(site) == sort_of(site_))) return false;
    out_.put(selector_.value_or(selector), block_);
    placed_ = true;
    return true;
  }

  template <typename... Fields>
  void eased_or_fixed(const std::string& site, const Fields&... value) {
    if (!place(site, easing)) out_.put(fixed, value...);
  }

  void common_values(NodeSettings settings) {
    constexpr int always = 2;
    const int expires = settings.keep_alive ? 0 : 1;
    Bytes values;
    if (version_ >= 14) values.repeat(version_ >= 1802 ? 9 : 7, none);
    values.put(1).repeat(3, always);  // one instance, bound to its parent
    if (version_ >= 1802) {
      values.put(0, expires, settings.longest_life, settings.life, 1.0F, 1.0F, 0.0F, 0.0F);
      values.put(1, 1, 0, 0);  // burst, triggers
    } else {
      values.put(expires, 0, 0, settings.longest_life, settings.life);
      version_ >= 9 ? values.put(1.0F, 1.0F, 0.0F, 0.0F) : values.put(1.0F, 0.0F);
    }
    out_.put(values.size(), values);
    if (version_ >= 1700 && version_ < 1802) out_.put(Bytes().resize(1));  // no triggers
    since(1702, 0b1111, 0);                                                // every level of detail
  }

  void transform() {
    constexpr int single_easing = 4;
    constexpr int identity = 0x7ffffffe;
    if (!place("location", easing)) out_.put(identity);
    since(1500, 0);      // no force fields
    before(1601, 0, 0);  // no gravity
    if (!place("rotation", easing) && !place("rotation_axis", single_easing)) out_.put(identity);
    if (!place("scale", easing) && !place("scale_single", single_easing)) out_.put(identity);
  }

  void surroundings() {
    out_.repeat(8, 0);                                   // spawn at the origin
    since(12, 0.0F, 0, 0);                               // depth offset
    since(15, 1.0F, std::numeric_limits<float>::max());  // depth scaling and clipping
    since(13, 0, 0);                                     // sorting
    since(12, 0.0F);                                     // soft particles
    since(1704, 0, 1);                                   // no kill rule
    since(1801, Bytes().repeat(10, 0));                  // no collisions
  }

  void renderer_common() {
    constexpr int custom_easing = 22;
    const int textures = version_ >= 1600 ? 7 : (version_ >= 15 ? 2 : 1);
    material(textures);
    out_.put(1).repeat(2 * textures, 0);  // blending, filters and wraps
    since(5, 1, 0);                       // depth test and write
    if (!place("fade_in", 1)) out_.put(0);
    if (!place("fade_out", 1) && !place("fade_out_after_removed", 2)) out_.put(0);
    texture_coordinates();
    since(1801, 0);                                             // never flipped
    since(10, 0);                                               // no inherited colour
    if (version_ >= 9) out_.repeat(version_ >= 15 ? 1 : 2, 0);  // no distortion
    if (version_ < 15) return;
    for (const std::string data : {"custom_data1", "custom_data2"}) {
      if (!place(data, custom_easing) && !place(data + "_color", 0)) out_.put(0);
    }
  }

  void material(int textures) {
    constexpr int from_a_file = 128;
    if (site_ == "material" && version_ >= 1703) {
      out_.put(from_a_file, none, 0, 0);  // no textures or uniforms
      out_.put(2, 0, 0, block_);          // two gradients, of which the first is empty
      placed_ = true;
      return;
    }
    since(15, 0);       // the default material
    since(1600, 1.0F);  // emission
    out_.repeat(textures, none);
  }

  void texture_coordinates() {
    for (int i = 0; i < (version_ >= 1600 ? 6 : 1); ++i) {
      if (!place(uv_sites[i], 0)) out_.put(0);
      if (i == 2 || i == 3 || i == 5) out_.put(0);  // the two distortions' intensities, and the blending
    }
  }

  void advanced_rendering() {
    const bool has_cutoff = site_ == "alpha_cutoff";
    since(1605, has_cutoff ? 1 : 0);
    if (has_cutoff || version_ < 1605) {
      eased_or_fixed("alpha_cutoff", 8, none, 0.0F);
      out_.repeat(3, 0);  // the edge
    }
    since(1602, 0);     // no falloff
    since(1603, 0.0F);  // soft particles
    since(1604, 0.0F, 0.0F);
  }

  void renderer(Drawing drawing) {
    out_.put(drawing);
    switch (drawing) {
      case Drawing::sprite: return sprite();
      case Drawing::ribbon: return ribbon();
      case Drawing::ring: return ring();
      case Drawing::model: return model();
      case Drawing::track: return track();
    }
  }

  void sprite() {
    out_.repeat(version_ >= 3 ? 2 : 3, 0);  // order, blending, billboard
    eased_or_fixed("sprite_color", white);
    out_.put(0, 1).repeat(8, 0);  // corner colours and positions
    before(3, none);
  }

  void ribbon() {
    since(15, 0);  // texture coordinates
    since(1700, time_source_);
    out_.repeat(version_ >= 3 ? 1 : 2, 0);  // blending, viewpoint
    eased_or_fixed("ribbon_color", white);
    out_.put(0, 1, 0.0F, 0.0F);  // edge colours and positions
    since(13, 1);                // spline division
    before(3, none);
  }

  void ring() {
    out_.repeat(version_ >= 3 ? 2 : 3, 0);  // order, blending, billboard
    if (version_ >= 15) {
      out_.put(1, 0.0F, 0.0F);  // a crescent with hard ends
      eased_or_fixed("ring_start_angle", 0.0F);
      eased_or_fixed("ring_end_angle", 360.0F);
    }
    out_.put(16);  // vertices
    eased_or_fixed("ring_viewing_angle", 360.0F);
    eased_or_fixed("ring_outer", 2.0F, 0.0F);
    eased_or_fixed("ring_inner", 1.0F, 0.0F);
    eased_or_fixed("ring_center_ratio", 0.5F);
    for (const std::string part : {"outer", "center", "inner"}) {
      eased_or_fixed("ring_" + part + "_color", white);
    }
    before(3, none);
  }

  void model() {
    since(1602, 0);  // from a file
    since(7, 1.0F);  // its magnification
    out_.put(none);
    before(15, none, 0);  // normal map, lighting
    since(12, 0);         // billboard
    out_.put(0);          // culling
    eased_or_fixed("model_color", white);
    if (version_ >= 1600) before(1602, 0);  // no falloff
  }

  void track() {
    since(15, 0);                                     // texture coordinates
    out_.put(fixed, 1.0F, fixed, 1.0F, fixed, 1.0F);  // widths
    since(13, 1);                                     // spline division
    since(1700, 0, time_source_);                     // no smoothing
    for (const std::string part : {"left", "center", "right"}) {
      eased_or_fixed("track_" + part + "_color", white);
      eased_or_fixed("track_" + part + "_middle_color", white);
    }
  }

  int version_;
  std::string site_;
  Bytes block_;
  std::optional<int> selector_;
  int time_source_ = 0;
  bool with_siblings_ = false;
  bool placed_ = false;
  Bytes out_;
};

}  // namespace host
