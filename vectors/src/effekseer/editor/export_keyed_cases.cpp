#include "effekseer/editor/export_keyed_cases.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string>

#include "effekseer/keyed_examples.hpp"
#include "reference/effekseer/sampling.hpp"
#include "vectors/json.hpp"
#include "vectors/keyframes_json.hpp"
#include "vectors/variation.hpp"

namespace easecheck::effekseer {
namespace {

/// A key whose handles reach so many frames to each side, along one slope.
Keyframe sloped_key(std::int32_t frame, double value, double back, double on, double slope) {
  return {frame,
          value,
          {to_binary32(frame - back), to_binary32(value - back * slope)},
          {to_binary32(frame + on), to_binary32(value + on * slope)}};
}

Keyframe straight_key(std::int32_t frame, double value) {
  Keyframe key = sloped_key(frame, value, 2, 2, -8);  // The handles must have no effect.
  key.interpolation = linear_segment;
  return key;
}

/// A segment from 20 up to 200, with handles of these lengths in frames.
KeyframeCurve one_segment(std::int32_t first, std::int32_t length, double right, double left) {
  return {{sloped_key(first, 20, 1, right, 3), sloped_key(first + length, 200, left, 1, -2)}, 3};
}

}  // namespace

KeyedParameter distinct_keyed_parameter(const KeyedSite& site) {
  KeyedParameter parameter{.site = &site, .timelines = {time_timeline, time_timeline}, .life = 17};
  if (site.quantity == Quantity::uv) parameter.texture = {96, 40};
  if (site.quantity == Quantity::gpu_color)
    parameter.timelines[0] = percent_timeline;  // See gpu_fcurve_life_lost.
  parameter.gradient = {
      {{0.125, {0.25, 0.5, 0.75, 1.25}}, {0.5, {0.875, 0.625, 0.125, 0.5}}, {0.875, {0.375, 0, 1, 0.75}}},
      {{0.25, {0.375}}, {0.75, {0.875}}}};
  parameter.four_points = {{{{0.0625, 0.125}, {0.25, 0.375}, {0.5, 0.625}, {0.75, 0.875}}}, {1, 2}, {3, 4}};
  for (int i = 0; site.kind == KeyedKind::fcurve && i < site.channels; ++i) {
    parameter.curves.push_back(
        {.keys = {sloped_key(1 + i, 40 + 10 * i, 1, 1, 4), straight_key(9 + i, 200 - 20 * i),
                  sloped_key(14 + i, 90 + i, 1, 1, 0)},
         .sampling = 4 + i,
         .start_edge = i % 2 == 0 ? loop_edge : reversed_edge,
         .end_edge = i % 2 == 0 ? reversed_edge : loop_edge,
         .offset = {-1.5 - i, 2.25 + i}});
  }
  return parameter;
}

KeyedParameter draw_keyed_parameter(Choices& choices, const KeyedSite& site) {
  KeyedParameter parameter{.site = &site};
  if (site.kind == KeyedKind::four_point) {
    for (MinMax<double>& range : parameter.four_points.thresholds) {
      range.min = choices.real(0, 1);
      range.max = choices.real(range.min, 1);
    }
    for (auto* range : {&parameter.four_points.frames_in, &parameter.four_points.frames_out}) {
      range->min = choices.integer(0, 10);
      range->max = range->min + choices.integer(0, 10);
    }
    return parameter;
  }
  if (site.kind == KeyedKind::gradient) {
    auto& [colors, alphas] = parameter.gradient = draw_gradient(choices);
    // With more markers of alpha than of colour, the export of GPU particles throws.
    if (!site.is_playable()) alphas.resize(std::min(alphas.size(), colors.size()));
    return parameter;
  }
  for (int group = 0; group < site.groups(); ++group)
    parameter.timelines[group] = choices.integer(time_timeline, percent_timeline);
  if (site.quantity == Quantity::uv && choices.chance(2))
    parameter.texture = {choices.integer(1, 2048), choices.integer(1, 2048)};
  if (site.quantity == Quantity::gpu_color) parameter.life = choices.real(1, 120);
  parameter.curves.resize(site.channels);
  for (KeyframeCurve& curve : parameter.curves) {
    if (site.channels > 1 && !choices.chance(2)) continue;
    std::int32_t frame = choices.integer(-10, 20);
    curve.keys.resize(choices.integer(1, 4));
    for (Keyframe& key : curve.keys) {
      const double value = has_levels(site) ? choices.integer(0, 255) : choices.real(-360, 360);
      const double back = choices.real(0, 15);
      const double on = choices.real(0, 15);
      key = sloped_key(frame, value, back, on, choices.real(-20, 20));
      key.interpolation = choices.chance(3) ? linear_segment : bezier_segment;
      frame += choices.integer(1, 30);
    }
    curve.sampling = sampled_settings(curve).length / 8 + choices.integer(1, 10);
    curve.start_edge = choices.integer(constant_edge, reversed_edge);
    curve.end_edge = choices.integer(constant_edge, reversed_edge);
    if (choices.chance(2)) curve.offset = {choices.real(-50, 0), choices.real(0, 50)};
  }
  return parameter;
}

namespace export_keyed_op {
namespace {

/// The curve is the site's last channel, and the others have no keys.
KeyedParameter with_curve(std::string_view site, KeyframeCurve curve) {
  KeyedParameter parameter{.site = find_keyed_site(site, KeyedKind::fcurve)};
  parameter.curves.resize(parameter.site->channels);
  parameter.curves.back() = std::move(curve);
  return parameter;
}

void aim_at_curves(const AddCase& add) {
  const auto add_curve = [&](const char* name, KeyframeCurve curve) {
    add(name, keyed_parameter_json(with_curve("scale_single", std::move(curve))));
  };
  // Each way to the root of a segment's cubic. The handles make its coefficients exact.
  add_curve("three-roots", one_segment(0, 16, 1, 2));
  add_curve("three-roots-late", one_segment(0, 16, 12, 0));
  add_curve("three-roots-early", one_segment(0, 16, 0, 12));
  add_curve("three-roots-far-from-even", one_segment(0, 16, 0.5, 10.5));
  add_curve("one-root", one_segment(0, 16, 7, 8));
  add_curve("double-root-outside", {one_segment(0, 40, 0, 32).keys, 8});
  add_curve("quadratic-faster", one_segment(0, 12, 2, 6));
  add_curve("quadratic-slower", one_segment(0, 12, 7, 1));
  add_curve("even-handles", one_segment(0, 12, 4, 4));
  add_curve("nearly-even-handles", one_segment(0, 10, 3.3, 3.4));
  add_curve("no-handles", one_segment(0, 16, 0, 0));
  add_curve("handles-that-meet", one_segment(0, 16, 6, 10));
  add_curve("handles-that-just-cross", one_segment(0, 16, 6, 10.5));
  add_curve("handles-that-cross", one_segment(0, 16, 24, 40));
  add_curve("handles-that-point-back", one_segment(0, 16, -9, -15));
  add_curve("far-from-frame-0", one_segment(1000, 16, 1, 2));
  add_curve("before-frame-0", one_segment(-20, 16, 7, 8));

  add_curve("edges-without-keys", {{}, 3, loop_edge, reversed_edge, {-1, 2}});
  add_curve("one-key", {{straight_key(7, 3)}, 10, loop_edge, reversed_edge});
  add_curve("one-frame", {{straight_key(7, 3), straight_key(7, 5)}});
  add_curve("short-last-segment", {{straight_key(0, 0), straight_key(25, 25)}});
  add_curve("many-keys", {{straight_key(0, 1), sloped_key(3, 9, 1, 1, 2), sloped_key(8, -4, 1, 2, 0),
                           straight_key(12, 6), straight_key(14, -7), straight_key(17, 2)},
                          1});
  KeyframeCurve jumps{{straight_key(0, 4), straight_key(0, 1), straight_key(4, 9), straight_key(4, -3),
                       straight_key(8, 7), straight_key(8, 2)},
                      2};
  add_curve("keys-that-share-frames", jumps);
  jumps.start_edge = loop_edge;
  jumps.end_edge = reversed_edge;
  add_curve("keys-that-share-frames-at-edges", jumps);
  add_curve("keys-out-of-order", {{straight_key(9, 1), straight_key(2, 5), straight_key(5, -2),
                                   straight_key(12, 4), straight_key(0, 8)},
                                  2});
  add_curve("sampling-of-0", {{straight_key(0, 1), straight_key(3, 7)}, 0});
  add_curve("offsets-reversed", {.keys = {straight_key(0, 1)}, .offset = {3, -2}});
  const std::pair<const char*, KeyframeCurve> ends[] = {
      {"loop", {{straight_key(0, 0), straight_key(20, 100)}, 10, constant_edge, loop_edge}},
      {"mirrored-start", {{straight_key(0, 0), straight_key(20, 100)}, 10, reversed_edge}}};
  for (const auto& [name, curve] : ends) add_curve(name, curve);

  // A mirror asks for the last key through its segment, where a handle of no length makes a double root.
  // In the last three, rounding loses the root in each branch of the formula.
  const std::pair<const char*, KeyframeCurve> mirrored[] = {
      {"double-root", one_segment(0, 16, 0, 0)},
      {"double-root-misplaced", one_segment(0, 10, 8, 0)},
      {"double-root-of-a-quadratic", one_segment(0, 12, 8, 0)},
      {"triple-root", one_segment(0, 16, 16, 0)},
      {"root-at-the-end", one_segment(0, 16, 1, 2)},
      {"one-root-lost", one_segment(30, 11, 4.4, 0)},
      {"three-roots-lost", one_segment(0, 7, 3.7, 1)},
      {"quadratic-root-lost", one_segment(0, 18, 11.9, 0.1)}};
  for (auto [name, curve] : mirrored) {
    curve.end_edge = reversed_edge;
    add_curve(name, curve);
  }
}

void aim_at_gpu_color(const AddCase& add) {
  // Only pixels are sampled outside the keys, so only they show the edges in full.
  KeyedParameter parameter = with_curve("gpu_color", {});
  for (std::int32_t edge = constant_edge; edge <= reversed_edge; ++edge)
    parameter.curves[edge] = {{straight_key(40, 10), straight_key(57, 240)}, 10, edge, edge};
  parameter.curves[3].keys = {straight_key(0, -100), straight_key(100, 400)};
  add("edges-and-limits", keyed_parameter_json(parameter));
  parameter.timelines[0] = time_timeline;
  parameter.life = 80.75;
  add("part-of-a-frame", keyed_parameter_json(parameter));

  parameter = {.site = find_keyed_site("gpu_color", KeyedKind::gradient)};
  parameter.gradient = {{{0, {1, 0.5, -0.25, 0.5}}, {1, {0.75, 0.25, 1, 2}}}, {{0, {0.25}}, {1, {1}}}};
  add("whole-life", keyed_parameter_json(parameter));
  parameter.gradient.alphas = {{0.5, {0.25}}, {0.75, {1}}};
  add("alpha-of-its-own", keyed_parameter_json(parameter));
}

KeyframeCurve varied_curve(const Json& row) {
  const std::string handles = row["handles"];
  const std::int32_t first = row["first_frame"];
  const double reach = handles == "none" ? 0 : handles == "short" ? 1 : handles == "long" ? 5.5 : 20;
  KeyframeCurve curve{
      .sampling = row["sampling"], .start_edge = row["start_edge"], .end_edge = row["end_edge"]};
  constexpr double values[] = {30, 220, 90};
  const std::string segments = row["segments"];
  for (std::size_t i = 0; i <= segments.size(); ++i) {
    curve.keys.push_back(sloped_key(first + 12 * static_cast<int>(i), values[i], reach, 0.75 * reach, 2));
    // The last key's own kind must have no effect.
    const bool linear = i < segments.size() ? segments[i] == 'l' : segments.back() != 'l';
    curve.keys.back().interpolation = linear ? linear_segment : bezier_segment;
  }
  if (row["offset"]) curve.offset = {-10, 45};
  return curve;
}

Json varied_keys(const Json& row) {
  KeyedParameter parameter = with_curve(row["site"].get<std::string>(), varied_curve(row));
  parameter.timelines = {row["timeline"], 1 - row["timeline"].get<int>()};
  parameter.life = 50;
  if (row["site"] == "uv") parameter.texture = {300, 1024};
  Json in = keyed_parameter_json(parameter);
  in["magnification"] = row["magnification"];
  return in;
}

}  // namespace

void aim(const AddCase& add, const Model& model) {
  for (const KeyedSite* site : editor_keyed_sites(model.release)) {
    Json in = keyed_parameter_json(distinct_keyed_parameter(*site));
    in["magnification"] = 10;
    add("plain", in);
    if (site->name == "location" || site->name == "scale_single") {
      in["version"] = timeline_from(*site) - 1;
      add(fmt::format("v{}", timeline_from(*site) - 1), in);
    }
    if (site->kind == KeyedKind::four_point) {
      add("far-bounds",
          keyed_parameter_json(
              {.site = site, .four_points = {{{{-3, -2}, {9, 0}, {-1, 2}, {0.75, 0.5}}}, {-3, -2}, {9, 0}}}));
    } else if (site->kind == KeyedKind::fcurve) {
      KeyedParameter parameter = with_curve(site->name, {});
      if (site->quantity == Quantity::uv) {
        parameter.curves[0].keys = parameter.curves[3].keys = {straight_key(0, 32)};
        parameter.timelines[1] = time_timeline;
      }
      add(site->quantity == Quantity::uv ? "no-texture" : "no-keys", keyed_parameter_json(parameter));
    }
  }
  aim_at_curves(add);
  if (model.release >= find_keyed_site("gpu_color", KeyedKind::fcurve)->since) aim_at_gpu_color(add);
}

std::vector<Variation> vary(const Model& model) {
  Json names = {"scale_single", "location", "rotation", "uv", "sprite_color"};
  if (model.release >= find_keyed_site("gpu_color", KeyedKind::fcurve)->since) names.push_back("gpu_color");
  const Json edges = {constant_edge, loop_edge, reversed_edge};
  return {{"keys",
           {{"site", names},
            {"segments", {"b", "l", "bl", "lb", "bb"}},
            {"handles", {"none", "short", "long", "crossing"}},
            {"sampling", {4, 5, 11, 30}},
            {"first_frame", {-7, 0, 30}},
            {"start_edge", edges},
            {"end_edge", edges},
            {"timeline", {time_timeline, percent_timeline}},
            {"offset", {false, true}},
            {"magnification", {1, 10}}},
           varied_keys}};
}

Json draw(Choices& choices, const Model& model) {
  return keyed_parameter_json(
      draw_keyed_parameter(choices, *choices.one_of(editor_keyed_sites(model.release))));
}

}  // namespace export_keyed_op
}  // namespace easecheck::effekseer
