// Plans the journeys and the chains, and sends the one through the other.
#include "suites/pipeline.hpp"

#include <fmt/format.h>

#include "reference/effekseer/easing_type.hpp"
#include "reference/effekseer/sampling.hpp"
#include "reference/effekseer/typed_site.hpp"
#include "relay.hpp"
#include "suites/diagnosis.hpp"
#include "vectors/effekseer/family.hpp"
#include "vectors/effekseer_json.hpp"
#include "vectors/expectation.hpp"
#include "vectors/keyed_json.hpp"
#include "vectors/keyframes_json.hpp"

namespace easecheck {
namespace {

using namespace effekseer;
using namespace pipeline;

constexpr double journey_life = 6;

struct Placement {
  double file_magnification;
  double magnification;
  bool left_handed;
};

/// Each product of the two magnifications is exact, so that the loader can be asked with it.
constexpr Placement placements[] = {{2.75, 1.5, true}, {1, 1, false}, {2.5, 1, false}, {1, 0.125, true}};
constexpr std::size_t placement_count = std::size(placements);

std::string check_of(const Site& site) { return "pipeline/" + std::string(site.name); }

std::string check_of(const KeyedSite& site) { return "pipeline/" + keyed_subject(site); }

Playback playback_at(const Placement& placement, double life, Choices& choices, const Model& model) {
  return {.version = binary_version(model.release),
          .life = life,
          .seed = choices.integer(0, 1 << 30),
          .magnification = placement.magnification,
          .file_magnification = placement.file_magnification,
          .left_handed = placement.left_handed};
}

/// The editor no longer writes the old block of a typed site, but the runtime must still play it.
void start_from_older_editor(Journey& journey, const Model& model) {
  const Request request = export_op::op.request(parameter_json(journey.parameter));
  const Reply reply = model_reply(request, {.release = model.release});
  journey.bytes = Field(reply.out, "out")["bytes"].bytes();
  journey.in_whole_file = false;
}

/// A common easing goes through each placement twice: between two points, and through three. `first_type`
/// moves on from site to site, so that every type has its turn.
void plan_site(const Site& site, std::size_t first_type, const RunOptions& options,
               std::vector<Journey>& journeys) {
  const Model& model = options.model;
  const std::vector<EnumMember> types = easing_types(model);
  const bool common = is_common(site.runtime.layout);
  SeededChoices choices(options.seed, check_of(site));
  for (std::size_t i = 0; i < (common ? 2 : 1) * placement_count; ++i) {
    Parameter parameter = draw_parameter(choices, site, model);
    if (site.runtime.layout == Layout::fade) parameter.frames = choices.real(0.5, journey_life + 1);
    if (common) {
      parameter.type = types[(first_type + i) % types.size()].value;
      // A vector's per-axis types would hide the type whose turn it is.
      if (site.runtime.layout == Layout::vector3 && parameter.type != speed_type)
        parameter.individual_types[0] = parameter.type;
      parameter.middle_enabled = i >= placement_count;
    }
    const Playback playback = playback_at(placements[i % placement_count], journey_life, choices, model);
    Journey& journey =
        journeys.emplace_back(Journey{check_of(site), parameter, playback, i % placement_count == 0});
    if (typed_from(site, model)) start_from_older_editor(journey, model);
  }
}

/// The journeys of the selected sites. Those of one site depend on the seed alone, so a replay repeats them.
std::vector<Journey> plan_journeys(const RunOptions& options) {
  std::vector<Journey> journeys;
  std::size_t first_type = 0;
  for (const Site& site : sites()) {
    if (site.since <= options.model.release && options.selection.includes(check_of(site))) {
      plan_site(site, first_type, options, journeys);
    }
    first_type += 2 * placement_count;
  }
  return journeys;
}

/// A keyed site has two: one parameter in which everything differs, and a random one. None if no real layer
/// would see them.
std::vector<Journey> plan_keyed_journeys(const Relay& relay) {
  constexpr double life = 20;
  const RunOptions& options = relay.options();
  const bool exports = relay.hello(Role::exporter).ops.contains(std::string(export_keyed_op::op.name));
  std::vector<Journey> journeys;
  if (!exports && !relay.hello(Role::runtime).ops.contains(std::string(keyed_load_op::op.name)))
    return journeys;
  for (const KeyedSite* site : editor_keyed_sites(options.model.release)) {
    if (!options.selection.includes(check_of(*site))) continue;
    SeededChoices choices(options.seed, check_of(*site));
    for (const bool is_drawn : {false, true}) {
      journeys.push_back(
          {.check = check_of(*site),
           .playback = playback_at(placements[is_drawn ? choices.integer(1, placement_count - 1) : 0], life,
                                   choices, options.model),
           .in_whole_file = exports && !is_drawn,
           .keyed = is_drawn ? draw_keyed_parameter(choices, *site) : distinct_keyed_parameter(*site)});
    }
  }
  return journeys;
}

struct RoleFacts {
  Role role;
  std::string_view name;
  const Op* op;  ///< A target that announces it can take the role.
};

constexpr RoleFacts roles[] = {
    {Role::exporter, "exporter", &export_op::op},
    {Role::runtime, "runtime", &load_op::op},
    {Role::shader, "shader", &gpu_update_op::op},
};

std::string describe(const Chain& chain, const Relay& relay) {
  std::vector<std::string> parts;
  for (const auto& [role, name, op] : roles) {
    // Nothing follows the shader, so nothing needs to stand in for it.
    if (role != Role::shader || chain.contains(role))
      parts.push_back(fmt::format("{} {}", name, relay.target(role)));
  }
  return fmt::format("{}", fmt::join(parts, ", then "));
}

}  // namespace

std::vector<Chain> chains_of(const std::vector<LiveTarget>& targets) {
  std::vector<Chain> chains(1);
  for (const auto& [role, name, op] : roles) {
    std::vector<Chain> longer;
    for (const LiveTarget& target : targets) {
      if (!target.adapter->hello().ops.contains(std::string(op->name))) continue;
      for (const Chain& chain : chains) longer.emplace_back(chain).emplace(role, target);
    }
    if (!longer.empty()) chains = std::move(longer);
  }
  // A shader alone would only meet again what its own checks ask.
  if (chains.front().size() == chains.front().count(Role::shader)) return {};
  return chains;
}

std::vector<std::string> pipeline_check_names(const Model& model) {
  std::vector<std::string> names;
  for (const Site& site : sites()) {
    if (site.since <= model.release) names.push_back(check_of(site));
  }
  for (const KeyedSite* site : editor_keyed_sites(model.release)) names.push_back(check_of(*site));
  return names;
}

TargetResult check_pipeline(const Chain& chain, const RunOptions& options) {
  Ledger ledger(options);
  Relay relay(chain, ledger);
  ledger.target().target = "pipeline";
  ledger.target().name = describe(chain, relay);
  std::vector<Journey> journeys = plan_journeys(options);
  for (const Journey& journey : journeys) ledger.check(journey.check).subject = journey.site().name;
  check_offered_types(relay, journeys);
  check_stages(relay, journeys);
  check_whole_files(relay, journeys);
  check_typed_sites(relay, journeys);
  std::vector<Journey> keyed = plan_keyed_journeys(relay);
  check_keyed_stages(relay, keyed);
  check_whole_files(relay, keyed);
  return diagnosed(ledger);
}

}  // namespace easecheck
