// Whole effect files: a header with no resources, a root, and at most one node.
#pragma once

#include "bytes.hpp"
#include "equations.hpp"
#include "wire.hpp"

namespace host {

/// Takes `equations` and `file_magnification` from the request.
inline Bytes effect_file(int version, const Json& in, const Bytes& node = {}) {
  Bytes file = Bytes::from_hex("534b4645").put(version);  // "SKFE"
  for (const int first_version : {0, 9, 9, 1, 6, 15, 1607, 1607}) {
    if (version >= first_version) file.put(0);  // an empty table of paths
  }
  if (version >= 14) file.put(0, equation_table(in));
  if (version >= 1600 && version < 1607) file.put(0, 0);  // the last two tables stood here
  if (version >= 13) file.put(0, 0);                      // no drawing priorities
  if (version >= 2) file.put(to_float(in.value("file_magnification", Json(1))));
  if (version >= 11) file.put(-1);                      // no seed of its own
  if (version >= 9) file.put(0);                        // no culling
  if (version >= 1702) file.put(0.0F, 0.0F, 0.0F);      // no levels of detail
  return file.put(-1, node.size() == 0 ? 0 : 1, node);  // the root and its children
}

/// Zeros after the data, so that a loader that reads too far gives wrong values and no crash.
inline Bytes padded(Bytes bytes) { return bytes.resize(bytes.size() + 4096); }

inline float magnification_of(const Json& in) { return to_float(in.value("magnification", Json(1))); }

inline efk::CoordinateSystem handedness_of(const Json& in) {
  return in.value("left_handed", false) ? efk::CoordinateSystem::LH : efk::CoordinateSystem::RH;
}

/// The request's file version, if the library can read it.
inline int version_of(const Json& in) {
  const int version = in.at("version");
  require_version(version);
  return version;
}

/// Null when the library refuses the file.
inline efk::EffectRef try_load_effect(const Bytes& file, const Json& in) {
  const efk::SettingRef setting = efk::Setting::Create();
  setting->SetCoordinateSystem(handedness_of(in));
  return efk::Effect::Create(setting, padded(file).data(), file.size(), magnification_of(in));
}

inline efk::EffectRef load_effect(const Bytes& file, const Json& in) {
  efk::EffectRef effect = try_load_effect(file, in);
  if (effect == nullptr) throw std::runtime_error("the library refused the effect file");
  return effect;
}

}  // namespace host
