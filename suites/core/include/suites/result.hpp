// What any suite found, in the one form that every report is written from.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "suites/answers.hpp"
#include "suites/place.hpp"
#include "vectors/case.hpp"

namespace easecheck {

/// A failed case, cut down to its worst sample.
struct Witness {
  Request request;
  Json expected;
  Json actual;
  std::string allowed;  ///< The acceptance interval of the value that failed, in words.
};

struct Failure {
  std::string message;
  std::optional<Place> place;
  std::optional<Witness> witness;
};

/// A chart for the HTML report.
struct Plot {
  struct Series {
    std::string label;  ///< "r" and "x" are red, "g" and "y" green, "b" and "z" blue, "a" and "alpha" grey.
    std::vector<double> y;
    std::vector<double> low;  ///< A shaded band, such as a random range. Any of the three may be empty.
    std::vector<double> high;
    bool old = false;  ///< Whether it shows the time before a change. It is drawn dotted, over the others.
  };

  std::string title;
  std::vector<double> x;
  std::vector<Series> series;  ///< With "r", "g", "b" and "a" from 0 to 255, a strip shows their colour.
  std::string x_unit;          ///< Such as "frames".
  std::string y_unit;
  bool logarithmic = false;  ///< The y axis.
};

struct Counts {
  std::uint64_t cases = 0;        ///< Judged, whether they passed or not.
  std::uint64_t values = 0;       ///< In those cases.
  std::uint64_t failed = 0;       ///< Cases.
  std::uint64_t unspecified = 0;  ///< Cases for which any answer is right.
  std::uint64_t unsupported = 0;  ///< Cases whose curve, op or setting the target says that it lacks.
  std::uint64_t not_judged = 0;   ///< Cases that got no verdict for any other reason.

  Counts& operator+=(const Counts& other);
};

struct CheckResult {
  /// How a check ended. docs/verdicts.md says what each does to the exit status.
  enum class Status { passed, failed, waived, unspecified, absent, not_judged };

  std::string name;  ///< Such as "OP/SUBJECT".
  Counts counts;
  std::vector<Failure> failures;  ///< A few, the worst first. A check with any has failed.
  std::string skipped;            ///< The reason, if it had no case to judge.
  std::string not_judged;         ///< The reason, if it could not be made in full.
  bool required = false;          ///< Whether the target declined it, and may not.
  double deviation = 0;           ///< The largest error; infinite if one is not a difference of numbers.
  bool crashed = false;           ///< Whether the implementation died, hung or printed rubbish.
  std::string diagnosis;          ///< The cause, if one explains every observed value.
  std::string difference;         ///< Where and by how much the values differ, in the user's terms too.
  std::string waived;             ///< The reason, if a waiver covers the failures.
  std::string replay;             ///< A command that repeats the check.
  std::string shown_by;           ///< The check to repeat for that, if it is another.
  std::vector<Case> observed;     ///< All that a failing check saw; empty if that was too much to keep.
  std::vector<Plot> plots;
  std::string op;       ///< That of its cases, if they all have one. A law or a pipeline has none.
  std::string subject;  ///< What the op's cases are about, such as a curve.
  Answers answers;      ///< Kept only when waivers are in use.

  Status status() const;

  /// Whether any value was held to the model.
  bool was_judged() const { return counts.cases > 0 || !failures.empty(); }
  /// Whether it is absent because the target calls its cases unsupported.
  bool was_declined() const { return status() == Status::absent && counts.unsupported > 0; }
  /// What went wrong in a check that has failures: the diagnosis, or else the first failure's message.
  const std::string& headline() const { return diagnosis.empty() ? failures.front().message : diagnosis; }
};

/// What a target showed of a known defect. Stronger evidence is later.
enum class DefectState {
  fixed,
  slight,  ///< Present, but by less than the acceptance interval.
  present,
};

struct DefectFinding {
  DefectState state = DefectState::present;
  std::string summary;
  std::string check;  ///< Where it showed.
};

/// The largest error among the answers to an op that has a tolerance, whether they passed or not.
struct WorstError {
  double error = 0;
  Json in;  ///< The case, cut down to that sample.
  double value = 0;
};

/// The result for one implementation, checkout or file.
struct TargetResult {
  std::string target;  ///< As the user gave it.
  std::string name;    ///< As it calls itself.
  std::vector<std::string> notes;
  std::vector<CheckResult> checks;
  std::map<std::string, DefectFinding> defects;  ///< By id.
  std::string error;                             ///< Why it could not be opened or read.
  std::vector<std::string> unsupported_ops;
  bool recorded = false;               ///< Whether it is a recording.
  std::vector<std::string> unmatched;  ///< The names of its functions that were not taken for a curve.
  std::map<std::string, WorstError> worst_errors;  ///< By op.
  std::string better_table;  ///< If its named curves fit another reference better: which, in a sentence.

  Counts counts() const;

  /// Keeps the stronger of this finding and an earlier one.
  void note_defect(const std::string& id, const DefectFinding& finding);
};

/// The values are the program's exit status.
enum class Verdict { pass = 0, fail = 1, error = 2 };

struct Report {
  std::string command;  ///< "run", "gate" and so on.
  std::vector<TargetResult> targets;
  Json details = Json::object();  ///< Further members of the JSON report.
  std::string error;              ///< Why the run as a whole could not be made.
  std::string acceptance;         ///< How to accept that a table lacks curves, as an order to the user.

  /// By the rule of `verdict_of`, over all the targets together. A report with no target is an error.
  Verdict verdict() const;
};

/// The one place that decides. A target that could not be opened is an error. Otherwise it fails if any check
/// did, and else is an error if any check was not judged, or is absent though required.
Verdict verdict_of(const TargetResult& target);

/// What keeps a target from passing, other than its failures, in words for the user.
std::vector<std::string> gaps_of(const TargetResult& target, const Report& report);

}  // namespace easecheck
