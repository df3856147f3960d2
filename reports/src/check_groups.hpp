#pragma once

#include <array>
#include <string>
#include <vector>

#include "suites/result.hpp"
#include "vectors/scripting.hpp"

namespace easecheck {

/// The part of a check's name before its first slash.
std::string group_name(const CheckResult& check);

/// The checks of a target that share that part.
struct CheckGroup {
  std::string name;
  std::array<std::size_t, 6> statuses{};
  Counts counts;
  bool lacks_required = false;

  std::size_t count(CheckResult::Status status) const { return statuses[static_cast<int>(status)]; }

  /// That of the check which matters most.
  CheckResult::Status status() const;

  /// Such as "4 failed, 38 passed".
  std::string tally() const;
};

std::vector<CheckGroup> groups_of(const TargetResult& target);

/// The sentence that says which table it fits better. Empty unless there is one and the target fails.
std::string advice_for(const TargetResult& target);

/// The failing checks, with those of one diagnosis together and the worst error first. A broken law goes with
/// its subject if that fails too, and else comes last. Scripts come in the order of their features.
std::vector<std::vector<const CheckResult*>> causes_of(const TargetResult& target);

/// For an op that has a stated tolerance.
std::string worst_error_text(const std::string& op, double error);

/// Such as "4 checks failed; 5,272 values in 183 cases".
std::string totals_text(const Report& report);

/// A line such as "a.efkefc: 3 faults" for each file in which `inspect` found any. Empty for other commands.
std::vector<std::string> faulty_files(const Report& report);

/// The input, the expected and actual results and the rest of a failure, each with its label.
std::vector<std::pair<std::string_view, std::string>> failure_details(const CheckResult& check,
                                                                      const Failure& failure);

/// Nothing unless the case that failed is a program.
std::optional<Story> story_of(const Failure& failure);

}  // namespace easecheck
