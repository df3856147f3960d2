#version 450
// The easing part of spawning a particle, on Effekseer's buffer layout.
layout(local_size_x = 1) in;
#include "particles.glsl"

void main() {
  uint number = TotalEmitCount + gl_GlobalInvocationID.x;
  uint inherited = inheritance() == 0u ? 0xFFFFFFFFu : EmitterColor;
  vec4 rows[3] = vec4[](vec4(1, 0, 0, 0), vec4(0, 1, 0, 0), vec4(0, 0, 1, 0));
  particles[ParticleHead + number % ParticleSize] =
      Particle(1u, EmitterSeed ^ number, 0.0, inherited, 0xFFFFFFFFu, 0u, uvec2(0), rows);
}
