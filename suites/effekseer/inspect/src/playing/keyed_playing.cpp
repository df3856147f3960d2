// An F-curve, a gradient or a four-point cutoff played by the reference, and what that shows.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <type_traits>

#include "binary/exporter.hpp"
#include "playing/playing.hpp"
#include "reference/effekseer/keyed_playback.hpp"
#include "reference/effekseer/sampling.hpp"
#include "suites/result.hpp"
#include "vectors/effekseer/family.hpp"

namespace easecheck::inspect {
namespace {

using namespace effekseer;

/// The values of each channel, in the editor's units.
using Channels = std::vector<std::vector<double>>;

/// A smaller difference, as a share of a parameter's largest value, is put down to rounding.
constexpr double least_difference = 1e-3;

struct KeyedPlay {
  double life = 100;
  double frames = life;
  double step = 1;
  double draw = 0.5;  ///< Where in its range each random value lies.
};

KeyedPlay whole_life(const Node& node, double step = 1) {
  return {node.life, playable_life(node) * (node.outlives ? 2 : 1), step};
}

/// The runtime moves a UV back that lies far outside its texture, which cannot be seen. So UVs are played
/// small.
constexpr double uv_shrinking = 0x1p-20;

KeyedBlock<double> without_chance(KeyedBlock<double> block, double draw, double factor) {
  const auto close = [&](auto& min, auto& max, double scale) {
    min = max = static_cast<std::remove_reference_t<decltype(min)>>((min + (0.0 + max - min) * draw) * scale);
  };
  for (FCurveGroup<double>& group : block.groups) {
    for (FCurve<double>& curve : group.channels) {
      close(curve.offset_min, curve.offset_max, factor);
      for (double& sample : curve.samples) sample *= factor;
    }
  }
  for (auto& [min, max] : block.four_points.thresholds) close(min, max, 1);
  for (auto* frames : {&block.four_points.frames_in, &block.four_points.frames_out})
    close(frames->min, frames->max, 1);
  return block;
}

/// What a shader is given for a share of the life.
double shaded_level(const KeyedBlock<double>& block, int channel, double t, const Model& model) {
  if (!block.pixels.empty()) return block.pixels[std::lround(t * (baked_pixels - 1))][channel];
  return 255 * to_double(gradient_value<Binary32>(converted<Binary32>(block).gradient, channel, t, model));
}

Channels played_keys(const InspectedKeys& parameter, const KeyedBlock<double>& exported,
                     const KeyedPlay& play, const Model& model) {
  const KeyedSite& site = *parameter.site;
  const auto updates = static_cast<std::size_t>(play.frames / play.step * (1 + 1e-9)) + 1;
  Channels channels(site.channels, std::vector<double>(updates, NAN));
  if (!site.is_playable()) {
    for (int channel = 0; channel < site.channels; ++channel) {
      for (std::size_t i = 0; i < updates; ++i)
        channels[channel][i] = shaded_level(
            exported, channel, std::min(static_cast<double>(i) * play.step / play.life, 1.0), model);
    }
    return channels;
  }
  const double factor = site.quantity == Quantity::uv ? uv_shrinking : 1;
  const bool is_percent = site.quantity == Quantity::cutoff && site.kind == KeyedKind::fcurve;
  const double unit = (is_percent                                ? 100
                       : site.quantity == Quantity::custom_color ? 255
                                                                 : editor_unit(parameter)) /
                      factor;
  const Playback playback{.version = binary_version(model.release),
                          .life = play.life,
                          .steps = std::vector(updates, play.step),
                          .keep_alive = true};
  const KeyedPlayed<Binary32> instance(without_chance(exported, play.draw, factor), site, playback, model,
                                       parameter.node.is_trail ? UvClock::trail : UvClock::instance);
  const std::vector<Moment<Binary32>> moments = timeline(instance.lifetime(), playback.steps);
  for (int channel = 0; channel < site.channels; ++channel) {
    try {
      const std::vector<Binary32> path = site.quantity == Quantity::location
                                             ? path_of(instance, moments, channel, model)
                                             : std::vector<Binary32>();
      for (std::size_t i = 0; i < updates; ++i) {
        channels[channel][i] =
            site.quantity == Quantity::color
                ? instance.level(moments[i], channel)
                : to_double(path.empty() ? instance.value(moments[i], channel) : path[i]) * unit;
      }
    } catch (const Indeterminate&) {
      std::ranges::fill(channels[channel], NAN);
    }
  }
  return channels;
}

/// What the model's editor exports, if there are keys, as the model's runtime plays it.
Channels exported_and_played(const InspectedKeys& parameter, const KeyedPlay& play, const Model& model) {
  if (!parameter.keys) return played_keys(parameter, parameter.block, play, model);
  return played_keys(parameter, exported_block(parameter.keys->loaded_by(model.release), model), play, model);
}

/// One that is no larger than `rounding` does not count.
double keyed_difference(const Channels& one, const Channels& other, double rounding) {
  double largest = 0;
  for (std::size_t channel = 0; channel < one.size(); ++channel) {
    double difference = 0;
    double scale = 0;
    for (std::size_t i = 0; i < one[channel].size(); ++i) {
      const double x = one[channel][i];
      const double y = other[channel][i];
      if (std::isfinite(x) != std::isfinite(y)) return INFINITY;
      difference = std::fmax(difference, std::abs(x - y));
      scale = std::fmax(scale, std::abs(x));
    }
    if (difference > std::max(least_difference * scale, rounding)) largest = std::max(largest, difference);
  }
  return largest;
}

/// Colours are cut to whole levels, so the least difference can cost one.
double rounding_of(const KeyedSite& site) {
  return site.quantity == Quantity::color || !site.is_playable() ? 1 : 0;
}

/// The step of an update at which a defect shows, and its words.
std::pair<double, std::string_view> step_for(const Defect* defect) {
  if (defect == &translation_lag) return {2, " at steps of 2"};
  if (defect == &trail_uv_stepped || defect == &track_color_stepped) return {0.5, " at steps of 0.5"};
  return {1, ""};
}

bool loses_life(const InspectedKeys& parameter) {
  const auto moves = [](const KeyframeCurve& curve) { return sampled_settings(curve).length > 0; };
  return parameter.site->quantity == Quantity::gpu_color &&
         parameter.keys->value.timelines[0] == time_timeline &&
         std::ranges::any_of(parameter.keys->value.curves, moves);
}

std::string keyed_unit(const InspectedKeys& parameter) {
  switch (parameter.site->quantity) {
    case Quantity::location: return "units";
    case Quantity::rotation: return "degrees";
    case Quantity::uv: return parameter.keys ? "pixels" : "textures";
    case Quantity::cutoff: return parameter.site->kind == KeyedKind::fcurve ? "percent" : "";
    default: return has_levels(*parameter.site) ? "levels" : "";
  }
}

}  // namespace

double editor_unit(const InspectedKeys& parameter) {
  if (parameter.site->quantity == Quantity::rotation) return 180 / std::numbers::pi;
  return parameter.site->quantity == Quantity::uv && parameter.keys ? parameter.keys->value.texture[0] : 1;
}

std::vector<Remark> remarks_on(const InspectedKeys& parameter, const Model& model) {
  std::vector<const Defect*> defects = keyed_play_op::op.defects;
  if (parameter.keys) defects.insert(defects.end(), std::begin(sampling_defects), std::end(sampling_defects));
  Model fixed = model;
  fixed.fixed = defects;
  std::vector<Remark> remarks;
  for (const Defect* defect : defects) {
    if (!model.has(*defect)) continue;
    if (defect == &gpu_fcurve_life_lost && loses_life(parameter))
      remarks.push_back({defect, std::string(defect->shipped)});
    // The other defects are fixed on both sides, so that none can hide this one.
    Model shipped = fixed;
    std::erase(shipped.fixed, defect);
    const auto [step, condition] = step_for(defect);
    KeyedPlay play = whole_life(parameter.node, step);
    double error = 0;
    for (const double draw : defect == &offset_not_converted ? std::vector{0.0, 1.0} : std::vector{0.5}) {
      play.draw = draw;
      error =
          std::max(error, keyed_difference(exported_and_played(parameter, play, fixed),
                                           exported_and_played(parameter, play, shipped),
                                           defect == &gradient_flicker ? 0 : rounding_of(*parameter.site)));
    }
    if (error > 0)
      remarks.push_back({defect, fmt::format("{} (by {:.3g}{})", defect->shipped, error, condition)});
  }
  if (parameter.keys && parameter.keys->is_left_unconverted(model.release)) {
    remarks.push_back(
        {nullptr,
         "its project is older than 1.50 and counts frames, but editors from 1.70 on take them for "
         "percent of the life; save it once with editor 1.62 to keep them"});
  }
  return remarks;
}

std::optional<Change> change_of(const InspectedKeys& parameter, Release from, const Model& model) {
  const auto [older, newer] = std::minmax(from, model.release);
  if (newer < parameter.site->since) return std::nullopt;
  if (older < parameter.site->since)
    return Change{INFINITY, fmt::format("{} does not have this site", release_name(older))};
  Model before = model;
  before.release = from;
  std::optional<Change> largest;
  const auto try_under = [&](const KeyedPlay& play, std::string words) {
    const double difference =
        keyed_difference(exported_and_played(parameter, play, before),
                         exported_and_played(parameter, play, model), rounding_of(*parameter.site));
    if (difference > (largest ? largest->difference * (1 + least_difference) : 0))
      largest = {difference, std::move(words)};
  };
  const bool reread = parameter.keys && parameter.keys->is_left_unconverted(older) !=
                                            parameter.keys->is_left_unconverted(newer);
  try_under({parameter.node.life, playable_life(parameter.node)},
            reread ? "when this old project is exported again, since its frames become percent"
            : before.has(fcurve_last_segment) != model.has(fcurve_last_segment)
                ? fmt::format("in ordinary play, by {}", fcurve_last_segment.id)
                : "in ordinary play");
  if (parameter.node.outlives)
    try_under(whole_life(parameter.node), "when shown past its life (here for as long again)");
  // What differs in ordinary play matters more than a larger difference at a step that few games take.
  if (!largest && parameter.site->quantity == Quantity::location)
    try_under(whole_life(parameter.node, 2), "when an update advances by 2 frames");
  if (!largest && parameter.node.is_trail)
    try_under(whole_life(parameter.node, 0.5), "when an update advances by half a frame");
  return largest;
}

Plot plot_of(const InspectedKeys& parameter, const Model& model) {
  constexpr int most_intervals = 100;
  const bool on_gpu = !parameter.site->is_playable();
  const double life = on_gpu ? 100 : parameter.node.life;
  KeyedPlay play{life, life,
                 life / (life < most_intervals ? life * std::floor(most_intervals / life) : most_intervals)};
  const auto at = [&](double draw) {
    play.draw = draw;
    return played_keys(parameter, parameter.block, play, model);
  };
  Channels middle = at(0.5);
  Channels low = at(0);
  Channels high = at(1);
  Plot plot{.title = label_of(parameter),
            .x_unit = on_gpu ? "percent of the life" : "frames",
            .y_unit = keyed_unit(parameter)};
  for (std::size_t i = 0; i < middle.front().size(); ++i)
    plot.x.push_back(static_cast<double>(i) * play.step);
  for (int channel = 0; channel < parameter.site->channels; ++channel) {
    Plot::Series& series = plot.series.emplace_back(
        Plot::Series{std::string(channel_name(*parameter.site, channel)), middle[channel]});
    if (low[channel] == high[channel]) continue;
    for (std::size_t i = 0; i < series.y.size(); ++i) {
      series.low.push_back(std::min({low[channel][i], series.y[i], high[channel][i]}));
      series.high.push_back(std::max({low[channel][i], series.y[i], high[channel][i]}));
    }
  }
  return plot;
}

}  // namespace easecheck::inspect
