// One F-curve, gradient or four-point cutoff of a project.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "project/project.hpp"
#include "reference/effekseer/sampling.hpp"

namespace easecheck::inspect {
namespace {

using effekseer::Keyframe;
using effekseer::KeyframeCurve;
using effekseer::MinMax;

std::int32_t integer_between(Element element, std::int32_t lowest, std::int32_t highest,
                             std::int32_t absent = 0) {
  const std::int32_t value = integer_in(element, absent);
  if (value >= lowest && value <= highest) return value;
  throw element.error(fmt::format("expected a number from {} to {}, found {}", lowest, highest, value));
}

double finite_in(Element element) {
  const double value = float_in(element, 0);
  if (!std::isfinite(value)) throw element.error("expected a finite number");
  return value;
}

Keyframe read_key(Element key, bool levels) {
  const double value = finite_in(key["Value"]);
  return {integer_between(key["Frame"], -effekseer::farthest_frame, effekseer::farthest_frame),
          levels ? std::trunc(std::clamp(value, -0x1p30, 0x1p30)) + 0.0 : value,
          {finite_in(key["LeftX"]), finite_in(key["LeftY"])},
          {finite_in(key["RightX"]), finite_in(key["RightY"])},
          integer_between(key["InterpolationType"], effekseer::bezier_segment, effekseer::linear_segment)};
}

KeyframeCurve read_curve(Element element, bool levels, std::int32_t usual_sampling) {
  const auto edge = [&](const char* name) {
    return integer_between(element[name], effekseer::constant_edge, effekseer::reversed_edge);
  };
  KeyframeCurve curve{
      .sampling = std::max(integer_in(element["Sampling"], usual_sampling), 1),
      .start_edge = edge("StartType"),
      .end_edge = edge("EndType"),
      .offset = {finite_in(element["OffsetMin"]) + 0.0, finite_in(element["OffsetMax"]) + 0.0}};
  for (const Element key : element.children_starting_with("Key")) curve.keys.push_back(read_key(key, levels));
  sort_keys(curve.keys);
  return curve;
}

/// An absent gradient is white.
effekseer::Gradient<double> read_gradient(Element element) {
  if (!element) return {{{0, {1, 1, 1, 1}}, {1, {1, 1, 1, 1}}}, {{0, {1}}, {1, {1}}}};
  effekseer::Gradient<double> gradient;
  for (const Element key : element["ColorMarkers"].children("Key")) {
    const auto part = [&](const char* name) { return finite_in(key[name]); };
    gradient.colors.push_back(
        {part("Position"), {part("ColorR"), part("ColorG"), part("ColorB"), part("Intensity")}});
  }
  for (const Element key : element["AlphaMarkers"].children("Key"))
    gradient.alphas.push_back({finite_in(key["Position"]), {finite_in(key["Alpha"])}});
  return gradient;
}

effekseer::FourPoints<double> read_four_points(Element element) {
  const auto threshold = [&](const char* name) -> MinMax<double> {
    const auto bound = [&](const char* side) {
      return std::clamp(finite_in(element[name][side]), 0.0, 1.0) + 0.0;
    };
    return {std::min(bound("Min"), bound("Max")), std::max(bound("Min"), bound("Max"))};
  };
  const auto frames = [&](const char* name) -> MinMax<std::int32_t> {
    const auto bound = [&](const char* side) { return std::max(integer_in(element[name][side], 0), 0); };
    return {std::min(bound("Min"), bound("Max")), std::max(bound("Min"), bound("Max"))};
  };
  return {{threshold("BeginThreshold"), threshold("No2Threshold"), threshold("No3Threshold"),
           threshold("EndThreshold")},
          frames("TransitionFrameNum"),
          frames("TransitionFrameNum2")};
}

}  // namespace

effekseer::KeyedParameter read_keyed(Element element, const effekseer::KeyedSite& site,
                                     bool predates_timelines) {
  using effekseer::KeyedKind;
  if (site.kind == KeyedKind::gradient) return {.site = &site, .gradient = read_gradient(element)};
  if (site.kind == KeyedKind::four_point) return {.site = &site, .four_points = read_four_points(element)};
  effekseer::KeyedParameter parameter{.site = &site};
  const int size = site.channels / site.groups();
  const std::string_view names = size == 1 ? "S" : size == 4 ? "RGBA" : "XYZ";
  for (int group = 0; group < site.groups(); ++group) {
    const Element keys = (site.groups() == 1 ? element : element[group == 0 ? "Start" : "Size"])["Keys"];
    parameter.timelines[group] =
        predates_timelines ? effekseer::time_timeline
                           : integer_between(keys["Timeline"], effekseer::time_timeline,
                                             effekseer::percent_timeline, effekseer::percent_timeline);
    for (int i = 0; i < size; ++i)
      parameter.curves.push_back(
          read_curve(keys[names.substr(i, 1)], has_levels(site), predates_timelines ? 5 : 10));
  }
  return parameter;
}

}  // namespace easecheck::inspect
