#pragma once

#include "gpu/device.hpp"
#include "vectors/gpu_json.hpp"

namespace easecheck::shader_host {

/// Whether a uniform block is Effekseer's ParameterData, by the names of its members.
bool is_parameter_block(const gpu::Block& block);

/// A whole spawn or update shader, on buffers laid out as the renderer's are.
class ParticleRunner {
 public:
  /// Whether the module has the parameters, the emitter and the particles.
  static bool fits(const gpu::Module& module);

  ParticleRunner(const gpu::Device& device, gpu::Module module);

  bool spawns() const { return spawns_; }
  std::string op() const { return spawns_ ? "effekseer.gpu_spawn" : "effekseer.gpu_update"; }

  Json run(const Field& in);

 private:
  std::vector<effekseer::GpuParticle> dispatch(const effekseer::GpuInput& input,
                                               std::span<const double> ages);
  const std::array<double, 3>& unit_scale();

  gpu::Kernel kernel_;
  bool spawns_ = false;
  std::optional<std::array<double, 3>> unit_scale_;
};

}  // namespace easecheck::shader_host
