// The F-curves, gradients and four points that a loaded node holds, as the fields of effekseer.keyed_load.
#pragma once

#include <string>
#include <type_traits>

#include "gpu_particles.hpp"
#include "node_sites.hpp"
#include "node_writer.hpp"

namespace host {

/// What precedes a keyed block in a node.
inline int keyed_selector(const std::string& site, const std::string& kind) {
  if (kind == "four_point") return 1;
  if (kind == "gradient" || site.rfind("uv", 0) == 0) return 4;
  if (site == "rotation" || site == "scale") return 5;
  if (site == "scale_single") return 6;
  if (site.rfind("custom_data", 0) == 0) return site.back() == 'r' ? 53 : 23;
  return 3;
}

template <typename Selector>
bool selects(Selector selector, const std::string& site, const char* kind = "fcurve") {
  return static_cast<int>(selector) == keyed_selector(site, kind);
}

template <typename Timeline>
Json fcurve_fields(const efk::FCurve& curve, Timeline timeline) {
  Json samples = Json::array();
  for (const float sample : MEMBER(curve, keys_)) samples.push_back(encode(sample));
  return {
      {"timeline", static_cast<int>(timeline)},
      {"start_edge", static_cast<int>(MEMBER(curve, start_))},
      {"end_edge", static_cast<int>(MEMBER(curve, end_))},
      {"offset", {{"min", encode(MEMBER(curve, offsetMin_))}, {"max", encode(MEMBER(curve, offsetMax_))}}},
      {"first_frame", MEMBER(curve, offset_)},
      {"length", MEMBER(curve, len_)},
      {"interval", MEMBER(curve, freq_)},
      {"samples", samples}};
}

template <typename Group, typename... Curves>
Json channels_of(const Group& group, const Curves&... curves) {
  return Json::array({fcurve_fields(curves, MEMBER(group, Timeline))...});
}

inline Json channels(const efk::RENAMED(FCurveScalar) & group) {
  return channels_of(group, MEMBER(group, S));
}
inline Json channels(const efk::RENAMED(FCurveVector2D) & group) {
  return channels_of(group, MEMBER(group, X), MEMBER(group, Y));
}
inline Json channels(const efk::RENAMED(FCurveVector3D) & group) {
  return channels_of(group, MEMBER(group, X), MEMBER(group, Y), MEMBER(group, Z));
}
inline Json channels(const efk::RENAMED(FCurveVectorColor) & group) {
  return channels_of(group, MEMBER(group, R), MEMBER(group, G), MEMBER(group, B), MEMBER(group, A));
}

/// `groups` are pointers, which are valid only if the selector is the F-curve's.
template <typename Selector, typename... Groups>
void add_fcurves(Json& list, const std::string& site, Selector selector, const Groups&... groups) {
  if (!selects(selector, site)) return;
  Json curves = Json::array();
  for (const Json& group : {channels(*groups)...}) curves.insert(curves.end(), group.begin(), group.end());
  list.push_back({{"site", site}, {"kind", "fcurve"}, {"fcurves", curves}});
}

template <typename Gradient>
Json gradient_item(const std::string& site, const Gradient& gradient) {
  Json colors = Json::array();
  Json alphas = Json::array();
  for (int i = 0; i < MEMBER(gradient, ColorCount); ++i) {
    const auto& key = MEMBER(gradient, Colors).at(i);
    const auto& rgb = MEMBER(key, Color);
    colors.push_back(encode_all(MEMBER(key, Position), rgb[0], rgb[1], rgb[2], MEMBER(key, Intensity)));
  }
  for (int i = 0; i < MEMBER(gradient, AlphaCount); ++i) {
    const auto& key = MEMBER(gradient, Alphas).at(i);
    alphas.push_back(encode_all(MEMBER(key, Position), MEMBER(key, Alpha)));
  }
  return {{"site", site}, {"kind", "gradient"}, {"gradient", {{"colors", colors}, {"alphas", alphas}}}};
}

template <typename Color>
void add_keyed_color(Json& list, const std::string& site, const Color& color) {
#ifdef HOST_HAS_GRADIENTS
  if (selects(MEMBER(color, type), site, "gradient"))
    list.push_back(gradient_item(site, *MEMBER(color, gradient)));
  constexpr bool takes_fcurves = true;
#else
  constexpr bool takes_fcurves = std::is_same_v<Color, efk::RENAMED(StandardColorParameter)>;
#endif
  if constexpr (takes_fcurves)
    add_fcurves(list, site, MEMBER(color, type), MEMBER(color, fcurve_rgba, FCurve));
}

inline void add_keyed_cutoff(Json& list, const Node& node) {
  const auto& cutoff = MEMBER(node, AlphaCutoff);
  add_fcurves(list, "alpha_cutoff", MEMBER(cutoff, Type), MEMBER(cutoff, FCurve, Threshold));
  if (!selects(MEMBER(cutoff, Type), "alpha_cutoff", "four_point")) return;
  const auto& points = MEMBER(cutoff, FourPointInterpolation);
  const auto frames = [](const auto& range) {
    return Json{{"min", MEMBER(range, min)}, {"max", MEMBER(range, max)}};
  };
  const Json thresholds =
      Json::array({encode_range(MEMBER(points, BeginThreshold)), encode_range(MEMBER(points, No2Threshold)),
                   encode_range(MEMBER(points, No3Threshold)), encode_range(MEMBER(points, EndThreshold))});
  list.push_back({{"site", "alpha_cutoff"},
                  {"kind", "four_point"},
                  {"four_points",
                   {{"thresholds", thresholds},
                    {"frames_in", frames(MEMBER(points, TransitionFrameNum))},
                    {"frames_out", frames(MEMBER(points, TransitionFrameNum2))}}}});
}

inline void add_keyed_common(Json& list, const Node& node) {
  const auto& common = MEMBER(node, RendererCommon);
#ifdef HOST_HAS_GRADIENTS
  for (const auto& gradient : MEMBER(common, MaterialData, MaterialGradients))
    list.push_back(gradient_item("material", *gradient));
#endif
  for (int i = 0; i < 6; ++i) {
    const auto& curves = MEMBER(MEMBER(common, UVs)[i], FCurve);
    add_fcurves(list, uv_sites[i], uv_type_of(node, i), MEMBER(curves, Position), MEMBER(curves, Size));
  }
  for (const auto& [site, data] : {std::pair(std::string("custom_data1"), &MEMBER(common, CustomData1)),
                                   {"custom_data2", &MEMBER(common, CustomData2)}}) {
    const auto& custom = *data;
    add_fcurves(list, site, MEMBER(custom, Type), MEMBER(custom, FCurve, Values));
    add_fcurves(list, site + "_color", MEMBER(custom, Type), MEMBER(custom, FCurveColor, Values));
  }
}

/// Each with its `site` and `kind`, in the order of the file.
inline Json keyed_sites(efk::EffectNode& loaded) {
  auto& node = static_cast<Node&>(loaded);
  const auto& translation = translation_of(node);
  const auto& rotation = rotation_of(node);
  const auto& scaling = scaling_of(node);
  Json list = Json::array();
  add_fcurves(list, "location", MEMBER(translation, TranslationType), MEMBER(translation, TranslationFCurve));
  add_fcurves(list, "rotation", MEMBER(rotation, RotationType), MEMBER(rotation, RotationFCurve));
  add_fcurves(list, "scale", MEMBER(scaling, ScalingType), MEMBER(scaling, ScalingFCurve));
  add_fcurves(list, "scale_single", MEMBER(scaling, ScalingType), MEMBER(scaling, ScalingSingleFCurve));
  add_keyed_common(list, node);
  add_keyed_cutoff(list, node);
  each_color(node, [&](const char* site, const auto& color) { add_keyed_color(list, site, color); });
  if (Json baked = baked_color(node); !baked.is_null()) list.push_back(std::move(baked));
  return list;
}

/// As the input `drawing` names it, or "none".
inline const char* drawing_name(const Node& node) {
  for (const char* name : {"sprite", "ribbon", "ring", "model", "track"}) {
    if (drawing_for(name) == static_cast<Drawing>(node.GetType())) return name;
  }
  return "none";
}

}  // namespace host
