// A defect touches a parameter if the reference plays it differently with that defect and without, and an
// upgrade changes it if the two releases do.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "playing/playing.hpp"
#include "reference/effekseer/exporting.hpp"
#include "reference/effekseer/gpu_defects.hpp"
#include "reference/effekseer/playback.hpp"
#include "reference/number/float.hpp"
#include "vectors/family.hpp"

namespace easecheck::inspect {
namespace {

using namespace effekseer;

/// How to make a known defect show, and what to say if it does.
struct Symptom {
  const Defect& defect;
  bool (*applies)(const Parameter&);  ///< Spares playing the rest.
  Conditions conditions;
  std::string_view words;    ///< {} is the site.
  std::string_view measure;  ///< What the size of the error holds for; empty if it has no meaning.
};

bool has_middle(const Parameter& value) { return value.middle_enabled; }
bool has_individual_type(const Parameter& value) { return value.individual_enabled; }
bool has_axis_types(const Parameter& value) {
  return value.individual_enabled && value.site->runtime.layout == Layout::vector3;
}
bool is_track_color(const Parameter& value) { return is_track(*value.site); }
bool is_location(const Parameter& value) { return value.site->name == "location"; }
bool has_equations_alone(const Parameter& value) {
  return !value.middle_enabled &&
         std::max({value.start_eq.min, value.start_eq.max, value.end_eq.min, value.end_eq.max}) >= 0;
}

constexpr Symptom symptoms[] = {
    {middle_not_magnified,
     has_middle,
     {.magnification = 2},
     "the middle point of this {} is wrong when the effect is magnified",
     " at magnification 2"},
    {middle_not_mirrored,
     has_middle,
     {.left_handed = true},
     "the middle point of this {} is wrong in left-handed coordinates",
     " there"},
    {middle_never_set,
     has_middle,
     {},
     "the middle point of this {} is never set, so it plays whatever memory holds"},
    {equations_ignored,
     has_equations_alone,
     {.equation_offset = 1},
     "the equations of this {} are never applied"},
    {end_point_missed,
     has_middle,
     {},
     "this {} stops short of its end point, which is very near its middle point",
     " in its last frame"},
    {constant_axis_moves,
     has_middle,
     {},
     "an axis of this {} moves between two points at which it is the same",
     " on the way"},
    {axis_speed_missing,
     has_axis_types,
     {},
     "an axis of this {} eases by speeds that are not exported, so it plays whatever memory holds"},
    {individual_type_dropped,
     has_individual_type,
     {},
     "the individual type of this {} is not exported, so its main type plays",
     " on the way"},
    {translation_lag,
     is_location,
     {.step = 2},
     "this {} lags when an update advances by more than one frame",
     " at steps of 2"},
    {track_color_stepped,
     is_track_color,
     {.step = 0.5},
     "this {} changes at whole frames only, which shows at fractional steps"},
};

void add_defects(const ActiveParameter& parameter, const Model& model, std::vector<Remark>& remarks) {
  for (const auto& [defect, applies, given, words, measure] : symptoms) {
    if (!applies(parameter.value) || !model.has(defect)) continue;
    // The other defects are fixed on both sides, so that none can hide this one.
    Model fixed = model;
    fixed.fixed.assign(known_defects().begin(), known_defects().end());
    Model shipped = fixed;
    std::erase(shipped.fixed, &defect);
    Conditions conditions = given;
    if (conditions.step > 1) conditions.life = std::max(playable_life(parameter.node), conditions.step);
    const double error = largest_difference(parameter, conditions, shipped, fixed);
    if (error == 0) continue;
    std::string text = fmt::format(fmt::runtime(words), parameter.value.site->name);
    if (!measure.empty() && std::isfinite(error)) text += fmt::format(" (by {:.3g}{})", error, measure);
    remarks.push_back({&defect, std::move(text)});
  }
}

/// Whether some channel is the same from start to end, at a level that rounding can lower.
bool has_constant_channel(const Parameter& value) {
  for (int i = 0; i < 4; ++i) {
    const auto [low, high] =
        std::minmax({value.start.min[i], value.start.max[i], value.end.min[i], value.end.max[i]});
    if (low == high && low > 0) return true;
  }
  return false;
}

/// Shaders play these sites, with settings of the emitter that are no part of the parameter, so rules decide.
void add_gpu_defects(const Parameter& value, const Model& model, std::vector<Remark>& remarks) {
  const auto add = [&](const Defect& defect, bool touches, std::string_view words) {
    if (touches && model.has(defect))
      remarks.push_back({&defect, fmt::format(fmt::runtime(words), value.site->name)});
  };
  const auto differ = [](const Range<double>& start, const Range<double>& end) {
    return start.min != end.max || start.max != end.min || start.min != start.max;
  };
  const bool color = value.site->runtime.layout == Layout::gpu_color;
  add(gpu_curve_unfinished, differ(value.start, value.end) || differ(value.start_single, value.end_single),
      "this {} is one step late, so a particle dies short of its end value");
  add(gpu_inheritance_forced, color,
      "this {} is multiplied by the emitter's colour even when inheritance is off");
  add(gpu_hue_scale,
      color && value.start_color_space == hsva_space && std::max(value.start.max[0], value.end.max[0]) > 0,
      "the hue of this {} is lower than the same hue on the CPU");
  add(gpu_color_flicker, color && has_constant_channel(value),
      "a constant channel of this {} can flicker by one level");
}

/// In binary32 some cubics end just off 1, and a colour is cut to bytes.
bool misses_end_color(const Parameter& value, const Model& model) {
  const Block<Binary32> block = exported<Binary32>(value, model);
  const Color& end = block.end_color.max;
  return eased_color(block.start_color.max, end, rgba_space, block.coefficients, Binary32(1)) != end;
}

}  // namespace

std::vector<Remark> remarks_on(const ActiveParameter& parameter, const Model& model) {
  const Parameter& value = parameter.value;
  std::vector<Remark> remarks;
  add_defects(parameter, model, remarks);
  if (!is_playable(*value.site)) add_gpu_defects(value, model, remarks);
  const auto note = [&](bool holds, const char* text) {
    if (holds) remarks.push_back({nullptr, text});
  };
  note(parameter.lost_speeds,
       "made from the viewing angle of a project older than 1.50, whose speeds it loses");
  note(value.start_color_space != value.end_color_space,
       "start and end differ in colour space: the start's is used, and a runtime with assertions aborts");
  if (value.site->runtime.layout == Layout::legacy_color && misses_end_color(value, model))
    remarks.push_back(
        {&end_color_missed, "with these speeds the last frame misses the end colour, by rounding"});
  return remarks;
}

std::optional<Change> change_of(const ActiveParameter& parameter, Release from, const Model& model) {
  const Site& site = *parameter.value.site;
  const auto [older, newer] = std::minmax(from, model.release);
  if (newer < site.since) return std::nullopt;
  if (older < site.since)
    return Change{INFINITY, fmt::format("{} does not have this site", release_name(older))};
  if (!can_be_played(site)) return std::nullopt;

  Model before = model;
  before.release = from;
  std::optional<Change> largest;
  const auto try_under = [&](const Conditions& conditions, std::string_view words) {
    const double difference = largest_difference(parameter, conditions, before, model);
    if (difference <= (largest ? largest->difference : 0)) return;
    largest = {difference,
               fmt::format("{}{}", words, std::isinf(difference) ? ", where one release gives NaN" : "")};
  };
  const double life = playable_life(parameter.node);
  try_under({.life = life}, "in ordinary play");
  if (site.name == "location") try_under({.life = life, .step = 2}, "when an update advances by 2 frames");
  if (parameter.node.outlives) {
    try_under({.life = life, .keep_alive = true}, "when shown past its life (here for as long again)");
  }
  return largest;
}

}  // namespace easecheck::inspect
