// A wrong value is traced to the line that computed it last, but its cause may be a constant or a test above
// that. If the base shows that one line of the function changed, that line is the better guess.
#include <algorithm>
#include <set>

#include "items.hpp"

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

std::optional<std::size_t> changed_line(const SourceFile& file, const SourceFile& base, std::size_t line) {
  if (line == 0) return only_new_line(file.tokens(), base.tokens());
  const std::optional<Definition> function = function_around(file, line);
  if (!function) return std::nullopt;
  const std::vector<Definition> namesakes = find_functions({&file}, function->name);
  const std::vector<Definition> old = find_functions({&base}, function->name);
  for (std::size_t i = 0; i < old.size() && old.size() == namesakes.size(); ++i) {
    if (namesakes[i].place == function->place)
      return only_new_line(function->body.tokens, old[i].body.tokens);
  }
  return std::nullopt;
}

}  // namespace

void point_at_changed_lines(const Subject& subject, ChecklistItem& item) {
  for (Finding& finding : item.findings) {
    if (subject.base == nullptr || !finding.witness) continue;
    const SourceFile* file = subject.now.files.find(finding.place.file);
    const SourceFile* base = subject.base->files.find(finding.place.file);
    if (file != nullptr && base != nullptr)
      finding.place.line = changed_line(*file, *base, finding.place.line).value_or(finding.place.line);
  }
}

}  // namespace easecheck::gate
