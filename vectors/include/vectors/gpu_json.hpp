// The inputs of `effekseer.gpu_update` and `effekseer.gpu_spawn`. Their `scale` and `color` are spelled as
// `effekseer.load` gives them.
#pragma once

#include "reference/effekseer/gpu_buffers.hpp"
#include "vectors/field.hpp"

namespace easecheck::effekseer {

struct GpuInput {
  GpuParameters parameters;
  GpuEmitter emitter;
  GpuParticle particle;  ///< All but its age.
};

/// Every member may be absent.
GpuInput gpu_input_from(const Field& in);

}  // namespace easecheck::effekseer
