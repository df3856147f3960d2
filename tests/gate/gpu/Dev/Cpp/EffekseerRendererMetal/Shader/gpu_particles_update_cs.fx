#include <metal_stdlib>
using namespace metal;

float EasingSpeed(thread const float& x, thread const float3& k) {
  return ((k.x * x + k.y) * x + k.z) * x;
}
