// What DOTween's ops share. Penner's ops use the same table, and so the parts about one ease.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "format/back_through_pow.hpp"
#include "reference/dotween/table.hpp"
#include "reference/dotween/tween.hpp"
#include "vectors/choices.hpp"
#include "vectors/family.hpp"
#include "vectors/op.hpp"

namespace easecheck::dotween {

inline constexpr CurveParameters parameters{.overshoot = default_amplitude,
                                            .in_out_overshoot_factor = in_out_back_factor,
                                            .period = default_period,
                                            .in_out_period_factor = 1.5,
                                            .exponent = 10};

/// The value of an ease at the fraction t of its duration, with what a shader's pow may lose.
template <Number R>
R ease_through_pow(const R& value, std::int32_t ease, const R& t, double amplitude) {
  if (ease >= in_back && ease <= in_out_back)
    return back_through_pow(value, ease - in_back,
                            R(amplitude * (ease == in_out_back ? in_out_back_factor : 1)), t);
  const bool is_power = ease >= in_quad && ease <= in_out_quint;
  return through_pow(value, is_power ? 2 + (ease - in_quad) / 3 : 0);
}

/// An ease as a generic lambda from a time to a number.
inline auto ease_formula(const Field& in) {
  return [ease = in["ease"].integer()]<Number R>(const R& t) {
    // A tween never leaves its duration, and ports differ out there.
    if (t < 0 || t > 1) throw Indeterminate("the time lies outside [0, 1]");
    return ease_through_pow(curve(ease, t), ease, t, default_amplitude);
  };
}

/// A generic lambda from an eased share to the value between the `start` and the `end` of an input.
inline auto ends_formula(const Field& in) {
  const bool has_ends = in.has("start") || in.has("end");
  const double start = in.number_or("start", 0);
  const double end = in.number_or("end", 1);
  return [=]<Number R>(const R& share) -> R {
    if (!has_ends) return share;
    // Penner's forms multiply the change into each term, so their sums round at its size.
    const R change = R(end) - start;
    return at_scale(start + change * share, abs(R(start)) + abs(change));
  };
}

std::string ease_subject(const Field& in, const Model& model);

/// Every ease of the table but the one that needs a function.
std::vector<std::int32_t> table_eases();

/// The table's ordinals, and some on both sides of it.
std::vector<std::int32_t> aimed_eases();

/// One of `table_eases`.
std::int32_t draw_ease(Choices& choices);

/// Every name, and the texts on which parsers and lookup tables disagree.
std::vector<std::string> aimed_texts();
std::string text_subject(const Field& in, const Model& model);

/// The ordinal of a text, or null. Where .NET and Mono differ, either is right.
template <Number R>
std::optional<std::int32_t> ordinal_of(std::string_view text) {
  return parse_ease(text, other_platform<R>() ? Clr::mono : Clr::dotnet);
}

inline constexpr LoopType loop_types[] = {LoopType::restart, LoopType::yoyo, LoopType::incremental};
inline const std::vector<std::string_view> tween_extras{"start",  "end",           "amplitude",
                                                        "period", "previous_ease", "via_params"};

Tween tween_from(const Field& in);
std::vector<double> steps_from(const Field& in);
std::string tween_subject(const Field& in, const Model& model);
Json tween_json(std::int32_t ease, double duration, std::int32_t loops, LoopType loop_type);
Json draw_tween(Choices& choices);

/// The inputs that use each of the extras.
void aim_at_extras(const AddCase& add);

// The bounded readings of the two tween ops (tween_bounds.cpp), and their variations (tween_cases.cpp).
Json goto_bounds(const Field& in, const Model& model, Reading reading, const Json* answer);
Json steps_bounds(const Field& in, const Model& model, Reading reading, const Json* answer);
std::vector<Variation> vary_goto(const Model& model);
std::vector<Variation> vary_steps(const Model& model);

}  // namespace easecheck::dotween
