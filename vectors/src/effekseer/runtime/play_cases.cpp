#include <set>

#include "effekseer/factors.hpp"
#include "effekseer/runtime/play.hpp"
#include "reference/effekseer/playback.hpp"
#include "reference/effekseer/writing.hpp"
#include "vectors/aiming.hpp"
#include "vectors/effekseer_json.hpp"
#include "vectors/playback_json.hpp"
#include "vectors/variation.hpp"

namespace easecheck::effekseer::play_op {
namespace {

constexpr double life = 4;

bool can_play(const Site& site, const Model& model) {
  return is_playable(site) && site.since <= model.release;
}

Json input(const Site& site, const Block<double>& block, const Playback& playback) {
  return play_input(site, block_bytes(block, site.runtime, playback.version), playback);
}

/// Every bound differs from every other. The first axis rises, since 1.62 gives NaN for a falling float.
Block<double> ranged() {
  Block<double> block = distinct_block();
  block.start = {{-3, 1, 0.25}, {-1, 2, 0.75}};
  block.middle = {{0.5, -4, 2}, {1.25, -3, 2.5}};
  block.end = {{4, 5, -1}, {6, 9, -0.5}};
  block.frames = 3;
  block.coefficients = cubic_of_speeds(-20, 10);
  return block;
}

/// Linear between fixed points. Such a case does not depend on the draws that precede the site's.
Block<double> fixed() {
  Block<double> block = varied_block(ranged(), {{"bounds", "fixed"}});
  block.type = linear_type;
  return block;
}

struct SiteCases {
  const AddCase& add_input;
  const Site& site;
  int newest_version;

  /// In the oldest release that has the site, so that releases share most cases.
  Playback plain{binary_version(site.since), life, even_steps(life, 1)};

  void add(const char* name, const Block<double>& block, const Playback& playback) const {
    add_input(name, input(site, block, playback));
  }

  void time() const {
    Playback playback = plain;
    playback.steps.resize(10, 1);  // Long enough for a fade after the removal.
    add("fixed", fixed(), playback);
    playback.steps = {1, 0.5, 0.25, 1, 0.75, 2, 1.5, 2};
    add("uneven-steps", fixed(), playback);
    playback.steps = {1, 1, 1, 1, 1, 1, 1};
    playback.keep_alive = true;
    add("kept-alive", fixed(), playback);
    playback.keep_alive = false;
    playback.life = 3;
    playback.longest_life = 4;
    playback.seed = 5;
    add("drawn-life", fixed(), playback);
    playback.longest_life = 40;  // A track sees only the whole frames of its life.
    if (is_track(site)) add("widely-drawn-life", fixed(), playback);
    if (site.name != "fade_out_after_removed") return;
    Block<double> block = fixed();
    block.frames = 0.125;
    playback = plain;
    playback.steps.resize(playback.steps.size() + 12, 0x1p-7);
    add("short-steps", block, playback);
  }

  /// Each kind of node has its own code to apply a fade.
  void other_nodes() const {
    Playback playback = plain;
    playback.steps.resize(10, 1);
    for (const std::string_view drawing : drawings) {
      if (!fades_like_a_sprite(site, drawing)) continue;
      Json in = input(site, fixed(), playback);
      in["drawing"] = drawing;
      add_input(std::string(drawing), std::move(in));
    }
  }

  void draws() const {
    Playback playback = placed();
    playback.version = newest_version;
    playback.seed = 2024;
    Block<double> block = ranged();
    add("drawn-magnified-left-handed", block, playback);
    block.start_space = block.end_space = hsva_space;
    if (site.runtime.layout == Layout::legacy_color) add("hsva", block, plain);
    block.end_space = rgba_space;
    if (site.runtime.layout == Layout::legacy_color) add("mixed-spaces", block, plain);
    for (const int version : {14, 15}) {
      playback.version = version;
      if (site.runtime.layout == Layout::legacy_float) add(version == 14 ? "v14" : "v15", ranged(), playback);
    }
    playback.version = 13;
    if (site.runtime.since <= playback.version && site.runtime.name != "ring_single" &&
        site.since == Release::v1_62) {
      add("v13", ranged(), playback);
    }
  }

  void middle_point() const {
    Block<double> block = fixed();
    block.has_middle = true;
    add("middle", block, plain);
    Playback playback = plain;
    playback.magnification = 10;
    if (site.runtime.magnified) add("middle-magnified", block, playback);
    playback = plain;
    playback.left_handed = true;
    if (site.runtime.mirrored != 0) add("middle-left-handed", block, playback);

    block = ranged();
    block.has_middle = block.per_axis = true;
    block.axis_types = {12, 51, speed_type};
    block.channels = {1, 0, 1};
    add("middle-drawn-per-axis", block, plain);
  }

  void equations() const {
    Block<double> block = ranged();
    block.start_eq = {0, 1};
    block.end_eq = {-1, 2};
    Json in = input(site, block, placed());
    in["equations"] = parse_json(R"([{"kind": "affine", "gain": 2.0, "offset": -1.0},
                                     {"kind": "affine", "gain": 0.5, "offset": 0.25},
                                     {"kind": "random_gain", "offset": 7.0}])");
    add_input("equations", in);
    in["left_handed"] = false;
    if (site.runtime.mirrored != 0) add_input("equations-right-handed", std::move(in));
  }

  void integration() const {
    Playback playback = plain;
    playback.life = 8;
    playback.steps = even_steps(playback.life, 2);
    add("step-2", fixed(), playback);
    playback.life = 3;
    playback.steps = even_steps(playback.life, to_binary32(0.4));
    add("step-0.4", ranged(), playback);
    playback.life = 8;
    playback.steps = {1, 1 + 0x1p-11, 3, 1.5};
    add("steps-just-and-far-above-1", ranged(), playback);
  }

  Playback placed() const {
    Playback playback = plain;
    playback.magnification = 8;
    playback.file_magnification = 0.5;
    playback.left_handed = true;
    return playback;
  }
};

Json varied(const Json& row, const Model& model) {
  const Site& site = *find_site(row["site"].get<std::string>());
  Playback playback{row.value("version", binary_version(model.release)), row.value("life", life)};
  playback.steps = even_steps(playback.life + 3, to_binary32(row.value("step", 1.0)));
  playback.keep_alive = row.value("keep_alive", false);
  playback.seed = row.value("seed", 0);
  playback.magnification = row.value("magnification", 1.0);
  playback.file_magnification = row.value("file_magnification", 1.0);
  playback.left_handed = row.value("left_handed", false);
  playback.longest_life = playback.life + row.value("longer_by", 0);
  Block<double> block = varied_block(ranged(), row);
  block.frames = row.value("frames", 0.75) * playback.life;
  const bool has_equations = row.value("equations", false);
  if (has_equations) block.start_eq = block.middle_eq = {0, 1};
  Json in = input(site, block, playback);
  if (has_equations) {
    in["equations"] = {{{"kind", "affine"}, {"gain", 2.0}, {"offset", -1.0}},
                       {{"kind", "random_gain"}, {"offset", 0.25}}};
  }
  if (row.contains("drawing") && fades_like_a_sprite(site, row["drawing"].get<std::string>()))
    in["drawing"] = row["drawing"];
  return in;
}

std::vector<Factor> factors_of(const RuntimeSite& loader, const Json& names, const Model& model) {
  std::vector<Factor> factors{
      {"site", names},    {"life", {1, 4}},    {"longer_by", {0, 2}},     {"step", {1, 0.75, 2}},
      flag("keep_alive"), {"seed", {0, 2024}}, {"magnification", {1, 8}}, {"file_magnification", {1, 2.5}},
      flag("left_handed")};
  if (loader.layout == Layout::fade) {
    factors.insert(factors.end(),
                   {{"frames", {0.25, 1.5}}, {"drawing", {nullptr, "ribbon", "ring", "model", "track"}}});
    return factors;
  }
  factors.push_back({"version", std::set{1610, binary_version(model.release)}});
  factors.push_back(bounds_factor);
  add_block_factors(factors, loader.layout, 51);
  if (is_common(loader.layout)) factors.push_back(flag("equations"));
  return factors;
}

}  // namespace

void aim(const AddCase& add, const Model& model) {
  for (const Site& site : sites()) {
    if (!can_play(site, model)) continue;
    const SiteCases cases{add, site, binary_version(model.release)};
    cases.time();
    cases.draws();
    cases.other_nodes();
    if (!is_common(site.runtime.layout)) continue;
    cases.middle_point();
    cases.equations();
    if (site.name == "location") cases.integration();
  }
}

Playback draw_playback(Choices& choices, int most_frames, const Model& model) {
  Playback playback{binary_version(model.release), static_cast<double>(choices.integer(1, most_frames))};
  playback.steps = even_steps(playback.life, choices.one_of({1.0, 2.0, 0.75, 1.5}));
  playback.seed = choices.integer(0, 1 << 30);
  playback.magnification = choices.one_of({1.0, 2.0, to_binary32(0.01), 12.5});
  playback.left_handed = choices.chance(2);
  return playback;
}

Json draw(Choices& choices, const Model& model) {
  std::vector<const Site*> playable;
  for (const Site& site : sites()) {
    if (can_play(site, model)) playable.push_back(&site);
  }
  const Site& site = *choices.one_of(playable);
  const Block<double> block = draw_block(choices, site.runtime.layout, model);
  return input(site, block, draw_playback(choices, 6, model));
}

std::vector<Variation> vary(const Model& model) {
  const auto input = [&model](const Json& row) { return varied(row, model); };
  std::vector<Variation> variations;
  Json playable;
  for (const RuntimeSite& loader : runtime_sites()) {
    Json names;
    for (const Site& site : sites()) {
      if (&site.runtime == &loader && can_play(site, model)) names.push_back(site.name);
    }
    if (names.empty()) continue;
    variations.push_back({std::string(loader.name), factors_of(loader, names, model), input});
    playable.push_back(names.front());
  }
  // A step of 1 is a sixtieth of a second.
  variations.push_back({"three-seconds", {{"site", playable}, {"life", Json::array({180})}}, input});
  variations.push_back({"types", {{"site", {"location", "scale_single"}}, type_factor(model)}, input});
  return variations;
}

}  // namespace easecheck::effekseer::play_op
