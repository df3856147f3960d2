#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "project/project.hpp"
#include "reference/effekseer/easing_type.hpp"

namespace easecheck::inspect {
namespace {

using effekseer::Layout;
using effekseer::Parameter;
using effekseer::Range;

constexpr std::array<std::string_view, 3> axis_elements{"X", "Y", "Z"};
constexpr std::array<std::string_view, 4> channel_elements{"R", "G", "B", "A"};

struct ParameterReader {
  const effekseer::Site& site;
  std::size_t equations;
  Parameter value{.site = &site};

  Parameter read(Element element) {
    const Layout layout = site.runtime.layout;
    if (layout == Layout::axis_float) {
      read_range(value.axis, element["Axis"], 3);
      element = element["Easing"];
    }
    value.start_speed = integer_in(element["StartSpeed"], 0);
    value.end_speed = integer_in(element["EndSpeed"], 0);
    if (layout == Layout::fade) {
      const Element frame = element["Frame"];
      value.frames = number(frame.has_children() ? frame["Value"] : frame, site.initial);
    } else if (layout == Layout::gpu_scale) {
      read_gpu_scale(element);
    } else {
      read_ends(element["Start"], element["End"]);
    }
    if (is_common(layout)) read_common(element);
    // The editor holds this one in the common form too, but exports only its ends and speeds.
    if (layout == Layout::legacy_float) read_range(value.middle, element["Middle"], 1);
    return value;
  }

 private:
  int size() const { return components(site.runtime.layout); }

  void read_gpu_scale(Element element) {
    read_range(value.start_single, element["InitialSingleScale"], 1);
    read_range(value.end_single, element["TerminalSingleScale"], 1);
    read_ends(element["InitialXYZScale"], element["TerminalXYZScale"]);
  }

  void read_ends(Element start, Element end) {
    read_range(value.start, start, size());
    read_range(value.end, end, size());
    value.start_color_space = integer_in(start["ColorSpace"], effekseer::rgba_space);
    value.end_color_space = integer_in(end["ColorSpace"], effekseer::rgba_space);
  }

  void read_common(Element element) {
    value.type = integer_in(element["Type"], effekseer::speed_type);
    value.middle_enabled = flag_in(element["IsMiddleEnabled"], false);
    read_range(value.middle, element["Middle"], size());
    value.start_eq = references(element["Start"]);
    value.end_eq = references(element["End"]);
    value.middle_eq = references(element["Middle"]);
    value.random_group_enabled = flag_in(element["IsRandomGroupEnabled"], false);
    value.individual_enabled = flag_in(element["IsIndividualTypeEnabled"], false);
    for (int i = 0; i < size(); ++i) {
      const std::string axis(axis_elements[i]);
      const Element group = element[size() == 1 ? "RandomGroupA" : "RandomGroup" + axis];
      const Element type = element[size() == 1 ? "Type_A" : "Type" + axis];
      value.random_groups[i] = integer_in(group, i);
      value.individual_types[i] = integer_in(type, effekseer::linear_type);
    }
  }

  void read_range(Range<double>& range, Element element, int count) {
    for (int i = 0; i < count; ++i) {
      const Element component =
          count == 1 ? element : element[count == 4 ? channel_elements[i] : axis_elements[i]];
      // Two-component values were once plain numbers, with no range.
      const bool plain = count == 2 && !element["DrawnAs"] && !component.text().empty();
      const double initial = &range == &value.axis && i == 1 ? 1 : site.initial;  // An axis points up.
      range.min[i] = number(plain ? component : component["Min"], initial);
      range.max[i] = number(plain ? component : component["Max"], initial);
    }
  }

  /// Within the site's limits. Adding zero turns -0 into the +0 that the editor's setters keep.
  double number(Element element, double initial) const {
    const double written = !element      ? initial
                           : size() == 4 ? static_cast<double>(integer_in(element, 0))
                                         : float_in(element, 0);
    return std::clamp(written, site.lowest, site.highest) + 0.0;
  }

  effekseer::References references(Element point) const {
    const auto index = [&](std::string_view name) {
      const std::int32_t written = integer_in(point[name], -1);
      return written >= 0 && std::cmp_less(written, equations) ? written : -1;
    };
    return {.min = index("DynamicEquationMin"), .max = index("DynamicEquationMax")};
  }
};

}  // namespace

Parameter read_parameter(Element element, const effekseer::Site& site, std::size_t equations) {
  return ParameterReader{site, equations}.read(element);
}

bool order_bounds(Parameter& parameter) {
  bool was_reversed = false;
  for (auto* range : {&parameter.start, &parameter.end, &parameter.middle, &parameter.axis,
                      &parameter.start_single, &parameter.end_single}) {
    for (std::size_t i = 0; i < range->min.size(); ++i) {
      was_reversed = was_reversed || range->min[i] > range->max[i];
      if (range->min[i] > range->max[i]) std::swap(range->min[i], range->max[i]);
    }
  }
  return was_reversed;
}

}  // namespace easecheck::inspect
