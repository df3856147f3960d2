// The implementation under test: a few of DOTween's curves, by ordinal.
#pragma once

#include <optional>

inline std::optional<float> my_ease(int ease, float t) {
  constexpr float overshoot = 1.70158F;
  switch (ease) {
    case 1: return t;
    case 5: return t * t;
    case 6: return t * (2 - t);
    case 26: return t * t * ((overshoot + 1) * t - overshoot);
    default: return std::nullopt;
  }
}
