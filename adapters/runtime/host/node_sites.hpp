// The easing that a loaded node holds, as the fields of effekseer.load, by the editor's site names.
#pragma once

#include "easing_fields.hpp"
#include "wire.hpp"

namespace host {

template <typename Easing>
Json common_fields(const Easing& easing) {
  return {{"easing", encode_easing(easing)}};
}

template <typename Legacy>
Json coefficients_of(const Legacy& legacy) {
  return encode_all(MEMBER(legacy, easingA), MEMBER(legacy, easingB), MEMBER(legacy, easingC));
}

template <typename Legacy>
Json legacy_fields(const Legacy& legacy) {
  return {{"legacy",
           {{"start", encode_range(MEMBER(legacy, start))},
            {"end", encode_range(MEMBER(legacy, end))},
            {"coefficients", coefficients_of(legacy)}}}};
}

template <typename Fade>
Json fade_fields(const Fade& fade) {
  return {{"frames", encode(MEMBER(fade, Frame))}, {"coefficients", coefficients_of(MEMBER(fade, Value))}};
}

template <typename Selector>
bool is_eased(Selector selector, int easing = 2) {
  return static_cast<int>(selector) == easing;
}

template <typename Color>
void add_color(Json& sites, const char* site, const Color& color) {
  if (!is_eased(MEMBER(color, type))) return;
  const auto& easing = MEMBER(color, easing);
  if constexpr (std::is_same_v<decltype(easing), const efk::easing_color&>) {  // a ring of 1.62
    sites[site] = legacy_fields(easing);
  } else {
    sites[site] = legacy_fields(MEMBER(easing, all));
  }
}

inline void add_transform(Json& sites, Node& node) {
  const auto& translation = translation_of(node);
  const auto& rotation = rotation_of(node);
  const auto& scaling = scaling_of(node);
  if (is_eased(MEMBER(translation, TranslationType)))
    sites["location"] = common_fields(MEMBER(translation, TranslationEasing));
  if (is_eased(MEMBER(rotation, RotationType)))
    sites["rotation"] = common_fields(MEMBER(rotation, RotationEasing));
  if (is_eased(MEMBER(rotation, RotationType), 4)) {
    sites["rotation_axis"] = common_fields(MEMBER(rotation, RotationAxisEasing, easing));
    sites["rotation_axis"]["axis"] = encode_range(MEMBER(rotation, RotationAxisEasing, axis));
  }
  if (is_eased(MEMBER(scaling, ScalingType))) sites["scale"] = common_fields(MEMBER(scaling, ScalingEasing));
  if (is_eased(MEMBER(scaling, ScalingType), 4))
    sites["scale_single"] = common_fields(MEMBER(scaling, ScalingSingleEasing));
}

inline void add_renderer_common(Json& sites, const Node& node) {
  const auto& common = MEMBER(node, RendererCommon);
  if (is_eased(MEMBER(node, AlphaCutoff, Type)))
    sites["alpha_cutoff"] = common_fields(MEMBER(node, AlphaCutoff, Easing));
  if (is_eased(MEMBER(common, FadeInType), 1)) sites["fade_in"] = fade_fields(MEMBER(common, FadeIn));
  if (is_eased(MEMBER(common, FadeOutType), 1)) sites["fade_out"] = fade_fields(MEMBER(common, FadeOut));
  if (is_eased(MEMBER(common, FadeOutType), 2))
    sites["fade_out_after_removed"] = fade_fields(MEMBER(common, FadeOut));
  for (const auto& [site, data] : {std::pair("custom_data1", &MEMBER(common, CustomData1)),
                                   {"custom_data2", &MEMBER(common, CustomData2)}}) {
    if (is_eased(MEMBER(*data, Type), 22)) sites[site] = legacy_fields(MEMBER(*data, Easing, Values));
  }
}

inline void add_ring(Json& sites, const efk::EffectNodeRing& ring) {
  for (const auto& [site, single] : {std::pair("ring_start_angle", &MEMBER(ring, Shape, StartingAngle)),
                                     {"ring_end_angle", &MEMBER(ring, Shape, EndingAngle)},
                                     {"ring_center_ratio", &MEMBER(ring, CenterRatio)}}) {
    if (is_eased(MEMBER(*single, type))) sites[site] = common_fields(MEMBER(*single, easing));
  }
  if (is_eased(MEMBER(ring, OuterLocation, type)))
    sites["ring_outer"] = legacy_fields(MEMBER(ring, OuterLocation, easing));
  if (is_eased(MEMBER(ring, InnerLocation, type)))
    sites["ring_inner"] = legacy_fields(MEMBER(ring, InnerLocation, easing));
}

/// Calls `visit` with the site and the parameter of each colour that a node of this kind has.
template <typename Visit>
void each_color(const Node& node, const Visit& visit) {
  switch (static_cast<Drawing>(node.GetType())) {
    case Drawing::sprite:
      return visit("sprite_color", MEMBER(static_cast<const efk::EffectNodeSprite&>(node), SpriteAllColor));
    case Drawing::ribbon:
      return visit("ribbon_color", MEMBER(static_cast<const efk::EffectNodeRibbon&>(node), RibbonAllColor));
    case Drawing::model:
      return visit("model_color", MEMBER(static_cast<const efk::EffectNodeModel&>(node), AllColor));
    case Drawing::ring: {
      const auto& ring = static_cast<const efk::EffectNodeRing&>(node);
      visit("ring_outer_color", MEMBER(ring, OuterColor));
      visit("ring_center_color", MEMBER(ring, CenterColor));
      return visit("ring_inner_color", MEMBER(ring, InnerColor));
    }
    case Drawing::track: {
      const auto& track = static_cast<const efk::EffectNodeTrack&>(node);
      visit("track_left_color", MEMBER(track, TrackColorLeft));
      visit("track_left_middle_color", MEMBER(track, TrackColorLeftMiddle));
      visit("track_center_color", MEMBER(track, TrackColorCenter));
      visit("track_center_middle_color", MEMBER(track, TrackColorCenterMiddle));
      visit("track_right_color", MEMBER(track, TrackColorRight));
      return visit("track_right_middle_color", MEMBER(track, TrackColorRightMiddle));
    }
  }
}

inline Json eased_sites(efk::EffectNode& loaded) {
  auto& node = static_cast<Node&>(loaded);
  Json sites = Json::object();
  add_transform(sites, node);
  add_renderer_common(sites, node);
  if (static_cast<Drawing>(node.GetType()) == Drawing::ring)
    add_ring(sites, static_cast<const efk::EffectNodeRing&>(node));
  each_color(node, [&](const char* site, const auto& color) { add_color(sites, site, color); });
  return sites;
}

}  // namespace host
