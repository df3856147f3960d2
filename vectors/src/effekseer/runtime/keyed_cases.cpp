// The cases of effekseer.fcurve, effekseer.gradient, effekseer.keyed_load and effekseer.keyed_play.
#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "effekseer/factors.hpp"
#include "effekseer/keyed_examples.hpp"
#include "effekseer/runtime/keyed.hpp"
#include "effekseer/runtime/play.hpp"
#include "vectors/playback_json.hpp"

namespace easecheck::effekseer {
namespace {

const Factor timeline_factor{"timeline", {time_timeline, percent_timeline}};
const Factor gradient_factor{"gradient", gradient_examples};

std::vector<const KeyedSite*> keyed_sites_of(const Model& model, bool played) {
  std::vector<const KeyedSite*> found;
  for (const KeyedSite& site : keyed_sites()) {
    if (site.since <= model.release && (!played || site.is_playable())) found.push_back(&site);
  }
  return found;
}

/// Both sides of each threshold that the site meets, and the versions that editors write.
std::set<int> keyed_versions(const KeyedSite& site, const Model& model) {
  std::set<int> versions{1500, 1610, 1710, 1810};
  if (site.kind == KeyedKind::gradient) versions = {1710, 1810};
  if (site.kind == KeyedKind::fcurve) versions.insert({timeline_from(site) - 1, timeline_from(site)});
  if (site.quantity == Quantity::location) versions.insert({1, 2, 7, 8});
  if (site.first_version > 0) versions.insert(site.first_version);
  versions.erase(1599);  // No editor wrote it, and 1500 is before it too.
  std::erase_if(versions, [&](int version) {
    return version < site.first_version || version > binary_version(model.release);
  });
  return versions;
}

/// One variation for each kind of each quantity, with its sites as a factor.
std::vector<Variation> site_variations(const Model& model, bool played, const auto& more_factors,
                                       const auto& input) {
  std::vector<Variation> variations;
  std::set<std::pair<Quantity, KeyedKind>> done;
  const std::vector<const KeyedSite*> all = keyed_sites_of(model, played);
  for (const KeyedSite* first : all) {
    if (!done.emplace(first->quantity, first->kind).second) continue;
    Json names;
    for (const KeyedSite* site : all) {
      if (site->quantity == first->quantity && site->kind == first->kind) names.push_back(site->name);
    }
    std::vector<Factor> factors = more_factors(*first);
    factors.push_back({"site", names});
    variations.push_back({keyed_subject(*first), factors, [=](const Json& row) {
                            return input(*find_keyed_site(row["site"].get<std::string>(), first->kind), row);
                          }});
  }
  return variations;
}

}  // namespace

namespace fcurve_op {
namespace {

constexpr const char* edge_names[] = {"constant", "loop", "reversed"};

/// A percent timeline is asked at the same frames of the curve.
Json at_frames(const FCurve<double>& curve, std::int32_t timeline, std::vector<double> frames,
               double life = 50) {
  for (double& frame : frames) frame = to_binary32(timeline == time_timeline ? frame : frame * life / 100);
  return fcurve_input(curve, timeline, life, frames);
}

/// For a curve from frame 20 to 27: whole and broken lengths before it, each segment, and the same after it.
std::vector<double> around_the_curve() {
  return {0.5, 6, 11.25, 13, 19, 19.75, 20, 21.5, 23, 25, 26.5, 27, 27.25, 29, 33.5, 34, 41, 45.75};
}

}  // namespace

void aim(const AddCase& add, const Model& /*model*/) {
  for (const std::int32_t timeline : {time_timeline, percent_timeline}) {
    for (std::int32_t edge = 0; edge < 3; ++edge) {
      const std::int32_t other = (edge + 1) % 3;
      add(fmt::format("{}-then-{}", edge_names[edge], edge_names[other]),
          at_frames(zigzag({edge, other, 20, 7, 3}), timeline, around_the_curve()));
    }
    add("short-last-segment",
        at_frames({{0, 0, 0, 25, 10}, 0, 0, {0, 10, 20, 25}}, timeline, {19, 21, 24, 25}));
    add("whole-last-segment", at_frames(zigzag({1, 1, -4, 12, 4}), timeline, {0, 3, 5, 7.5, 8, 9, 19.5}));
    add("one-short-segment", at_frames(zigzag({2, 2, 2, 3, 10}), timeline, {0, 2, 3, 4.5, 5, 7}));
    add("one-sample", at_frames(zigzag({1, 2, 3, 0, 10}), timeline, {0, 3, 9}));
    Json empty = at_frames({{1, 1, 3, 8, 2}, 2, -1, {}}, timeline, {0, 5, 20});
    empty["empty"] = 255.0;
    add("no-samples", std::move(empty));
  }
  // The last sample is taken from 1e-4 before the last frame, on either side of a loop.
  add("near-the-last-frame", at_frames(zigzag({1, 2, 1, 2, 1}, 1, 0, 64), time_timeline,
                                       {3 - 0x1p-12, 3 - 0x1.ap-14, 3 - 0x1.cp-14, 3 - 0x1p-16, 3 + 0x1p-14,
                                        3 + 0x1p-12, 1 - 0x1p-14, 1 - 0x1p-12, 1 + 0x1p-14}));
  add("just-out-of-reach", at_frames(zigzag({0, 0, 0, 1, 1}), time_timeline, {1 - 1678 * 0x1p-24}));
  add("late-in-a-long-life", at_frames(zigzag({0, 1, 0, 7, 3}), time_timeline, {600.5, 86400.25, 1e6}));
  add("past-the-life", at_frames(zigzag({0, 1, 0, 100, 30}), percent_timeline, {0, 50, 100, 120, 295}, 8));
}

std::vector<Variation> vary(const Model& /*model*/) {
  const auto input = [](const Json& row) {
    FCurve<double> curve = zigzag({row["start_edge"], row["end_edge"], 20, row["length"], row["interval"]});
    if (row["bounds"] == "fixed") curve.offset_max = curve.offset_min;
    if (row["bounds"] == "reversed") std::swap(curve.offset_min, curve.offset_max);
    if (row["length"] == 0 && row["interval"] == 1) curve.samples.clear();
    Json in = at_frames(curve, row["timeline"], around_the_curve(), row["life"]);
    in["empty"] = row["empty"];
    set_source(in, row);
    return in;
  };
  // More frames and samples than a byte or a short table holds.
  const auto long_curve = [](const Json& row) {
    const std::int32_t interval = row["interval"];
    const FCurve<double> curve =
        zigzag({loop_edge, reversed_edge, 300 * interval, 299 * interval + 1, interval});
    std::vector<double> frames{0.5, 299.5, 300.25, 364.5, 430.75, 557.5, 598.5, 599, 640.25};
    for (double& frame : frames) frame *= interval;
    return at_frames(curve, time_timeline, frames);
  };
  return {{"edges",
           {timeline_factor,
            {"start_edge", {0, 1, 2}},
            {"end_edge", {0, 1, 2}},
            {"length", {0, 1, 6, 7}},
            {"interval", {1, 3, 10}},
            {"life", {1, 37, 200}},
            {"empty", {0.0, 1.0}},
            bounds_factor,
            source_factor},
           input},
          {"long", {{"interval", {1, 256}}}, long_curve}};
}

Json draw(Choices& choices, const Model& /*model*/) {
  const FCurve<double> curve = draw_fcurve(choices);
  const double life = choices.integer(1, 120);
  std::vector<double> ages = choices.times(8);
  for (double& age : ages) age = to_binary32(age * 128);
  Json in = fcurve_input(curve, choices.integer(0, 1), life, ages);
  in["seed"] = choices.integer(0, 1 << 30);
  return in;
}

}  // namespace fcurve_op

namespace gradient_op {

void aim(const AddCase& add, const Model& /*model*/) {
  for (const char* name : gradient_examples) {
    const Gradient<double> gradient = example_gradient(name);
    std::set<double> positions{0, to_binary32(0.1), to_binary32(0.3), to_binary32(0.45), to_binary32(0.7), 1};
    for (const auto& key : gradient.colors) positions.insert(key.position);
    for (const auto& key : gradient.alphas) positions.insert(key.position);
    add(name, gradient_input(gradient, {positions.begin(), positions.end()}));
  }
}

std::vector<Variation> vary(const Model& /*model*/) {
  const auto input = [](const Json& row) {
    std::vector<double> positions;
    for (int i = -1; i <= 33; ++i) positions.push_back(to_binary32((i + row["shift"].get<double>()) / 32));
    return gradient_input(example_gradient(row["gradient"].get<std::string>()), positions);
  };
  return {{"grid", {gradient_factor, {"shift", {0.0, 0.01}}}, input}};
}

Json draw(Choices& choices, const Model& /*model*/) {
  const Gradient<double> gradient = draw_gradient(choices);
  return gradient_input(gradient, choices.times(6));
}

}  // namespace gradient_op

namespace keyed_load_op {
namespace {

Json input(const KeyedSite& site, const KeyedBlock<double>& block, int version, double magnification,
           bool left_handed) {
  return keyed_load_input(site, keyed_bytes(block, site, version), version, magnification, left_handed);
}

/// The other sites of its quantity share its loader.
bool stands_for_others(const KeyedSite& site) {
  return site.quantity <= Quantity::cutoff || site.name == "uv" || site.name == "sprite_color";
}

}  // namespace

void aim(const AddCase& add, const Model& model) {
  for (const KeyedSite* site : keyed_sites_of(model, false)) {
    const KeyedBlock<double> block = example_block(*site, {{"timeline", percent_timeline}});
    const int usual = binary_version(site->since);
    for (const int version : keyed_versions(*site, model)) {
      if (version == usual || (version < 1610 && stands_for_others(*site)))
        add(fmt::format("v{}-magnified-left-handed", version), input(*site, block, version, 2.5, true));
    }
    if (site->quantity <= Quantity::rotation) add("plain", input(*site, block, usual, 1, false));
    if (site->kind != KeyedKind::four_point) continue;
    // The loader of a cutoff goes by the size of the block, and that of a transform does not.
    const KeyedSite& cutoff = *find_keyed_site(site->name, KeyedKind::fcurve);
    const std::string body = keyed_bytes(example_block(cutoff), cutoff, usual).substr(4) + "more";
    add("surplus-in-block",
        keyed_load_input(cutoff, encode(Storage::i32, static_cast<double>(body.size())) + body, usual));
  }
}

std::vector<Variation> vary(const Model& model) {
  const auto factors = [&](const KeyedSite& site) {
    std::vector<Factor> list{{"version", keyed_versions(site, model)}};
    if (site.quantity <= Quantity::scale)
      list.insert(list.end(), {{"magnification", {1, 2.5}}, flag("left_handed")});
    if (site.quantity == Quantity::gpu_color) return list;
    if (site.kind == KeyedKind::gradient) list.push_back({"gradient", {"full", "no-colors", "no-alphas"}});
    if (site.kind == KeyedKind::fcurve)
      list.insert(list.end(), {timeline_factor, {"shape", {"whole-last", "empty"}}});
    return list;
  };
  return site_variations(model, false, factors, [&model](const KeyedSite& site, const Json& row) {
    const int version = std::max(row.value("version", binary_version(model.release)), site.first_version);
    return input(site, example_block(site, row), version, row.value("magnification", 1.0),
                 row.value("left_handed", false));
  });
}

Json draw(Choices& choices, const Model& model) {
  const KeyedSite& site = *choices.one_of(keyed_sites_of(model, false));
  const KeyedBlock<double> block = draw_keyed_block(choices, site);
  const int version = choices.one_of(keyed_versions(site, model));
  const double magnification = choices.one_of({1.0, 2.0, to_binary32(0.01), 12.5});
  return input(site, block, version, magnification, choices.chance(2));
}

}  // namespace keyed_load_op

namespace keyed_play_op {
namespace {

constexpr const char* transitions[] = {"drawn",   "none", "meeting", "overlapping", "longer-than-life",
                                       "only-out"};

/// Each kind of node has its own code to hand these to its renderer.
bool is_in_every_node(const KeyedSite& site) {
  return site.quantity > Quantity::scale && site.quantity != Quantity::color;
}

Json input(const KeyedSite& site, const KeyedBlock<double>& block, const Playback& playback) {
  return keyed_play_input(site, keyed_bytes(block, site, playback.version), playback);
}

/// In the oldest release that has the site, so that releases share most cases.
Playback unevenly(const KeyedSite& site) {
  return {.version = binary_version(site.since), .life = 4, .steps = {1, 0.5, 0.75, 1.5, 1, 2}, .seed = 2024};
}

/// Rectangles that start near the limit of 4, on both sides of the origin, with sizes of either sign.
KeyedBlock<double> far_rectangles(double sign) {
  const auto stepping = [](const std::vector<double>& samples) {
    return FCurve<double>{{0, 0, 0, static_cast<std::int32_t>(samples.size()) - 1, 1}, 0, 0, samples};
  };
  KeyedBlock<double> block;
  for (std::vector<double> samples : {std::vector{3.5, 4.0, 5.25, 5.25, 5.25, 9.75, 6.0},
                                      std::vector{3.0, 2.0, 1.0, -1.25, -1.0, -7.0, 0.5}}) {
    for (double& sample : samples) sample *= sign;
    block.groups.push_back({time_timeline, {stepping(samples)}});
    for (double& sample : samples) sample = -sample;
    block.groups.back().channels.push_back(stepping(samples));
  }
  return block;
}

void aim_at_uv(const AddCase& add, const KeyedSite& site, const Model& model) {
  Playback playback = unevenly(site);
  for (const char* drawing : {"ribbon", "track"}) {
    Json in = input(site, example_block(site), playback);
    in["drawing"] = drawing;
    add(drawing, in);
    in["version"] = binary_version(Release::v1_70);
    in["group_time"] = true;
    if (model.release >= Release::v1_70) add(fmt::format("{}-by-group-time", drawing), std::move(in));
  }
  playback.life = 6;
  playback.steps = even_steps(playback.life, 1);
  add("far-right-and-up", input(site, far_rectangles(1), playback));
  add("far-left-and-down", input(site, far_rectangles(-1), playback));
}

void aim_at_four_points(const AddCase& add, const KeyedSite& site) {
  Playback playback = unevenly(site);
  playback.life = 8;
  playback.steps = {1, 1, 1, 1, 2, 0.5, 1.5, 1, 1.5};
  playback.keep_alive = true;
  for (const char* name : transitions)
    add(name, input(site, example_block(site, {{"transitions", name}}), playback));
  playback.life = 4000;
  playback.steps = {1, 1, 1, 1};
  add("long-life", input(site, example_block(site), playback));
}

Json varied(const KeyedSite& site, const Json& row, const Model& model) {
  Playback playback{std::max(row.value("version", binary_version(model.release)), site.first_version),
                    row.value("life", site.kind == KeyedKind::four_point ? 8.0 : 4.0)};
  playback.steps = even_steps(playback.life + 2, row.value("step", 1.0));
  playback.keep_alive = row.value("keep_alive", false);
  playback.seed = row.value("seed", 7);
  playback.magnification = row.value("magnification", 1.0);
  playback.file_magnification = playback.version < 2 ? 1 : row.value("file_magnification", 1.0);
  playback.left_handed = row.value("left_handed", false);
  playback.longest_life = playback.life + row.value("longer_by", 0);
  Json in = input(site, example_block(site, row), playback);
  const std::string drawing = row.value("drawing", "");
  if (!drawing.empty()) in["drawing"] = drawing.substr(0, drawing.find('-'));
  if (row.value("with_siblings", false) && !siblings_of(site).empty()) in["with_siblings"] = true;
  if (drawing.ends_with("-group")) in["group_time"] = true;
  return in;
}

std::vector<Factor> factors_of(const KeyedSite& site, const Model& model) {
  std::vector<Factor> factors{{"step", {0.75, 2}}, {"longer_by", {0, 3}}, flag("keep_alive")};
  if (site.kind == KeyedKind::gradient) {
    factors.push_back({"gradient", {"full", "shared-positions", "equal-keys", "beyond-the-life"}});
  } else if (site.kind == KeyedKind::four_point) {
    factors.insert(factors.end(), {{"transitions", transitions}, bounds_factor, {"seed", {0, 5, 2024}}});
  } else {
    factors.insert(factors.end(), {timeline_factor, {"shape", {"short-last", "whole-last", "empty"}}});
  }
  if (site.quantity <= Quantity::scale) {
    factors.insert(factors.end(), {{"version", keyed_versions(site, model)},
                                   {"magnification", {1, 12.5}},
                                   {"file_magnification", {1, 2.5}},
                                   flag("left_handed"),
                                   bounds_factor});
  }
  if (site.kind == KeyedKind::fcurve && site.quantity >= Quantity::color)
    factors.push_back(flag("with_siblings"));
  if (!is_in_every_node(site)) return factors;
  factors.push_back({"drawing", {nullptr, "ribbon", "ring", "model", "track"}});
  if (site.quantity == Quantity::uv && model.release >= Release::v1_70)
    factors.back().values.insert(factors.back().values.end(), {"ribbon-group", "track-group"});
  return factors;
}

}  // namespace

void aim(const AddCase& add, const Model& model) {
  for (const KeyedSite* site : keyed_sites_of(model, true)) {
    if (site->kind == KeyedKind::four_point) {
      aim_at_four_points(add, *site);
      continue;
    }
    Playback playback = unevenly(*site);
    add("uneven-steps", input(*site, example_block(*site), playback));
    if (site->name == "uv") aim_at_uv(add, *site, model);
    if (site->quantity == Quantity::uv && site->name != "uv") continue;
    playback.life = 3;
    playback.longest_life = 5;
    playback.steps = {1, 1, 2, 3};
    playback.keep_alive = playback.left_handed = true;
    playback.magnification = 8;
    playback.file_magnification = 0.5;
    const Json row{{"timeline", percent_timeline}, {"shape", "whole-last"}, {"gradient", "full"}};
    add("percent-magnified-left-handed", input(*site, example_block(*site, row), playback));
    if (site->name != "sprite_color" && site->quantity == Quantity::color) continue;
    playback = unevenly(*site);
    if (site->kind == KeyedKind::gradient) {
      playback.life = 7;
      playback.steps = even_steps(playback.life, 1);
      add("equal-keys", input(*site, example_block(*site, {{"gradient", "equal-keys"}}), playback));
    } else {
      playback.steps = {1};
      add("no-samples", input(*site, example_block(*site, {{"shape", "empty"}}), playback));
    }
  }
}

std::vector<Variation> vary(const Model& model) {
  const auto input = [&model](const KeyedSite& site, const Json& row) { return varied(site, row, model); };
  std::vector<Variation> variations = site_variations(
      model, true, [&](const KeyedSite& site) { return factors_of(site, model); }, input);
  // A step of 1 is a sixtieth of a second.
  variations.push_back({"three-seconds",
                        {{"site", {"location", "sprite_color"}}, {"life", Json::array({180})}},
                        [=](const Json& row) {
                          return input(*find_keyed_site(row["site"].get<std::string>(), KeyedKind::fcurve),
                                       row);
                        }});
  return variations;
}

Json draw(Choices& choices, const Model& model) {
  const KeyedSite& site = *choices.one_of(keyed_sites_of(model, true));
  const KeyedBlock<double> block = draw_keyed_block(choices, site);
  return input(site, block, play_op::draw_playback(choices, 9, model));
}

}  // namespace keyed_play_op

}  // namespace easecheck::effekseer
