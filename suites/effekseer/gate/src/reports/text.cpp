// The checklist as people read it, in a terminal or as Markdown.
#include <fmt/format.h>

#include <algorithm>

#include "platform/strings.hpp"
#include "reports/checklist.hpp"
#include "reports/text.hpp"

namespace easecheck {
namespace {

/// The verdict in a sentence.
std::string checklist_summary(const Checklist& checklist) {
  std::uint64_t values = 0;
  for (const ChecklistItem& item : checklist.items) values += item.values;
  std::string summary =
      fmt::format("{}: {} checked", verdict_name(checklist.report().verdict()), counted(values, "value"));
  const auto append = [&](Finding::Level level, std::string_view what) {
    std::vector<int> numbers;
    for (const ChecklistItem& item : checklist.items) {
      if (std::ranges::count(item.findings, level, &Finding::level) > 0) numbers.push_back(item.number);
    }
    if (numbers.empty()) return;
    summary += fmt::format("; {} item{} {}", what, numbers.size() > 1 ? "s" : "", fmt::join(numbers, ", "));
  };
  append(Finding::Level::failure, "failures in");
  append(Finding::Level::unreadable, "could not check all of");
  append(Finding::Level::inherited, "failures that the base has too in");
  append(Finding::Level::decision, "a decision to make in");
  return summary;
}

std::string defect_text(const std::string& id, const DefectFinding& defect) {
  if (defect.state == DefectState::fixed) return "has fixed " + id;
  return fmt::format("has {}: {}", id, defect.summary);
}

std::string indented(const std::string& text, std::size_t first, std::size_t later) {
  std::string result;
  for (const std::string& line : lines_of(text))
    result += std::string(result.empty() ? first : later, ' ') + line + "\n";
  return result;
}

std::string finding_lines(const Finding& finding) {
  const std::string place = finding.place.file.empty() ? "" : printable(place_text(finding.place)) + ": ";
  return indented(fmt::format("{}: {}{}", level_name(finding.level), place, finding.full_message()), 5, 9);
}

std::string item_lines(const ChecklistItem& item, bool colour, bool verbose) {
  constexpr std::string_view colours[] = {"32", "33", "31", "31"};  // By status: green, yellow, red, red.
  std::string status = fmt::format("{:<6}", status_name(item.status()));
  if (colour) status = fmt::format("\x1b[1;{}m{}\x1b[0m", colours[static_cast<int>(item.status())], status);
  std::string text = fmt::format("{}. {} {}", item.number, status, item.title);
  const auto skipped = std::ranges::count(item.findings, Finding::Level::skipped, &Finding::level);
  if (!verbose && skipped > 0)
    text += fmt::format(" ({} not checked; see --verbose)", counted(skipped, "part"));
  text += "\n";
  for (const Finding& finding : item.findings) {
    if (verbose || finding.needs_attention()) text += finding_lines(finding);
  }
  return text;
}

/// A run of backticks longer than any in the text, and at least `shortest`.
std::string fence_for(const std::string& text, std::size_t shortest) {
  std::size_t run = 0;
  for (const char c : text) {
    run = c == '`' ? run + 1 : 0;
    shortest = std::max(shortest, run + 1);
  }
  return std::string(shortest, '`');
}

/// Text from the checkout stands in code blocks and spans, where markup, links and @mentions have no effect.
std::string code_block(const std::string& text) {
  // GitHub drops a job summary of more than 1 MiB, and a checklist has up to six blocks.
  constexpr std::size_t limit = 160 << 10;
  std::string kept = text.substr(0, text.rfind('\n', limit) + 1);
  if (fence_for(kept, 3).size() > 1000) kept.clear();
  std::string block = fmt::format("{0}text\n{1}{0}\n", fence_for(kept, 3), kept);
  if (kept.size() == text.size()) return block;
  return fmt::format("{}\nCut to fit a job summary: {} more. `easecheck gate --verbose` prints all.\n", block,
                     counted(lines_of(text.substr(kept.size())).size(), "line"));
}

std::string cell_code(const std::string& text) {
  std::string cell;
  for (const char c : printable(text)) cell += c == '|' ? "\\|" : std::string(1, c == '\n' ? ' ' : c);
  return cell.empty() ? "" : fmt::format("{0} {1} {0}", fence_for(cell, 1), cell);
}

std::string finding_block(const ChecklistItem& item, bool of_attention) {
  std::string text;
  for (const Finding& finding : item.findings) {
    if (finding.needs_attention() != of_attention) continue;
    text += printable(
        fmt::format("{}: {}\n{}", level_name(finding.level), finding_text(finding), finding.listing));
  }
  return text;
}

}  // namespace

std::string checklist_terminal(const Checklist& checklist, bool colour, bool verbose) {
  if (!verbose) {
    std::string text;
    for (const ChecklistItem& item : checklist.items) text += item_lines(item, colour, false);
    return checklist.report().verdict() == Verdict::pass ? text : text + checklist_summary(checklist) + "\n";
  }
  std::string text = fmt::format("Change Checklist of {}\n", printable(checklist.checkout));
  for (const std::string& note : checklist.notes) text += indented(printable(note), 2, 4);
  for (const ChecklistItem& item : checklist.items) text += "\n" + item_lines(item, colour, true);
  if (!checklist.defects.empty()) text += "\nKnown defects\n";
  for (const auto& [id, defect] : checklist.defects)
    text += indented(printable(defect_text(id, defect)), 2, 4);
  return text + "\n" + checklist_summary(checklist) + "\n";
}

std::string checklist_markdown(const Checklist& checklist) {
  constexpr std::string_view heading = "## Easing Change Checklist";
  if (!checklist.error.empty())
    return fmt::format("{}\n\nerror: nothing was checked\n\n{}", heading,
                       code_block(printable(checklist.error) + "\n"));
  std::string table = "| Item | Verdict | Place |\n|---|---|---|\n";
  std::string sections;
  std::string record;
  for (const std::string& note : checklist.notes) record += printable(note) + "\n";
  for (const ChecklistItem& item : checklist.items) {
    const std::string_view stress = item.status() == ChecklistItem::Status::pass ? "" : "**";
    table += fmt::format("| {0}. {1} | {2}{3}{2} | {4} |\n", item.number, item.title, stress,
                         status_name(item.status()), cell_code(place_text(item.place())));
    if (const std::string block = finding_block(item, true); !block.empty()) {
      sections += fmt::format("\n### {}. {}\n\n{}", item.number, item.title, code_block(block));
    }
    record += finding_block(item, false);
  }
  for (const auto& [id, defect] : checklist.defects) record += printable(defect_text(id, defect)) + "\n";
  return fmt::format(
      "{}\n\n{}\n\n{}{}\n<details><summary>What was checked, and known "
      "defects</summary>\n\n{}\n</details>\n",
      heading, checklist_summary(checklist), table, sections, code_block(record));
}

}  // namespace easecheck
