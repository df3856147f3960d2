// The one judge of a case, whatever its source. docs/verdicts.md gives its rules.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "reference/model.hpp"
#include "suites/result.hpp"

namespace easecheck {

struct Judgement {
  enum class Kind { passed, failed, unspecified, unsupported, not_judged };

  Kind kind = Kind::passed;
  std::uint64_t values = 0;
  std::optional<Failure> failure;
  double deviation = 0;    ///< Of the values that failed; infinite if one is not a difference of numbers.
  bool malformed = false;  ///< It failed because `out` has not the shape that the op prescribes.
  std::vector<std::pair<const Defect*, DefectState>> defects;
  std::string reason;  ///< Why it was not judged.
  std::string note;    ///< What the report should say of a pass.
};

/// Throws an Error, which names the field, if the op is unknown or the input malformed.
Judgement judge(const Case& observed, const Model& model, bool exact = false);

/// The key of a case, and a failed one as waivers compare it.
CaseKey key_of(const Request& request);
WrongAnswer wrong_answer(const Case& observed, double deviation, const Model& model, bool exact);

/// A leaf of the bounded reading in words, such as "[0.74999988, 0.75000012]".
std::string describe_allowed(const Json& accept);

}  // namespace easecheck
