// The factors that several of Effekseer's ops vary.
#pragma once

#include "reference/effekseer/block.hpp"
#include "reference/effekseer/site.hpp"
#include "vectors/variation.hpp"

namespace easecheck::effekseer {

inline const Factor cubic_factor{"cubic", {"even", "eased", "overshoots", "undershoots"}};
inline const Factor bounds_factor{"bounds", {"ranged", "fixed", "reversed"}};
inline const Factor channels_factor{"channels", {nullptr, "aaa", "aba"}};
inline const Factor spaces_factor{"spaces", {"rgba", "hsva", "hsva-to-rgba", "rgba-to-hsva"}};
inline const Factor source_factor{"source", {"seed", "negative-seed", "draws-of-0", "draws-of-1"}};
inline Factor flag(const char* name) { return {name, {false, true}}; }
Factor type_factor(const Model& model);

/// Adds the settings that a block of this layout stores.
void add_block_factors(std::vector<Factor>& factors, Layout layout, std::int32_t curved_type);

/// Every bound differs, so that an exchange of any two shows.
Block<double> distinct_block();

Coefficients<double> cubic_of(const Json& row);

/// The block with what a row has of those factors, and of the flag "per_axis".
Block<double> varied_block(Block<double> block, const Json& row);

/// Replaces the seed of an input as the row's source says.
void set_source(Json& in, const Json& row);

}  // namespace easecheck::effekseer
