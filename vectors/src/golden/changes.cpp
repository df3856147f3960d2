#include <fmt/core.h>

#include <cmath>

#include "vectors/expectation.hpp"
#include "vectors/golden.hpp"

namespace easecheck {
namespace {

using Leaves = std::vector<std::pair<std::string, const Json*>>;

/// Samples are labelled by their time, so that they still pair up when a curve's landmarks have moved.
void collect(const Json& tree, const std::string& label, const Json& times, Leaves& leaves) {
  if (!tree.is_structured()) return leaves.push_back({label, &tree});
  const bool sampled = label == "value" && times.is_array() && times.size() == tree.size();
  std::size_t index = 0;
  for (const auto& item : tree.items()) {
    const std::string child = tree.is_object() ? label + (label.empty() ? "" : ".") + item.key()
                              : sampled        ? fmt::format("value(t = {})", to_text(times[index]))
                                               : fmt::format("{}[{}]", label, index);
    collect(item.value(), child, times, leaves);
    ++index;
  }
}

Leaves leaves_of(const Json& line, const char* member) {
  Leaves leaves;
  collect(line[member], "", line["in"].is_object() ? line["in"].value("t", Json()) : Json(), leaves);
  return leaves;
}

struct Movement {
  double size = -1;  ///< Infinite if it is not a difference of numbers.
  std::string words;
};

/// The largest difference of a member, or the first that is not between numbers.
Movement movement(const Json& before, const Json& after, const char* member) {
  const Leaves old_leaves = leaves_of(before, member);
  std::map<std::string, const Json*> unpaired(old_leaves.begin(), old_leaves.end());
  Movement largest;
  const auto note = [&](double size, const std::string& words) {
    if (size > largest.size) largest = {size, words};
  };
  for (const auto& [label, value] : leaves_of(after, member)) {
    const auto old = unpaired.extract(label);
    if (old.empty()) {
      if (!label.starts_with("value(")) note(INFINITY, label + " is new");
    } else if (!same_bits(*old.mapped(), *value)) {
      const bool numbers = value->is_number() && old.mapped()->is_number();
      const double size = numbers ? std::abs(value->get<double>() - old.mapped()->get<double>()) : INFINITY;
      note(size, fmt::format("{}{} went from {:.80} to {:.80}",
                             numbers ? fmt::format("by up to {:.3g}: ", size) : "", label,
                             to_text(*old.mapped()), to_text(*value)));
    }
  }
  for (const auto& [label, value] : unpaired) {
    if (!label.starts_with("value(")) note(INFINITY, label + " is gone");
  }
  return largest;
}

Movement change_of(const Json& before, const Json& after) {
  // The true values name each field of a block, where `out` has only its bytes.
  for (const char* member : {after["out"].contains("bytes") ? "exact" : "out", "out"}) {
    if (Movement moved = movement(before, after, member); moved.size >= 0) return moved;
  }
  for (const char* member : {"in", "exact", "bits", "accept"}) {
    if (!same_bits(before[member], after[member])) return {0, fmt::format(R"(only "{}" differs)", member)};
  }
  return {0, "only its releases or defects differ"};
}

struct CheckChanges {
  std::size_t added = 0;
  std::size_t removed = 0;
  std::size_t moved = 0;
  Movement largest;
};

std::map<std::string, const Json*> by_name(const VectorSet& vectors) {
  std::map<std::string, const Json*> lines;
  for (const auto& file : vectors) {
    for (const Json& line : file.second) lines[line["name"].get<std::string>()] = &line;
  }
  return lines;
}

}  // namespace

std::vector<std::string> describe_changes(const VectorSet& before, const VectorSet& after) {
  std::map<std::string, CheckChanges> checks;
  const auto check_of = [&](const std::string& name) -> CheckChanges& {
    return checks[name.substr(0, name.rfind('/'))];
  };
  std::map<std::string, const Json*> unpaired = by_name(before);
  for (const auto& [name, line] : by_name(after)) {
    const auto old = unpaired.extract(name);
    if (old.empty()) {
      ++check_of(name).added;
    } else if (!same_bits(*old.mapped(), *line)) {
      CheckChanges& check = check_of(name);
      ++check.moved;
      Movement moved = change_of(*old.mapped(), *line);
      moved.words += fmt::format(" in {}", name.substr(name.rfind('/') + 1));
      if (moved.size > check.largest.size) check.largest = moved;
    }
  }
  for (const auto& entry : unpaired) ++check_of(entry.first).removed;

  std::vector<std::string> sentences;
  for (const auto& [name, check] : checks) {
    std::string words;
    const auto say = [&](std::size_t count, const std::string& what) {
      if (count > 0)
        words += fmt::format("{}{} case{} {}", words.empty() ? "" : "; ", count, count == 1 ? "" : "s", what);
    };
    say(check.moved, "moved, " + check.largest.words);
    say(check.added, "added");
    say(check.removed, "removed");
    sentences.push_back(fmt::format("{}: {}", name, words));
  }
  return sentences;
}

}  // namespace easecheck
