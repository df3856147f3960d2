// Least squares for the few constants of a guess.
#pragma once

#include "values/value.hpp"

namespace easecheck::diagnosis {

using Constants = std::vector<double>;

/// A guess with some constants left open.
using OpenGuess = std::function<double(const Constants&, const Value&)>;

Predict with_constants(const OpenGuess& open_guess, const Constants& constants);

/// About `count` of them.
Values thinned(const Values& values, std::size_t count);

/// Gauss-Newton from `start`. Each residual counts in units of its slack.
Constants least_squares(const OpenGuess& open_guess, Constants start, const Values& values);

/// Constants that reproduce every value, each with as few digits as the values allow. The search begins at
/// the best few of `starts`. There must be at least two more independent values than constants.
std::optional<Constants> fit(const OpenGuess& open_guess, const std::vector<Constants>& starts,
                             const Values& values);

double to_digits(double x, int digits);
int digits_of(double x);

}  // namespace easecheck::diagnosis
