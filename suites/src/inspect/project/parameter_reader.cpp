#include "inspect/project/parameter_reader.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "inspect/project/values.hpp"
#include "reference/effekseer/easing_type.hpp"

namespace easecheck::inspect {
namespace {

using effekseer::Layout;
using effekseer::Range;

constexpr std::array<std::string_view, 3> axis_elements{"X", "Y", "Z"};
constexpr std::array<std::string_view, 4> channel_elements{"R", "G", "B", "A"};

class ParameterReader {
 public:
  ParameterReader(const effekseer::Site& site, std::size_t equations) : site_(site), equations_(equations) {}

  SavedParameter read(Element element) {
    value_.site = &site_;
    const Layout layout = site_.runtime.layout;
    if (layout == Layout::axis_float) {
      value_.axis = range(element["Axis"], "axis", 3);
      element = element["Easing"];
    }
    value_.start_speed = integer_in(element["StartSpeed"], 0);
    value_.end_speed = integer_in(element["EndSpeed"], 0);
    if (layout == Layout::fade) {
      read_frames(element["Frame"]);
    } else if (layout == Layout::gpu_scale) {
      read_gpu_scale(element);
    } else {
      read_ends(element["Start"], element["End"]);
    }
    if (is_common(layout)) read_common(element);
    return {value_, reversed_};
  }

 private:
  int size() const { return components(site_.runtime.layout); }

  void read_frames(Element frame) {
    value_.frames = limited(number(frame.has_children() ? frame["Value"] : frame));
  }

  void read_gpu_scale(Element element) {
    value_.start_single = range(element["InitialSingleScale"], "start_single", 1);
    value_.end_single = range(element["TerminalSingleScale"], "end_single", 1);
    read_ends(element["InitialXYZScale"], element["TerminalXYZScale"]);
  }

  void read_ends(Element start, Element end) {
    value_.start = range(start, "start", size());
    value_.end = range(end, "end", size());
    value_.start_color_space = integer_in(start["ColorSpace"], effekseer::rgba_space);
    value_.end_color_space = integer_in(end["ColorSpace"], effekseer::rgba_space);
  }

  void read_common(Element element) {
    value_.type = integer_in(element["Type"], effekseer::speed_type);
    value_.middle_enabled = flag_in(element["IsMiddleEnabled"], false);
    value_.middle = range(element["Middle"], "middle", size());
    value_.start_eq = references(element["Start"]);
    value_.end_eq = references(element["End"]);
    value_.middle_eq = references(element["Middle"]);
    value_.random_group_enabled = flag_in(element["IsRandomGroupEnabled"], false);
    value_.individual_enabled = flag_in(element["IsIndividualTypeEnabled"], false);
    for (int i = 0; i < size(); ++i) {
      const std::string axis(axis_elements[i]);
      const Element group = element[size() == 1 ? "RandomGroupA" : "RandomGroup" + axis];
      const Element type = element[size() == 1 ? "Type_A" : "Type" + axis];
      value_.random_groups[i] = integer_in(group, i);
      value_.individual_types[i] = integer_in(type, effekseer::linear_type);
    }
  }

  Range<double> range(Element element, std::string_view name, int count) {
    Range<double> result;
    for (int i = 0; i < count; ++i) {
      const Element component =
          count == 1 ? element : element[count == 4 ? channel_elements[i] : axis_elements[i]];
      // Two-component values were once plain numbers, with no range.
      const bool plain = count == 2 && !element["DrawnAs"] && !component.text().empty();
      double min = number(plain ? component : component["Min"]);
      double max = number(plain ? component : component["Max"]);
      if (min > max) {
        std::swap(min, max);
        reversed_.push_back({name, i});
      }
      result.min[i] = limited(min);
      result.max[i] = limited(max);
    }
    return result;
  }

  double number(Element element) const {
    if (!element) return site_.initial;
    return size() == 4 ? static_cast<double>(integer_in(element, 0)) : float_in(element, 0);
  }

  /// Adding zero turns -0 into the +0 that the editor's setters keep.
  double limited(double number) const { return std::clamp(number, site_.lowest, site_.highest) + 0.0; }

  effekseer::References references(Element point) const {
    const auto index = [&](std::string_view name) {
      const std::int32_t written = integer_in(point[name], -1);
      return written >= 0 && std::cmp_less(written, equations_) ? written : -1;
    };
    return {.min = index("DynamicEquationMin"), .max = index("DynamicEquationMax")};
  }

  const effekseer::Site& site_;
  std::size_t equations_;
  effekseer::Parameter value_;
  std::vector<ReversedBounds> reversed_;
};

}  // namespace

SavedParameter read_parameter(Element element, const effekseer::Site& site, std::size_t equations) {
  return ParameterReader(site, equations).read(element);
}

}  // namespace easecheck::inspect
