#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "adapters/features.hpp"
#include "platform/error.hpp"
#include "suites/declines.hpp"
#include "suites/diagnosis.hpp"
#include "suites/properties.hpp"
#include "suites/run.hpp"
#include "vectors/choices.hpp"
#include "vectors/extension_file.hpp"
#include "vectors/op.hpp"
#include "vectors/variation.hpp"

namespace easecheck {
namespace {

std::vector<Request> live_requests(const Op& op, const Hello& hello, const RunOptions& options) {
  std::vector<Request> requests;
  SeededChoices choices(options.seed, op.name);
  add_live_cases(
      op,
      [&](const std::string&, Json in) {
        if (op.scripting != nullptr)
          in = op.scripting->fitted(std::move(in), features_of(hello, std::string(op.name)));
        requests.push_back(op.request(std::move(in)));
      },
      choices, options.model);
  return requests;
}

/// An op that declines all its cases, selected or not, is broken: it may have forgotten to return.
void check_silent_ops(DeclineWatch& adapter, Ledger& ledger) {
  for (const std::string& name : adapter.silent_ops()) {
    std::vector<Request> requests = live_requests(op_named(name), adapter.hello(), ledger.options());
    std::erase_if(requests, [&](const Request& request) { return !supports(adapter.hello(), request); });
    adapter.ask(requests);
  }
  for (const std::string& name : adapter.silent_ops()) {
    for (CheckResult& check : ledger.target().checks) {
      if (check.name.starts_with(name + '/'))
        check.not_judged = "it offers " + name + ", but calls every case of it unsupported";
    }
  }
}

}  // namespace

Model model_of(std::string_view option, const std::string& release, const std::string& extension_file) {
  const std::optional<Release> found = release.empty() ? Model().release : find_release(release);
  if (!found) throw Error(fmt::format(R"({}: expected {}, found "{}")", option, release_choices(), release));
  Model model{.release = *found};
  if (!extension_file.empty()) model.extension = std::make_shared<Extension>(read_extension(extension_file));
  return model;
}

void check_vectors(Adapter& adapter, Ledger& ledger) {
  const RunOptions& options = ledger.options();
  for (const Op* op : ops()) {
    const std::string name(op->name);
    if (!options.selection.may_include(name + '/')) continue;
    if (adapter.hello().ops.contains(name)) {
      ledger.ask(adapter, live_requests(*op, adapter.hello(), options));
    } else {
      ledger.target().unsupported_ops.push_back(name);
    }
  }
}

TargetResult with_waived_seeds(const RunOptions& options,
                               const std::function<TargetResult(const RunOptions&)>& check) {
  TargetResult result = check(options);
  std::map<std::uint64_t, std::vector<std::string>> waived;
  for (const auto& [name, seed] : options.waived_seeds) {
    if (seed != options.seed && options.selection.includes(name)) waived[seed].push_back(name);
  }
  for (const auto& [seed, names] : waived) {
    RunOptions earlier = options;
    earlier.seed = seed;
    earlier.selection = {names};
    for (CheckResult& again : check(earlier).checks) {
      const auto now = std::ranges::find(result.checks, again.name, &CheckResult::name);
      if (now == result.checks.end() || std::ranges::count(names, again.name) == 0) continue;
      if (again.crashed || !again.not_judged.empty() || now->status() == CheckResult::Status::passed) {
        *now = std::move(again);
      } else {
        now->answers = std::move(again.answers);
      }
    }
  }
  return result;
}

TargetResult check_live(Adapter& adapter, const RunOptions& options) {
  DeclineWatch watched(adapter);
  return with_waived_seeds(options, [&](const RunOptions& seeded) {
    Ledger ledger(seeded, adapter.hello());
    check_vectors(watched, ledger);
    check_generated(watched, ledger);
    check_laws(watched, ledger);
    check_silent_ops(watched, ledger);
    return diagnosed(ledger);
  });
}

std::vector<std::string> idle_patterns(const Report& report, const Selection& selection) {
  std::vector<std::string> patterns =
      selection.patterns.empty() ? std::vector<std::string>{""} : selection.patterns;
  for (const TargetResult& target : report.targets) {
    for (const CheckResult& check : target.checks) {
      if (!check.was_judged() && check.not_judged.empty()) continue;
      std::erase_if(patterns,
                    [&](const std::string& pattern) { return matches_pattern(pattern, check.name); });
    }
  }
  return patterns;
}

std::vector<std::string> check_names(const Model& model, const std::set<std::string>& announced) {
  std::vector<std::string> names;
  std::set<std::string> seen;
  for (const Op* op : ops()) {
    if (!announced.contains(std::string(op->name))) continue;
    op->aim(
        [&](const std::string& /*case_name*/, const Json& in) {
          std::string name = check_name(*op, in, model);
          if (seen.insert(name).second) names.push_back(std::move(name));
        },
        model);
  }
  std::ranges::move(law_names(model, announced), std::back_inserter(names));
  return names;
}

std::vector<std::string> check_names(const Model& model) {
  std::set<std::string> all;
  for (const Op* op : ops()) all.emplace(op->name);
  return check_names(model, all);
}

}  // namespace easecheck
