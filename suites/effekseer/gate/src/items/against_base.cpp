// What the base's own results say about those of the checkout.
#include <fmt/core.h>

#include <algorithm>
#include <regex>
#include <set>

#include "items.hpp"
#include "reference/effekseer/language_defect.hpp"

namespace easecheck::gate {
namespace {

/// The code on each line, by the line's number.
std::map<std::size_t, std::string> code_by_line(Tokens tokens) {
  std::map<std::size_t, std::string> lines;
  for (const Token& token : tokens) (lines[token.line] += token.spelling) += ' ';
  return lines;
}

std::optional<std::size_t> only_new_line(Tokens now, Tokens before) {
  std::multiset<std::string> old;
  for (auto& [line, code] : code_by_line(before)) old.insert(std::move(code));
  std::vector<std::size_t> fresh;
  for (const auto& [line, code] : code_by_line(now)) {
    if (old.extract(code).empty()) fresh.push_back(line);
  }
  return fresh.size() == 1 ? std::optional(fresh[0]) : std::nullopt;
}

/// A wrong value is placed at its function. If one line of that differs from the base, or else one line of
/// its file, that line is the better guess.
std::optional<std::size_t> changed_line(const Subject& subject, const Place& place) {
  const SourceFile* file = subject.now.files.find(place.file);
  const SourceFile* base = subject.base->files.find(place.file);
  if (file == nullptr || base == nullptr) return std::nullopt;
  if (const std::optional<Definition> function = function_around(*file, place.line)) {
    const std::vector<Definition> namesakes = find_functions({file}, function->name);
    const std::vector<Definition> old = find_functions({base}, function->name);
    for (std::size_t i = 0; i < old.size() && old.size() == namesakes.size(); ++i) {
      if (namesakes[i].place == function->place &&
          !std::ranges::equal(function->body.tokens, old[i].body.tokens))
        return only_new_line(function->body.tokens, old[i].body.tokens);
    }
  }
  return only_new_line(file->tokens(), base->tokens());
}

/// What makes two failures the same. Lines move, and so may a source file, but each shader is a copy of its
/// own.
std::string identity(const Finding& finding) {
  static const std::regex place(R"([^\s:]{1,200}\.\w+:\d+)");
  const std::string message = finding.behaviour.empty() ? std::regex_replace(finding.message, place, "") : "";
  return (is_shader(finding.place.file) ? finding.place.file : "") + "\n" + message + finding.behaviour;
}

/// Each failure of the base excuses one of the checkout's.
void mark_inherited(const ChecklistItem& base, ChecklistItem& item) {
  std::multiset<std::string> old;
  for (const Finding& finding : base.findings) {
    if (finding.level == Level::failure) old.insert(identity(finding));
  }
  for (Finding& finding : item.findings) {
    if (finding.level == Level::failure && !old.extract(identity(finding)).empty())
      finding.level = Level::inherited;
  }
}

}  // namespace

void compare_with_base(const Subject& subject, const Checklist& base, Checklist& checklist) {
  for (std::size_t i = 0; i < checklist.items.size(); ++i) {
    mark_inherited(base.items[i], checklist.items[i]);
    for (Finding& finding : checklist.items[i].findings) {
      if (finding.level == Level::failure && finding.witness)
        finding.place.line = changed_line(subject, finding.place).value_or(finding.place.line);
    }
  }
  for (const auto& [id, defect] : checklist.defects) {
    const auto old = base.defects.find(id);
    if (defect.state == DefectState::fixed || old == base.defects.end() ||
        old->second.state != DefectState::fixed)
      continue;
    // Item 3 holds each key to the base by itself.
    if (id == effekseer::missing_field_keys.id) continue;
    checklist.cubic().add(
        Level::failure, checklist.defect_places[id],
        fmt::format("the known defect {} is back, though the base has fixed it: {}", id, defect.summary));
  }
}

}  // namespace easecheck::gate
