#include <fmt/core.h>

#include <map>
#include <sstream>

#include "check_groups.hpp"
#include "platform/files.hpp"
#include "reports/markup.hpp"
#include "reports/writers.hpp"
#include "vectors/choices.hpp"

namespace easecheck {
namespace html {
namespace {

using Status = CheckResult::Status;

#include "page_assets.inc"

/// The page allows the one script with this digest, so nobody's text can run.
std::string script_digest() {
  const std::string hex = sha256(script) + "00";
  std::string text;
  for (std::size_t i = 0; i < hex.size(); i += 3) {  // Three hexadecimal digits make two of base 64.
    const int bits = std::stoi(hex.substr(i, 3), nullptr, 16);
    text += {base64_digits[bits / 64], base64_digits[bits % 64]};
  }
  text.back() = '=';
  return text;
}

std::string anchor_of(std::size_t target, std::size_t check) {
  return fmt::format("check-{}-{}", target, check);
}
bool has_article(const CheckResult& check) { return !check.failures.empty() || !check.plots.empty(); }

/// A table with a column for each target, whose rows appear as they are first named.
class Matrix {
 public:
  Matrix(Node parent, const Report& report) : columns_(report.targets.size()) {
    std::vector<std::string> titles{"Check"};
    for (const TargetResult& target : report.targets)
      titles.push_back(target.name.empty() ? target.target : target.name);
    body_ = add_table(parent, {}, titles);
  }

  Node cell(const std::string& name, std::size_t column, Status status) {
    std::vector<Node>& cells = rows_[name];
    if (cells.empty()) {
      const Node row = add(body_, "tr");
      add(row, "th", {{"scope", "row"}}, name);
      for (std::size_t i = 0; i < columns_; ++i) cells.push_back(add(row, "td"));
    }
    if (!cells[column].attribute("class"))
      cells[column].append_attribute("class") = std::string(status_name(status)).c_str();
    return cells[column];
  }

 private:
  std::size_t columns_;
  Node body_;
  std::map<std::string, std::vector<Node>> rows_;
};

void add_matrices(Node body, const Report& report) {
  Matrix groups(body, report);
  const Node details = add(body, "details", {{"class", "checks"}});
  add(details, "summary", {}, "Every check");
  Matrix checks(details, report);
  for (std::size_t column = 0; column < report.targets.size(); ++column) {
    const TargetResult& target = report.targets[column];
    for (const CheckGroup& group : groups_of(target))
      add(groups.cell(group.name, column, group.status()), "span", {}, group.tally());
    for (std::size_t i = 0; i < target.checks.size(); ++i) {
      const CheckResult& check = target.checks[i];
      const Node cell = checks.cell(check.name, column, check.status());
      const std::string& reason = check.not_judged.empty() ? check.skipped : check.not_judged;
      const std::string words =
          std::string(status_name(check.status())) + (reason.empty() ? "" : ": " + reason);
      if (has_article(check)) {
        add(cell, "a", {{"href", '#' + anchor_of(column, i)}}, words);
      } else {
        add(cell, "span", {}, words);
      }
    }
  }
}

void add_article(Node body, const CheckResult& check, const std::string& anchor) {
  const Node article = add(body, "article", {{"id", anchor}});
  add(article, "h3", {}, check.name);
  if (!check.failures.empty()) {
    add(article, "p", {}, check.failures.front().message);
    const Node list = add(article, "dl");
    for (const auto& [label, words] : failure_details(check, check.failures.front())) {
      add(list, "dt", {}, label);
      add(list, "dd", {}, words);
    }
  }
  if (check.failures.size() > 1) {
    const Node others = add(article, "details");
    add(others, "summary", {}, counted(check.failures.size() - 1, "other failure"));
    for (const Failure& failure : std::span(check.failures).subspan(1))
      add(others, "p", {}, (failure.place ? place_text(*failure.place) + ": " : "") + failure.message);
  }
  const Node charts = add(article, "div", {{"class", "charts"}});
  for (const Plot& plot : check.plots) add_chart(charts, plot);
}

void add_causes(Node body, const TargetResult& target, std::size_t column) {
  Node rows;
  for (const auto& checks : causes_of(target)) {
    if (checks.front()->diagnosis.empty()) continue;
    if (!rows) rows = add_table(body, {{"class", "causes"}}, {"Cause", "Checks"});
    const Node row = add(rows, "tr");
    add(row, "td", {}, checks.front()->diagnosis);
    const Node links = add(row, "td");
    for (const CheckResult* check : checks)
      add(links, "a", {{"href", '#' + anchor_of(column, check - target.checks.data())}}, check->name);
  }
}

void add_target(Node body, const Report& report, std::size_t column) {
  const TargetResult& target = report.targets[column];
  add(body, "h2", {}, target.target + (target.name.empty() ? "" : ": " + target.name));
  if (const std::string advice = advice_for(target); !advice.empty()) add(body, "p", {}, advice);
  if (target.recorded) add(body, "p", {}, "A recording, not a live run.");
  for (const std::string& gap : gaps_of(target, report)) add(body, "p", {{"class", "error"}}, gap);
  const Node notes = add(body, "ul");
  for (const std::string& note : target.notes) add(notes, "li", {}, note);
  for (const auto& [op, worst] : target.worst_errors) add(notes, "li", {}, worst_error_text(op, worst.error));
  for (const auto& [id, finding] : target.defects) {
    add(notes, "li", {},
        fmt::format("Known defect {}, {}: {}", id, defect_state_name(finding.state), finding.summary));
  }
  add_causes(body, target, column);
  for (std::size_t i = 0; i < target.checks.size(); ++i) {
    if (has_article(target.checks[i])) add_article(body, target.checks[i], anchor_of(column, i));
  }
}

}  // namespace

std::string section_id(std::string_view file) { return fmt::format("f{:x}", stable_hash(file) >> 8); }

void add_file_link(Node parent, const std::string& file) {
  add(parent, "a", {{"href", '#' + section_id(file)}, {"class", "path"}}, file);
}

std::string markup_of(Node node) {
  std::ostringstream text;
  node.print(text, "", pugi::format_raw | pugi::format_no_empty_element_tags);
  return std::move(text).str();
}

}  // namespace html

std::string html_report(const Report& report) {
  using html::add;
  const std::string verdict(verdict_name(report.verdict()));
  pugi::xml_document document;
  const html::Node body = add(document, "body");
  add(add(body, "h1", {}, "easecheck " + report.command), "span", {{"class", verdict}}, verdict);
  add(body, "p", {}, totals_text(report));
  add(body, "div", {{"id", "filter"}});
  add(body, "noscript", {}, "The plots and the filter need JavaScript.");
  if (!report.error.empty()) add(body, "p", {{"class", "error"}}, report.error);
  for (const std::string& file : faulty_files(report)) add(body, "p", {{"class", "fail"}}, file);
  // Effect files are the targets of `inspect`, and share no checks. `diff` ranks its own findings.
  if (report.command != "inspect" && report.command != "diff") html::add_matrices(body, report);
  for (std::size_t i = 0; i < report.targets.size() && report.command != "diff"; ++i)
    html::add_target(body, report, i);

  return fmt::format(R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{}'">
<title>easecheck {}: {}</title><style>{}</style><script>{}</script></head>{}</html>
)",
                     html::script_digest(), report.command, verdict, html::style_sheet, html::script,
                     html::markup_of(body));
}

}  // namespace easecheck
