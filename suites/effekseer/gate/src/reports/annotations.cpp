// The findings as a code host shows them beside the code: as SARIF, or as commands of GitHub Actions.
#include <fmt/core.h>

#include <cctype>

#include "platform/files.hpp"
#include "platform/strings.hpp"
#include "reports/checklist.hpp"
#include "reports/text.hpp"

namespace easecheck {
namespace {

/// `note` is the host's word for the mildest kind.
std::string_view severity(const Finding& finding, std::string_view note) {
  if (finding.level >= Finding::Level::failure) return "error";
  return finding.level <= Finding::Level::decision ? note : "warning";
}

/// GitHub Actions takes lines of a step's output that start with "::" as commands.
std::string command_escaped(std::string_view text, std::string_view special) {
  return percent_encoded(text, [&](char c) { return special.find(c) == std::string_view::npos; });
}

std::string annotation(const ChecklistItem& item, const Finding& finding, const std::string& prefix) {
  const auto property = [](const std::string& text) { return command_escaped(printable(text), "%\r\n:,"); };
  std::string properties;
  if (!finding.place.file.empty())
    properties += fmt::format("file={},", property(prefix + finding.place.file));
  if (finding.place.line > 0) properties += fmt::format("line={},", finding.place.line);
  properties += "title=" + property(fmt::format("Easing checklist {}. {}", item.number, item.title));
  return fmt::format("::{} {}::{}\n", severity(finding, "notice"), properties,
                     command_escaped(finding.full_message(), "%\r\n"));
}

std::string relative_uri(std::string_view path) {
  return percent_encoded(path, [](unsigned char byte) {
    return (byte < 0x80 && std::isalnum(byte) != 0) ||
           std::string_view("/-._~").find(static_cast<char>(byte)) != std::string_view::npos;
  });
}

/// In a SARIF message, square brackets make a link and braces a placeholder.
std::string sarif_text(const std::string& text) {
  std::string escaped;
  for (const char c : text) {
    if (c == '[' || c == ']') escaped += '\\';
    if (c == '{' || c == '}') escaped += c;
    escaped += c;
  }
  return escaped;
}

/// By item. Code scanning requires both, and takes 1,024 characters of a description.
constexpr struct {
  std::string_view description;
  std::string_view help;
} rule_texts[] = {
    {"The editor's EasingType and the runtime's Easing3Type must agree, and each released member must keep "
     "its value, since effect files store it.",
     "Give a new member the same unused value in both enums, and describe its curve in easecheck.curves."},
    {"The runtime's getEaseValue must have a branch for each easing type, and give values within that "
     "curve's acceptance interval.",
     "Mend the branch or the formula. If the curve is meant to change, give its new formula in "
     "easecheck.curves."},
    {"Each member of the editor's easing enums needs a key of its own, and each language needs a label for "
     "that key.",
     "Give the member a Key attribute that nothing else uses, and add its _Name row to each language's "
     "table."},
    {"The editor, the runtime, the legacy structs and the shaders each compute the speed cubic, and all must "
     "agree with the model.",
     "Mend the copy that the result names. After a change to a shader, generate the other backends' shaders "
     "again."},
    {"Some sites, such as colours and GPU particles, have only the speed cubic, so a new or changed easing "
     "type does not reach them.",
     "Decide whether those sites need the type. Declare a site that gains one in easecheck.curves, with "
     "`typed SITE from VERSION`."}};

Json sarif_entry(const Finding& finding, const std::string& prefix) {
  Json entry;
  entry["level"] = severity(finding, "note");
  entry["message"]["text"] = sarif_text(finding.full_message());
  if (finding.place.file.empty()) return entry;
  Json& location = entry["locations"][0]["physicalLocation"];
  location["artifactLocation"]["uri"] = relative_uri(prefix + finding.place.file);
  if (finding.place.line > 0) location["region"]["startLine"] = finding.place.line;
  return entry;
}

}  // namespace

std::string checklist_github_log(const Checklist& checklist, const std::string& prefix, bool verbose) {
  if (!checklist.error.empty())
    return fmt::format("::error title=Easing checklist::{}\n",
                       command_escaped(printable(checklist.error), "%\r\n"));
  // The text quotes the checkout, so commands are off while it is shown. No text holds its own hash.
  const std::string text = checklist_terminal(checklist, false, verbose);
  std::string log = fmt::format("::stop-commands::{0}\n{1}::{0}::\n", sha256(text), text);
  for (const ChecklistItem& item : checklist.items) {
    for (const Finding& finding : item.findings) {
      if (finding.needs_attention()) log += annotation(item, finding, prefix);
    }
  }
  return log;
}

std::string checklist_sarif(const Checklist& checklist, const std::string& prefix) {
  Json rules = Json::array();
  Json results = Json::array();
  Json problems = Json::array();
  if (!checklist.error.empty())
    problems.push_back(sarif_entry({Finding::Level::unreadable, {}, checklist.error}, prefix));
  for (const ChecklistItem& item : checklist.items) {
    Json& rule = rules.emplace_back();
    rule["id"] = item.check_name();
    rule["shortDescription"]["text"] = item.title;
    const auto& [description, help] = rule_texts[item.number - 1];
    rule["fullDescription"]["text"] = description;
    rule["help"]["text"] = fmt::format(
        "{} The page gate.md of easecheck's manual has the details, under item {}.", help, item.number);
    for (const Finding& finding : item.findings) {
      if (!finding.needs_attention()) continue;
      Json entry = sarif_entry(finding, prefix);
      if (finding.level == Finding::Level::unreadable) problems.push_back(entry);
      // Code scanning refuses a whole file for one result that has no location.
      if (finding.place.file.empty()) continue;
      entry["ruleId"] = item.check_name();
      results.push_back(entry);
    }
  }
  Json log;
  log["$schema"] = "https://json.schemastore.org/sarif-2.1.0.json";
  log["version"] = "2.1.0";
  Json& run = log["runs"][0];
  run["tool"]["driver"]["name"] = "easecheck";
  run["tool"]["driver"]["rules"] = rules;
  run["invocations"][0]["executionSuccessful"] = problems.empty();
  run["invocations"][0]["toolExecutionNotifications"] = problems;
  run["results"] = results;
  return to_text(log, 2) + "\n";
}

}  // namespace easecheck
