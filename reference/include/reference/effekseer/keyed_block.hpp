// A keyed parameter as a binary holds it, and its byte layout, described once for reading and writing.
//
// The Stream is that of layout.hpp, with one more member:
//   count(name, items, bytes_each)   an int32 with the size of a vector, which a reader resizes
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "reference/effekseer/fcurve.hpp"
#include "reference/effekseer/four_point.hpp"
#include "reference/effekseer/gradient.hpp"
#include "reference/effekseer/keyed_site.hpp"
#include "reference/effekseer/writing.hpp"

namespace easecheck::effekseer {

inline constexpr std::size_t baked_pixels = 32;

/// The site says which member counts.
template <class T>
struct KeyedBlock {
  std::vector<FCurveGroup<T>> groups;
  Gradient<T> gradient;
  FourPoints<T> four_points;
  std::vector<Point<std::int32_t>> pixels;  ///< GPU colours.
};

/// The first binary version in which a group of F-curves starts with its timeline. Older ones count frames.
constexpr int timeline_from(const KeyedSite& site) { return site.channels == 1 ? 1600 : 15; }

/// What the fields of one F-curve are called: "x", "a", "width", or "value" if it stands alone.
std::string_view channel_name(const KeyedSite& site, int channel);

template <class Stream, class T>
class KeyedLayout {
 public:
  KeyedLayout(Stream& stream, KeyedBlock<T>& block, const KeyedSite& site, int version)
      : stream_(stream), block_(block), site_(site), version_(version) {}

  void transfer() {
    switch (site_.quantity) {
      case Quantity::location:
      case Quantity::rotation:
      case Quantity::scale: return stream_.counted("size", [&] { body(); });
      case Quantity::cutoff: return stream_.sized("size", [&] { body(); });
      case Quantity::gpu_color: return pixels();
      default: return body();
    }
  }

 private:
  void body() {
    if (site_.kind == KeyedKind::four_point) return four_points();
    if (site_.kind == KeyedKind::gradient) {
      keys("colors", block_.gradient.colors, {"r", "g", "b", "intensity"});
      return keys("alphas", block_.gradient.alphas, {"a"});
    }
    block_.groups.resize(site_.groups());
    int channel = 0;
    for (FCurveGroup<T>& group : block_.groups) {
      if (version_ >= timeline_from(site_))
        stream_.integer(channel == 0 ? "timeline" : "size_timeline", group.timeline);
      group.channels.resize(site_.channels / site_.groups());
      for (FCurve<T>& curve : group.channels) fcurve(std::string(channel_name(site_, channel++)), curve);
    }
  }

  void fcurve(const std::string& name, FCurve<T>& curve) {
    stream_.integer(name + ".start_edge", curve.start_edge);
    stream_.integer(name + ".end_edge", curve.end_edge);
    stream_.real(name + ".offset.max", curve.offset_max);
    stream_.real(name + ".offset.min", curve.offset_min);
    stream_.integer(name + ".first_frame", curve.first_frame);
    stream_.integer(name + ".length", curve.length);
    stream_.integer(name + ".interval", curve.interval);
    stream_.count(name + ".count", curve.samples, 4);
    for (std::size_t i = 0; i < curve.samples.size(); ++i)
      stream_.real(name + ".samples." + std::to_string(i), curve.samples[i]);
  }

  template <std::size_t n>
  void keys(const std::string& name, std::vector<GradientKey<T, n>>& list,
            const std::array<const char*, n>& parts) {
    stream_.count(name + ".count", list, 4 * (1 + n));
    for (std::size_t i = 0; i < list.size(); ++i) {
      const std::string key = name + '.' + std::to_string(i) + '.';
      stream_.real(key + "position", list[i].position);
      for (std::size_t part = 0; part < n; ++part) stream_.real(key + parts[part], list[i].value[part]);
    }
  }

  void four_points() {
    FourPoints<T>& points = block_.four_points;
    const auto threshold = [&](const std::string& name, MinMax<T>& range) {
      stream_.real(name + ".max", range.max);
      stream_.real(name + ".min", range.min);
    };
    const auto frames = [&](const std::string& name, MinMax<std::int32_t>& range) {
      stream_.integer(name + ".max", range.max);
      stream_.integer(name + ".min", range.min);
    };
    threshold("begin", points.thresholds[0]);
    frames("frames_in", points.frames_in);
    threshold("second", points.thresholds[1]);
    threshold("third", points.thresholds[2]);
    frames("frames_out", points.frames_out);
    threshold("end", points.thresholds[3]);
  }

  /// They follow the colour space in the GPU section.
  void pixels() {
    block_.pixels.resize(baked_pixels);
    for (std::size_t i = 0; i < baked_pixels; ++i) {
      for (int part = 0; part < 4; ++part)
        stream_.byte("pixels." + std::to_string(i) + '.' + "rgba"[part], block_.pixels[i][part]);
    }
  }

  Stream& stream_;
  KeyedBlock<T>& block_;
  const KeyedSite& site_;
  int version_;
};

template <class T>
struct KeyedWriter : FieldWriter<T> {
  void count(const std::string& name, const auto& items, std::size_t /*bytes_each*/) {
    this->integer(name, static_cast<std::int32_t>(items.size()));
  }
};

/// The block that follows a site's selector in a binary of some version.
template <class T>
std::vector<BlockField<T>> keyed_fields(KeyedBlock<T> block, const KeyedSite& site, int version) {
  KeyedWriter<T> writer;
  KeyedLayout(writer, block, site, version).transfer();
  return std::move(writer.fields);
}

std::string keyed_bytes(const KeyedBlock<double>& block, const KeyedSite& site, int version);

struct LoadedKeyedBlock {
  KeyedBlock<double> block;
  std::size_t consumed = 0;
  bool whole = false;  ///< If not, upstream would read or write out of bounds, and nothing is determinate.
  std::string damage;  ///< Why a tool should refuse the block, or empty. Upstream loads it anyway.
};

/// `bytes` start after the site's selector and may go on past the block.
LoadedKeyedBlock read_keyed_block(std::string_view bytes, const KeyedSite& site, int version);

/// Why playing a block could crash the runtime, or empty.
std::string keyed_damage(const KeyedBlock<double>& block, const KeyedSite& site);

/// A block in the numbers of a reading.
template <class R>
KeyedBlock<R> converted(const KeyedBlock<double>& block) {
  KeyedBlock<R> result{.pixels = block.pixels};
  for (const FCurveGroup<double>& group : block.groups) {
    result.groups.push_back({group.timeline});
    for (const FCurve<double>& curve : group.channels) {
      result.groups.back().channels.push_back({curve, R(curve.offset_min), R(curve.offset_max),
                                               std::vector<R>(curve.samples.begin(), curve.samples.end())});
    }
  }
  for (const auto& key : block.gradient.colors)
    result.gradient.colors.push_back({R(key.position), converted<R>(key.value)});
  for (const auto& key : block.gradient.alphas)
    result.gradient.alphas.push_back({R(key.position), converted<R>(key.value)});
  const FourPoints<double>& points = block.four_points;
  result.four_points = {{}, points.frames_in, points.frames_out};
  for (std::size_t i = 0; i < points.thresholds.size(); ++i)
    result.four_points.thresholds[i] = {R(points.thresholds[i].min), R(points.thresholds[i].max)};
  return result;
}

/// A block as the loader leaves it: a location is magnified, and a left-handed rotation turns the other way
/// about x and y. A left-handed location is mirrored only when it is played.
template <Number R>
KeyedBlock<R> placed(KeyedBlock<R> block, const KeyedSite& site, int version, const R& magnification,
                     bool left_handed) {
  const auto multiply = [&](int channel, const R& factor) {
    FCurve<R>& curve = block.groups[0].channels[channel];
    curve.offset_min = curve.offset_min * factor;
    curve.offset_max = curve.offset_max * factor;
    for (R& sample : curve.samples) sample = sample * factor;
  };
  // The exporters of versions 2 to 7 wrote magnified values.
  const bool magnified = site.quantity == Quantity::location && (version >= 8 || version < 2);
  const bool mirrored = site.quantity == Quantity::rotation && left_handed;
  for (int axis = 0; magnified && axis < 3; ++axis) multiply(axis, magnification);
  for (int axis = 0; mirrored && axis < 2; ++axis) multiply(axis, R(-1));
  return block;
}

}  // namespace easecheck::effekseer
