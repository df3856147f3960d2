#include "reference/effekseer/keyed_block.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "effekseer/byte_reader.hpp"

namespace easecheck::effekseer {
namespace {

std::string fcurve_damage(const FCurve<double>& curve) {
  if (curve.samples.empty() || curve.length == 0) return {};
  for (const std::int32_t edge : {curve.start_edge, curve.end_edge}) {
    if (edge < constant_edge || edge > reversed_edge) return fmt::format("has the unknown edge {}", edge);
  }
  if (curve.length < 0) return fmt::format("has a length of {} frames", curve.length);
  if (curve.interval <= 0) return fmt::format("is sampled every {} frames", curve.interval);
  if (curve.samples.size() >= samples_needed(curve)) return {};
  return fmt::format("has {} of the {} samples that it needs", curve.samples.size(), samples_needed(curve));
}

template <std::size_t n>
bool is_in_order(const std::vector<GradientKey<double, n>>& keys) {
  const auto falls = [](const auto& key, const auto& next) { return !(key.position <= next.position); };
  return std::adjacent_find(keys.begin(), keys.end(), falls) == keys.end();
}

bool has_too_many_keys(const Gradient<double>& gradient) {
  return std::max(gradient.colors.size(), gradient.alphas.size()) > most_gradient_keys;
}

}  // namespace

std::string_view channel_name(const KeyedSite& site, int channel) {
  constexpr std::string_view axes[] = {"x", "y", "z"};
  constexpr std::string_view rectangle[] = {"x", "y", "width", "height"};
  constexpr std::string_view color[] = {"r", "g", "b", "a"};
  if (site.channels == 1) return "value";
  return site.channels < 4 ? axes[channel] : site.groups() == 2 ? rectangle[channel] : color[channel];
}

std::string keyed_bytes(const KeyedBlock<double>& block, const KeyedSite& site, int version) {
  return to_bytes(keyed_fields(block, site, version));
}

std::string keyed_damage(const KeyedBlock<double>& block, const KeyedSite& site) {
  if (has_too_many_keys(block.gradient))
    return fmt::format("the gradient has more than the {} keys that fit in the runtime", most_gradient_keys);
  if (!is_in_order(block.gradient.colors) || !is_in_order(block.gradient.alphas))
    return "the gradient's keys are out of order";
  int channel = 0;
  for (const FCurveGroup<double>& group : block.groups) {
    for (const FCurve<double>& curve : group.channels) {
      const std::string_view name = channel_name(site, channel++);
      if (const std::string damage = fcurve_damage(curve); !damage.empty())
        return fmt::format("the F-curve of {} {}", name, damage);
    }
  }
  return {};
}

LoadedKeyedBlock read_keyed_block(std::string_view bytes, const KeyedSite& site, int version) {
  constexpr std::size_t four_point_bytes = 4 + 48;
  LoadedKeyedBlock loaded;
  ByteReader reader(bytes);
  KeyedLayout(reader, loaded.block, site, version).transfer();
  loaded.consumed = bytes.size() - reader.left();
  if (reader.overrun()) {
    loaded.damage = "the block runs past the end of the data";
  } else if (!reader.unread.empty()) {
    loaded.damage = fmt::format("the block is short: it ends before {}", reader.unread.front());
  } else if (site.kind == KeyedKind::four_point && loaded.consumed > four_point_bytes) {
    loaded.damage = "the block is larger than the runtime's four points, over which it is copied";
  } else {
    loaded.whole = !has_too_many_keys(loaded.block.gradient);
    loaded.damage = keyed_damage(loaded.block, site);
  }
  return loaded;
}

}  // namespace easecheck::effekseer
