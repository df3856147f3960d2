#version 450
// The easing part of a particle update, on Effekseer's buffer layout. It has none of the known defects.
layout(local_size_x = 64) in;
#include "particles.glsl"

float EasingSpeed(float t, vec3 k) { return ((k.x * t + k.y) * t + k.z) * t; }

// PCG with 32 bits of state and the RXS-M-XS output function.
float draw(inout uint state) {
  uint word = (state ^ (state >> (4u + (state >> 28)))) * 277803737u;
  state = state * 747796405u + 2891336453u;
  return float(word ^ (word >> 22)) / 4294967296.0;
}

vec4 pick(inout uint state, vec4 high, vec4 low) { return mix(low, high, draw(state)); }

vec4 pick_color(inout uint state, uvec2 range) {
  return pick(state, unpackUnorm4x8(range.x), unpackUnorm4x8(range.y));
}

// A full turn of hue is 252 of 255, as on the CPU.
vec3 to_rgb(vec3 hsv) {
  float turn = min(hsv.x * (255.0 / 252.0), 1.0);
  vec3 pure = clamp(abs(6.0 * fract(turn + vec3(3, 2, 1) / 3.0) - 3.0) - 1.0, 0.0, 1.0);
  return hsv.z * mix(vec3(1), pure, hsv.y);
}

float fade(float frames, float span) { return span > 0.0 ? clamp(frames / span, 0.0, 1.0) : 1.0; }

void main() {
  Particle particle = particles[ParticleHead + gl_GlobalInvocationID.x];
  if ((particle.flags & 1u) == 0u) return;

  uint state = particle.seed;
  float life = mix(LifeTime.y, LifeTime.x, draw(state));
  for (int i = 0; i < 3; ++i) draw(state);  // Damping, rotation and spin.
  float age = particle.age + DeltaTime;
  float t = clamp(age / life, 0.0, 1.0);

  vec4 scale = pick(state, ScaleData1[0], ScaleData1[1]);
  if ((ScaleFlags & 7u) == easing_mode) {
    scale = mix(scale, pick(state, ScaleData2[0], ScaleData2[1]), EasingSpeed(t, ScaleEasing));
  }
  vec3 size = scale.xyz * scale.w * ShapeSize;

  vec4 color = unpackUnorm4x8(ColorData.x);
  if ((ColorFlags & 7u) == easing_mode) {
    vec4 start = pick_color(state, ColorData.xy);
    color = mix(start, pick_color(state, ColorData.zw), EasingSpeed(t, ColorEasing));
  }
  if ((ColorFlags & 32u) != 0u) color.rgb = to_rgb(color.rgb);
  color *= unpackUnorm4x8(inheritance() >= 2u ? EmitterColor : particle.inherited);
  color.a *= fade(age, FadeIn) * fade(life - age, FadeOut);

  particle.age = age;
  if (age >= life) particle.flags &= ~1u;
  particle.color = packUnorm4x8(color);
  particle.rows = vec4[](vec4(size.x, 0, 0, 0), vec4(0, size.y, 0, 0), vec4(0, 0, size.z, 0));
  particles[ParticleHead + gl_GlobalInvocationID.x] = particle;
}
