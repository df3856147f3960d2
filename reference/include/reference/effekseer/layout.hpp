// The byte layout of every block, described once. The same description drives reading and writing.
//
// A Stream visits the fields in file order, through:
//   real(name, T&), integer(name, int32&), byte(name, int32&), flag(name, bool&)
//   whole(bytes)          the next bytes are read together or not at all
//   sized(name, body)     an int32 with the size of `body`, which bounds what is read of it
//   counted(name, body)   the same, but the loader ignores the size
#pragma once

#include <string>

#include "reference/effekseer/block.hpp"
#include "reference/effekseer/easing_type.hpp"
#include "reference/effekseer/site.hpp"

namespace easecheck::effekseer {

/// The version from which a colour range starts with its colour space.
inline constexpr int color_space_from = 4;

template <class Stream, class T>
class BlockLayout {
 public:
  BlockLayout(Stream& stream, Block<T>& block, const RuntimeSite& site, int version)
      : stream_(stream), block_(block), site_(site), version_(version), n_(components(site.layout)) {}

  void transfer() {
    switch (site_.layout) {
      case Layout::scalar:
      case Layout::vector3: return sized_common();
      case Layout::axis_float:
        return stream_.counted("axis_size", [&] {
          range("axis", block_.axis, 3);
          sized_common();
        });
      case Layout::legacy_float:
      case Layout::legacy_vector2:
        range("start", block_.start, n_);
        range("end", block_.end, n_);
        return speed();
      case Layout::legacy_color:
        spaced_color("start", block_.start_space, block_.start_color);
        spaced_color("end", block_.end_space, block_.end_color);
        return speed();
      case Layout::fade: stream_.real("frames", block_.frames); return speed();
      case Layout::gpu_scale:
        range("start_single", block_.start_single, 1);
        range("start", block_.start, 3);
        range("end_single", block_.end_single, 1);
        range("end", block_.end, 3);
        return speed();
      case Layout::gpu_color:
        stream_.byte("space", block_.start_space);
        color("start", block_.start_color);
        color("end", block_.end_color);
        return speed();
    }
  }

 private:
  void sized_common() {
    if (version_ < site_.sized_from) return common();
    stream_.sized("size", [&] { common(); });
  }

  void common() {
    const bool extended = version_ >= site_.extended_from;
    if (version_ >= site_.equations_from) {
      references("start_eq", block_.start_eq);
      references("end_eq", block_.end_eq);
    }
    range("start", block_.start, n_);
    range("end", block_.end, n_);
    if (!extended) return speed();
    stream_.flag("middle_flag", block_.has_middle);
    if (block_.has_middle) {
      references("middle_eq", block_.middle_eq);
      range("middle", block_.middle, n_);
    }
    stream_.integer("type", block_.type);
    if (block_.type == speed_type) speed();
    stream_.whole(4);
    for (int i = 0; i < 4; ++i) stream_.byte(component("channels", i, 4), block_.channels[i]);
    stream_.flag("per_axis_flag", block_.per_axis);
    if (!block_.per_axis) return;
    for (int i = 0; i < n_; ++i) stream_.integer(component("axis_types", i, n_), block_.axis_types[i]);
  }

  void speed() {
    stream_.real("coefficients.a", block_.coefficients[0]);
    stream_.real("coefficients.b", block_.coefficients[1]);
    stream_.real("coefficients.c", block_.coefficients[2]);
  }

  void references(const std::string& name, References& pair) {
    stream_.whole(8);
    stream_.integer(name + ".max", pair.max);
    stream_.integer(name + ".min", pair.min);
  }

  void range(const std::string& name, Range<T>& bounds, int n) {
    stream_.whole(8 * n);
    for (int i = 0; i < n; ++i) stream_.real(component(name + ".max", i, n), bounds.max[i]);
    for (int i = 0; i < n; ++i) stream_.real(component(name + ".min", i, n), bounds.min[i]);
  }

  void color(const std::string& name, Range<std::int32_t>& bounds) {
    for (int i = 0; i < 4; ++i) stream_.byte(name + ".max." + "rgba"[i], bounds.max[i]);
    for (int i = 0; i < 4; ++i) stream_.byte(name + ".min." + "rgba"[i], bounds.min[i]);
  }

  void spaced_color(const std::string& name, std::int32_t& space, Range<std::int32_t>& bounds) {
    if (version_ >= color_space_from) {
      std::int32_t padding = 0;
      stream_.byte(name + ".space", space);
      stream_.byte(name + ".padding", padding);
    }
    color(name, bounds);
  }

  static std::string component(const std::string& name, int i, int n) {
    return n == 1 ? name : name + '.' + "xyzw"[i];
  }

  Stream& stream_;
  Block<T>& block_;
  const RuntimeSite& site_;
  int version_;
  int n_;
};

}  // namespace easecheck::effekseer
