// The F-curves, gradients and four points from which cases and laws are made.
#pragma once

#include <cstdint>
#include <vector>

#include "reference/effekseer/keyed_block.hpp"
#include "vectors/choices.hpp"
#include "vectors/json.hpp"

namespace easecheck::effekseer {

/// A zigzag within `size` of `centre`, with an offset range. Each `variant` has other numbers.
FCurve<double> zigzag(const FCurveSettings& settings, int variant = 0, double centre = 0, double size = 4);

/// Gradients by the name of what is special about them.
Gradient<double> example_gradient(std::string_view name);
inline constexpr const char* gradient_examples[] = {"three-keys", "full",           "shared-positions",
                                                    "equal-keys", "one-key",        "no-colors",
                                                    "no-alphas",  "beyond-the-life"};

/// A block for any site, whose channels differ in every field. `row` may choose its "timeline", "edges",
/// "shape", "bounds", "gradient" and "transitions".
KeyedBlock<double> example_block(const KeyedSite& site, const Json& row = Json::object());

FCurve<double> draw_fcurve(Choices& choices, double centre = 0, double size = 100);
Gradient<double> draw_gradient(Choices& choices);
KeyedBlock<double> draw_keyed_block(Choices& choices, const KeyedSite& site);

Json fcurve_input(const FCurve<double>& curve, std::int32_t timeline, double life,
                  const std::vector<double>& ages);
Json gradient_input(const Gradient<double>& gradient, const std::vector<double>& positions);

}  // namespace easecheck::effekseer
