#include "easecheck/checks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cfenv>

#include "forked.hpp"
#include "platform/strings.hpp"
#include "port.hpp"
#include "reports/text.hpp"
#include "reports/writers.hpp"
#include "suites/run.hpp"
#include "suites/waivers.hpp"

namespace easecheck {
namespace {

/// Puts a floating-point mode in force while it lives.
class FloatMode {
 public:
  explicit FloatMode(const std::fenv_t* mode) {
    std::fegetenv(&earlier_);
    std::fesetenv(mode);
  }
  ~FloatMode() { std::fesetenv(&earlier_); }
  FloatMode(const FloatMode&) = delete;
  FloatMode& operator=(const FloatMode&) = delete;

 private:
  std::fenv_t earlier_;
};

/// A program that is linked with -ffast-math flushes subnormals. The port keeps the mode in which it was
/// opened, and the model gets the standard one.
class PortAdapter final : public Adapter {
 public:
  explicit PortAdapter(const easecheck_port& table)
      : table_(table), hello_(hello_from(Field(port_.answer(hello_request()).out, "hello"))) {
    std::fegetenv(&mode_);
  }

  const Hello& hello() const override { return hello_; }

  std::vector<Reply> ask(std::span<const Request> requests) override {
    const FloatMode own(&mode_);
    std::vector<Reply> replies;
    for (const Request& request : requests) replies.push_back(port_.answer(request));
    return replies;
  }

 private:
  easecheck_port table_;
  native::LoadedPort port_{table_};
  Hello hello_;
  std::fenv_t mode_;
};

RunOptions run_options(const Options& options) {
  return {model_of("release", options.release, options.extend),
          {options.only},
          options.exact,
          options.strict,
          options.seed};
}

/// A test fails wherever the command's status would not be 0.
Outcome outcome_of(const CheckResult& check, const TargetResult& target, const Report& report) {
  using Status = CheckResult::Status;
  if (check.status() == Status::passed) return {Outcome::Kind::passed};
  if (check.status() == Status::failed) return {Outcome::Kind::failed, failures_text(check)};
  const TargetResult alone{.target = target.target, .checks = {check}};
  if (verdict_of(alone) != Verdict::pass)
    return {Outcome::Kind::failed, printable(gaps_of(alone, report).front())};
  return {Outcome::Kind::skipped,
          printable(check.status() == Status::waived ? "waived: " + check.waived : check.skipped)};
}

/// It answers for the checks that have no test of their own.
Outcome outcome_of_run(const Report& report, const std::vector<std::string>& tests,
                       const Selection& selection) {
  const TargetResult& target = report.targets.front();
  std::string faults;
  std::string notes;
  for (const TargetResult& each : report.targets) {
    for (const std::string& gap : gaps_of(each, report)) faults += gap + '\n';
    for (const std::string& note : each.notes) notes += note + '\n';
    for (const CheckResult& check : each.checks) {
      if (check.status() == CheckResult::Status::failed && std::ranges::count(tests, check.name) == 0)
        faults += check.name + ": " + failures_text(check);
    }
  }
  for (const std::string& pattern : idle_patterns(report, selection)) {
    faults += pattern.empty() ? "nothing was checked: no case is both specified and supported\n"
                              : fmt::format("only: \"{}\" matches no check\n", pattern);
  }
  if (!faults.empty()) return {Outcome::Kind::failed, printable(faults)};
  if (const auto absent =
          std::ranges::count(target.checks, CheckResult::Status::absent, &CheckResult::status))
    notes += fmt::format("not checked, since it lacks what they need: {}\n", counted(absent, "check"));
  for (const auto& [id, finding] : target.defects)
    notes += fmt::format("known defect {}, {}\n", id, defect_state_name(finding.state));
  return {Outcome::Kind::passed, printable(notes)};
}

Report report_of(const Subject& subject, const std::string& name, RunOptions options, bool whole) {
  const Options& given = subject.options;
  std::optional<WaiverFile> waivers;
  if (!given.waivers.empty()) waivers = read_waivers(given.waivers);
  if (!given.write_waivers.empty()) waivers = read_waivers_to_rewrite(given.write_waivers);
  if (waivers) prepare_for_waivers(options, *waivers);

  Report report{
      .command = "run",
      .targets = {check_live(*subject.adapter, options)},
      .acceptance = "run once with the option write_waivers, and from then on give its file as waivers"};
  report.targets.front().target = name;
  if (!given.write_waivers.empty() && accept_report(*waivers, report, options)) write_waivers(*waivers);
  if (waivers) apply_waivers(report, *waivers);
  if (waivers && whole) review_waivers(report, *waivers, options, check_names);
  return report;
}

/// One name on each line.
std::string skipped_as_absent(const Subject& subject, const std::string& name) {
  const FloatMode standard(FE_DFL_ENV);
  const Report report = report_of(subject, name, run_options(subject.options), false);
  const TargetResult& target = report.targets.front();
  std::string names;
  for (const CheckResult& check : target.checks) {
    if (check.status() == CheckResult::Status::absent &&
        outcome_of(check, target, report).kind == Outcome::Kind::skipped)
      names += check.name + '\n';
  }
  return names;
}

}  // namespace

Subject::Subject(const Port& port, Options given)
    : Subject(std::make_shared<PortAdapter>(port.table()), std::move(given)) {}

std::vector<std::string> names_of_checks(const Subject& subject) {
  const FloatMode standard(FE_DFL_ENV);
  const RunOptions options = run_options(subject.options);
  std::vector<std::string> names = check_names(options.model, subject.adapter->hello().ops);
  std::erase_if(names, [&](const std::string& name) { return !options.selection.matches(name); });
  names.emplace_back(whole_run);
  return names;
}

std::vector<std::string> names_of_tests(const Subject& subject, const std::string& name) {
  std::vector<std::string> names = names_of_checks(subject);
  if (dynamic_cast<PortAdapter*>(subject.adapter.get()) == nullptr || !subject.options.write_waivers.empty())
    return names;
  // Tests are named before any is run, and a fault of the port must not take the user's other tests with it.
  constexpr unsigned seconds = 5;
  for (const std::string& absent :
       lines_of(forked_result([&] { return skipped_as_absent(subject, name); }, seconds)))
    std::erase(names, absent);
  return names;
}

std::map<std::string, Outcome> make_checks(const Subject& subject, const std::string& name,
                                           const std::vector<std::string>& checks,
                                           const std::vector<std::string>& tests) {
  const FloatMode standard(FE_DFL_ENV);
  RunOptions options = run_options(subject.options);
  const bool whole = std::ranges::count(checks, whole_run) > 0;
  if (!whole) options.selection.patterns = checks;
  const Report report = report_of(subject, name, options, whole);

  std::map<std::string, Outcome> outcomes;
  for (const std::string& check : checks)
    outcomes[check] = {Outcome::Kind::skipped, "the run did not reach it"};
  const TargetResult& target = report.targets.front();
  for (const CheckResult& check : target.checks) outcomes[check.name] = outcome_of(check, target, report);
  if (whole)
    outcomes[whole_run] =
        outcome_of_run(report, tests.empty() ? names_of_checks(subject) : tests, options.selection);
  return outcomes;
}

}  // namespace easecheck
