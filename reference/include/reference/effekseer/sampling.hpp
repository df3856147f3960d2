// What the editor's exporter makes of a keyed parameter: samples, or for GPU particles a row of pixels.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "reference/effekseer/keyframes.hpp"

namespace easecheck::effekseer {

/// The runtime has a few more: no editor offers keys for ribbons and rings, and a material's need its file.
std::vector<const KeyedSite*> editor_keyed_sites(Release release);

/// Whether the keys of its F-curves are whole numbers.
bool has_levels(const KeyedSite& site);

/// All zero for a curve with no keys.
FCurveSettings sampled_settings(const KeyframeCurve& curve);

/// How many numbers the exporter computes.
std::size_t sample_count(const KeyedParameter& parameter);

/// What an F-curve's samples are multiplied by: degrees become radians, and pixels shares of the texture.
template <Number R>
R export_factor(const KeyedParameter& parameter, int channel) {
  if (parameter.site->quantity == Quantity::rotation) return R::pi() / 180;
  return parameter.site->quantity == Quantity::uv ? 1 / R(parameter.texture[channel % 2]) : R(1);
}

/// The editor's own reading of a gradient, which only GPU particles use. It throws where it looks for a
/// colour marker that is not there.
template <Number R, std::size_t n>
R marker_value(const std::vector<GradientKey<double, n>>& markers, std::size_t component,
               const Gradient<double>& gradient, const R& x, const Model& model) {
  std::size_t next = 0;
  while (next < markers.size() && x >= markers[next].position) ++next;
  if (next == markers.size())
    return markers.empty() || model.has(gpu_gradient_ends_black) ? 0 : markers.back().value[component];
  R to = markers[next].value[component];
  if (next == 0) return to;
  const R from = markers[next - 1].value[component];
  const auto share = [&](const auto& places) -> R {
    if (next >= places.size()) throw Indeterminate("it reads past the last marker");
    return (x - places[next - 1].position) / (R(places[next].position) - places[next - 1].position);
  };
  const R u = model.has(gpu_gradient_alpha_misplaced) ? share(gradient.colors) : share(markers);
  return at_scale(from + (to - from) * u, abs(from) + abs(to));
}

/// One channel of one of the pixels that span a GPU particle's life.
template <Number R>
R baked_level(const KeyedParameter& parameter, int pixel, int channel, const Model& model) {
  constexpr int last_pixel = baked_pixels - 1;
  const auto level = [](const R& x) -> R {
    const R whole = floor(clamp(x, 0, 255));
    // It is NaN, or rounding leaves it wide open.
    if (std::isnan(to_double(whole))) throw Indeterminate("a colour level is NaN or unbounded");
    return whole + 0.0;
  };
  if (parameter.site->kind == KeyedKind::fcurve) {
    const KeyframeCurve& curve = parameter.curves[channel];
    const bool in_frames = parameter.timelines[0] == time_timeline;
    // The life that it takes is too large for an integer, and each version of .NET converts that otherwise.
    if (in_frames && model.has(gpu_fcurve_life_lost) && pixel > 0 && sampled_settings(curve).length > 0)
      throw Indeterminate("a life outside int32 becomes an integer");
    const R life = in_frames ? floor(R(parameter.life)) : R(100);
    return level(keyframe_value<R>(curve, to_integer(floor(pixel * life / last_pixel)), 255, model));
  }
  const Gradient<double>& gradient = parameter.gradient;
  const R x = R(pixel) / last_pixel;
  if (channel == 3) return level(marker_value(gradient.alphas, 0, gradient, x, model) * 255);
  return level(marker_value(gradient.colors, channel, gradient, x, model) *
               marker_value(gradient.colors, 3, gradient, x, model) * 255);
}

/// The fields of the exported block. `keep` is given a formula for each computed number, and makes a T of it.
/// The level of a pixel is in `real` too.
template <Number R, class T, class Keep>
std::vector<BlockField<T>> sampled_fields(const KeyedParameter& parameter, int version, const Model& model,
                                          const Keep& keep) {
  const KeyedSite& site = *parameter.site;
  if (site.quantity == Quantity::gpu_color) {
    std::vector<BlockField<T>> fields = keyed_fields<T>({}, site, version);
    for (int i = 0; i < std::ssize(fields); ++i)
      fields[i].real = keep([&]() -> R { return baked_level<R>(parameter, i / 4, i % 4, model); });
    return fields;
  }
  KeyedBlock<T> block =
      converted<T>(KeyedBlock<double>{.gradient = parameter.gradient, .four_points = parameter.four_points});
  const int group_size = site.channels / site.groups();
  for (int channel = 0; channel < std::ssize(parameter.curves); ++channel) {
    if (channel % group_size == 0) block.groups.push_back({parameter.timelines[channel / group_size]});
    const KeyframeCurve& curve = parameter.curves[channel];
    const R factor = export_factor<R>(parameter, channel);
    const auto offset = [&](double bound) {
      return keep([&]() -> R { return model.has(offset_not_converted) ? R(bound) : bound * factor; });
    };
    FCurve<T> sampled{sampled_settings(curve), offset(curve.offset.min), offset(curve.offset.max)};
    sampled.samples.resize(curve.keys.empty() ? 0 : samples_needed(sampled));
    for (std::int64_t i = 0; i < std::ssize(sampled.samples); ++i) {
      const auto elapsed =
          static_cast<std::int32_t>(std::min<std::int64_t>(i * curve.sampling, sampled.length));
      sampled.samples[i] = keep(
          [&]() -> R { return keyframe_value<R>(curve, sampled.first_frame + elapsed, 0, model) * factor; });
    }
    block.groups.back().channels.push_back(std::move(sampled));
  }
  return keyed_fields(std::move(block), site, version);
}

}  // namespace easecheck::effekseer
