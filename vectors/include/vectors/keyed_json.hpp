// F-curves, gradients and four-point cutoffs as the runtime's ops and effekseer.effect spell them.
#pragma once

#include <string>
#include <string_view>

#include "reference/effekseer/keyed_block.hpp"
#include "reference/effekseer/timeline.hpp"
#include "vectors/effekseer_json.hpp"

namespace easecheck::effekseer {

/// The row that the `site` and the `kind` of an object name.
const KeyedSite& keyed_site_from(const Field& in);

/// "KIND-SITE", the subject of its checks.
std::string keyed_subject(const KeyedSite& site);

FCurve<double> fcurve_from(const Field& field);
Gradient<double> gradient_from(const Field& field);

/// From an answer of effekseer.keyed_load, or an item of effekseer.effect's `keyed`.
KeyedBlock<double> keyed_block_from(const Field& field, const KeyedSite& site);

Json keyed_load_input(const KeyedSite& site, std::string_view bytes, int version, double magnification = 1,
                      bool left_handed = false);
Json keyed_play_input(const KeyedSite& site, std::string_view bytes, const Playback& playback);

/// An F-curve with the timeline of its group.
template <Number R>
Json fcurve_json(const FCurve<R>& curve, std::int32_t timeline) {
  Json out = object_of("timeline", timeline);
  out["start_edge"] = curve.start_edge;
  out["end_edge"] = curve.end_edge;
  out["offset"] = range_json(leaf(curve.offset_min), leaf(curve.offset_max));
  out["first_frame"] = curve.first_frame;
  out["length"] = curve.length;
  out["interval"] = curve.interval;
  Json& samples = out["samples"] = Json::array();
  for (const R& sample : curve.samples) samples.push_back(leaf(sample));
  return out;
}

Json fcurve_json(const FCurve<double>& curve, std::int32_t timeline);
Json gradient_json(const Gradient<double>& gradient);
Json four_points_json(const FourPoints<double>& points);

}  // namespace easecheck::effekseer
