#include "reports/keyed_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "reports/text.hpp"

namespace easecheck {
namespace {

using effekseer::KeyedKind;

std::string span_text(double min, double max) {
  return min == max ? fmt::format("{:.4g}", min) : fmt::format("{:.4g}..{:.4g}", min, max);
}

std::string fcurve_text(const effekseer::FCurve<double>& curve, double unit,
                        const effekseer::KeyframeCurve* drawn) {
  std::vector<std::string> parts;
  if (!curve.samples.empty()) {
    const auto [min, max] = std::ranges::minmax(curve.samples);
    parts.push_back(span_text(min * unit, max * unit));
    if (curve.length != 0) {
      parts.back() += fmt::format(" from {} to {} every {}", curve.first_frame,
                                  std::int64_t{curve.first_frame} + curve.length, curve.interval);
    }
    if (drawn != nullptr) parts.push_back(counted(drawn->keys.size(), "key"));
  }
  for (const auto& [edge, side] :
       {std::pair(curve.start_edge, "before"), std::pair(curve.end_edge, "after")}) {
    if (edge != effekseer::constant_edge)
      parts.push_back(fmt::format("{} {}", edge == effekseer::loop_edge ? "loops" : "reversed", side));
  }
  if (curve.offset_min != 0 || curve.offset_max != 0) {
    parts.push_back("offset " + (drawn != nullptr
                                     ? span_text(drawn->offset.min, drawn->offset.max)
                                     : span_text(curve.offset_min * unit, curve.offset_max * unit)));
  }
  return fmt::format("{}", fmt::join(parts, ", "));
}

std::string gradient_text(const effekseer::Gradient<double>& gradient) {
  return counted(gradient.colors.size(), "colour key") + ", " + counted(gradient.alphas.size(), "alpha key");
}

std::string four_points_text(const effekseer::FourPoints<double>& points) {
  std::vector<std::string> thresholds;
  thresholds.reserve(points.thresholds.size());
  for (const auto& [min, max] : points.thresholds) thresholds.push_back(span_text(min, max));
  return fmt::format("{}, frames {} in and {} out", fmt::join(thresholds, " -> "),
                     span_text(points.frames_in.min, points.frames_in.max),
                     span_text(points.frames_out.min, points.frames_out.max));
}

}  // namespace

std::string keyed_kind_text(const inspect::InspectedKeys& parameter) {
  if (parameter.site->kind != KeyedKind::fcurve)
    return parameter.site->kind == KeyedKind::gradient ? "gradient" : "four points";
  std::string text = "F-curve";
  const auto& groups = parameter.block.groups;
  for (std::size_t i = 0; i < groups.size(); ++i) {
    if (i > 0 && groups[i].timeline == groups[0].timeline) continue;
    text += i == 0 ? ", " : ", size in ";
    text += groups[i].timeline == effekseer::time_timeline ? "frames" : "percent";
  }
  return text;
}

std::string keyed_values_text(const inspect::InspectedKeys& parameter) {
  const effekseer::KeyedSite& site = *parameter.site;
  if (!parameter.block.pixels.empty())
    return fmt::format("baked into {} pixels", parameter.block.pixels.size());
  if (site.kind == KeyedKind::gradient) return gradient_text(parameter.block.gradient);
  if (site.kind == KeyedKind::four_point) return four_points_text(parameter.block.four_points);
  std::vector<std::string> parts;
  int channel = 0;
  for (const auto& group : parameter.block.groups) {
    for (const auto& curve : group.channels) {
      const std::string text = fcurve_text(curve, editor_unit(parameter),
                                           parameter.keys ? &parameter.keys->value.curves[channel] : nullptr);
      if (!text.empty())
        parts.push_back(site.channels == 1 ? text : fmt::format("{}: {}", channel_name(site, channel), text));
      ++channel;
    }
  }
  return parts.empty() ? "no keys" : fmt::format("{}", fmt::join(parts, "; "));
}

}  // namespace easecheck
