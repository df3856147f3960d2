#include "vectors/keyed_json.hpp"

#include <algorithm>

#include "vectors/playback_json.hpp"

namespace easecheck::effekseer {
namespace {

template <std::size_t n>
std::vector<GradientKey<double, n>> gradient_keys_from(const Field& list) {
  std::vector<GradientKey<double, n>> keys;
  for (const Field& item : list.items()) {
    const std::vector<double> numbers = item.numbers(1 + n);
    keys.push_back({numbers.front()});
    std::copy(numbers.begin() + 1, numbers.end(), keys.back().value.begin());
  }
  return keys;
}

template <std::size_t n>
Json gradient_keys_json(const std::vector<GradientKey<double, n>>& keys) {
  Json list = Json::array();
  for (const auto& key : keys) {
    Json& numbers = list.emplace_back(Json::array({number_json(key.position)}));
    for (const double part : key.value) numbers.push_back(number_json(part));
  }
  return list;
}

FourPoints<double> four_points_from(const Field& field) {
  const auto frames = [&](const char* key) {
    return MinMax<std::int32_t>{field[key]["min"].integer(), field[key]["max"].integer()};
  };
  FourPoints<double> points{{}, frames("frames_in"), frames("frames_out")};
  std::ranges::transform(field["thresholds"].items(4), points.thresholds.begin(), [](const Field& range) {
    return MinMax<double>{range["min"].number(), range["max"].number()};
  });
  return points;
}

}  // namespace

const KeyedSite& keyed_site_from(const Field& in) {
  const auto kind = static_cast<KeyedKind>(in["kind"].choice(keyed_kind_names));
  const KeyedSite* site = find_keyed_site(in["site"].text(), kind);
  if (site == nullptr) in["site"].expected("a site that takes the kind " + in["kind"].text());
  return *site;
}

std::string keyed_subject(const KeyedSite& site) {
  return std::string(kind_name(site.kind)).append("-").append(site.name);
}

FCurve<double> fcurve_from(const Field& field) {
  return {{field["start_edge"].integer(), field["end_edge"].integer(), field["first_frame"].integer(),
           field["length"].integer(), field["interval"].integer()},
          field["offset"]["min"].number(),
          field["offset"]["max"].number(),
          field["samples"].numbers()};
}

Gradient<double> gradient_from(const Field& field) {
  return {gradient_keys_from<4>(field["colors"]), gradient_keys_from<1>(field["alphas"])};
}

KeyedBlock<double> keyed_block_from(const Field& field, const KeyedSite& site) {
  KeyedBlock<double> block;
  if (site.quantity == Quantity::gpu_color) {
    for (const Field& pixel : field["pixels"].items(baked_pixels)) block.pixels.push_back(color_from(pixel));
  } else if (site.kind == KeyedKind::gradient) {
    block.gradient = gradient_from(field["gradient"]);
  } else if (site.kind == KeyedKind::four_point) {
    block.four_points = four_points_from(field["four_points"]);
  } else {
    int channel = 0;
    for (const Field& curve : field["fcurves"].items(site.channels)) {
      if (channel++ % (site.channels / site.groups()) == 0)
        block.groups.push_back({curve["timeline"].integer()});
      block.groups.back().channels.push_back(fcurve_from(curve));
    }
  }
  return block;
}

Json keyed_load_input(const KeyedSite& site, std::string_view bytes, int version, double magnification,
                      bool left_handed) {
  return {{"site", site.name},          {"kind", kind_name(site.kind)},
          {"version", version},         {"magnification", magnification},
          {"left_handed", left_handed}, {"bytes", to_hex(bytes)}};
}

Json keyed_play_input(const KeyedSite& site, std::string_view bytes, const Playback& playback) {
  Json in = {{"site", site.name}, {"kind", kind_name(site.kind)}};
  in.update(playback_input(bytes, playback));
  return in;
}

Json fcurve_json(const FCurve<double>& curve, std::int32_t timeline) {
  return fcurve_json(
      FCurve<Binary64>{
          curve, curve.offset_min, curve.offset_max, {curve.samples.begin(), curve.samples.end()}},
      timeline);
}

Json gradient_json(const Gradient<double>& gradient) {
  return {{"colors", gradient_keys_json(gradient.colors)}, {"alphas", gradient_keys_json(gradient.alphas)}};
}

Json four_points_json(const FourPoints<double>& points) {
  Json out = object_of("thresholds", Json::array());
  for (const auto& [min, max] : points.thresholds)
    out["thresholds"].push_back(range_json(number_json(min), number_json(max)));
  out["frames_in"] = range_json(Json(points.frames_in.min), Json(points.frames_in.max));
  out["frames_out"] = range_json(Json(points.frames_out.min), Json(points.frames_out.max));
  return out;
}

}  // namespace easecheck::effekseer
