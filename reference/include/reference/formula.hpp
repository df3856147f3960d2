// What a user's repository says of its own changes. Its curves are formulas in the time t.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "reference/number/tape.hpp"

namespace easecheck {

struct Condition {
  enum class Relation { less, less_equal, greater, greater_equal, equal, not_equal };

  int left = Tape::none;  ///< Both sides are steps on the tape of the formula.
  Relation relation = Relation::less;
  int right = Tape::none;
};

/// The value of the first piece whose conditions all hold. The last piece has none.
struct Formula {
  struct Piece {
    std::vector<Condition> conditions;
    int value = Tape::none;
  };

  std::vector<Piece> pieces;
  Tape tape;  ///< Its one input is the time.
};

/// `argument` is t with its rounding allowed for; a test for equality sees t itself.
template <Number R>
bool holds(const Condition& condition, const Tape& tape, const R& t, const R& argument) {
  using enum Condition::Relation;
  const R& time = condition.relation == equal || condition.relation == not_equal ? t : argument;
  const R left = value_of<R>(tape, condition.left, &time);
  const R right = value_of<R>(tape, condition.right, &time);
  switch (condition.relation) {
    case less: return left < right;
    case less_equal: return left <= right;
    case greater: return left > right;
    case greater_equal: return left >= right;
    case equal: return left == right;
    default: return !(left == right);
  }
}

template <Number R>
R value_of(const Formula& formula, const R& t) {
  const R argument = as_argument(t, R(1));
  const auto applies = [&](const Condition& condition) {
    return holds(condition, formula.tape, t, argument);
  };
  for (const Formula::Piece& piece : formula.pieces) {
    if (std::ranges::all_of(piece.conditions, applies))
      return value_of<R>(formula.tape, piece.value, &argument);
  }
  throw Indeterminate("no piece of the formula applies");
}

struct ExtensionCurve {
  std::string name;
  std::int32_t value = 0;  ///< Of Effekseer's easing type. A built-in value redefines that curve.
  Formula formula;
};

struct Extension {
  std::vector<ExtensionCurve> curves;

  /// From upstream's name of a member, function or struct to the checkout's. Both are identifiers. A name may
  /// have changed in one class and stayed in another, so a user of this map tries both.
  std::map<std::string, std::string> renames;

  /// The sites that had the speed cubic alone and have gained an easing type, each with the first binary
  /// version that stores it.
  std::map<std::string, int> typed_sites;
};

}  // namespace easecheck
