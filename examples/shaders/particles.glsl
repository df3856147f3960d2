// The members of Effekseer's particle buffers that easing touches, each at its offset.
layout(set = 0, binding = 1) uniform Parameters {
  layout(offset = 16) vec2 LifeTime;  // Every range is a maximum, then a minimum.
  layout(offset = 160) vec4 ScaleData1[2];
  layout(offset = 192) vec4 ScaleData2[2];
  layout(offset = 224) vec3 ScaleEasing;
  uint ScaleFlags;
  layout(offset = 316) float ShapeSize;
  layout(offset = 324) float FadeIn;
  float FadeOut;
  layout(offset = 336) uvec4 ColorData;
  layout(offset = 352) vec3 ColorEasing;
  uint ColorFlags;
};

layout(set = 0, binding = 2) uniform Emitter {
  layout(offset = 4) uint EmitterSeed;
  uint ParticleHead;
  uint ParticleSize;
  layout(offset = 32) uint TotalEmitCount;
  layout(offset = 56) float DeltaTime;
  uint EmitterColor;
};

struct Particle {
  uint flags;
  uint seed;
  float age;
  uint inherited;
  uint color;
  uint direction;
  uvec2 velocity;
  vec4 rows[3];
};

layout(set = 2, binding = 0, std430) buffer Particles { Particle particles[]; };

const uint easing_mode = 2u;

uint inheritance() { return (ColorFlags >> 3) & 3u; }
