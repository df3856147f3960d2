// What the user's options say about a run.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "reference/model.hpp"

namespace easecheck {

struct Family;

/// Which checks to make.
struct Selection {
  std::vector<std::string> patterns;  ///< Prefixes or globs over check names. None selects all.
  std::uint64_t shard = 0;            ///< From 0.
  std::uint64_t shards = 1;

  /// By the patterns alone.
  bool matches(const std::string& check) const;

  /// By the patterns and the shard.
  bool includes(const std::string& check) const;

  /// False only if no check whose name starts with `prefix` is selected.
  bool may_include(std::string_view prefix) const;

  /// False only if the patterns name nothing but other defects.
  bool wants_defect(const std::string& id) const;
};

/// "defect/ID" also matches the checks of the ops that can show the defect.
bool matches_pattern(const std::string& pattern, const std::string& check);

struct RunOptions {
  Model model;
  Selection selection;
  bool exact = false;   ///< The same bits, and the shipped side of every defect.
  bool strict = false;  ///< A known defect that is present fails.
  std::uint64_t seed = 1;

  bool keeps_answers = false;                         ///< Whether each check keeps what waivers need of it.
  std::map<std::string, std::uint64_t> waived_seeds;  ///< By check: the seed at which its waiver saw it.
  const Family* reference = nullptr;  ///< The table that named curves are held to, if the user chose one.
};

}  // namespace easecheck
