// The editor's keyed parameters as cases spell them, and random ones.
#pragma once

#include <cstddef>

#include "reference/effekseer/keyframes.hpp"
#include "vectors/choices.hpp"
#include "vectors/field.hpp"

namespace easecheck::effekseer {

/// The most samples in a case of `effekseer.export_keyed`.
inline constexpr std::size_t most_judged_samples = 2000;

/// The input of `effekseer.export_keyed`.
Json keyed_parameter_json(const KeyedParameter& parameter);

const KeyedSite& editor_keyed_site(const Field& in);

/// The parameter that the editor holds after it was given such an input: sorted, and within its limits.
KeyedParameter keyed_parameter_from(const Field& in);

/// One that leaves no setting at its default, and in which no two channels are alike.
KeyedParameter distinct_keyed_parameter(const KeyedSite& site);

/// Its curves have a few samples each, and the editor can export it.
KeyedParameter draw_keyed_parameter(Choices& choices, const KeyedSite& site);

}  // namespace easecheck::effekseer
