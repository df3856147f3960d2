#pragma once

template <class T>
struct Triple {
  T x, y, z;
};

using uint = uint32_t;
using float2 = std::array<float, 2>;
using float3 = Triple<float>;
using float4 = std::array<float, 4>;
using uint4 = std::array<uint, 4>;

struct ScaleParams {
  ScaleType Type;
  ScaleRamp Easing;
};

struct RenderColorParams {
  ColorType ColorAllType;
  ColorChoice ColorAll;
};
