// The easing and the baked colours of GPU particles, which the core library only loads. Releases before 1.80
// have none.
#pragma once

#include "effect.hpp"

namespace host {

#ifdef HOST_HAS_GPU_PARTICLES

using GpuParameters = efk::GpuParticles::ParamSet;

template <typename Pair>
Json encode_scales(const Pair& pair) {
  Json scales = Json::array();
  for (const auto& scale : pair) scales.push_back(encode_all(scale.x, scale.y, scale.z, scale.w));
  return scales;
}

inline Json gpu_fields(const GpuParameters& loaded) {
  Json out{{"scale_type", static_cast<int>(MEMBER(loaded, Scale, Type))},
           {"color_type", static_cast<int>(MEMBER(loaded, RenderColor, ColorAllType))}};
  if (MEMBER(loaded, Scale, Type) == efk::GpuParticles::ScaleType::Easing) {
    const auto& scale = MEMBER(loaded, Scale, Easing);
    out["scale"] = {
        {"start", encode_scales(MEMBER(scale, Start))},
        {"end", encode_scales(MEMBER(scale, End))},
        {"coefficients", encode_all(MEMBER(scale, Speed).x, MEMBER(scale, Speed).y, MEMBER(scale, Speed).z)}};
  }
  if (MEMBER(loaded, RenderColor, ColorAllType) == efk::GpuParticles::ColorParamType::Easing) {
    const auto& color = MEMBER(loaded, RenderColor, ColorAll, Easing);
    out["color"] = {
        {"space", static_cast<int>(MEMBER(loaded, RenderColor, ColorSpace))},
        {"start", encode_all(MEMBER(color, Start)[0], MEMBER(color, Start)[1])},
        {"end", encode_all(MEMBER(color, End)[0], MEMBER(color, End)[1])},
        {"coefficients", encode_all(MEMBER(color, Speed).x, MEMBER(color, Speed).y, MEMBER(color, Speed).z)}};
  }
  return out;
}

/// The pixels into which the exporter has baked an F-curve or a gradient, or null.
inline Json baked_color(const GpuParameters& loaded) {
  using Type = efk::GpuParticles::ColorParamType;
  const Type type = MEMBER(loaded, RenderColor, ColorAllType);
  if (type != Type::FCurve && type != Type::Gradient) return nullptr;
  Json out{{"site", "gpu_color"}, {"kind", type == Type::FCurve ? "fcurve" : "gradient"}};
  for (const efk::Color& pixel : MEMBER(MEMBER(loaded, RenderColor, ColorAll), Gradient, Pixels))
    out["pixels"].push_back(encode(pixel));
  return out;
}

/// Loads the pixels in a section that is zero but for their type.
inline Json load_baked_color(const Bytes& pixels, int type, const Json& in) {
  constexpr int type_offset = 208;
  constexpr int after_pixels = 37;
  Bytes section = padded(Bytes().resize(type_offset + 2).put(pixels));
  std::uint8_t* position = section.data();
  position[type_offset] = static_cast<std::uint8_t>(type);
  Json out = baked_color(efk::RENAMED(LoadGpuParticlesParameter)(position, version_of(in),
                                                                 magnification_of(in), handedness_of(in)));
  out["consumed"] = position - section.data() - (type_offset + 2) - after_pixels;
  return out;
}

inline Json baked_color(const Node& node) {
  const auto& resource = MEMBER(node, GpuParticlesResource);
  return resource == nullptr ? Json() : baked_color(resource->GetParamSet());
}

inline Json load_gpu_particles(const Bytes& block, const Json& in) {
  Bytes bytes = padded(block);
  std::uint8_t* position = bytes.data();
  Json out = gpu_fields(efk::RENAMED(LoadGpuParticlesParameter)(position, version_of(in),
                                                                magnification_of(in), handedness_of(in)));
  out["consumed"] = position - bytes.data();
  return out;
}

/// A node keeps its GPU parameters only in the resource that a renderer's factory makes of them.
class KeepingFactory final : public efk::GpuParticleFactory {
 public:
  efk::GpuParticles::ResourceRef CreateResource(const GpuParameters& parameters,
                                                const efk::Effect* /*effect*/) override {
    return efk::MakeRefPtr<Kept>(parameters);
  }

 private:
  struct Kept final : efk::GpuParticles::Resource {
    explicit Kept(const GpuParameters& loaded) : parameters(loaded) {}
    const GpuParameters& GetParamSet() const override { return parameters; }
    GpuParameters parameters;
  };
};

inline void keep_gpu_particles(efk::Setting& setting) {
  setting.SetGpuParticleFactory(efk::MakeRefPtr<KeepingFactory>());
}

inline void add_gpu_particles(Json& sites, const Node& node) {
  if (MEMBER(node, GpuParticlesResource) == nullptr) return;
  const Json fields = gpu_fields(MEMBER(node, GpuParticlesResource)->GetParamSet());
  for (const std::string part : {"scale", "color"}) {
    if (fields.contains(part)) sites["gpu_" + part][part] = fields[part];
  }
}

#else

inline Json load_gpu_particles(const Bytes& /*block*/, const Json& /*in*/) {
  require_version(1800);
  throw HostError("Parameter/Effekseer.GpuParticlesParameter.h is not among the headers");
}

inline Json load_baked_color(const Bytes& pixels, int /*type*/, const Json& in) {
  return load_gpu_particles(pixels, in);
}

inline Json baked_color(const Node& /*node*/) { return nullptr; }
inline void keep_gpu_particles(efk::Setting& /*setting*/) {}
inline void add_gpu_particles(Json& /*sites*/, const Node& /*node*/) {}

#endif

}  // namespace host
