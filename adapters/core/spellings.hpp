#pragma once

#include "reference/dotween/ease.hpp"
#include "vectors/dotween/family.hpp"
#include "vectors/json.hpp"

namespace easecheck {

/// What a host is told so that it can find curves by name: the usual names of each of DOTween's ordinals.
inline Json spellings_by_ordinal() {
  Json spellings;
  for (std::int32_t ease = 0; ease <= dotween::in_out_flash; ++ease) {
    const CurveTraits traits = dotween::family.traits(ease);
    const auto usual = spellings_of(traits.form, traits.direction, Dialect::script);
    spellings.push_back(usual.empty() ? std::vector{dotween::ease_name(ease)} : usual);
  }
  return spellings;
}

}  // namespace easecheck
