// The effects of a `diff` as text, JSON and HTML.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "suites/diff.hpp"

namespace easecheck {

/// What is kept of all the effects. It grows with those that differ, and not with the others.
class DiffSummary {
 public:
  void add(diff::EffectDiff effect);

  /// Ranks the effects, and gives the report its target, its verdict and its summary.
  void finish(Report& report, TargetResult target);

  std::string text(const Report& report, bool colour) const;

  /// The items of `effects` for those that differ, each after a comma.
  std::string json() const;

  /// The ranking, and what was left out.
  std::string html(const Report& report) const;

 private:
  /// Some files by name, and the number of all.
  struct Files {
    std::vector<std::string> first;
    std::size_t count = 0;
  };

  std::vector<std::string> remarks(const Report& report) const;

  std::vector<diff::EffectDiff> differing_;
  std::map<std::string, Files> not_played_;  ///< By the reason.
  std::map<std::string, Files> noted_;
  Counts counts_;
};

/// An item of `effects`, after a comma.
std::string diff_json(const diff::EffectDiff& effect);

/// The section of an effect that differs. `plots` are of its first differences.
std::string diff_html(const diff::EffectDiff& effect, std::vector<Plot> plots);

}  // namespace easecheck
