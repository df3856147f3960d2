// Renderers that draw nothing and note what they are handed, under the names of the sites.
#pragma once

#include <array>
#include <optional>
#include <set>

#include "wire.hpp"

namespace host {

/// One drawn instance.
struct Drawn {
  efk::SIMD::Mat43f matrix;
  Json values;
  std::array<efk::RectF, 6> uvs;
  std::array<std::array<float, 4>, 2> custom_data;
};

/// A fade shows in the alpha of every colour. Should they differ, all are given.
inline void add_fades(Json& values) {
  std::set<int> alphas;
  for (const auto& value : values.items()) {
    if (value.key().find("_color") != std::string::npos) alphas.insert(value.value().back().get<int>());
  }
  for (const char* site : {"fade_in", "fade_out", "fade_out_after_removed"})
    values[site] = alphas.size() == 1 ? Json(*alphas.begin()) : Json(alphas);
}

inline Json drawing_values(const efk::SpriteRenderer::InstanceParameter& sprite) {
  return {{"sprite_color", encode(sprite.AllColor)}};
}

inline Json drawing_values(const efk::RibbonRenderer::InstanceParameter& ribbon) {
  return {{"ribbon_color", encode(ribbon.AllColor)}};
}

inline Json drawing_values(const efk::ModelRenderer::InstanceParameter& model) {
  return {{"model_color", encode(model.AllColor)}};
}

inline Json drawing_values(const efk::RingRenderer::InstanceParameter& ring) {
  return {
      {"ring_start_angle", encode(ring.ViewingAngleStart)}, {"ring_end_angle", encode(ring.ViewingAngleEnd)},
      {"ring_center_ratio", encode(ring.CenterRatio)},      {"ring_outer", encode(ring.OuterLocation)},
      {"ring_inner", encode(ring.InnerLocation)},           {"ring_outer_color", encode(ring.OuterColor)},
      {"ring_center_color", encode(ring.CenterColor)},      {"ring_inner_color", encode(ring.InnerColor)}};
}

inline Json drawing_values(const efk::TrackRenderer::InstanceParameter& track) {
  return {{"track_left_color", encode(track.ColorLeft)},
          {"track_center_color", encode(track.ColorCenter)},
          {"track_right_color", encode(track.ColorRight)},
          {"track_left_middle_color", encode(track.ColorLeftMiddle)},
          {"track_center_middle_color", encode(track.ColorCenterMiddle)},
          {"track_right_middle_color", encode(track.ColorRightMiddle)}};
}

template <typename Renderer>
class Recorder final : public Renderer {
 public:
  explicit Recorder(std::optional<Drawn>& drawn) : drawn_(drawn) {}

  void Rendering(const typename Renderer::NodeParameter& /*node*/,
                 const typename Renderer::InstanceParameter& instance, void* /*user*/) override {
    Json values = drawing_values(instance);
    add_fades(values);
    values["alpha_cutoff"] = encode(instance.AlphaThreshold);
    values["custom_data1"] = encode_all(instance.CustomData1[0], instance.CustomData1[1]);
    values["custom_data2"] = encode_all(instance.CustomData2[0], instance.CustomData2[1]);
    drawn_ = Drawn{instance.SRTMatrix43,
                   std::move(values),
                   {instance.UV, instance.AlphaUV, instance.UVDistortionUV, instance.BlendUV,
                    instance.BlendAlphaUV, instance.BlendUVDistortionUV},
                   {instance.CustomData1, instance.CustomData2}};
  }

 private:
  std::optional<Drawn>& drawn_;
};

inline void record_into(std::optional<Drawn>& drawn, efk::Manager& manager) {
  manager.SetSpriteRenderer(efk::MakeRefPtr<Recorder<efk::SpriteRenderer>>(drawn));
  manager.SetRibbonRenderer(efk::MakeRefPtr<Recorder<efk::RibbonRenderer>>(drawn));
  manager.SetRingRenderer(efk::MakeRefPtr<Recorder<efk::RingRenderer>>(drawn));
  manager.SetModelRenderer(efk::MakeRefPtr<Recorder<efk::ModelRenderer>>(drawn));
  manager.SetTrackRenderer(efk::MakeRefPtr<Recorder<efk::TrackRenderer>>(drawn));
}

}  // namespace host
