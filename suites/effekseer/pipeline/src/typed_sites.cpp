// Sites that the extension file gives an easing type. We have no model of their new bytes, so each type goes
// from the real editor, inside its own file, through the real runtime, and only the played frames are judged.
#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

#include "reference/effekseer/exporting.hpp"
#include "reference/effekseer/playback.hpp"
#include "reference/effekseer/typed_site.hpp"
#include "reference/effekseer/writing.hpp"
#include "relay.hpp"
#include "vectors/effekseer/family.hpp"
#include "vectors/effekseer_json.hpp"
#include "vectors/playback_json.hpp"

namespace easecheck::pipeline {
namespace {

using namespace effekseer;

/// With a frame in every branch of every curve: the narrowest, in EaseInOutBounce, is 1/22 of the life.
constexpr double typed_life = 48;
constexpr double typed_steps[] = {1, 0.75, 1.5};

/// The type of a parameter whose type was never set, as in a project that an older editor saved.
constexpr const char* unset_type = "the default type, which must be the speed cubic";

/// One type of one site.
struct TypedJourney {
  std::string layer;  ///< Names the type.
  bool sets_type;
  Journey journey;
};

/// Moves far enough that the curve shows in a value of 8 bits.
Parameter draw_wide_parameter(Choices& choices, const Site& site, const Model& model) {
  Parameter parameter = draw_parameter(choices, site, model);
  // Equal speeds of 0 would hide a named type that falls back on the cubic, or the reverse.
  parameter.start_speed = choices.one_of({10, -10, 20, -20, 30, -30});
  parameter.frames = choices.real(typed_life / 2, typed_life);
  if (site.runtime.layout != Layout::legacy_color) return parameter;
  // The margins leave room for the overshoot of the Back curves.
  const bool rises = choices.chance(2);
  parameter.start.min[3] = parameter.start.max[3] = rises ? 30 : 225;
  parameter.end.min[3] = parameter.end.max[3] = rises ? 225 : 30;
  return parameter;
}

/// `placed` are the site's ordinary journeys, which lend their placements and seeds.
void plan_typed_journeys(const std::vector<const Journey*>& placed, const RunOptions& options,
                         std::vector<TypedJourney>& planned) {
  const Site& site = placed.front()->site();
  SeededChoices choices(options.seed, placed.front()->check + "/typed");
  const std::vector<EnumMember> types = easing_types(options.model);
  for (std::size_t i = 0; i <= types.size(); ++i) {
    const bool sets_type = i < types.size();
    Journey journey{placed.front()->check, draw_wide_parameter(choices, site, options.model),
                    placed[i % placed.size()]->playback};
    journey.parameter.type = sets_type ? types[i].value : speed_type;
    journey.playback.life = typed_life;
    journey.playback.steps = steps_of(journey, typed_steps[i % std::size(typed_steps)]);
    planned.push_back({sets_type ? "the type " + types[i].name : unset_type, sets_type, std::move(journey)});
  }
}

Leg typed_export(TypedJourney& typed, bool sets_type) {
  Leg leg = export_leg(typed.journey);
  if (sets_type) leg.asked.request.in["parameters"][0]["type"] = typed.journey.parameter.type;
  return leg;
}

/// The request's `bytes` are the old layout, which only tells the judge what the file is meant to hold. The
/// coefficients are the editor's own, so that its rounding is not judged a second time.
Leg typed_play(Journey& journey, const Json& speed, const std::string& file, const Model& model) {
  Block<double> block{exported_settings(journey.parameter, model), journey.parameter.start,
                      journey.parameter.end};
  block.frames = journey.parameter.frames;
  block.coefficients = coefficients_from(Field(speed, "out")["coefficients"]);
  Json in = play_input(journey.site(), block_bytes(block, journey.site().runtime, journey.playback.version),
                       journey.playback);
  in["type"] = journey.parameter.type;
  in["effect"] = to_hex(file);
  return {&journey, {play_op::op.request(std::move(in))}};
}

std::string wrong_version(const std::string& file, const Journey& journey, const Model& model) {
  constexpr std::size_t version_at = 4;
  if (file.size() < version_at + 4) return "the file ends before its version";
  const auto version = static_cast<int>(decode(Storage::i32, std::string_view(file).substr(version_at)));
  const int declared = *typed_from(journey.site(), model);
  if (declared <= binary_version(model.release)) {
    return fmt::format("the type is declared from version {}, but files of version {} exist and hold none",
                       declared, binary_version(model.release));
  }
  if (version >= declared) return "";
  return fmt::format("the file has version {}, but the type is declared from version {}", version, declared);
}

/// A type that plays wrongly is the exporter's fault alone if the file is the same without it.
bool is_never_written(TypedJourney& typed, const Leg& played, const Relay& relay) {
  if (typed.journey.parameter.type == speed_type) return false;
  std::vector<Leg> untyped{typed_export(typed, false)};
  relay.ask(Role::exporter, untyped);
  return untyped.front().asked.reply.out == object_of("bytes", played.asked.request.in["effect"]);
}

void run_typed_journeys(Relay& relay, std::vector<TypedJourney>& planned) {
  std::vector<Leg> speeds;
  std::vector<Leg> files;
  for (TypedJourney& typed : planned) {
    const Parameter& parameter = typed.journey.parameter;
    const Json in = {{"start", parameter.start_speed}, {"end", parameter.end_speed}};
    speeds.push_back({&typed.journey, {speed_op::op.request(in)}});
    files.push_back(typed_export(typed, typed.sets_type));
  }
  relay.ask(Role::exporter, speeds);
  relay.judge_all(Role::exporter, speeds);
  relay.ask(Role::exporter, files);

  const Blame exporter{"the exporter", relay.target(Role::exporter)};
  std::vector<Leg> played;
  std::vector<TypedJourney*> playing;
  for (std::size_t i = 0; i < planned.size(); ++i) {
    Journey& journey = planned[i].journey;
    const Reply speed = speeds[i].asked.reply;
    relay.book(exporter, std::move(speeds[i]));
    const auto file = exported_file(relay, std::move(files[i]), wrong_version);
    if (journey.stopped) continue;
    if (!file || speed.kind != Reply::Kind::answered) {
      relay.leave_unjudged(journey.check, "the editor did not export it");
      continue;
    }
    played.push_back(typed_play(journey, speed.out, *file, relay.model()));
    playing.push_back(&planned[i]);
  }
  relay.ask(Role::runtime, played);
  relay.judge_all(Role::runtime, played);

  const std::string both = fmt::format("{}, as {} plays it", exporter.targets, relay.target(Role::runtime));
  for (std::size_t i = 0; i < played.size(); ++i) {
    Leg& leg = played[i];
    if (leg.failed() && is_never_written(*playing[i], leg, relay)) {
      leg.judgement->failure->message =
          fmt::format("the file is the same with and without {}", playing[i]->layer);
      relay.book(exporter, std::move(leg));
      continue;
    }
    if (!leg.failed() && leg.judgement->kind != Judgement::Kind::passed)
      relay.leave_unjudged(leg.journey->check, "the runtime did not play " + playing[i]->layer);
    relay.book({playing[i]->layer, both}, std::move(leg));
  }
}

/// Why the chain cannot show what a typed site does, or empty.
std::string obstacle(const Site& site, const Relay& relay) {
  if (!is_playable(site))
    return "its type would have to be followed into the shaders, which needs a renderer";
  const auto& exporter = relay.hello(Role::exporter).ops;
  if (exporter.contains(export_effect_query) && exporter.contains(std::string(speed_op::op.name)) &&
      relay.plays_whole_files(play_op::op))
    return "";
  return "its type is judged by playing what the editor exports: give both the built editor and the built "
         "runtime";
}

bool serves_a_typed_site(const Json& editor_class, const Json& classes_by_site, const Model& model) {
  return std::ranges::any_of(sites(), [&](const Site& site) {
    return typed_from(site, model) && classes_by_site.value(site.name, Json()) == editor_class;
  });
}

}  // namespace

void check_typed_sites(Relay& relay, const std::vector<Journey>& journeys) {
  std::vector<TypedJourney> planned;
  for (const Site& site : sites()) {
    std::vector<const Journey*> placed;
    for (const Journey& journey : journeys) {
      if (&journey.site() == &site) placed.push_back(&journey);
    }
    if (placed.empty() || !typed_from(site, relay.model())) continue;
    const std::string reason = obstacle(site, relay);
    if (reason.empty()) {
      plan_typed_journeys(placed, relay.options(), planned);
    } else {
      relay.leave_unjudged(placed.front()->check, reason);
    }
  }
  run_typed_journeys(relay, planned);
}

void check_offered_types(Relay& relay, std::vector<Journey>& journeys) {
  if (journeys.empty() || !relay.hello(Role::exporter).ops.contains(typed_sites_query)) return;
  std::vector<Leg> asked{{&journeys.front(), {{typed_sites_query, Json::object()}}}};
  relay.ask(Role::exporter, asked);
  const Reply& reply = asked.front().asked.reply;
  for (Journey& journey : journeys) {
    const std::string site(journey.site().name);
    if (!journey.in_whole_file || !can_gain_type(journey.site())) continue;
    if (reply.kind != Reply::Kind::answered) {
      relay.leave_unjudged(journey.check, "the editor did not say which sites offer a type: " + reply.text);
    } else if (const Json offering = reply.out.contains(site) ? reply.out[site] : Json();
               !offering.is_null()) {
      if (serves_a_typed_site(offering, reply.out, relay.model())) {
        relay.note(
            fmt::format("{} shares the class {} with a typed site, so the editor offers a type there that is "
                        "never played",
                        site, to_text(offering)));
      } else {
        relay.fail_exporter({&journey, asked.front().asked}, "no type at " + site,
                            fmt::format("its class {} offers an easing type. {}", to_text(offering),
                                        undeclared_type_advice(site, relay.model())));
      }
    }
  }
}

}  // namespace easecheck::pipeline
