// The easing functions of CSS Easing Functions Level 2, and their text.
#pragma once

#include <optional>
#include <string_view>
#include <variant>

#include "reference/css/bezier.hpp"
#include "reference/css/linear.hpp"
#include "reference/css/steps.hpp"

namespace easecheck::css {

using Easing = std::variant<Bezier, Steps, Linear>;

inline constexpr std::string_view keywords[] = {"linear",      "ease",       "ease-in", "ease-out",
                                                "ease-in-out", "step-start", "step-end"};

inline constexpr std::string_view position_names[] = {"jump-start", "jump-end", "jump-none",
                                                      "jump-both",  "start",    "end"};

/// Larger numbers, and more steps, are past our limit.
inline constexpr double largest_number = 1e6;

std::optional<Position> find_position(std::string_view name);

/// Null if the text is no valid easing function. Throws CannotJudge for calc(), var() or an escape.
std::optional<Easing> parse(std::string_view text);

template <Number R>
R value_of(const Easing& easing, double time, bool before = false) {
  return std::visit([&](const auto& function) { return value_at<R>(function, time, before); }, easing);
}

}  // namespace easecheck::css
