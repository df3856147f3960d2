// The faults that are worth guessing at in one family, beyond those that any curve or op can have. This is
// the half of a family's descriptor that needs the judge. Only `formula` must be given.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cases/misreading.hpp"
#include "curves/tuned.hpp"
#include "reference/horner.hpp"
#include "values/value.hpp"
#include "vectors/altered.hpp"
#include "vectors/family.hpp"
#include "wording.hpp"

namespace easecheck {
struct CheckResult;
}

namespace easecheck::diagnosis {

class Borrowing;
class Evidence;
struct Observation;

/// What an op of an old release does otherwise than the newest.
struct OldWay {
  const Op* op;
  Release release;
  std::string_view words;
};

struct NamedAlteration {
  std::string_view words;
  Alteration alteration;
};

struct NamedConstant {
  std::string_view name;
  double value;
  std::vector<const Op*> ops;
  std::vector<double> usual;  ///< The replacements to try as they stand. With none, it is fitted.
};

struct Faults {
  /// The model's own formula of a curve, at the time t.
  Tuned (*formula)(const Shape& shape, double t, const Tuning& tuning);

  /// The curve that a case samples, if any. By default, only the op of the table has one.
  std::optional<Shape> (*shape_of)(const Op& op, const Field& in, const Model& model) = shape_in_table;

  /// The piece of a curve that holds a share of its duration, multiplied out.
  Expansion (*expansion)(const Shape& shape, double progress) = [](const Shape&, double) {
    return Expansion();
  };

  // How to read an answer.

  /// The arrays beside `value` whose items are samples of one quantity, and not fields of their own.
  std::vector<std::string_view> sampled_members;
  std::string (*field_name)(std::string name) = [](std::string name) { return name; };
  bool (*is_colour)(std::string_view field) = [](std::string_view) { return false; };

  /// The length of the move that a case makes, where the range of its values does not tell.
  std::optional<double> (*move)(const Op& op, const Field& in) = [](const Op&, const Field&) {
    return std::optional<double>();
  };

  // How an input is misread.

  /// More guesses for the member at a path, or for the whole input if the path is empty.
  std::vector<Misreading> (*misreadings)(const Op& op, const Path& path) = [](const Op&, const Path&) {
    return std::vector<Misreading>();
  };
  std::vector<Selector> (*selectors)(const Evidence& evidence) = [](const Evidence&) {
    return std::vector<Selector>();
  };
  std::vector<std::string_view> enumerations;   ///< The members whose numbers are names, and no quantities.
  std::vector<std::string_view> lists;          ///< The arrays beside `t` whose items are not components.
  void (*after_edit)(Json& in) = [](Json&) {};  ///< Makes an input consistent again.

  // How a formula is changed.

  std::vector<OldWay> old_ways;
  std::vector<NamedAlteration> alterations;
  std::vector<NamedConstant> constants;

  /// A faulty curve of a lender also fails the borrowers, which ask for it by its id.
  std::vector<const Op*> lenders;
  std::vector<const Op*> borrowers;
  bool (*fits_borrowed)(Borrowing& borrowing, const Observation& observation, const Values& values) = nullptr;

  /// Searches of its own: one before the changes of fields and formulas, and one after them.
  Cause (*early_search)(const Evidence& evidence) = [](const Evidence&) { return Cause(); };
  Cause (*late_search)(const Evidence& evidence) = [](const Evidence&) { return Cause(); };

  /// For causes that show only in several checks together. It runs after each has had its own diagnosis.
  void (*explain_together)(std::vector<CheckResult>& checks) = [](std::vector<CheckResult>&) {};
};

const Faults& faults_of(const Family& family);

}  // namespace easecheck::diagnosis
