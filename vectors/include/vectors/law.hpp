// A law says that a weighted sum of a target's own answers is a constant.
//
// The model gives no expected value here, only the tolerance. Each right answer lies in its acceptance
// interval, so a right sum lies in the weighted sum S of those intervals. If S holds the constant, a right
// sum is within the width of S from it. If S does not, the law is false of this curve or release, and is not
// applied.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "vectors/case.hpp"
#include "vectors/choices.hpp"
#include "vectors/op.hpp"

namespace easecheck {

struct Term {
  std::size_t request = 0;
  std::string pointer;  ///< Into the judged form of the answer, such as "/value/0".
  double weight = 1;
};

struct Relation {
  std::string claim;  ///< Such as "f(1) = 1".
  std::vector<Term> terms;
  double constant = 0;
  double slack = 0;            ///< The uncertainty of the constant.
  bool unconditional = false;  ///< Whether it applies even if the model, given these requests, breaks it.
  bool identical = false;  ///< Whether --exact asks for no difference at all, where the real bits have none.

  /// Whether the second term is the answer of another subject. If it alone is wrong, its own checks say so.
  bool partnered = false;

  /// Further sums of the target's answers. The size of each is added to the tolerance.
  std::vector<std::vector<Term>> allowances;
};

struct Breach {
  std::string words;
  double error = 0;
};

/// The requests of one trial, and what must hold between their answers.
struct Experiment {
  std::vector<Request> requests;
  std::vector<Relation> relations;
  /// Optional: one more request, which is made from the answer to the first.
  std::function<Request(const Json& out)> follow_up;

  /// In place of relations: the claim that two requests get the very same answer, whatever the model says.
  std::string same_answers;

  /// In place of relations, for a law that is no sum. It judges the answer to the only request, with a
  /// tolerance of its own, and throws an Error if that answer is malformed.
  std::function<std::optional<Breach>(const Json& out)> breach;
};

/// The check law.NAME/SUBJECT.
struct Law {
  std::string name;
  std::string subject;
  std::vector<const Op*> ops;  ///< A target must have them all.
  int trials = 1;
  std::function<Experiment(Choices&)> draw;
};

/// Two answers that are the same number.
Relation same(std::string claim, Term first, Term second);

/// "/value/SAMPLE".
std::string sample_pointer(std::size_t sample);

/// A binary32 value by its shortest decimal.
std::string spelled(double value);

}  // namespace easecheck
