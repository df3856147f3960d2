#include "reports/writers.hpp"

#include <pugixml.hpp>
#include <sstream>

#include "check_groups.hpp"
#include "reports/markup.hpp"
#include "reports/text.hpp"

namespace easecheck {
namespace {

using html::add;

/// Adds one to a count of the suite and of the whole.
void count_in(pugi::xml_node suite, const char* count) {
  for (pugi::xml_node node : {suite, suite.parent()})
    node.attribute(count) = node.attribute(count).as_ullong() + 1;
}

pugi::xml_node add_counted(pugi::xml_node parent, const char* element, const std::string& name) {
  return add(parent, element,
             {{"name", name}, {"tests", "0"}, {"failures", "0"}, {"errors", "0"}, {"skipped", "0"}});
}

pugi::xml_node add_test(pugi::xml_node suite, const std::string& group, const std::string& name) {
  count_in(suite, "tests");
  return add(suite, "testcase", {{"classname", group}, {"name", name}});
}

pugi::xml_node add_outcome(pugi::xml_node test, const char* element, const char* count,
                           const std::string& message) {
  count_in(test.parent(), count);
  return add(test, element, {{"message", message}});
}

void add_check(pugi::xml_node suite, const CheckResult& check) {
  using Status = CheckResult::Status;
  const pugi::xml_node test = add_test(suite, group_name(check), check.name);
  if (check.status() == Status::unspecified || check.status() == Status::absent)
    add_outcome(test, "skipped", "skipped", check.skipped);
  if (check.status() == Status::not_judged) add_outcome(test, "skipped", "skipped", check.not_judged);
  if (check.status() == Status::waived) add_outcome(test, "skipped", "skipped", "waived: " + check.waived);
  if (check.status() != Status::failed) return;
  add_outcome(test, "failure", "failures", check.headline()).text() = failures_text(check).c_str();
}

void add_error(pugi::xml_node suite, const std::string& error) {
  add_outcome(add_test(suite, "easecheck", "could be checked"), "error", "errors", error);
}

}  // namespace

std::string failures_text(const CheckResult& check) {
  std::string text;
  for (const Failure& failure : check.failures) {
    text += failure.message + '\n';
    for (const auto& [label, words] : failure_details(check, failure))
      text.append("  ").append(label).append(": ").append(words) += '\n';
  }
  return printable(text);
}

std::string junit_report(const Report& report) {
  pugi::xml_document document;
  const pugi::xml_node root = add_counted(document, "testsuites", "easecheck " + report.command);
  for (const TargetResult& target : report.targets) {
    pugi::xml_node suite = add_counted(root, "testsuite", target.target);
    pugi::xml_node properties = suite.append_child("properties");
    const auto property = [&](const std::string& name, const std::string& value) {
      add(properties, "property", {{"name", name}, {"value", value}});
    };
    property("implementation", target.name);
    for (const auto& [id, finding] : target.defects)
      property("defect " + id, std::string(defect_state_name(finding.state)));
    for (const CheckResult& check : target.checks) add_check(suite, check);
    for (const std::string& gap : gaps_of(target, report)) add_error(suite, gap);
  }
  if (!report.error.empty()) add_error(add_counted(root, "testsuite", "easecheck"), report.error);
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

}  // namespace easecheck
