// The layers of the pipeline, in the order that a parameter meets them.
#include <set>

#include "reference/effekseer/playback.hpp"
#include "reference/effekseer/writing.hpp"
#include "relay.hpp"
#include "vectors/effekseer/family.hpp"
#include "vectors/effekseer_json.hpp"
#include "vectors/expectation.hpp"
#include "vectors/keyed_json.hpp"
#include "vectors/keyframes_json.hpp"
#include "vectors/playback_json.hpp"

namespace easecheck::pipeline {
namespace {

using namespace effekseer;
using Requests = std::vector<Request>;

/// Below, at and above one frame. All are exact in binary, so the number of frames is never in doubt.
constexpr double time_steps[] = {1, 0.75, 2.5};

/// Enough to visit every branch of a curve, the last bounce included.
constexpr int further_curve_times = 128;

/// The times of all the frames that are played later, so that a fault which shows there shows here first.
std::vector<double> played_ages(const Journey& journey) {
  std::set<double> ages;
  for (const double step : time_steps) {
    for (int i = 0; i * step <= journey.playback.life; ++i) ages.insert(i * step);
  }
  return {ages.begin(), ages.end()};
}

std::vector<double> played_times(const Journey& journey) {
  std::vector<double> times = played_ages(journey);
  for (double& time : times) time = to_binary32(time / journey.playback.life);
  return times;
}

Requests exporting(const Journey& journey, const Model& /*model*/) {
  if (!journey.bytes.empty()) return {};
  Json in = export_input(journey);
  in["magnification"] = journey.playback.file_magnification;
  return {(journey.keyed ? export_keyed_op::op : export_op::op).request(std::move(in))};
}

/// The loader copies bytes into these structs, so it is not to blame if their members have moved.
Requests legacy_layout(const Journey& journey, const Model& /*model*/) {
  switch (journey.site().runtime.layout) {
    case Layout::legacy_vector2: return {abi_op::op.request(object_of("type", "easing_vector2d"))};
    case Layout::fade: return {abi_op::op.request(object_of("type", "easing_float_without_random"))};
    default: return {};
  }
}

Requests loading(const Journey& journey, const Model& model) { return {load_request(journey, model)}; }

Requests curves(const Journey& journey, const Model& /*model*/) {
  if (!is_common(journey.site().runtime.layout)) return {};
  const Json& easing = journey.loaded["easing"];
  const Json types = easing.value("axis_types", Json());
  Requests requests;
  for (const Json& type : types.is_null() ? Json::array({easing["type"]}) : types) {
    Json in = object_of("type", type);
    if (type == speed_type) in["coefficients"] = easing["coefficients"];
    in["t"] = played_times(journey);
    for (int i = 0; i < further_curve_times; ++i) in["t"].push_back((i + 0.5) / further_curve_times);
    requests.push_back(curve_op::op.request(std::move(in)));
  }
  return requests;
}

/// One instance of the loaded fields, at some times. `source` gives its seed or its draws.
Requests instance(const Journey& journey, const Json& source, const std::vector<double>& times) {
  const Layout layout = journey.site().runtime.layout;
  const bool legacy = layout == Layout::legacy_color || layout == Layout::legacy_vector2;
  if (!legacy && !is_common(layout)) return {};
  Json in = legacy ? journey.loaded["legacy"] : object_of("easing", journey.loaded["easing"]);
  in["kind"] = legacy ? (layout == Layout::legacy_color ? "color" : "vector2d")
                      : (layout == Layout::vector3 ? "vector3" : "float");
  in.update(source);
  in["t"] = times;
  const Op& op = legacy ? legacy_op::op : evaluate_op::op;
  return {op.request(only_known_inputs(op, in))};
}

Requests drawing(const Journey& journey, const Model& /*model*/) {
  return instance(journey, object_of("seed", journey.playback.seed), {});
}

/// With the very draws and times of the playback.
Requests as_played(const Journey& journey) {
  constexpr std::size_t most_draws = 9;
  Draws generator = draws_at(journey.site(), journey.playback.seed);
  std::vector<double> draws(most_draws);
  for (double& draw : draws) draw = to_double(generator.unit<Binary32>());
  return instance(journey, object_of("draws", draws), played_times(journey));
}

Requests interpolating(const Journey& journey, const Model& /*model*/) {
  return is_common(journey.site().runtime.layout) ? as_played(journey) : Requests();
}

Requests legacy_easing(const Journey& journey, const Model& /*model*/) {
  return is_common(journey.site().runtime.layout) ? Requests() : as_played(journey);
}

Requests fading(const Journey& journey, const Model& /*model*/) {
  const Site& site = journey.site();
  if (site.runtime.layout != Layout::fade) return {};
  Json fade = object_of("frames", journey.loaded["frames"]);
  fade["coefficients"] = journey.loaded["coefficients"];
  std::vector<double> ages = played_ages(journey);
  if (site.name == "fade_out_after_removed") {
    fade["after_removal"] = true;
    for (double& age : ages) age += journey.playback.life;
  }
  Json in = object_of(site.runtime.name, std::move(fade));
  in["life"] = journey.playback.life;
  in["t"] = ages;
  return {fade_op::op.request(std::move(in))};
}

/// The last layer of a GPU site. The loaded ParamSet is put into the uniform block as the renderer does, and
/// the update shader runs on it.
Requests shading(const Journey& journey, const Model& /*model*/) {
  for (const char* part : {"scale", "color"}) {
    if (journey.site().name != std::string("gpu_") + part) continue;
    const double life = journey.playback.life;
    Json in = object_of("life", range_json(life, life + 2));
    in["step"] = 0.75;
    in["seed"] = journey.playback.seed;
    in[part] = journey.loaded.at(part);
    for (int frame = 0; frame * 0.75 < life; ++frame) in["t"].push_back(frame * 0.75);
    return {gpu_update_op::op.request(std::move(in))};
  }
  return {};
}

/// What to ask a layer, built from the answers of earlier ones. Nothing if the site has no such layer.
using Questions = Requests (*)(const Journey& journey, const Model& model);

/// For the journeys that have not stopped.
std::vector<Leg> legs_of(std::vector<Journey>& journeys, Questions questions, const Model& model) {
  std::vector<Leg> legs;
  for (Journey& journey : journeys) {
    if (journey.stopped) continue;
    for (Request& request : questions(journey, model)) legs.push_back({&journey, {std::move(request)}});
  }
  return legs;
}

struct Stage {
  std::string_view layer;  ///< What is blamed, as in "the loader".
  Role role;
  Questions requests;

  /// Optional: keeps the answer for later layers.
  void (*hand_over)(Journey& journey, const Json& out) = nullptr;

  /// Optional: a member of the answer for which a later layer is to blame.
  const char* judged_later = nullptr;
};

constexpr Stage export_stage{
    "the exporter", Role::exporter, exporting,
    [](Journey& journey, const Json& out) { journey.bytes = Field(out, "out")["bytes"].bytes(); }};

constexpr Stage keyed_stages[] = {
    export_stage, {"the loader", Role::runtime, loading}, {"the playback", Role::runtime, play_requests}};

constexpr Stage stages[] = {
    export_stage,
    {"the legacy struct", Role::runtime, legacy_layout},
    {"the loader", Role::runtime, loading, [](Journey& journey, const Json& out) { journey.loaded = out; }},
    {"the curve", Role::runtime, curves},
    {"the random draws", Role::runtime, drawing, nullptr, "rate"},
    {"the interpolation", Role::runtime, interpolating},
    {"the legacy struct", Role::runtime, legacy_easing},
    {"the fade", Role::runtime, fading},
    {"the shader", Role::shader, shading},
};

/// An answer without the members that the model's lacks: the judge ignored them, so they must not travel on.
Json judged_part(const Json& answer, const Json& own) {
  if (!own.is_object()) return answer;
  Json part = Json::object();
  for (const auto& [key, value] : own.items()) part[key] = judged_part(answer.at(key), value);
  return part;
}

void run_stage(const Stage& stage, Relay& relay, std::vector<Journey>& journeys) {
  std::vector<Leg> legs = legs_of(journeys, stage.requests, relay.model());
  const auto own_answer = [&](const Leg& leg) { return model_reply(leg.asked.request, relay.model()).out; };
  relay.ask(stage.role, legs);
  for (Leg& leg : legs) {
    Json& out = leg.asked.reply.out;
    if (stage.judged_later == nullptr || !out.contains(stage.judged_later)) continue;
    out[stage.judged_later] = own_answer(leg)[stage.judged_later];
  }
  relay.judge_all(stage.role, legs);
  for (Leg& leg : legs) {
    if (stage.hand_over != nullptr && !leg.failed()) {
      const Reply& reply = leg.asked.reply;
      const Json own = own_answer(leg);
      stage.hand_over(*leg.journey, reply.kind == Reply::Kind::answered ? judged_part(reply.out, own) : own);
    }
    relay.book({stage.layer, relay.target(stage.role)}, std::move(leg));
  }
}

/// The runtime loads the two GPU sites as parts of one section.
std::string in_gpu_section(const Journey& journey, const Model& model) {
  const RuntimeSite& site = journey.site().runtime;
  const bool scale = site.layout == Layout::gpu_scale;
  GpuSection section;
  (scale ? section.scale_type : section.color_type) = GpuSection::easing;
  (scale ? section.scale : section.color) =
      read_block(journey.bytes, site, journey.playback.version, model).block;
  return gpu_section_bytes(section);
}

/// The same frames with each range closed to one value, so that no draw matters.
Leg without_chance(const Leg& leg, const Model& model) {
  const RuntimeSite& site = leg.journey->site().runtime;
  const int version = leg.journey->playback.version;
  Block<double> block = read_block(leg.journey->bytes, site, version, model).block;
  for (auto* range : {&block.start, &block.middle, &block.end}) range->min = range->max;
  for (auto* range : {&block.start_color, &block.end_color}) range->min = range->max;
  Request request = leg.asked.request;
  request.in["bytes"] = to_hex(block_bytes(block, site, version));
  return {leg.journey, {std::move(request)}};
}

/// The blocks are played in an effect of the runtime adapter's making.
void check_playback(Relay& relay, std::vector<Journey>& journeys) {
  std::vector<Leg> legs = legs_of(journeys, play_requests, relay.model());
  relay.ask(Role::runtime, legs);
  relay.judge_all(Role::runtime, legs);

  // Each site takes its draws in code of its own, which only playing reaches. Frames that come right once
  // nothing is random went wrong there.
  std::vector<Leg> controls;
  for (const Leg& leg : legs) {
    if (leg.failed()) controls.push_back(without_chance(leg, relay.model()));
  }
  relay.ask(Role::runtime, controls);
  relay.judge_all(Role::runtime, controls);
  std::set<std::string> wrong_without_chance;
  for (const Leg& control : controls) {
    if (control.judgement->kind != Judgement::Kind::passed)
      wrong_without_chance.insert(control.journey->check);
  }
  for (Leg& leg : legs) {
    const bool always = wrong_without_chance.contains(leg.journey->check);
    relay.book({always ? "the playback" : "the site's random draws", relay.target(Role::runtime)},
               std::move(leg));
  }
}

}  // namespace

void check_stages(Relay& relay, std::vector<Journey>& journeys) {
  for (const Stage& stage : stages) run_stage(stage, relay, journeys);
  check_playback(relay, journeys);
}

void check_keyed_stages(Relay& relay, std::vector<Journey>& journeys) {
  for (const Stage& stage : keyed_stages) run_stage(stage, relay, journeys);
}

std::vector<double> steps_of(const Journey& journey, double step) {
  const bool lingers = !journey.keyed && journey.site().name == "fade_out_after_removed";
  return even_steps(journey.playback.life + (lingers ? journey.parameter.frames + 2 * step : 0), step);
}

Json export_input(const Journey& journey) {
  return journey.keyed ? keyed_parameter_json(*journey.keyed) : parameter_json(journey.parameter);
}

Request load_request(const Journey& journey, const Model& model) {
  const Playback& playback = journey.playback;
  if (journey.keyed) {
    Json in = keyed_load_input(*journey.keyed->site, journey.bytes, playback.version,
                               playback.file_magnification * playback.magnification, playback.left_handed);
    in["in_header"] = playback.file_magnification;
    return keyed_load_op::op.request(std::move(in));
  }
  const bool on_gpu = !is_playable(journey.site());
  Json in = object_of("site", on_gpu ? "gpu_particles" : journey.site().runtime.name);
  in["version"] = playback.version;
  in["magnification"] = playback.file_magnification * playback.magnification;
  // These two change no right answer, but lead an adapter through the code that the playback will use.
  in["place"] = journey.site().name;
  in["in_header"] = playback.file_magnification;
  in["left_handed"] = playback.left_handed;
  in["bytes"] = to_hex(on_gpu ? in_gpu_section(journey, model) : journey.bytes);
  return load_op::op.request(std::move(in));
}

Requests play_requests(const Journey& journey, const Model& /*model*/) {
  const KeyedSite* keyed_site = journey.keyed ? journey.keyed->site : nullptr;
  if (keyed_site != nullptr ? !keyed_site->is_playable() : !is_playable(journey.site())) return {};
  Requests requests;
  for (const double step : time_steps) {
    Playback playback = journey.playback;
    playback.steps = steps_of(journey, step);
    requests.push_back(keyed_site != nullptr
                           ? keyed_play_op::op.request(keyed_play_input(*keyed_site, journey.bytes, playback))
                           : play_op::op.request(play_input(journey.site(), journey.bytes, playback)));
  }
  return requests;
}

}  // namespace easecheck::pipeline
