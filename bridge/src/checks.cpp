#include "easecheck/checks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cfenv>

#include "platform/error.hpp"
#include "port.hpp"
#include "reports/junit_report.hpp"
#include "reports/text.hpp"
#include "suites/run.hpp"
#include "suites/waivers.hpp"
#include "vectors/extension_file.hpp"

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
  RunOptions run{{}, {options.only}, options.exact, options.strict, options.seed};
  const std::optional<Release> release = find_release(options.release);
  if (!release)
    throw Error(fmt::format(R"(release: expected 1.62, 1.70 or 1.80, found "{}")", options.release));
  run.model.release = *release;
  if (!options.extend.empty()) {
    run.model.extension = std::make_shared<const Extension>(read_extension(options.extend));
  }
  return run;
}

Outcome outcome_of(const CheckResult& check) {
  using Status = CheckResult::Status;
  if (check.status() == Status::passed) return {Outcome::Kind::passed};
  if (check.status() == Status::failed) return {Outcome::Kind::failed, failures_text(check)};
  return {Outcome::Kind::skipped,
          printable(check.status() == Status::waived ? "waived: " + check.waived : check.skipped)};
}

/// `others` are the checks that have no test of their own.
Outcome outcome_of_run(const TargetResult& target, const std::vector<CheckResult>& others,
                       const Selection& selection) {
  std::string faults = target.error;
  for (const CheckResult& check : others) {
    if (check.status() == CheckResult::Status::failed) faults += check.name + ": " + failures_text(check);
  }
  for (const std::string& pattern : selection.patterns) {
    const auto matches = [&](const CheckResult& check) { return matches_pattern(pattern, check.name); };
    if (std::ranges::none_of(target.checks, matches))
      faults += fmt::format("only: \"{}\" matches no check\n", pattern);
  }
  if (target.counts().cases == 0) faults += "nothing was checked: no case is both specified and supported\n";
  if (!faults.empty()) return {Outcome::Kind::failed, printable(faults)};
  std::string defects;
  for (const auto& [id, finding] : target.defects)
    defects += fmt::format("known defect {}, {}\n", id, defect_state_name(finding.state));
  return {Outcome::Kind::passed, defects};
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

std::map<std::string, Outcome> make_checks(const Subject& subject, const std::string& name,
                                           const std::vector<std::string>& checks) {
  const FloatMode standard(FE_DFL_ENV);
  RunOptions options = run_options(subject.options);
  const bool whole = std::ranges::count(checks, whole_run) > 0;
  if (!whole) options.selection.patterns = checks;
  const std::string& waiver_file = subject.options.waivers;
  const std::vector<Waiver> waivers = waiver_file.empty() ? std::vector<Waiver>() : read_waivers(waiver_file);

  Report report{"run", {check_live(*subject.adapter, options)}};
  TargetResult& target = report.targets.front();
  target.target = name;
  apply_waivers(report, waivers);

  std::map<std::string, Outcome> outcomes;
  for (const std::string& check : checks)
    outcomes[check] = {Outcome::Kind::skipped, "the run did not reach it"};
  for (const CheckResult& check : target.checks) outcomes[check.name] = outcome_of(check);
  if (!whole) return outcomes;

  const Reach reach = [&](const std::string& check) { return options.selection.matches(check); };
  std::vector<CheckResult> others = stale_waivers(report, reach, waivers);
  const std::vector<std::string> named = names_of_checks(subject);
  std::ranges::copy_if(target.checks, std::back_inserter(others),
                       [&](const CheckResult& check) { return std::ranges::count(named, check.name) == 0; });
  outcomes[whole_run] = outcome_of_run(target, others, options.selection);
  return outcomes;
}

}  // namespace easecheck
