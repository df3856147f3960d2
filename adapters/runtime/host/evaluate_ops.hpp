// effekseer.curve, effekseer.random and effekseer.evaluate.
#pragma once

#include <array>

#include "draws.hpp"
#include "easing_fields.hpp"
#include "effect.hpp"

namespace host {

/// The curve functions are inline, so calling them here would test this program's copy. GetValue
/// is the library's, and from -0 to 1 it gives -0 + 1 * p, which is p bit for bit.
inline auto curve_of(const Json& in) {
  efk::ParameterEasingFloat easing = float_easing();
  decode_curve(in, easing);
  return [easing](float t) { return CALL(easing, GetValue, {-0.0F, 0.0F, 1.0F, 0.0F}, t); };
}

inline Json curve_op(const Json& in) { return {{"value", at_each_time(in, curve_of(in))}}; }

inline Json random_op(const Json& in) {
  Draws ints(in);
  Draws units(in);
  Json out{{"ints", Json::array()}, {"draws", Json::array()}};
  for (int left = in.at("count"); left > 0; --left) {
    out["ints"].push_back(ints.GetRandInt());
    out["draws"].push_back(encode(units.GetRand()));
  }
  return out;
}

template <typename T, typename Easing, typename... Scales>
Json evaluate(Easing easing, const Json& in, const Scales&... scales) {
  decode_easing(in.at("easing"), easing);
  // To apply equations, Init needs an effect that holds them, and the results of the global ones.
  const efk::EffectRef effect = load_effect(effect_file(newest_written_version, in), in);
  efk::InstanceGlobal global;
  auto& equations = MEMBER(*effect->GetImplemented(), dynamicEquation);
  for (std::size_t i = 0; i < equations.size(); ++i) {
    if (equations[i].GetRunningPhase() != efk::InternalScript::RunningPhaseType::Global) continue;
    MEMBER(global, dynamicEqResults).at(i) = equations[i].Execute({}, {}, {}, nullptr, nullptr, nullptr);
  }
  Draws draws(in);
  efk::InstanceEasing<T> points;
  CALL(easing, Init, points, effect.Get(), &global, nullptr, &draws, scales...);
  Json out{{"start", encode(MEMBER(points, start))},
           {"end", encode(MEMBER(points, end))},
           {"draw_count", draws.count()},
           {"value", at_each_time(in, [&](float t) { return CALL(easing, GetValue, points, t); })}};
  if (MEMBER(easing, isMiddleEnabled)) {
    out["middle"] = encode(MEMBER(points, middle));
    out["rate"] = encode(MEMBER(points, Rate));
  }
  return out;
}

inline std::array<float, 3> factors(const Json& in, const char* key) {
  std::array<float, 3> xyz{1.0F, 1.0F, 1.0F};
  if (in.contains(key)) decode_all(in[key], xyz[0], xyz[1], xyz[2]);
  return xyz;
}

inline Json evaluate_op(const Json& in) {
  if (in.at("kind") == "float") return evaluate<float>(float_easing(), in);
  return evaluate<efk::SIMD::Vec3f>(efk::ParameterEasingSIMDVec3(), in, factors(in, "scale"),
                                    factors(in, "scale_inv"));
}

}  // namespace host
