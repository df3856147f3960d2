#include "binary/exporter.hpp"
#include "playing/playing.hpp"
#include "reference/effekseer/loading.hpp"
#include "reference/effekseer/sampling.hpp"
#include "reference/effekseer/writing.hpp"
#include "runtime/runtime.hpp"
#include "vectors/effekseer/family.hpp"
#include "vectors/effekseer_json.hpp"
#include "vectors/keyed_json.hpp"
#include "vectors/keyframes_json.hpp"
#include "vectors/playback_json.hpp"

namespace easecheck::inspect {
namespace {

using namespace effekseer;

constexpr int intervals = 16;

std::vector<double> even_times() {
  std::vector<double> times;
  for (int i = 0; i <= intervals; ++i) times.push_back(static_cast<double>(i) / intervals);
  return times;
}

Request load_case(std::string_view site, int version, const std::string& bytes) {
  return load_op::op.request({{"site", site}, {"version", version}, {"bytes", to_hex(bytes)}});
}

Request evaluate_case(const Block<double>& block, int n, std::int32_t seed) {
  return evaluate_op::op.request({{"kind", n == 1 ? "float" : "vector3"},
                                  {"easing", easing_json(block, n)},
                                  {"seed", seed},
                                  {"t", even_times()}});
}

Request legacy_case(const Block<double>& block, int n, std::int32_t seed) {
  const bool color = n == 4;
  return legacy_op::op.request(
      {{"kind", color ? "color" : "vector2d"},
       {"start", color ? color_range_json(block.start_color, block.start_space) : range_json(block.start, n)},
       {"end", color ? color_range_json(block.end_color, block.start_space) : range_json(block.end, n)},
       {"coefficients", block.coefficients},
       {"seed", seed},
       {"t", even_times()}});
}

Request fade_case(const Block<double>& block, bool fades_in) {
  return legacy_op::op.request({{"kind", "float_without_random"},
                                {"start", fades_in ? 0 : 1},
                                {"end", fades_in ? 1 : 0},
                                {"coefficients", block.coefficients},
                                {"t", even_times()}});
}

Request play_case(const Block<double>& block, const Site& site, const Playback& playback) {
  return play_op::op.request(play_input(site, block_bytes(block, site.runtime, playback.version), playback));
}

/// Over the node's life, and a second one if its instances are shown for longer.
Playback node_playback(const Node& node, double step, std::int32_t seed, const Model& model) {
  const double life = playable_life(node);
  const double frames = node.outlives ? 2 * life : life;
  return {.version = binary_version(model.release),
          .life = life,
          .steps = std::vector(static_cast<std::size_t>(frames / step) + 1, step),
          .keep_alive = node.outlives,
          .seed = seed};
}

Request keyed_play_case(const InspectedKeys& parameter, const Playback& playback) {
  const KeyedSite& site = *parameter.site;
  Json in = keyed_play_input(site, keyed_bytes(parameter.block, site, playback.version), playback);
  if (parameter.node.is_trail && site.quantity == Quantity::uv) in["drawing"] = "ribbon";
  return keyed_play_op::op.request(std::move(in));
}

}  // namespace

std::vector<Request> cases_of(const Parameter& parameter, const Model& model, std::int32_t seed) {
  const Site& site = *parameter.site;
  if (model.release < site.since) return {};
  const Layout layout = site.runtime.layout;
  const int version = binary_version(model.release);
  Block<double> block = exported_block(parameter, model);

  std::vector<Request> cases{export_op::op.request(parameter_json(parameter))};
  if (layout == Layout::gpu_scale || layout == Layout::gpu_color) {
    GpuSection section{.scale = block, .color = block};
    (layout == Layout::gpu_scale ? section.scale_type : section.color_type) = GpuSection::easing;
    cases.push_back(load_case("gpu_particles", version, gpu_section_bytes(section)));
    cases.push_back(gpu_speed_op::op.request({{"coefficients", block.coefficients}, {"t", even_times()}}));
    return cases;
  }
  // With start and end in different colour spaces, a runtime with assertions aborts.
  if (block.start_space != block.end_space) return cases;
  cases.push_back(load_case(site.runtime.name, version, block_bytes(block, site.runtime, version)));
  // The file's equations are programs, which no op carries.
  block.start_eq = block.end_eq = block.middle_eq = {};
  cases.push_back(play_case(
      block, site, {.version = version, .life = intervals, .steps = even_steps(intervals, 1), .seed = seed}));
  const int n = components(layout);
  cases.push_back(layout == Layout::fade ? fade_case(block, site.name == "fade_in")
                  : n == 1 || n == 3     ? evaluate_case(block, n, seed)
                                         : legacy_case(block, n, seed));
  return cases;
}

std::vector<Request> cases_of(const InspectedKeys& parameter, const Model& model, std::int32_t seed) {
  if (model.release < parameter.site->since) return {};
  std::vector<Request> cases;
  if (parameter.keys && sample_count(parameter.keys->value) <= most_judged_samples)
    cases.push_back(
        export_keyed_op::op.request(keyed_parameter_json(parameter.keys->loaded_by(model.release))));
  const KeyedSite& site = *parameter.site;
  const int version = binary_version(model.release);
  cases.push_back(keyed_load_op::op.request(
      keyed_load_input(site, keyed_bytes(parameter.block, site, version), version)));
  if (site.is_playable())
    cases.push_back(keyed_play_case(parameter, node_playback(parameter.node, 1, seed, model)));
  return cases;
}

void runtime_questions(const Inspection& inspection, double step, const Model& model, const AskRuntime& ask) {
  for (const InspectedParameter& parameter : inspection.parameters) {
    const Site& site = *parameter.value.site;
    if (!parameter.damage.empty() || !can_be_played(site) || model.release < site.since) continue;
    Block<double> block = exported_block(parameter.value, model);
    if (block.start_space != block.end_space) continue;
    block.start_eq = block.end_eq = block.middle_eq = {};
    ask(parameter.node, site.name, play_case(block, site, node_playback(parameter.node, step, 1, model)));
  }
  for (const InspectedKeys& parameter : inspection.keyed) {
    const KeyedSite& site = *parameter.site;
    if (parameter.damage.empty() && site.is_playable() && site.since <= model.release)
      ask(parameter.node, site.name,
          keyed_play_case(parameter, node_playback(parameter.node, step, 1, model)));
  }
}

}  // namespace easecheck::inspect
