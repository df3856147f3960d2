#include "particle_runner.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "curve_names.hpp"
#include "platform/error.hpp"
#include "reference/effekseer/gpu_uniform.hpp"
#include "vectors/reading.hpp"

namespace easecheck::shader_host {
namespace {

using effekseer::GpuInput;
using effekseer::GpuParticle;
using Layout = effekseer::GpuParticleLayout;
using Kind = gpu::Resource::Kind;

/// The largest workgroup that devices have, so that no invocation runs past the end of the buffer.
constexpr std::uint32_t capacity = 1024;

bool has_member(const gpu::Block& block, std::string_view name) {
  return std::ranges::count(block, name, &gpu::Member::name) != 0;
}

/// A module without debug names is known by the renderer's slots alone.
bool is_nameless_in_slot(const gpu::Resource& resource, std::uint32_t slot, std::size_t least_offset) {
  return resource.binding == slot && !resource.members.empty() && resource.members.back().name.empty() &&
         resource.members.back().offset >= least_offset;
}

bool holds_parameters(const gpu::Resource& resource) {
  return is_parameter_block(resource.members) ||
         is_nameless_in_slot(resource, 1, effekseer::parameter_data_size - 64);
}

bool holds_emitter(const gpu::Resource& resource) {
  return has_member(resource.members, "DeltaTime") || is_nameless_in_slot(resource, 2, 56);
}

bool holds_particles(const gpu::Resource& resource) {
  return resource.kind == Kind::storage_buffer && resource.binding == 0 && resource.written;
}

struct ParticleMember {
  std::size_t Layout::*offset;
  std::string_view name;  ///< Effekseer's, folded.
  std::string_view short_name;
  std::size_t size = 4;

  const gpu::Member* find_in(const gpu::Record& record) const {
    for (const gpu::Member& member : record.members) {
      if (folded(member.name) == name || folded(member.name) == short_name) return &member;
    }
    return nullptr;
  }
};

constexpr ParticleMember particle_members[] = {
    {&Layout::flags, "flagbits", "flags"},
    {&Layout::seed, "seed", "randomseed"},
    {&Layout::age, "lifeage", "age"},
    {&Layout::inherited, "inheritcolor", "inherited"},
    {&Layout::color, "color", "colour"},
    {&Layout::transform, "transform", "rows", effekseer::gpu_transform_size}};

/// The emitter has flags, a seed, a colour and a transform too, but neither an age nor an inherited colour.
bool is_particle(const gpu::Record& record) {
  std::size_t named = 0;
  bool has_own = false;
  for (const ParticleMember& wanted : particle_members) {
    if (wanted.find_in(record) == nullptr) continue;
    ++named;
    has_own |= wanted.offset == &Layout::age || wanted.offset == &Layout::inherited;
  }
  return has_own && 2 * named > std::size(particle_members);
}

}  // namespace

Layout particle_layout(const std::vector<gpu::Record>& records) {
  constexpr std::size_t size_limit = 4096;
  const auto record = std::ranges::find_if(records, is_particle);
  if (record == records.end()) return {};
  Layout layout{.size = record->stride};
  if (layout.size > size_limit)
    throw Error(fmt::format("a particle of over {} bytes is past the limit", size_limit));
  const ParticleMember* missing = nullptr;
  bool has_moved = layout.size != Layout().size;
  for (const ParticleMember& wanted : particle_members) {
    const gpu::Member* found = wanted.find_in(*record);
    if (found == nullptr || found->offset + wanted.size > layout.size) {
      missing = &wanted;
    } else {
      has_moved |= std::exchange(layout.*wanted.offset, found->offset) != found->offset;
    }
  }
  // Where nothing else has moved, a member with another name is still in its place.
  if (missing != nullptr && has_moved) {
    throw Error(fmt::format("the particle's structure has no member of {} bytes that is called {} or {}",
                            missing->size, missing->name, missing->short_name));
  }
  return layout;
}

bool is_parameter_block(const gpu::Block& block) {
  return has_member(block, "ScaleEasing") || has_member(block, "ColorEasing");
}

bool ParticleRunner::fits(const gpu::Module& module) {
  const std::vector<gpu::Resource> resources = gpu::list_resources(module);
  const auto parameters = std::ranges::find_if(resources, holds_parameters);
  const auto emitter = std::ranges::find_if(resources, holds_emitter);
  return parameters != resources.end() && emitter != resources.end() && parameters != emitter &&
         std::ranges::any_of(resources, holds_particles);
}

ParticleRunner::ParticleRunner(const gpu::Device& device, gpu::Module module, const Layout& layout)
    : layout_(layout), kernel_(device, std::move(module), capacity * layout.size) {
  // Only a spawn shader brings a dead particle to life.
  spawns_ = dispatch({.particle = {.alive = false}}, std::array{0.0}).front().alive;
}

std::string ParticleRunner::layout_text() const {
  std::string text = std::to_string(layout_.size);
  for (const ParticleMember& member : particle_members)
    text += fmt::format(" {}={}", member.name, layout_.*member.offset);
  return text;
}

std::vector<GpuParticle> ParticleRunner::dispatch(const GpuInput& input, std::span<const double> ages) {
  std::span<std::byte> buffer;
  for (const gpu::Resource& resource : kernel_.resources()) {
    const std::span bytes = kernel_.memory(resource);
    std::ranges::fill(bytes, std::byte{});
    if (holds_parameters(resource)) write_gpu_parameters(input.parameters, bytes);
    if (holds_emitter(resource)) write_gpu_emitter(input.emitter, capacity, bytes);
    if (holds_particles(resource)) buffer = bytes;
  }
  std::vector<GpuParticle> particles(ages.size(), input.particle);
  for (std::size_t i = 0; i < ages.size(); ++i) {
    particles[i].age = ages[i];
    write_gpu_particle(particles[i], layout_, buffer.subspan(i * layout_.size));
  }
  kernel_.dispatch(ages.size());
  for (std::size_t i = 0; i < ages.size(); ++i)
    particles[i] = effekseer::read_gpu_particle(layout_, buffer.subspan(i * layout_.size));
  return particles;
}

/// The scale is read from a matrix, times cos(0) cos(0), and Vulkan lets each cosine be off by 2^-11.
/// Measuring that factor once keeps its slack out of the judgement.
const std::array<double, 3>& ParticleRunner::unit_scale() {
  if (unit_scale_) return *unit_scale_;
  const GpuInput plain{.parameters = {.life = {{4}, {4}}}};
  std::array<double, 3> unit = dispatch(plain, std::array{0.0}).front().scale;
  for (double& factor : unit) {
    if (!(std::abs(factor - 1) <= 0x1.01p-10)) factor = 1;
  }
  return unit_scale_.emplace(unit);
}

Json ParticleRunner::run(const Field& in) {
  GpuInput input = effekseer::gpu_input_from(in);
  if (spawns_) {
    // The slot holds a dead particle, of which nothing may survive.
    input.particle = {.alive = false, .inherited = {1, 2, 3, 4}};
    const GpuParticle spawned = dispatch(input, std::array{7.0}).front();
    return {{"alive", spawned.alive}, {"age", number_json(spawned.age)}, {"inherited", spawned.inherited}};
  }
  const std::array<double, 3>& unit = unit_scale();
  const std::vector<double> ages = in["t"].numbers();
  Json list = Json::array();
  for (std::size_t done = 0; done < ages.size(); done += capacity) {
    const auto batch = std::span(ages).subspan(done, std::min<std::size_t>(capacity, ages.size() - done));
    for (const GpuParticle& particle : dispatch(input, batch)) {
      Json scale = Json::array();
      for (std::size_t axis = 0; axis < 3; ++axis)
        scale.push_back(number_json(particle.scale[axis] / unit[axis]));
      list.push_back({{"alive", particle.alive},
                      {"age", number_json(particle.age)},
                      {"scale", scale},
                      {"color", particle.color}});
    }
  }
  return object_of("value", std::move(list));
}

}  // namespace easecheck::shader_host
