// The bytes by which an F-curve, a gradient or a four-point cutoff is known in a binary.
#include <algorithm>
#include <cmath>
#include <set>

#include "binary/exporter.hpp"
#include "binary/pattern.hpp"
#include "reference/effekseer/sampling.hpp"

namespace easecheck::inspect {
namespace {

using effekseer::KeyedParameter;
using effekseer::KeyedSite;
using effekseer::Quantity;
using effekseer::Storage;

/// GPU particles have a byte for the selector and one for the colour space.
std::string keyed_selector(const KeyedSite& site) {
  if (site.quantity != Quantity::gpu_color) return encode(Storage::i32, site.selector);
  return encode(Storage::u8, site.selector) + encode(Storage::u8, effekseer::rgba_space);
}

/// A UV is exported in shares of a texture, whose size the project does not hold. So it is read off the
/// largest sample of each direction, in every block that has the parameter's frames.
std::set<std::array<std::int32_t, 2>> texture_sizes(KeyedParameter parameter, const Binary& binary,
                                                    const Model& model) {
  constexpr std::size_t most_sizes = 16;
  constexpr double largest_texture = 65536;
  std::set<std::array<std::int32_t, 2>> sizes;
  parameter.texture = {1, 1};
  Form form = exact_form(exported_fields(parameter, binary.version, model));
  std::array<Slot, 2> largest;
  for (Slot& slot : form.slots) {
    if (slot.storage != Storage::f32) continue;
    Slot& held = largest[slot.name.starts_with("y.") || slot.name.starts_with("height.") ? 1 : 0];
    if (slot.name.find("samples") != std::string::npos && std::abs(slot.value) > std::abs(held.value))
      held = slot;
    slot.low = -HUGE_VAL;
    slot.high = HUGE_VAL;
  }
  const std::string selector = keyed_selector(*parameter.site);
  for (auto at = binary.bytes.find(selector); at != std::string_view::npos && sizes.size() < most_sizes;
       at = binary.bytes.find(selector, at + 1)) {
    const std::string_view block = binary.bytes.substr(at + selector.size());
    if (!form.agrees(block)) continue;
    std::array<std::int32_t, 2> size = KeyedParameter().texture;
    for (std::size_t i = 0; i < size.size(); ++i) {
      const double pixels = std::round(largest[i].value / largest[i].read(block));
      if (pixels >= 1 && pixels <= largest_texture) size[i] = static_cast<std::int32_t>(pixels);
    }
    sizes.insert(size);
  }
  return sizes;
}

/// The real numbers of a parameter at an edge of what seven digits may stand for. A sample rises with the
/// values, and moves one way as the handles get later.
KeyedParameter at_seven_digit_edge(KeyedParameter parameter, int value_side, int frame_side) {
  const auto move = [](double& number, int side) {
    number = static_cast<float>(seven_digit_edge(number, side));
  };
  for (effekseer::KeyframeCurve& curve : parameter.curves) {
    for (double* bound : {&curve.offset.min, &curve.offset.max}) move(*bound, value_side);
    for (effekseer::Keyframe& key : curve.keys) {
      for (double* value : {&key.value, &key.left[1], &key.right[1]}) move(*value, value_side);
      for (double* frame : {&key.left[0], &key.right[0]}) move(*frame, frame_side);
    }
  }
  const auto move_markers = [&](auto& markers) {
    for (auto& marker : markers) {
      move(marker.position, value_side);
      for (double& value : marker.value) move(value, value_side);
    }
  };
  move_markers(parameter.gradient.colors);
  move_markers(parameter.gradient.alphas);
  for (auto& range : parameter.four_points.thresholds) {
    for (double* bound : {&range.min, &range.max}) move(*bound, value_side);
  }
  return parameter;
}

/// Lets each real number and each level also be anything that a right editor may make of this parameter.
void admit_rounding(Form& form, const KeyedParameter& parameter, int version, const Model& model) {
  const auto fields =
      effekseer::sampled_fields<Bounded, Bounded>(parameter, version, model, [](const auto& formula) {
        Bounded all{HUGE_VAL, -HUGE_VAL};
        Bounded::explore([&] {
          try {
            const Bounded value = formula();
            if (!value.is_nan()) all = {std::min(all.low, value.low), std::max(all.high, value.high)};
          } catch (const Indeterminate&) {
            all = {-HUGE_VAL, HUGE_VAL};
          }
        });
        return all;
      });
  for (std::size_t i = 0; i < fields.size(); ++i) {
    if (fields[i].storage == Storage::i32) continue;
    form.slots[i].low = std::min(form.slots[i].low, fields[i].real.low);
    form.slots[i].high = std::max(form.slots[i].high, fields[i].real.high);
  }
}

struct KeyedPatterns {
  const Project& project;
  const Binary& binary;
  Exporter exporter;
  const Model& model;

  std::vector<KeyedParameter> readings_of(const ActiveKeys& keys) const {
    std::vector<KeyedParameter> readings{exporter == Exporter::of_the_file ? keys.value
                                                                           : keys.loaded_by(model.release)};
    // The test releases of 1.50 had timelines already.
    if (exporter == Exporter::of_the_file && keys.saved) readings.push_back(*keys.saved);
    if (keys.value.site->quantity != Quantity::uv) return readings;
    std::vector<KeyedParameter> sized;
    for (const KeyedParameter& reading : readings) {
      for (const auto& size : texture_sizes(reading, binary, model))
        sized.emplace_back(reading).texture = size;
    }
    return sized.empty() ? readings : sized;
  }

  Form lenient(Form form, const KeyedParameter& parameter) const {
    Model mended = model;
    mended.fixed.assign(std::begin(effekseer::sampling_defects), std::end(effekseer::sampling_defects));
    admit_rounding(form, parameter, binary.version, mended);
    admit_rounding(form, parameter, binary.version, model);
    if (exporter != Exporter::of_the_file ||
        tool_version_rank(project.tool_version) >= tool_version_rank("1.80α1"))
      return form;
    for (const int value_side : {-1, +1}) {
      for (const int frame_side : {-1, +1})
        admit_rounding(form, at_seven_digit_edge(parameter, value_side, frame_side), binary.version, model);
    }
    return form;
  }

  Pattern pattern_of(std::size_t index, bool leniently) const {
    const KeyedSite& site = *project.keyed[index].value.site;
    Pattern pattern{.parameter = index, .selector = keyed_selector(site), .keyed_site = &site};
    for (const KeyedParameter& reading : readings_of(project.keyed[index])) {
      Form form = exact_form(exported_fields(reading, binary.version, model));
      for (Slot& slot : form.slots) {
        if (slot.storage == Storage::u8 && slot.value == undefined_level) slot.high = HUGE_VAL;
      }
      pattern.forms.push_back(leniently ? lenient(std::move(form), reading) : std::move(form));
    }
    return pattern;
  }

  std::vector<Pattern> all(bool leniently) const {
    std::vector<Pattern> patterns;
    for (std::size_t i = 0; i < project.keyed.size(); ++i) {
      const KeyedSite& site = *project.keyed[i].value.site;
      // A fallback for 1.5 runtimes has a fixed value in place of a gradient or a single F-curve.
      const int newer = site.kind == effekseer::KeyedKind::gradient ? 1700 : site.channels == 1 ? 1600 : 0;
      const int since = std::max(site.first_version, newer);
      if (binary.version >= since) patterns.push_back(pattern_of(i, leniently));
    }
    return patterns;
  }
};

}  // namespace

BinaryMatch compare_keyed(const Project& project, const Binary& binary, Exporter exporter,
                          const Model& model) {
  // Intervals cost a hundred times as much, and most binaries have the model's very bits.
  const KeyedPatterns patterns{project, binary, exporter, model};
  BinaryMatch match = compare(patterns.all(false), binary, model);
  if (match.mismatches.empty() || exporter == Exporter::to_the_bit) return match;
  return compare(patterns.all(true), binary, model);
}

}  // namespace easecheck::inspect
