// The search for slips of the pen on the tape of one piece of a formula.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "curves/shape.hpp"
#include "values/value.hpp"

namespace easecheck::diagnosis {

struct Piece {
  Tape tape;
  Values values;

  std::size_t wrong() const { return std::ranges::count_if(values, &Value::wrong); }
};

double play(const Tape& tape, const Value& value);

/// One slip that reproduces the piece's values. If any words are `wanted`, only a slip that has them.
std::optional<Guess> one_slip(const Piece& piece, const std::vector<std::string>& wanted);

std::optional<Guess> two_slips(const Piece& piece);

}  // namespace easecheck::diagnosis
