// A curve is explained between its ends first. Its ends and the times outside them may then add a clause
// each, since ports treat those in their own ways whatever else is wrong.
#include <fmt/core.h>

#include <algorithm>

#include "curves/searches.hpp"
#include "values/transforms.hpp"

namespace easecheck::diagnosis {
namespace {

constexpr double near_end = 1.0 / 32;

struct Kind {
  Search search;
  bool general = false;
  bool local = false;  ///< Whether it tells something of a short stretch, on which many curves look alike.
};

constexpr Kind kinds[] = {{sibling_curve},
                          {named_constants},
                          {foreign_curve},
                          {nan_power},
                          {constant_value, false, true},
                          {clamped_value, false, true},
                          {known_distortion},
                          {mirrored_curve},
                          {affine_value, true, true},
                          {any_constant, true, true},
                          {changed_time, true},
                          {coarse_value, true},
                          {coarse_time, true},
                          {half_precision, true},
                          {other_power},
                          {slip_in_formula, false, true},
                          {other_polynomial},
                          {other_formula},
                          {two_slips_in_formula}};

std::optional<CurveCause> search_all(const Values& values) {
  if (!stand_out(values)) return std::nullopt;
  const auto [first, last] = std::ranges::minmax(values, {}, &Value::progress);
  const bool short_stretch = last.progress() - first.progress() < 0.2;
  for (const auto& [search, general, local] : kinds) {
    if (short_stretch && !local) continue;
    if (auto guess = search(values)) return CurveCause{.inside = std::move(*guess), .general = general};
  }
  return std::nullopt;
}

bool is_inside(const Value& value) { return value.progress() > 0 && value.progress() < 1; }
bool is_end(const Value& value) { return value.progress() == 0 || value.progress() == 1; }
bool is_outside(const Value& value) { return !is_inside(value) && !is_end(value); }

bool any_wrong(const Values& values) { return std::ranges::any_of(values, &Value::wrong); }

std::string place_of(const Values& values) {
  const auto [first, last] = wrong_span(values);

  const bool first_half = first < near_end && last <= 0.5 && last > 0.5 - near_end;
  const bool second_half = first >= 0.5 && first < 0.5 + near_end && last > 1 - near_end;
  if (first_half) return "in the first half (t from 0 to 0.5)";
  return second_half ? "in the second half (t from 0.5 to 1)" : stretch(first, last);
}

double as_expected(const Value& value) { return value.expected; }

/// A guess may hold on one stretch alone, if the curve is right elsewhere.
std::optional<Guess> explain_stretch(const Values& inside) {
  const auto span = wrong_span(inside);
  const auto in_span = [=](double u) { return u >= span.first && u <= span.second; };
  const Values part = where(inside, [&](const Value& value) { return in_span(value.progress()); });
  constexpr std::size_t fewest = 3;
  if (independent(inside) < independent(part) + fewest || !stand_out(inside)) return std::nullopt;
  const std::string place = "wrong only " + place_of(inside);
  const auto within = [=](const Predict& predict) -> Predict {
    return [=](const Value& value) {
      // The stretch takes in a wrong end that it borders on, and the times beyond.
      const bool borders = value.wrong && in_span(std::clamp(value.progress(), near_end, 1 - near_end));
      return in_span(value.progress()) || borders ? predict(value) : value.expected;
    };
  };
  if (span.first == span.second && reproduces([&](const Value&) { return part[0].actual; }, part)) {
    return Guess{place + instead_of(": it gives", part[0].actual, part[0].expected),
                 within([actual = part[0].actual](const Value&) { return actual; })};
  }
  if (const auto found = independent(part) >= fewest ? search_all(part) : std::nullopt)
    return Guess{place + ": " + found->inside.words, within(found->inside.predict)};
  return std::nullopt;
}

/// The halves of an InOut are written apart, so each may have a cause of its own.
std::optional<Guess> explain_halves(const Values& inside) {
  const auto is_late = [](const Value& value) { return value.progress() > 0.5; };
  const Values first = where(inside, [](const Value& value) { return value.progress() < 0.5; });
  const Values second = where(inside, is_late);
  const Shape& shape = *inside.front().shape;
  if (shape.mode() != 2 || shape.has_settings || !any_wrong(first) || !any_wrong(second)) return std::nullopt;
  const std::optional<CurveCause> early = search_all(first);
  const std::optional<CurveCause> late = early ? search_all(second) : std::nullopt;
  if (!early || !late) return std::nullopt;
  const Predict predict = [=](const Value& value) {
    // The middle belongs to either half.
    const bool by_late =
        is_late(value) || (value.progress() == 0.5 && reproduces(late->inside.predict, value));
    return (by_late ? late : early)->inside.predict(value);
  };
  return first_fitting(
      {{fmt::format("in the first half: {}; in the second half: {}", early->inside.words, late->inside.words),
        predict}},
      inside);
}

std::optional<CurveCause> explain_inside(const Values& inside) {
  if (auto found = search_all(inside)) return found;
  // That many values lie on a grid is evidence enough, however small their errors.
  constexpr std::size_t many = 32;
  if (const auto coarse = independent(inside) >= many ? coarse_value(inside) : std::nullopt)
    return CurveCause{.inside = *coarse, .general = true};
  std::optional<Guess> guess = explain_stretch(inside);
  if (!guess && stand_out(inside)) guess = other_bounce(inside);
  if (!guess) guess = explain_halves(inside);
  if (!guess && stand_out(inside) && fill_one_piece(inside))
    guess = {"wrong only " + place_of(inside) + ", which is one piece of its formula", as_expected};
  return guess ? std::optional(CurveCause{.inside = *guess}) : std::nullopt;
}

Predict at_clamped_time(const Predict& predict) {
  return [=](Value value) {
    value.t = std::clamp(value.t, 0.0, std::max(value.duration, 0.0));
    value.expected = value_of(*value.shape, value.t);
    return predict(value);
  };
}

Cause explain_ends(const Values& wrong) {
  std::vector<std::string> places;
  std::vector<std::string> results;
  for (const double end : {0.0, 1.0}) {
    const Values here = where(wrong, [&](const Value& value) { return value.progress() == end; });
    if (here.empty()) continue;
    places.push_back("t = " + figure(end));
    results.push_back(instead_of(fmt::format("at t = {} it gives", end), here[0].actual, here[0].expected));
  }
  if (reproduces(tuned({.pinned = false}), wrong)) {
    return fmt::format("the special case at {} is missing, so the formula is used at {}", listed(places),
                       places.size() > 1 ? "both ends" : "that end");
  }
  return fmt::format("wrong at {}: {}", places.size() > 1 ? "both ends" : "one end", listed(results));
}

/// `others` are the values from 0 to 1, which a clamp of the result must reproduce too.
Cause explain_outside(const Values& outside, const Predict& inside, const Values& others) {
  const Predict held = [](const Value& value) { return std::clamp(value.progress(), 0.0, 1.0); };
  const Predict limited = [&](const Value& value) { return std::clamp(inside(value), 0.0, 1.0); };
  const bool by_value = reproduces(limited, outside) && reproduces(limited, others);
  if (reproduces(at_clamped_time(inside), outside) || reproduces(held, outside))
    return by_value ? "the time or the value is clamped to [0, 1]" : "the time is clamped to [0, 1]";
  if (by_value) return "clamped to [0, 1]";
  const std::optional<CurveCause> found = search_all(outside);
  return found ? Cause("outside t from 0 to 1: " + found->inside.words) : std::nullopt;
}

/// Adds the clauses for the values that are not between the ends.
std::optional<CurveCause> completed(CurveCause cause, const Values& values) {
  const Predict predict = cause.inside.predict;
  std::vector<std::string> said;
  if (!cause.inside.words.empty()) said.push_back(cause.inside.words);
  const Values left =
      where(values, [&](const Value& value) { return !is_inside(value) && !reproduces(predict, value); });
  const Values wrong = where(left, &Value::wrong);
  if (std::ranges::any_of(wrong, is_end)) {
    if (!stand_out(wrong)) return std::nullopt;
    said.push_back(*explain_ends(where(wrong, is_end)));
  }
  if (std::ranges::any_of(wrong, is_outside)) {
    const Cause outside =
        explain_outside(where(values, is_outside), predict, where(values, std::not_fn(is_outside)));
    if (!outside) return std::nullopt;
    said.push_back(*outside);
  } else if (std::ranges::any_of(left, is_outside)) {
    said.emplace_back("but it is right outside t from 0 to 1");
  }
  const Values spared = where(left, [](const Value& value) { return !value.wrong && is_end(value); });
  if (!spared.empty()) {
    const auto [first, last] = std::ranges::minmax(spared, {}, &Value::progress);
    said.push_back("but it is right at " +
                   (first.progress() < last.progress() ? "both ends" : "t = " + figure(first.progress())));
  }
  cause.words = clauses(said);
  cause.predict = [predict, ends = where(left, is_end)](const Value& value) {
    const auto end = std::ranges::find(ends, value.progress(), &Value::progress);
    return end == ends.end() ? predict(value) : end->actual;
  };
  return said.empty() ? std::nullopt : std::optional(cause);
}

std::optional<CurveCause> explain_as_it_is(const Values& values) {
  if (const auto guess = cancelling_polynomial(values))
    return CurveCause{guess->words, *guess, false, guess->predict};
  const Values inside = where(values, is_inside);
  if (!any_wrong(inside)) return completed({.inside = {"", as_expected}}, values);
  if (const auto level = std::isnan(values.front().actual) ? constant_value(values) : std::nullopt)
    return completed({.inside = *level}, values);
  const std::optional<CurveCause> cause = explain_inside(inside);
  return cause ? completed(*cause, values) : std::nullopt;
}

/// Expo and Elastic jump as they leave 0, so it shows if 1 - t has rounded to 1.
bool is_taken_for_zero(const Value& value) {
  const bool jumps = value.shape->is(Form::expo) || value.shape->is(Form::elastic);
  return jumps && value.wrong && value.actual == 0 && value.progress() > 0 && value.progress() <= 0x1p-25;
}

}  // namespace

Predict tuned(const Tuning& tuning) {
  return [=](const Value& value) { return value_of(*value.shape, value.t, tuning); };
}

std::optional<CurveCause> explain_curve(const Values& values) {
  const Values seen = where(values, std::not_fn(is_taken_for_zero));
  if (seen.size() == values.size() || seen.empty()) return explain_as_it_is(values);
  std::optional<CurveCause> cause = any_wrong(seen)
                                        ? explain_as_it_is(seen)
                                        : CurveCause{.inside = {"", as_expected}, .predict = as_expected};
  if (!cause) return explain_as_it_is(values);
  if (reproduces(cause->predict, where(values, is_taken_for_zero))) return cause;
  cause->words += cause->words.empty() ? "" : "; ";
  cause->words += "a time too small to show in 1 - t gets the value at 0, as when the curve is a reflection";
  return cause;
}

std::optional<CurveCause> explain_curve_by(const Guess& guess, const Values& values) {
  const Values inside = where(values, is_inside);
  if (!any_wrong(inside) || !reproduces(guess.predict, inside)) return std::nullopt;
  return completed({.inside = guess, .general = true}, values);
}

}  // namespace easecheck::diagnosis
