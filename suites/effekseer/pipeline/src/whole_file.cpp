// Selectors, the header's magnification and the sections around a block are only met in a whole file.
#include <fmt/core.h>

#include "platform/error.hpp"
#include "reference/effekseer/playback.hpp"
#include "reference/effekseer/writing.hpp"
#include "relay.hpp"
#include "vectors/effekseer/family.hpp"
#include "vectors/effekseer_json.hpp"

namespace easecheck::pipeline {
namespace {

/// There is no model of a whole file, but the runtime needs these two from it, in this order.
std::string missing_from(const std::string& file, const Journey& journey, const Model& /*model*/) {
  const std::size_t block = file.find(journey.bytes);
  if (block == std::string::npos) return "the file does not hold the block that the site exports";
  const double magnification = journey.playback.file_magnification;
  if (file.find(encode(effekseer::Storage::f32, magnification)) < block) return "";
  return fmt::format("the file's header does not hold the magnification {}", magnification);
}

/// A GPU site cannot be played here, so what the file holds for it takes the place of what its block held.
void restate_as_load(Leg& leg, const Model& model) {
  const Journey& journey = *leg.journey;
  leg.asked.request = load_request(journey, model);
  if (leg.asked.reply.kind != Reply::Kind::answered) return;
  const char* part = journey.site().runtime.layout == effekseer::Layout::gpu_scale ? "scale" : "color";
  const Json::json_pointer found(std::string("/parameters/0/") + part);
  const Json listed = std::exchange(leg.asked.reply.out, journey.loaded);
  leg.asked.reply.out[part] = listed.contains(found) ? listed[found] : Json();
}

}  // namespace

Leg export_leg(Journey& journey) {
  Json in = object_of("life", static_cast<int>(journey.playback.life));
  in["magnification"] = journey.playback.file_magnification;
  in["parameters"].push_back(export_input(journey));
  return {&journey, {{effekseer::export_effect_query, std::move(in)}}};
}

std::optional<std::string> exported_file(Relay& relay, Leg leg, FileCheck trouble_with) {
  const Reply& reply = leg.asked.reply;
  if (reply.kind == Reply::Kind::not_run) relay.leave_unjudged(leg.journey->check, reply.text);
  if (reply.kind == Reply::Kind::unsupported || reply.kind == Reply::Kind::not_run) return std::nullopt;
  std::string trouble = reply.text;
  try {
    if (reply.kind == Reply::Kind::answered) {
      std::string file = Field(reply.out, "out")["bytes"].bytes();
      trouble = trouble_with(file, *leg.journey, relay.model());
      if (trouble.empty()) return file;
    }
  } catch (const Error& error) {
    trouble = error.what();
  }
  relay.fail_exporter(std::move(leg), "an effect file", trouble);
  return std::nullopt;
}

void check_whole_files(Relay& relay, std::vector<Journey>& journeys) {
  std::vector<Leg> files;
  for (Journey& journey : journeys) {
    if (journey.in_whole_file && !journey.stopped) files.push_back(export_leg(journey));
  }
  relay.ask(Role::exporter, files);

  std::vector<Leg> played;
  std::vector<Leg> listed;
  for (const Leg& leg : files) {
    const std::optional<std::string> file = exported_file(relay, leg, missing_from);
    if (!file ||
        !relay.plays_whole_files(leg.journey->keyed ? effekseer::keyed_play_op::op : effekseer::play_op::op))
      continue;
    for (Request& request : play_requests(*leg.journey, relay.model())) {
      request.in["effect"] = to_hex(*file);
      played.push_back({leg.journey, {std::move(request)}});
    }
    if (!leg.journey->keyed && !effekseer::is_playable(leg.journey->site())) {
      listed.push_back({leg.journey, {{effekseer::effect_query, object_of("bytes", to_hex(*file))}}});
    }
  }
  relay.ask(Role::runtime, played);
  relay.ask(Role::runtime, listed);
  for (Leg& leg : listed) restate_as_load(leg, relay.model());
  std::ranges::move(listed, std::back_inserter(played));
  relay.judge_all(Role::runtime, played);
  // Each side was right alone, so they disagree about what lies around the block.
  const Blame both{"the whole file", fmt::format("{}, as {} reads it", relay.target(Role::exporter),
                                                 relay.target(Role::runtime))};
  for (Leg& leg : played) relay.book(both, std::move(leg));
}

}  // namespace easecheck::pipeline
