#include "reference/effekseer/sampling.hpp"

#include <algorithm>
#include <utility>

namespace easecheck::effekseer {

std::vector<const KeyedSite*> editor_keyed_sites(Release release) {
  std::vector<const KeyedSite*> offered;
  for (const KeyedSite& site : keyed_sites()) {
    const bool runtime_only = site.quantity == Quantity::material || site.name.starts_with("ribbon") ||
                              site.name.starts_with("ring");
    if (!runtime_only && site.since <= release) offered.push_back(&site);
  }
  return offered;
}

bool has_levels(const KeyedSite& site) { return site.channels == 4 && site.quantity != Quantity::uv; }

void sort_keys(std::vector<Keyframe>& keys) {
  std::ranges::stable_sort(keys, {}, [](const Keyframe& key) { return std::pair(key.frame, key.value); });
}

FCurveSettings sampled_settings(const KeyframeCurve& curve) {
  if (curve.keys.empty()) return {curve.start_edge, curve.end_edge};
  const std::int32_t first = curve.keys.front().frame;
  return {curve.start_edge, curve.end_edge, first, curve.keys.back().frame - first, curve.sampling};
}

std::size_t sample_count(const KeyedParameter& parameter) {
  if (parameter.site->quantity == Quantity::gpu_color) return 4 * baked_pixels;
  std::size_t count = 0;
  for (const KeyframeCurve& curve : parameter.curves) count += samples_needed(sampled_settings(curve));
  return count;
}

}  // namespace easecheck::effekseer
