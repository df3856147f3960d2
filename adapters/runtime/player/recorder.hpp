// Renderers that draw nothing, and keep what they are handed as rows of numbers.
#pragma once

#include <Effekseer.h>

// Before 1.80 the renderers' interfaces are in these two.
#include <Effekseer.Modules.h>
#include <Effekseer.SIMD.h>

#include <algorithm>
#include <array>
#include <string>
#include <tuple>
#include <vector>

namespace player {

namespace efk = Effekseer;

/// What one node has drawn. The runtime hands it back with each instance.
struct Track final : efk::RenderingUserData {
  std::string path;
  std::string quantities;  ///< The lines that describe a row, until they are sent.
  bool is_described = false;
  std::vector<float> values;  ///< The rows of this update.
  int rows = 0;

  template <typename... Values>
  void add(const char* name, const char* unit, const char* labels, const Values&... parts) {
    const std::size_t start = values.size();
    (append(parts), ...);
    if (is_described) return;
    quantities += "quantity " + path + ' ' + unit + ' ' + labels + ' ' +
                  std::to_string(values.size() - start) + ' ' + name + '\n';
  }

  template <typename Value>
  void setting(const char* name, Value value) {
    add(name, "setting", "-", static_cast<float>(value));
  }

  void colour(const char* name, const efk::Color& value) { add(name, "levels", "rgba", value); }

 private:
  void append(float x) { values.push_back(x); }
  void append(const efk::Color& c) { append_all(c.R, c.G, c.B, c.A); }
  void append(const efk::RectF& r) { append_all(r.X, r.Y, r.Width, r.Height); }
  void append(const efk::SIMD::Vec2f& v) { append_all(v.GetX(), v.GetY()); }
  void append(const efk::SIMD::Vec3f& v) { append_all(v.GetX(), v.GetY(), v.GetZ()); }
  void append(const std::array<float, 4>& a) { append_all(a[0], a[1], a[2], a[3]); }

  template <typename... Numbers>
  void append_all(Numbers... numbers) {
    values.insert(values.end(), {static_cast<float>(numbers)...});
  }
};

// A runtime leaves unset what a renderer will not read, so each of these follows the renderers' conditions.

/// 1.80 added billboards that face along the movement.
template <typename Node, typename Instance>
auto add_direction(Track& row, const Node& node, const Instance& instance, int)
    -> decltype(void(instance.Direction)) {
  using Billboard = decltype(node.Billboard);
  if (node.Billboard == Billboard::DirectionalBillboard)
    row.add("direction", "units", "xyz", instance.Direction);
}
template <typename Node, typename Instance>
void add_direction(Track& /*row*/, const Node& /*node*/, const Instance& /*instance*/, long) {}

inline void add_shape(Track& row, const efk::SpriteRenderer::NodeParameter& node,
                      const efk::SpriteRenderer::InstanceParameter& sprite) {
  const auto& [c, p] = std::tie(sprite.Colors, sprite.Positions);
  row.add("colour", "levels", "rgba", c[0], c[1], c[2], c[3]);
  row.add("corners", "units", "xy", p[0], p[1], p[2], p[3]);
  row.setting("billboard", node.Billboard);
  add_direction(row, node, sprite, 0);
}

inline void add_shape(Track& row, const efk::RibbonRenderer::NodeParameter& node,
                      const efk::RibbonRenderer::InstanceParameter& ribbon) {
  row.add("colour", "levels", "rgba", ribbon.Colors[0], ribbon.Colors[1]);
  row.add("edges", "units", "-", ribbon.Positions[0], ribbon.Positions[1]);
  row.setting("place in the ribbon", ribbon.InstanceIndex);
  row.setting("spline division", node.SplineDivision);
  row.setting("viewpoint dependence", node.ViewpointDependent);
}

inline void add_shape(Track& row, const efk::RingRenderer::NodeParameter& node,
                      const efk::RingRenderer::InstanceParameter& ring) {
  row.colour("outer colour", ring.OuterColor);
  row.colour("centre colour", ring.CenterColor);
  row.colour("inner colour", ring.InnerColor);
  row.add("ring's outer edge", "units", "xy", ring.OuterLocation);
  row.add("ring's inner edge", "units", "xy", ring.InnerLocation);
  row.add("ring's centre ratio", "-", "-", ring.CenterRatio);
  row.add("ring's angles", "degrees", "-", ring.ViewingAngleStart, ring.ViewingAngleEnd);
  row.add("ring's fades", "degrees", "-", node.StartingFade, node.EndingFade);
  row.setting("vertex count", node.VertexCount);
  row.setting("billboard", node.Billboard);
  add_direction(row, node, ring, 0);
}

inline void add_shape(Track& row, const efk::ModelRenderer::NodeParameter& node,
                      const efk::ModelRenderer::InstanceParameter& model) {
  row.colour("colour", model.AllColor);
  row.add("model's magnification", "-", "-", node.Magnification);
  row.setting("model", node.ModelIndex);
  row.setting("model's frame", model.Time);
  row.setting("culling", node.Culling);
  row.setting("billboard", node.Billboard);
  add_direction(row, node, model, 0);
}

inline void add_shape(Track& row, const efk::TrackRenderer::NodeParameter& node,
                      const efk::TrackRenderer::InstanceParameter& track) {
  row.add("left colour", "levels", "rgba", track.ColorLeft, track.ColorLeftMiddle);
  row.add("centre colour", "levels", "rgba", track.ColorCenter, track.ColorCenterMiddle);
  row.add("right colour", "levels", "rgba", track.ColorRight, track.ColorRightMiddle);
  row.add("track's size", "units", "-", track.SizeFor, track.SizeMiddle, track.SizeBack);
  row.setting("place in the track", track.InstanceIndex);
  row.setting("spline division", node.SplineDivision);
}

/// Only the first `count` components reach the material.
inline void add_custom_data(Track& row, const char* name, std::array<float, 4> data, int count) {
  if (count <= 0) return;
  std::fill(data.begin() + std::min(count, 4), data.end(), 0.0F);
  row.add(name, "-", "xyzw", data);
}

template <typename Instance>
void add_surface(Track& row, const efk::Effect& effect, const efk::NodeRendererBasicParameter& basic,
                 const Instance& instance) {
  row.add("UV", "UV", "uvwh", instance.UV);
  row.setting("blend mode", basic.AlphaBlend);
  if (basic.MaterialRenderDataPtr != nullptr && basic.MaterialRenderDataPtr->MaterialIndex >= 0) {
    const efk::MaterialRef material = effect.GetMaterial(basic.MaterialRenderDataPtr->MaterialIndex);
    add_custom_data(row, "custom data 1", instance.CustomData1, material->CustomData1);
    add_custom_data(row, "custom data 2", instance.CustomData2, material->CustomData2);
  }
  if (!basic.GetIsRenderedWithAdvancedRenderer()) return;
  row.add("alpha texture's UV", "UV", "uvwh", instance.AlphaUV);
  row.add("distortion's UV", "UV", "uvwh", instance.UVDistortionUV);
  row.add("blend texture's UV", "UV", "uvwh", instance.BlendUV);
  row.add("blend alpha's UV", "UV", "uvwh", instance.BlendAlphaUV);
  row.add("blend distortion's UV", "UV", "uvwh", instance.BlendUVDistortionUV);
  row.add("flipbook's frame", "-", "-", instance.FlipbookIndexAndNextRate);
  row.add("alpha cutoff", "-", "-", instance.AlphaThreshold);
}

template <typename Renderer>
class Recorder final : public Renderer {
 public:
  explicit Recorder(int kind) : kind_(kind) {}

  void Rendering(const typename Renderer::NodeParameter& node,
                 const typename Renderer::InstanceParameter& instance, void* /*user*/) override {
    auto& row = static_cast<Track&>(*node.UserData.Get());
    const efk::Matrix43 matrix = efk::SIMD::ToStruct(instance.SRTMatrix43);
    const auto& m = matrix.Value;
    row.add("position", "units", "xyz", m[3][0], m[3][1], m[3][2]);
    row.add("rotation and scale", "units", "xyz", m[0][0], m[0][1], m[0][2], m[1][0], m[1][1], m[1][2],
            m[2][0], m[2][1], m[2][2]);
    if (node.EnableViewOffset) row.add("view offset", "units", "-", instance.ViewOffsetDistance);
    row.setting("kind of drawing", kind_);
    row.setting("depth test", node.ZTest);
    row.setting("depth writing", node.ZWrite);
    add_shape(row, node, instance);
    add_surface(row, *node.EffectPointer, *node.BasicParameterPtr, instance);
    row.is_described = true;
    ++row.rows;
  }

 private:
  int kind_;  ///< As files number it.
};

inline void record_all(efk::Manager& manager) {
  manager.SetSpriteRenderer(efk::MakeRefPtr<Recorder<efk::SpriteRenderer>>(2));
  manager.SetRibbonRenderer(efk::MakeRefPtr<Recorder<efk::RibbonRenderer>>(3));
  manager.SetRingRenderer(efk::MakeRefPtr<Recorder<efk::RingRenderer>>(4));
  manager.SetModelRenderer(efk::MakeRefPtr<Recorder<efk::ModelRenderer>>(5));
  manager.SetTrackRenderer(efk::MakeRefPtr<Recorder<efk::TrackRenderer>>(6));
}

}  // namespace player
