#include "suites/options.hpp"

#include <algorithm>

#include "platform/strings.hpp"
#include "vectors/choices.hpp"
#include "vectors/op.hpp"

namespace easecheck {
namespace {

bool matches_name(const std::string& pattern, const std::string& check) {
  return check.starts_with(pattern) || matches_glob(pattern, check);
}

bool is_of_defects(std::string_view pattern) { return pattern.starts_with("defect/"); }

/// Whether the pattern names a defect that shows in an op, some of whose checks may start with `prefix`.
bool needs_for_defect(const std::string& pattern, std::string_view prefix) {
  const auto is_named = [&](const Defect* defect) {
    return matches_name(pattern, "defect/" + std::string(defect->id));
  };
  return is_of_defects(pattern) && std::ranges::any_of(ops(), [&](const Op* op) {
           const std::string own = std::string(op->name) + '/';
           return (own.starts_with(prefix) || prefix.starts_with(own)) &&
                  std::ranges::any_of(op->defects, is_named);
         });
}

}  // namespace

bool matches_pattern(const std::string& pattern, const std::string& check) {
  return matches_name(pattern, check) || needs_for_defect(pattern, check);
}

bool Selection::wants_defect(const std::string& id) const {
  return !std::ranges::all_of(patterns, is_of_defects) || matches("defect/" + id);
}

bool Selection::matches(const std::string& check) const {
  return patterns.empty() || std::ranges::any_of(patterns, [&](const std::string& pattern) {
           return matches_pattern(pattern, check);
         });
}

// The high bits, since FNV's low ones mix poorly.
bool Selection::includes(const std::string& check) const {
  return matches(check) && (stable_hash(check) * 0x9e3779b97f4a7c15 >> 32) % shards == shard;
}

bool Selection::may_include(std::string_view prefix) const {
  return patterns.empty() || std::ranges::any_of(patterns, [&](const std::string& pattern) {
           const auto literal = std::string_view(pattern).substr(0, pattern.find_first_of("*?[\\"));
           return literal.starts_with(prefix) || prefix.starts_with(literal) ||
                  needs_for_defect(pattern, prefix);
         });
}

}  // namespace easecheck
