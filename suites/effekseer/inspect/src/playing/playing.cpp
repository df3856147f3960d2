#include "playing/playing.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "binary/exporter.hpp"
#include "reference/effekseer/curve.hpp"
#include "reference/effekseer/playback.hpp"
#include "reference/number/float.hpp"
#include "suites/inspect.hpp"
#include "suites/result.hpp"

namespace easecheck::inspect {
namespace {

using namespace effekseer;

/// The value in each frame, in the editor's units; a fade gives alpha. NaN where it is indeterminate.
using Track = std::vector<Point<double>>;

Block<double> block_to_play(const ActiveParameter& parameter, double life, const Model& model) {
  Block<double> block = exported_block(parameter.value, model);
  block.frames *= life / parameter.node.life;
  for (References* references : {&block.start_eq, &block.end_eq, &block.middle_eq}) {
    *references = {std::min(references->min, 0), std::min(references->max, 0)};
  }
  return block;
}

Playback playback_of(const Conditions& conditions, const Model& model) {
  const auto updates = static_cast<std::size_t>(2 * conditions.life / conditions.step) + 1;
  return {.version = binary_version(model.release),
          .life = conditions.life,
          .steps = std::vector(updates, conditions.step),
          .keep_alive = conditions.keep_alive,
          .seed = conditions.seed,
          .magnification = conditions.magnification,
          .left_handed = conditions.left_handed,
          .equations = {{.kind = Equation::Kind::affine, .offset = conditions.equation_offset}}};
}

void play_into(Track& track, const Played<Binary32>& instance, const Site& site) {
  const int n = components(site.runtime.layout);
  const double unit = site.degrees ? 180 / std::numbers::pi : 1;
  if (site.name == "location") {
    for (int axis = 0; axis < n; ++axis) {
      const std::vector<Binary32> path = instance.path(axis);
      for (std::size_t frame = 0; frame < track.size(); ++frame) track[frame][axis] = to_double(path[frame]);
    }
    return;
  }
  for (std::size_t frame = 0; frame < track.size(); ++frame) {
    if (n == 0) {
      track[frame][0] = instance.alpha(instance.moment(frame));
    } else if (n == 4) {
      std::ranges::copy(instance.color(instance.moment(frame)), track[frame].begin());
    } else {
      for (int axis = 0; axis < n; ++axis)
        track[frame][axis] = to_double(instance.value(instance.moment(frame), axis)) * unit;
    }
  }
}

Track played(const ActiveParameter& parameter, const Conditions& conditions, const Model& model) {
  const Site& site = *parameter.value.site;
  const Playback playback = playback_of(conditions, model);
  const Played<Binary32> instance(block_to_play(parameter, conditions.life, model), site, playback, model);
  Track track(instance.frames());
  try {
    play_into(track, instance, site);
  } catch (const Indeterminate&) {
    std::ranges::fill(track, Point<double>{NAN, NAN, NAN, NAN});
  }
  return track;
}

double difference(const Track& one, const Track& other) {
  double largest = 0;
  double scale = 0;
  for (std::size_t frame = 0; frame < one.size(); ++frame) {
    for (int axis = 0; axis < 4; ++axis) {
      const double x = one[frame][axis];
      const double y = other[frame][axis];
      if (std::isfinite(x) != std::isfinite(y)) return INFINITY;
      if (!std::isfinite(x)) continue;
      largest = std::max(largest, std::abs(x - y));
      scale = std::max(scale, std::abs(x));
    }
  }
  // A location is summed frame by frame, and each sum rounds.
  return largest > static_cast<double>(one.size()) * 0x1p-23 * scale ? largest : 0;
}

bool is_random(const Parameter& value) {
  return value.start.min != value.start.max || value.end.min != value.end.max ||
         value.middle.min != value.middle.max;
}

constexpr int plot_intervals = 48;

Track curve_alone(const Parameter& value) {
  const auto coefficients = speed_coefficients<Binary32>(value.start_speed, value.end_speed);
  Track track;
  for (int i = 0; i <= plot_intervals; ++i) {
    track.push_back({to_double(speed_cubic(coefficients, Binary32(i) / plot_intervals))});
  }
  return track;
}

/// A value is linear in each of its points, so instances with every point at a bound enclose all the others.
/// That fails for colours given as HSVA, so a few drawn instances count too.
std::vector<Track> extreme_tracks(const ActiveParameter& parameter, const Model& model) {
  std::vector<Track> tracks;
  for (int corner = 0; is_random(parameter.value) && corner < (parameter.value.middle_enabled ? 8 : 4);
       ++corner) {
    ActiveParameter fixed = parameter;
    int bit = 0;
    for (Range<double>* range : {&fixed.value.start, &fixed.value.end, &fixed.value.middle})
      range->min = range->max = (corner >> bit++ & 1) != 0 ? range->max : range->min;
    tracks.push_back(played(fixed, {.life = plot_intervals}, model));
    if (parameter.value.start_color_space == hsva_space)
      tracks.push_back(played(parameter, {.life = plot_intervals, .seed = corner + 1}, model));
  }
  return tracks;
}

std::string unit_of(const Site& site) {
  const int n = components(site.runtime.layout);
  if (n == 0 || n == 4) return "levels";
  return site.degrees ? "degrees" : site.name == "location" ? "units" : "";
}

}  // namespace

double playable_life(const Node& node) { return std::min(node.life, 1000.0); }

bool can_be_played(const Site& site) {
  return is_playable(site) && site.runtime.layout != Layout::legacy_float;
}

double largest_difference(const ActiveParameter& parameter, Conditions conditions, const Model& one,
                          const Model& other) {
  const int seeds = is_random(parameter.value) ? 4 : 1;
  double largest = 0;
  for (conditions.seed = 1; conditions.seed <= seeds; ++conditions.seed) {
    largest = std::max(largest,
                       difference(played(parameter, conditions, one), played(parameter, conditions, other)));
  }
  return largest;
}

Plot plot_of(const ActiveParameter& parameter, const Model& model) {
  const Site& site = *parameter.value.site;
  const bool playable = can_be_played(site);
  const Track track =
      playable ? played(parameter, {.life = plot_intervals}, model) : curve_alone(parameter.value);
  const int n = playable ? components(site.runtime.layout) : 1;
  const std::vector<Track> extremes = playable ? extreme_tracks(parameter, model) : std::vector<Track>();
  Plot plot{.title = label_of(parameter), .x_unit = "frames", .y_unit = playable ? unit_of(site) : ""};
  for (std::size_t i = 0; i < track.size(); ++i)
    plot.x.push_back(static_cast<double>(i) / plot_intervals * parameter.node.life);
  for (int axis = 0; axis < std::max(n, 1); ++axis) {
    Plot::Series& series = plot.series.emplace_back();
    series.label = !playable ? "curve"
                   : n == 0  ? "alpha"
                   : n == 1  ? "value"
                             : std::string(1, (n == 4 ? "rgba" : "xyz")[axis]);
    for (const auto& point : track) series.y.push_back(point[axis]);
    if (!extremes.empty()) series.low = series.high = series.y;
    for (const Track& other : extremes) {
      for (std::size_t i = 0; i < track.size(); ++i) {
        series.low[i] = std::min(series.low[i], other[i][axis]);
        series.high[i] = std::max(series.high[i], other[i][axis]);
      }
    }
  }
  return plot;
}

}  // namespace easecheck::inspect
