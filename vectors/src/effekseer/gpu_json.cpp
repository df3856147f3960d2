#include "vectors/gpu_json.hpp"

#include "vectors/effekseer_json.hpp"

namespace easecheck::effekseer {
namespace {

/// A range is a maximum, then a minimum.
template <class Read>
auto easing_of(const Field& field, const Read& read_point) {
  using T = typename decltype(read_point(field))::value_type;
  const auto range = [&](const Field& pair) {
    const std::vector<Field> bounds = pair.items(2);
    return Range<T>{read_point(bounds[1]), read_point(bounds[0])};
  };
  return GpuEasing<T>{range(field["start"]), range(field["end"]), coefficients_from(field["coefficients"])};
}

}  // namespace

GpuInput gpu_input_from(const Field& in) {
  GpuInput input;
  auto& [parameters, emitter, particle] = input;
  if (const auto life = in.find("life")) parameters.life = range_from(*life, 1);
  if (const auto scale = in.find("scale")) {
    parameters.scale = easing_of(*scale, [](const Field& point) { return point_from(point, 4); });
  }
  if (const auto color = in.find("color")) {
    parameters.color_type = GpuParameters::easing_type;
    parameters.color = easing_of(*color, color_from);
    parameters.hsv = (*color)["space"].integer(rgba_space, hsva_space) == hsva_space;
  }
  if (const auto inherit = in.find("inherit")) parameters.inherit = inherit->integer(0, 3);
  parameters.size = in.number_or("size", 1);
  parameters.fade_in = in.number_or("fade_in", 0);
  parameters.fade_out = in.number_or("fade_out", 0);
  emitter.step = in.number_or("step", 1);
  if (const auto color = in.find("emitter_color")) emitter.color = color_from(*color);
  if (const auto color = in.find("inherited")) particle.inherited = color_from(*color);
  if (const auto seed = in.find("seed")) particle.seed = static_cast<std::uint32_t>(seed->integer());
  return input;
}

}  // namespace easecheck::effekseer
