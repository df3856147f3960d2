#include "effekseer/keyed_examples.hpp"

#include <algorithm>
#include <utility>

#include "vectors/keyed_json.hpp"

namespace easecheck::effekseer {
namespace {

/// The centre and the size of a site's samples. Colours pass both ends of a byte.
std::pair<double, double> extent_at(const KeyedSite& site) {
  if (site.quantity == Quantity::color || site.quantity == Quantity::custom_color) return {128, 160};
  if (site.quantity == Quantity::cutoff) return {50, 80};
  return {0, site.quantity == Quantity::uv ? 2 : 4};
}

void bound(double& min, double& max, const std::string& bounds) {
  if (bounds == "fixed") max = min;
  if (bounds == "reversed") std::swap(min, max);
}

/// Within a life of 4, each channel is played before, on and after its curve.
FCurve<double> example_channel(const KeyedSite& site, int channel, bool percent, const Json& row) {
  const std::string shape = row.value("shape", "short-last");
  const int edges = row.value("edges", 5) + channel;
  const int unit = percent ? 20 : 1;
  FCurveSettings settings{edges / 3 % 3, edges % 3, (channel + 1) % 3 * unit, 3 * unit, 2 * unit};
  if (shape == "whole-last") settings.interval = unit;
  if (shape == "one-sample") settings.length = 0;
  if (channel == 3) settings.first_frame = -unit;
  const auto [centre, size] = extent_at(site);
  FCurve<double> curve = zigzag(settings, channel, centre, size);
  if (shape == "empty") curve.samples.clear();
  bound(curve.offset_min, curve.offset_max, row.value("bounds", "ranged"));
  return curve;
}

FourPoints<double> example_points(const Json& row) {
  FourPoints<double> points{{{{0.125, 0.25}, {0.75, 1.5}, {0.375, 0.5}, {-0.5, 0.0625}}}, {2, 4}, {1, 3}};
  for (auto& [min, max] : points.thresholds) bound(min, max, row.value("bounds", "ranged"));
  const std::string transitions = row.value("transitions", "drawn");
  const auto fix = [&](std::int32_t in, std::int32_t out) {
    points.frames_in = {in, in};
    points.frames_out = {out, out};
  };
  if (transitions == "none") fix(0, 0);
  if (transitions == "meeting") fix(3, 5);
  if (transitions == "overlapping") fix(5, 6);
  if (transitions == "longer-than-life") fix(12, 2);
  if (transitions == "only-out") fix(0, 11);
  return points;
}

template <std::size_t n>
void draw_keys(Choices& choices, std::vector<GradientKey<double, n>>& keys) {
  keys.resize(choices.integer(1, most_gradient_keys));
  for (auto& key : keys) {
    key.position = choices.real(0, 1);
    for (double& part : key.value) part = choices.real(0, 1);
    if (n > 1) key.value.back() = choices.chance(2) ? choices.real(0, 3) : 1;
  }
  std::ranges::stable_sort(keys, {}, &GradientKey<double, n>::position);
}

}  // namespace

FCurve<double> zigzag(const FCurveSettings& settings, int variant, double centre, double size) {
  constexpr double heights[] = {-0.75, 0.5, -0.125, 1, 0.25, -1, 0.625};
  FCurve<double> curve{settings, -size * (variant + 1) / 32, size * (variant + 2) / 16};
  for (std::size_t i = 0; i < samples_needed(settings); ++i)
    curve.samples.push_back(centre + size * heights[(i + 2 * static_cast<std::size_t>(variant)) % 7]);
  return curve;
}

Gradient<double> example_gradient(std::string_view name) {
  Gradient<double> gradient{
      {{0.125, {1, 0.25, 0.5, 0.75}}, {0.5, {0.125, 0.875, 0.375, 1.5}}, {0.875, {0.625, 0, 0.75, 0.5}}},
      {{0.25, {0.125}}, {0.375, {1}}, {0.8125, {0.4375}}}};
  if (name == "full") {
    gradient = {};
    for (std::size_t i = 0; i < most_gradient_keys; ++i) {
      const auto k = static_cast<double>(i);
      const auto wave = [&](std::size_t step) { return static_cast<double>(i * step % 8) / 8; };
      gradient.colors.push_back({to_binary32(k / 7), {wave(3), wave(5), 1 - wave(7), 0.5 + wave(3)}});
      gradient.alphas.push_back({to_binary32(k * k / 49), {1.25 * wave(5) - 0.0625}});
    }
  } else if (name == "shared-positions") {  // The first two keys, two in the middle and the last two.
    gradient = {};
    for (const double position : {0.25, 0.25, 0.5, 0.5, 0.75, 0.75}) {
      const double k = static_cast<double>(gradient.colors.size() * 5 % 8) / 8;
      gradient.colors.push_back({position, {k, 1 - k, k / 2, 1 + k}});
      gradient.alphas.push_back({position, {1 - k}});
    }
  } else if (name == "equal-keys") {
    const std::array<double, 4> grey{to_binary32(0.2), to_binary32(0.4), to_binary32(0.8), 1};
    gradient = {{{0, grey}, {to_binary32(0.9), grey}}, {{0, {grey[2]}}, {to_binary32(0.95), {grey[2]}}}};
  }
  if (name == "one-key") gradient = {{gradient.colors[1]}, {gradient.alphas[2]}};
  if (name == "beyond-the-life") gradient.colors.back().position = gradient.alphas.back().position = 1.5;
  if (name == "no-colors") gradient.colors.clear();
  if (name == "no-alphas") gradient.alphas.clear();
  return gradient;
}

KeyedBlock<double> example_block(const KeyedSite& site, const Json& row) {
  KeyedBlock<double> block{.gradient = example_gradient(row.value("gradient", "three-keys")),
                           .four_points = example_points(row)};
  for (std::int32_t i = 0; std::cmp_less(i, baked_pixels); ++i)
    block.pixels.push_back({8 * i, 255 - i, 7 * i + 1, 3 * i + 2});
  for (int channel = 0; channel < site.channels; ++channel) {
    // The two groups of a UV have different timelines.
    if (channel % (site.channels / site.groups()) == 0)
      block.groups.push_back({(row.value("timeline", time_timeline) + (channel > 0 ? 1 : 0)) % 2});
    FCurveGroup<double>& group = block.groups.back();
    group.channels.push_back(example_channel(site, channel, group.timeline == percent_timeline, row));
  }
  return block;
}

FCurve<double> draw_fcurve(Choices& choices, double centre, double size) {
  FCurve<double> curve{{choices.integer(0, 2), choices.integer(0, 2), choices.integer(-10, 30)}};
  curve.interval = choices.one_of({1, 2, 5, 10});
  curve.length = choices.integer(0, 6 * curve.interval);
  curve.offset_min = choices.real(-size / 4, size / 4);
  curve.offset_max = choices.chance(2) ? choices.real(-size / 4, size / 4) : curve.offset_min;
  curve.samples.resize(samples_needed(curve));
  for (double& sample : curve.samples) sample = choices.real(centre - size, centre + size);
  return curve;
}

Gradient<double> draw_gradient(Choices& choices) {
  Gradient<double> gradient;
  draw_keys(choices, gradient.colors);
  draw_keys(choices, gradient.alphas);
  return gradient;
}

KeyedBlock<double> draw_keyed_block(Choices& choices, const KeyedSite& site) {
  KeyedBlock<double> block = example_block(site);
  if (site.quantity == Quantity::gpu_color) {
    for (auto& pixel : block.pixels) std::ranges::generate(pixel, [&] { return choices.integer(0, 255); });
  } else if (site.kind == KeyedKind::gradient) {
    block.gradient = draw_gradient(choices);
  } else if (site.kind == KeyedKind::four_point) {
    for (auto& range : block.four_points.thresholds) range = {choices.real(0, 1), choices.real(0, 1)};
    for (auto* range : {&block.four_points.frames_in, &block.four_points.frames_out})
      *range = {choices.integer(0, 6), choices.integer(0, 6)};
  } else {
    const auto [centre, size] = extent_at(site);
    for (FCurveGroup<double>& group : block.groups) {
      group.timeline = choices.integer(0, 1);
      for (FCurve<double>& curve : group.channels) curve = draw_fcurve(choices, centre, size);
    }
  }
  return block;
}

Json fcurve_input(const FCurve<double>& curve, std::int32_t timeline, double life,
                  const std::vector<double>& ages) {
  Json in = fcurve_json(curve, timeline);
  in["life"] = life;
  in["seed"] = 1;
  in["t"] = ages;
  return in;
}

Json gradient_input(const Gradient<double>& gradient, const std::vector<double>& positions) {
  Json in = gradient_json(gradient);
  in["t"] = positions;
  return in;
}

}  // namespace easecheck::effekseer
