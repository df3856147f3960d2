#include "binary/exporter.hpp"
#include "playing/playing.hpp"
#include "reference/effekseer/loading.hpp"
#include "reference/effekseer/writing.hpp"
#include "runtime/runtime.hpp"
#include "vectors/effekseer/family.hpp"
#include "vectors/effekseer_json.hpp"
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

void runtime_questions(const Inspection& inspection, double step, const Model& model, const AskRuntime& ask) {
  for (const InspectedParameter& parameter : inspection.parameters) {
    const Site& site = *parameter.value.site;
    if (!parameter.damage.empty() || !can_be_played(site) || model.release < site.since) continue;
    Block<double> block = exported_block(parameter.value, model);
    if (block.start_space != block.end_space) continue;
    block.start_eq = block.end_eq = block.middle_eq = {};
    const double life = playable_life(parameter.node);
    const double frames = parameter.node.outlives ? 2 * life : life;
    ask(parameter.node, site.name,
        play_case(block, site,
                  {.version = binary_version(model.release),
                   .life = life,
                   .steps = std::vector(static_cast<std::size_t>(frames / step) + 1, step),
                   .keep_alive = parameter.node.outlives,
                   .seed = 1}));
  }
}

}  // namespace easecheck::inspect
