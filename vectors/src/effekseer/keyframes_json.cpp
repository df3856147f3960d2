#include "vectors/keyframes_json.hpp"

#include <algorithm>

#include "reference/effekseer/sampling.hpp"
#include "vectors/keyed_json.hpp"

namespace easecheck::effekseer {
namespace {

constexpr const char* timeline_names[] = {"timeline", "size_timeline"};

std::array<double, 2> handle_from(const Field& field) {
  const std::vector<double> pair = field.numbers(2);
  return {pair[0], pair[1]};
}

KeyframeCurve keyframe_curve_from(const Field& field, bool levels) {
  // Adding zero turns -0 into the +0 that the editor's setters keep.
  KeyframeCurve curve{
      .sampling = std::max(field["sampling"].integer(), 1),
      .start_edge = field["start_edge"].integer(constant_edge, reversed_edge),
      .end_edge = field["end_edge"].integer(constant_edge, reversed_edge),
      .offset = {field["offset"]["min"].number() + 0.0, field["offset"]["max"].number() + 0.0}};
  const std::vector<Field> keys = field["keys"].items();
  curve.keys.reserve(keys.size());
  for (const Field& key : keys) {
    curve.keys.push_back({key["frame"].integer(-farthest_frame, farthest_frame),
                          levels ? key["value"].integer() : key["value"].number(), handle_from(key["left"]),
                          handle_from(key["right"]),
                          key["interpolation"].integer(bezier_segment, linear_segment)});
  }
  sort_keys(curve.keys);
  return curve;
}

Json keyframe_curve_json(const KeyframeCurve& curve) {
  Json keys = Json::array();
  for (const auto& [frame, value, left, right, interpolation] : curve.keys) {
    keys.push_back({{"frame", frame},
                    {"value", value},
                    {"left", left},
                    {"right", right},
                    {"interpolation", interpolation}});
  }
  return {{"sampling", curve.sampling},
          {"start_edge", curve.start_edge},
          {"end_edge", curve.end_edge},
          {"offset", range_json(curve.offset.min, curve.offset.max)},
          {"keys", std::move(keys)}};
}

/// The maximum is set first, and a minimum above it takes it along.
FourPoints<double> set_four_points(FourPoints<double> points) {
  for (auto& [min, max] : points.thresholds) {
    min = std::clamp(min, 0.0, 1.0) + 0.0;
    max = std::max(min, std::min(max, 1.0));
  }
  for (MinMax<std::int32_t>* frames : {&points.frames_in, &points.frames_out}) {
    frames->min = std::max(frames->min, 0);
    frames->max = std::max(frames->min, frames->max);
  }
  return points;
}

}  // namespace

const KeyedSite& editor_keyed_site(const Field& in) {
  static const std::vector<const KeyedSite*> offered = editor_keyed_sites(all_releases.back());
  const KeyedSite* site = &keyed_site_from(in);
  if (std::ranges::count(offered, site) == 0)
    in["site"].expected("a site of the editor that takes this kind");
  return *site;
}

KeyedParameter keyed_parameter_from(const Field& in) {
  const KeyedSite& site = editor_keyed_site(in);
  if (site.kind == KeyedKind::gradient) return {.site = &site, .gradient = gradient_from(in["gradient"])};
  if (site.kind == KeyedKind::four_point)
    return {.site = &site, .four_points = set_four_points(keyed_block_from(in, site).four_points)};
  KeyedParameter parameter{.site = &site, .life = std::max(in.number_or("life", 100), 1.0)};
  for (const Field& curve : in["curves"].items(site.channels))
    parameter.curves.push_back(keyframe_curve_from(curve, has_levels(site)));
  for (int group = 0; group < site.groups(); ++group)
    parameter.timelines[group] = in[timeline_names[group]].integer(time_timeline, percent_timeline);
  if (const auto texture = in.find("texture"))
    parameter.texture = {texture->items(2)[0].integer(1), texture->items(2)[1].integer(1)};
  return parameter;
}

Json keyed_parameter_json(const KeyedParameter& parameter) {
  const KeyedSite& site = *parameter.site;
  Json in = {{"site", site.name}, {"kind", kind_name(site.kind)}};
  if (site.kind == KeyedKind::gradient) {
    in["gradient"] = gradient_json(parameter.gradient);
  } else if (site.kind == KeyedKind::four_point) {
    in["four_points"] = four_points_json(parameter.four_points);
  } else {
    for (int group = 0; group < site.groups(); ++group)
      in[timeline_names[group]] = parameter.timelines[group];
    if (parameter.texture != KeyedParameter().texture) in["texture"] = parameter.texture;
    if (site.quantity == Quantity::gpu_color) in["life"] = parameter.life;
    for (const KeyframeCurve& curve : parameter.curves) in["curves"].push_back(keyframe_curve_json(curve));
  }
  return in;
}

}  // namespace easecheck::effekseer
