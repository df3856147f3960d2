#include "reports/writers.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "check_groups.hpp"
#include "reports/text.hpp"

namespace easecheck {
namespace {

using Status = CheckResult::Status;

constexpr std::size_t causes_in_full = 2;
constexpr std::size_t causes_in_brief = 12;
constexpr std::size_t names_shown = 3;
constexpr std::size_t groups_listed = 12;

constexpr std::string_view bold = "1";
constexpr std::string_view red = "31";
constexpr std::string_view green = "32";
constexpr std::string_view yellow = "33";

class TerminalPage {
 public:
  explicit TerminalPage(bool colour) : colour_(colour) {}

  void advice(const TargetResult& target) {
    if (const std::string words = advice_for(target); !words.empty())
      line(0, paint(yellow, target.target + ": " + words));
  }

  void target(const TargetResult& target) {
    const std::string kind = target.recorded ? " (a recording, not a live run)" : "";
    line(0, paint(bold, target.target) + printable((target.name.empty() ? "" : ": " + target.name) + kind));
    for (const std::string& note : target.notes) line(2, printable(note));
    summaries(groups_of(target));
    for (const auto& [op, worst] : target.worst_errors) line(2, worst_error_text(op, worst.error));
    if (!target.unsupported_ops.empty())
      line(2, counted(target.unsupported_ops.size(), "op") + " not supported");
    for (const auto& [id, finding] : target.defects) {
      const bool fixed = finding.state == DefectState::fixed;
      line(2, paint(fixed ? green : yellow,
                    fmt::format("known defect {}, {}", id, defect_state_name(finding.state))) +
                  (fixed ? "" : ": " + printable(finding.summary)));
    }
    failures(target);
    text += '\n';
  }

  void files(const std::vector<std::string>& faulty) {
    if (faulty.empty()) return;
    line(0, paint(bold, "files with faults"));
    for (const std::string& file : faulty) line(2, printable(file));
    text += '\n';
  }

  void verdict(const Report& report) {
    constexpr std::string_view words[] = {"PASS", "FAIL", "ERROR"};
    const Verdict verdict = report.verdict();
    line(0, paint(verdict == Verdict::pass ? green : red, words[static_cast<int>(verdict)]) + ": " +
                totals_text(report));
  }

  std::string text;

 private:
  std::string paint(std::string_view style, std::string_view words) const {
    return colour_ ? fmt::format("\x1b[{}m{}\x1b[0m", style, printable(words)) : printable(words);
  }

  /// Further lines are marked, so that nobody's text can pass for a line of ours.
  void line(std::size_t indent, std::string_view words) {
    text.append(indent, ' ');
    for (const char c : words)
      text += c == '\n' ? '\n' + std::string(indent + 2, ' ') + "| " : std::string(1, c);
    text += '\n';
  }

  void summary(const CheckGroup& group) {
    const Status status = group.status();
    const bool is_gap = status == Status::not_judged || group.lacks_required;
    const bool has_passes = status == Status::passed || status == Status::waived;
    const std::string mark = status == Status::failed ? paint(red, "FAIL")
                             : is_gap                 ? paint(red, "GAP ")
                             : has_passes             ? paint(green, "ok  ")
                                                      : paint(yellow, "skip");
    line(2, mark + printable(fmt::format(" {:<22} {:>15}  {}", group.name,
                                         counted(group.counts.values, "value"), group.tally())));
  }

  /// When there are too many for a screen, the groups in which nothing failed or is absent share a line.
  void summaries(const std::vector<CheckGroup>& groups) {
    CheckGroup clean;
    std::size_t folded = 0;
    for (const CheckGroup& group : groups) {
      if (groups.size() <= groups_listed || group.status() != Status::passed ||
          group.count(Status::absent) > 0) {
        summary(group);
        continue;
      }
      clean.name = counted(++folded, "other group");
      clean.counts += group.counts;
      for (const Status status : {Status::passed, Status::unspecified})
        clean.statuses[static_cast<int>(status)] += group.count(status);
    }
    if (folded > 0) summary(clean);
  }

  static std::string names_of(std::span<const CheckResult* const> checks) {
    std::string names;
    for (const CheckResult* check : checks.first(std::min(checks.size(), names_shown))) {
      names += (names.empty() ? "" : ", ") + check->name;
    }
    return checks.size() > names_shown ? fmt::format("{} and {} more", names, checks.size() - names_shown)
                                       : names;
  }

  void in_full(const std::vector<const CheckResult*>& checks) {
    const CheckResult& check = *checks.front();
    line(2, paint(red, check.name) + ": " + printable(check.failures.front().message));
    auto details = failure_details(check, check.failures.front());
    if (checks.size() > 1) details.emplace_back("also", names_of(std::span(checks).subspan(1)));
    for (const auto& [label, words] : details) line(4, fmt::format("{:<9} {}", label, printable(words)));
  }

  void failures(const TargetResult& target) {
    const auto causes = causes_of(target);
    const std::size_t shown = std::min(causes.size(), causes_in_full + causes_in_brief);
    for (std::size_t i = 0; i < shown; ++i) {
      if (i <= causes_in_full) text += '\n';
      if (i < causes_in_full) {
        in_full(causes[i]);
        continue;
      }
      const std::string& words = causes[i].front()->headline();
      line(2, paint(red, names_of(causes[i])) + ": " + printable(words.substr(0, words.find('\n'))));
    }
    if (shown < causes.size()) {
      line(2, fmt::format("and {} more; --only CHECK shows one, and --html or --json all",
                          causes.size() - shown));
    }
  }

  bool colour_;
};

}  // namespace

std::string terminal_report(const Report& report, bool colour) {
  TerminalPage page(colour);
  for (const TargetResult& target : report.targets) page.advice(target);
  for (const TargetResult& target : report.targets) page.target(target);
  page.files(faulty_files(report));
  page.verdict(report);
  return std::move(page.text);
}

}  // namespace easecheck
