// Effekseer's plain values to and from the JSON of the protocol (docs/protocol.md).
#pragma once

#include <cmath>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <string>

#include "effekseer.hpp"

namespace host {

using Json = nlohmann::json;

/// Thrown for a request that the modelled release has no code for.
struct Unsupported {};

/// Thrown when this program cannot put the question. The library is not to blame.
struct HostError : std::runtime_error {
  using runtime_error::runtime_error;
};

/// The binary version of the release that the run models.
inline int modelled_version = 0;

/// What the library's own files lack is absent only if the modelled release lacks it too.
inline void require_version(int version) {
  if (version <= newest_version) return;
  if (version > modelled_version) throw Unsupported{};
  throw std::runtime_error("this needs files of version " + std::to_string(version) +
                           ", and the library loads none newer than " + std::to_string(newest_version));
}

inline Json encode(float x) {
  if (std::isnan(x)) return "nan";
  if (std::isinf(x)) return x > 0 ? "inf" : "-inf";
  return static_cast<double>(x);
}

template <typename... Values>
Json encode_all(const Values&... values);

inline Json encode(const efk::Color& c) { return {c.R, c.G, c.B, c.A}; }
inline Json encode(const efk::vector2d& v) { return encode_all(v.x, v.y); }
inline Json encode(const efk::vector3d& v) { return encode_all(v.x, v.y, v.z); }
inline Json encode(const efk::SIMD::Vec2f& v) { return encode_all(v.GetX(), v.GetY()); }
inline Json encode(const efk::SIMD::Vec3f& v) { return encode_all(v.GetX(), v.GetY(), v.GetZ()); }

template <typename... Values>
Json encode_all(const Values&... values) {
  return Json::array({encode(values)...});
}

inline float to_float(const Json& json) {
  return json.is_string() ? std::stof(json.get<std::string>()) : static_cast<float>(json.get<double>());
}

inline void decode(const Json& json, float& x) { x = to_float(json); }

/// Reads the elements of an array into the given places, in order.
template <typename... Floats>
void decode_all(const Json& json, Floats&... places) {
  std::size_t index = 0;
  (decode(json.at(index++), places), ...);
}

inline void decode(const Json& json, efk::vector2d& v) { decode_all(json, v.x, v.y); }
inline void decode(const Json& json, efk::vector3d& v) { decode_all(json, v.x, v.y, v.z); }
inline void decode(const Json& json, efk::Color& c) {
  c = efk::Color(json.at(0), json.at(1), json.at(2), json.at(3));
}

template <typename Range>
Json encode_range(const Range& range) {
  return {{"min", encode(MEMBER(range, min))}, {"max", encode(MEMBER(range, max))}};
}

inline Json encode_range(const efk::RefMinMax& references) {
  return {{"min", MEMBER(references, Min)}, {"max", MEMBER(references, Max)}};
}

inline Json encode_range(const efk::random_color& range) {
  return {{"mode", static_cast<int>(MEMBER(range, mode))},
          {"min", encode(MEMBER(range, min))},
          {"max", encode(MEMBER(range, max))}};
}

template <typename Range>
void decode_range(const Json& json, Range& range) {
  decode(json.at("min"), MEMBER(range, min));
  decode(json.at("max"), MEMBER(range, max));
  if constexpr (std::is_same_v<Range, efk::random_color>) {
    MEMBER(range, mode) = static_cast<efk::ColorMode>(json.value("mode", 0));
  }
}

inline void decode_range(const Json& json, efk::RefMinMax& references) {
  MEMBER(references, Min) = json.at("min");
  MEMBER(references, Max) = json.at("max");
}

/// The array of `function(t)` over the request's times.
template <typename Function>
Json at_each_time(const Json& in, Function function) {
  Json values = Json::array();
  for (const Json& t : in.at("t")) values.push_back(encode(function(to_float(t))));
  return values;
}

}  // namespace host
