#include "binary/exporter.hpp"

#include <algorithm>

#include <iterator>

#include "reference/effekseer/exporting.hpp"
#include "reference/effekseer/sampling.hpp"
#include "reference/number/float.hpp"

namespace easecheck::inspect {
namespace {

template <std::size_t n>
std::array<double, n> widened(const std::array<Binary32, n>& numbers) {
  std::array<double, n> result;
  std::ranges::transform(numbers, result.begin(), &Binary32::value);
  return result;
}

effekseer::Range<double> widened(const effekseer::Range<Binary32>& range) {
  return {widened(range.min), widened(range.max)};
}

}  // namespace

effekseer::Block<double> exported_block(const effekseer::Parameter& parameter, const Model& model) {
  const effekseer::Block<Binary32> block = effekseer::exported<Binary32>(parameter, model);
  return {block,
          widened(block.start),
          widened(block.end),
          widened(block.middle),
          widened(block.coefficients),
          widened(block.axis),
          widened(block.start_single),
          widened(block.end_single),
          block.frames.value};
}

std::vector<effekseer::BlockField<double>> exported_fields(const effekseer::KeyedParameter& parameter,
                                                           int version, const Model& model) {
  auto fields =
      effekseer::sampled_fields<Binary32, double>(parameter, version, model, [](const auto& formula) {
        try {
          return to_double(formula());
        } catch (const Indeterminate&) {
          return double{undefined_level};
        }
      });
  for (auto& field : fields) {
    if (field.storage == effekseer::Storage::u8) field.integer = static_cast<std::int32_t>(field.real);
  }
  return fields;
}

effekseer::KeyedBlock<double> exported_block(const effekseer::KeyedParameter& parameter, const Model& model) {
  // As shipped, the pixels would be undefined.
  Model defined = model;
  defined.fixed.push_back(&effekseer::gpu_fcurve_life_lost);
  const int version = binary_version(all_releases.back());
  return read_keyed_block(to_bytes(exported_fields(parameter, version, defined)), *parameter.site, version)
      .block;
}

std::int32_t easing_selector(const effekseer::Site& site) {
  if (site.name == "rotation_axis" || site.name == "scale_single") return 4;
  if (site.name == "fade_in" || site.name == "fade_out") return 1;
  return site.runtime.name == "custom_data" ? 22 : 2;
}

std::size_t export_order(const effekseer::Site& site) {
  // The sites left out are colours of the renderer, which the table of sites has in order.
  constexpr std::string_view first[] = {"location",         "rotation",
                                        "rotation_axis",    "scale",
                                        "scale_single",     "fade_in",
                                        "fade_out",         "fade_out_after_removed",
                                        "custom_data1",     "custom_data2",
                                        "alpha_cutoff",     "ring_start_angle",
                                        "ring_end_angle",   "ring_viewing_angle",
                                        "ring_outer",       "ring_inner",
                                        "ring_center_ratio"};
  const std::size_t rank = std::ranges::find(first, site.name) - std::begin(first);
  return rank < std::size(first) ? rank : rank + (&site - effekseer::sites().data());
}

}  // namespace easecheck::inspect
