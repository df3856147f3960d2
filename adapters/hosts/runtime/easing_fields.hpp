// The protocol's `easing` object to and from Effekseer's ParameterEasing.
#pragma once

#include "wire.hpp"

namespace host {

template <typename T>
Json encode_easing(const efk::ParameterEasing<T>& easing) {
  Json json{{"start_eq", encode_range(easing.RefEqS)}, {"end_eq", encode_range(easing.RefEqE)},
            {"start", encode_range(easing.start)},     {"end", encode_range(easing.end)},
            {"type", static_cast<int>(easing.type_)},  {"channels", easing.channelIDs},
            {"channel_count", easing.channelCount}};
  if (easing.isMiddleEnabled) {
    json["middle_eq"] = encode_range(easing.RefEqM);
    json["middle"] = encode_range(easing.middle);
  }
  if (static_cast<int>(easing.type_) == 0) {
    json["coefficients"] = encode_all(easing.params[0], easing.params[1], easing.params[2]);
  }
  if (easing.isIndividualEnabled) json["axis_types"] = easing.types;
  return json;
}

/// Reads `type` and `coefficients`.
template <typename T>
void decode_curve(const Json& json, efk::ParameterEasing<T>& easing) {
  easing.type_ = json.at("type");
  easing.params.fill(0.0F);
  if (json.contains("coefficients")) {
    decode_all(json["coefficients"], easing.params[0], easing.params[1], easing.params[2]);
  }
}

template <typename T>
void decode_easing(const Json& json, efk::ParameterEasing<T>& easing) {
  decode_curve(json, easing);
  decode_range(json.at("start_eq"), easing.RefEqS);
  decode_range(json.at("end_eq"), easing.RefEqE);
  decode_range(json.at("start"), easing.start);
  decode_range(json.at("end"), easing.end);
  easing.isMiddleEnabled = json.contains("middle");
  if (easing.isMiddleEnabled) {
    decode_range(json.at("middle_eq"), easing.RefEqM);
    decode_range(json["middle"], easing.middle);
  }
  json.at("channels").get_to(easing.channelIDs);
  easing.channelCount = json.at("channel_count");
  easing.isIndividualEnabled = json.contains("axis_types");
  if (easing.isIndividualEnabled) json["axis_types"].get_to(easing.types);
}

/// The versions only matter to an easing that is loaded from bytes.
inline efk::ParameterEasingFloat float_easing() { return {efk::Version16Alpha9, efk::Version16Alpha9}; }

}  // namespace host
