// effekseer.fcurve, effekseer.gradient, effekseer.keyed_load and effekseer.keyed_play.
#pragma once

#include <string>

#include "draws.hpp"
#include "keyed_sites.hpp"
#include "load_op.hpp"
#include "play_op.hpp"

namespace host {

inline Json fcurve_op(const Json& in) {
  const auto integer = [&](const char* key) { return in.at(key).get<int>(); };
  Bytes bytes;
  bytes.put(integer("start_edge"), integer("end_edge"), to_float(in.at("offset").at("max")),
            to_float(in["offset"].at("min")), integer("first_frame"), integer("length"), integer("interval"),
            static_cast<int>(in.at("samples").size()));
  for (const Json& sample : in["samples"]) bytes.put(to_float(sample));
  efk::FCurve curve(to_float(in.value("empty", Json(0))));
  CALL(curve, Load, padded(bytes).data(), newest_written_version);
  Draws draws(in);
  const float offset = CALL(curve, GetOffset, draws);
  const float life = to_float(in.at("life"));
  const auto timeline = static_cast<efk::RENAMED(FCurveTimelineType)>(integer("timeline"));
  return {{"offset", encode(offset)},
          {"draw_count", draws.count()},
          {"value", at_each_time(in, [&](float age) { return CALL(curve, GetValue, age, life, timeline); })}};
}

inline Json gradient_op([[maybe_unused]] const Json& in) {
#ifdef HOST_HAS_GRADIENTS
  efk::RENAMED(Gradient) gradient;
  for (const Json& numbers : in.at("colors")) {
    auto& key = MEMBER(gradient, Colors).at(MEMBER(gradient, ColorCount)++);
    auto& rgb = MEMBER(key, Color);
    decode_all(numbers, MEMBER(key, Position), rgb[0], rgb[1], rgb[2], MEMBER(key, Intensity));
  }
  for (const Json& numbers : in.at("alphas")) {
    auto& key = MEMBER(gradient, Alphas).at(MEMBER(gradient, AlphaCount)++);
    decode_all(numbers, MEMBER(key, Position), MEMBER(key, Alpha));
  }
  Json values = Json::array();
  for (const Json& position : in.at("t")) {
    const auto color = CALL(gradient, GetColor, to_float(position));
    values.push_back(encode_all(color[0], color[1], color[2], color[3]));
  }
  return {{"value", values}};
#else
  require_version(1700);
  throw HostError("these headers have no gradients");
#endif
}

/// Gradients, and F-curves in the colours of ribbons and rings, came with 1.70. Its loaders take them at any
/// version, so the request's own does not tell.
inline int selector_for(const Json& in) {
  const std::string site = in.at("site");
  const Drawing drawing = drawing_for(site);
  if (in.at("kind") == "gradient" || drawing == Drawing::ribbon || drawing == Drawing::ring)
    require_version(1700);
  return keyed_selector(site, in["kind"]);
}

inline Json keyed_load_op(const Json& in) {
  const std::string site = in.at("site");
  const int version = version_of(in);
  const int selector = selector_for(in);
  const Bytes block = Bytes::from_hex(in.at("bytes"));
  Json out;
  if (site == "gpu_color") {
    out = load_baked_color(block, selector, in);
  } else {
    const Bytes written = checked_node(version, site, block, {}, "", selector);
    const efk::EffectRef effect = effect_to_load_into(version, in);
    const LoadedNode loaded = load_node(effect, written);
    const Json found = keyed_sites(*loaded.node);
    if (found.size() == (site == "material" ? 2U : 1U)) out = found.back();
    out["consumed"] = loaded.consumed - (written.size() - block.size());
  }
  if (out["site"] != site || out["kind"] != in["kind"])
    throw std::runtime_error("the loaded node does not have just that parameter at " + site);
  out.erase("site");
  out.erase("kind");
  return out;
}

/// As for an eased rotation (pose.hpp), the angles are the instance's and the matrix must agree with them.
inline Json keyed_angles_in(const Matrix& drawn, Node& node, const efk::Instance& instance) {
  const efk::SIMD::Vec3f angles =
      CALL(*MEMBER(rotation_of(node), RotationFCurve), GetValues, age_of(instance), life_of(instance)) +
      MEMBER(instance, rotation_values, fcruve, offset);
  if (same_rotation(drawn, Matrix::RotationZXY(angles.GetZ(), angles.GetX(), angles.GetY())))
    return encode(angles);
  throw std::runtime_error("the matrix drawn at age " + std::to_string(age_of(instance)) +
                           " is not the rotation by the F-curves' angles and offsets at that age");
}

inline Json keyed_value_at(const std::string& site, const Drawn& drawn, Player& player) {
  if (site == "rotation") return keyed_angles_in(drawn.matrix, player.node(), player.instance());
  for (std::size_t i = 0; i < drawn.uvs.size(); ++i) {
    const efk::RectF& uv = drawn.uvs[i];
    if (site == uv_sites[i]) return encode_all(uv.X, uv.Y, uv.Width, uv.Height);
  }
  if (site != "custom_data1_color" && site != "custom_data2_color") return value_at(site, drawn, player);
  const auto& color = drawn.custom_data[site == "custom_data1_color" ? 0 : 1];
  return encode_all(color[0], color[1], color[2], color[3]);
}

inline Json keyed_play_op(const Json& in) {
  return play_file(file_to_play(in, selector_for(in)), in, keyed_value_at);
}

}  // namespace host
