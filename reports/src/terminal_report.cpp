#include "reports/terminal_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "reports/text.hpp"

namespace easecheck {
namespace {

using Status = CheckResult::Status;

constexpr std::size_t failures_in_full = 3;
constexpr std::size_t failures_in_brief = 12;

/// The checks whose names agree up to the first slash.
struct Group {
  std::string name;
  std::array<std::size_t, 4> statuses{};
  Counts counts;
  std::string skipped;

  std::size_t count(Status status) const { return statuses[static_cast<int>(status)]; }
};

std::vector<Group> groups_of(const TargetResult& target) {
  std::vector<Group> groups;
  for (const CheckResult& check : target.checks) {
    const std::string name = check.name.substr(0, check.name.find('/'));
    auto group = std::ranges::find(groups, name, &Group::name);
    if (group == groups.end()) group = groups.insert(group, {name});
    ++group->statuses[static_cast<int>(check.status())];
    group->counts += check.counts;
    if (check.status() == Status::skipped && group->skipped.find(check.skipped) == std::string::npos) {
      group->skipped += (group->skipped.empty() ? "" : "; ") + check.skipped;
    }
  }
  return groups;
}

class Page {
 public:
  explicit Page(bool colour) : colour_(colour) {}

  void target(const TargetResult& target) {
    const std::string kind = target.recorded ? " (a recording, not a live run)" : "";
    line(0, paint("1", target.target) + printable((target.name.empty() ? "" : ": " + target.name) + kind));
    for (const std::string& note : target.notes) line(2, printable(note));
    for (const Group& group : groups_of(target)) summary(group);
    if (!target.unsupported_ops.empty())
      line(2, counted(target.unsupported_ops.size(), "op") + " not supported");
    for (const auto& [id, finding] : target.defects) {
      line(2, paint(finding.state == DefectState::fixed ? "32" : "33",
                    fmt::format("known defect {}, {}", id, defect_state_name(finding.state))) +
                  (finding.state == DefectState::fixed ? "" : ": " + printable(finding.summary)));
    }
    failures(target);
    text += '\n';
  }

  void verdict(const Report& report) {
    Counts total;
    std::size_t failed = 0;
    for (const TargetResult& target : report.targets) {
      total += target.counts();
      failed += std::ranges::count(target.checks, Status::failed, &CheckResult::status);
    }
    const Verdict verdict = report.verdict();
    std::string words = fmt::format("{} in {}", counted(total.values, "value"), counted(total.cases, "case"));
    if (failed > 0) words = fmt::format("{} failed; {}", counted(failed, "check"), words);
    if (total.unspecified + total.unsupported > 0) {
      words +=
          fmt::format("; not counted: {} unspecified, {} unsupported", total.unspecified, total.unsupported);
    }
    line(0, (verdict == Verdict::pass ? paint("1;32", "PASS")
                                      : paint("1;31", verdict == Verdict::fail ? "FAIL" : "ERROR")) +
                ": " + words);
  }

  std::string text;

 private:
  std::string paint(std::string_view style, std::string_view words) const {
    return colour_ ? fmt::format("\x1b[{}m{}\x1b[0m", style, printable(words)) : printable(words);
  }

  /// Further lines are indented too, so that nobody's text can pass for a line of ours.
  void line(std::size_t indent, std::string_view words) {
    text.append(indent, ' ');
    for (const char c : words)
      text += c == '\n' ? '\n' + std::string(indent + 2, ' ') + "| " : std::string(1, c);
    text += '\n';
  }

  void summary(const Group& group) {
    const bool failed = group.count(Status::failed) > 0;
    const bool skipped = !failed && group.count(Status::passed) + group.count(Status::waived) == 0;
    std::vector<std::string> parts;
    for (const auto& [status, word] :
         {std::pair(Status::failed, "failed"), std::pair(Status::passed, "passed"),
          std::pair(Status::waived, "waived"), std::pair(Status::skipped, "skipped")}) {
      if (group.count(status) > 0) parts.push_back(fmt::format("{} {}", group.count(status), word));
    }
    line(2, (failed    ? paint("31", "FAIL")
             : skipped ? paint("33", "skip")
                       : paint("32", "ok  ")) +
                printable(fmt::format(" {:<22} {:>15}  {}{}", group.name,
                                      counted(group.counts.values, "value"), fmt::join(parts, ", "),
                                      group.skipped.empty() ? "" : " (" + group.skipped + ")")));
  }

  void detail(std::string_view label, const std::string& words) {
    if (!words.empty()) line(4, fmt::format("{:<9} {}", label, printable(words)));
  }

  void in_full(const CheckResult& check) {
    const Failure& failure = check.failures.front();
    text += '\n';
    line(2, paint("31", check.name) + ": " + printable(failure.message));
    detail("cause", check.diagnosis);
    if (failure.place) detail("at", place_text(*failure.place));
    if (const auto& witness = failure.witness) {
      const auto cut = [](const Json& value) {
        constexpr std::size_t widest = 400;
        const std::string words = to_text(value);
        return words.size() <= widest ? words : words.substr(0, widest) + "...";
      };
      detail("input", cut(witness->request.in));
      detail("expected", cut(witness->expected));
      if (!witness->actual.contains("crash")) detail("actual", cut(witness->actual));
      detail("allowed", witness->allowed);
    }
    detail("replay", check.replay);
  }

  void failures(const TargetResult& target) {
    std::size_t count = 0;
    for (const CheckResult& check : target.checks) {
      if (check.status() != Status::failed) continue;
      if (++count <= failures_in_full) {
        in_full(check);
      } else if (count <= failures_in_full + failures_in_brief) {
        if (count == failures_in_full + 1) text += '\n';
        const std::string& words = check.diagnosis.empty() ? check.failures.front().message : check.diagnosis;
        line(2, paint("31", check.name) + ": " + printable(words.substr(0, words.find('\n'))));
      }
    }
    if (count <= failures_in_full + failures_in_brief) return;
    line(2,
         fmt::format("and {} more; --json FILE has them all", count - failures_in_full - failures_in_brief));
  }

  bool colour_;
};

}  // namespace

std::string terminal_report(const Report& report, bool colour) {
  Page page(colour);
  for (const TargetResult& target : report.targets) page.target(target);
  page.verdict(report);
  return std::move(page.text);
}

}  // namespace easecheck
