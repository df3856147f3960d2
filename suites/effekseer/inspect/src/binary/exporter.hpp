// What the editor's exporter writes for a site, and where among the bytes of its node.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "reference/effekseer/block.hpp"
#include "reference/effekseer/keyframes.hpp"
#include "reference/effekseer/parameter.hpp"
#include "reference/effekseer/site.hpp"

namespace easecheck::inspect {

/// The block that the editor exports, to the bit, in the form in which blocks are read and written.
effekseer::Block<double> exported_block(const effekseer::Parameter& parameter, const Model& model);

/// What `exported_fields` has for a level of a pixel that the model leaves open.
inline constexpr std::int32_t undefined_level = -1;

std::vector<effekseer::BlockField<double>> exported_fields(const effekseer::KeyedParameter& parameter,
                                                           int version, const Model& model);
effekseer::KeyedBlock<double> exported_block(const effekseer::KeyedParameter& parameter, const Model& model);

/// The value before a block that says the site is eased. A project holds the same.
std::int32_t easing_selector(const effekseer::Site& site);

/// Rises in the order in which the exporter writes the sites of a node.
std::size_t export_order(const effekseer::Site& site);

}  // namespace easecheck::inspect
