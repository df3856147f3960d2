#include "property.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <utility>

#include "platform/error.hpp"
#include "platform/parallel.hpp"
#include "shrink.hpp"
#include "vectors/op.hpp"
#include "vectors/references.hpp"

namespace easecheck::properties {
namespace {

/// Sends the last `unasked[i]` cases of each outcome.
void ask_for(Adapter& adapter, std::vector<Outcome>& outcomes, const std::vector<std::size_t>& unasked) {
  std::vector<Case*> cases;
  std::vector<Request> requests;
  for (std::size_t i = 0; i < outcomes.size(); ++i) {
    for (Case& each : std::span(outcomes[i].cases).last(unasked[i])) {
      if (!supports(adapter.hello(), each.request)) continue;
      cases.push_back(&each);
      requests.push_back(std::move(each.request));
    }
  }
  if (requests.empty()) return;
  std::vector<Reply> replies = adapter.ask(requests);
  for (std::size_t i = 0; i < cases.size(); ++i) *cases[i] = {std::move(requests[i]), std::move(replies[i])};
}

bool add_follow_up(const Trial& trial, std::vector<Case>& cases) {
  if (!trial.follow_up || cases.front().reply.kind != Reply::Kind::answered) return false;
  try {
    cases.push_back({trial.follow_up(cases.front().reply.out)});
    return true;
  } catch (const Error&) {  // The trial's judge reports the malformed answer.
    return false;
  }
}

struct Drawn {
  std::vector<Trial> trials;
  std::vector<rc::Random> origins;  ///< The state of the random stream before each trial.
};

/// The stream does not depend on the selection, so a replay of one check meets the same trials.
Drawn draw_trials(const Property& property, const RunOptions& options, const std::set<std::string>& avoided) {
  const auto is_avoided = [&](const Request& request) {
    return !avoided.empty() && avoided.contains(check_name(op_named(request.op), request.in, options.model));
  };
  Drawn drawn;
  RandomChoices choices(rc::Random::Key{options.seed, stable_hash(property.name)});
  for (int i = 0; i < property.trials; ++i) {
    const rc::Random origin = choices.random;
    Trial trial = property.draw(choices);
    if (!options.selection.includes(trial.check) || std::ranges::any_of(trial.requests, is_avoided)) continue;
    drawn.trials.push_back(std::move(trial));
    drawn.origins.push_back(origin);
  }
  return drawn;
}

std::size_t size_of(const Failure& failure) {
  return failure.witness ? to_text(failure.witness->request.in).size() : 0;
}

/// A case of a curve is easy to read, so its worst error stays first. Of any other op the shrunk case is, and
/// its message then gives the worst error too.
void add_if_simpler(CheckResult& check, Judgement shrunk) {
  Failure& failure = *shrunk.failure;
  const double worst = std::exchange(check.deviation, std::max(check.deviation, shrunk.deviation));
  // A cause must reproduce the case that is shown, too.
  if (failure.witness && !check.observed.empty() && std::isfinite(shrunk.deviation))
    check.observed.push_back({failure.witness->request, {Reply::Kind::answered, failure.witness->actual}});
  const bool is_milder = shrunk.deviation < worst;
  const auto is_longer = [&](const Failure& other) { return size_of(other) > size_of(failure); };
  if (shrunk.deviation <= worst && std::ranges::none_of(check.failures, is_longer)) return;
  const bool follows = is_milder && failure.witness && reference_of(failure.witness->request.op) != nullptr;
  if (is_milder && !follows && std::isfinite(worst))
    failure.message += fmt::format("; the worst case is off by {:.3g}", worst);
  check.failures.insert(check.failures.begin() + (follows ? 1 : 0), std::move(failure));
}

}  // namespace

std::vector<Outcome> try_all(Adapter& adapter, std::span<const Trial> trials, const RunOptions& options) {
  std::vector<Outcome> outcomes(trials.size());
  std::vector<std::size_t> unasked(trials.size());
  for (std::size_t i = 0; i < trials.size(); ++i) {
    for (const Request& request : trials[i].requests) outcomes[i].cases.push_back({request});
    unasked[i] = trials[i].requests.size();
  }
  ask_for(adapter, outcomes, unasked);
  for (std::size_t i = 0; i < trials.size(); ++i)
    unasked[i] = add_follow_up(trials[i], outcomes[i].cases) ? 1 : 0;
  ask_for(adapter, outcomes, unasked);
  parallel_for(trials.size(),
               [&](std::size_t i) { outcomes[i].judgement = trials[i].judge(outcomes[i].cases, options); });
  return outcomes;
}

void check_properties(Adapter& adapter, Ledger& ledger, std::vector<Property> properties,
                      const std::function<bool(const CheckResult&)>& avoided) {
  const RunOptions& options = ledger.options();
  std::erase_if(properties, [&](const Property& property) {
    const auto announced = [&](const std::string& op) { return adapter.hello().ops.contains(op); };
    return !options.selection.may_include(property.name) || !std::ranges::all_of(property.ops, announced);
  });
  std::set<std::string> avoided_checks;
  for (const CheckResult& check : ledger.target().checks) {
    if (avoided(check)) avoided_checks.insert(check.name);
  }
  std::vector<Drawn> drawn(properties.size());
  parallel_for(properties.size(),
               [&](std::size_t i) { drawn[i] = draw_trials(properties[i], options, avoided_checks); });

  std::vector<Trial> trials;
  for (Drawn& each : drawn) std::ranges::move(each.trials, std::back_inserter(trials));
  std::vector<Outcome> outcomes = try_all(adapter, trials, options);

  std::map<std::string, Judgement> shrunk;
  std::size_t next = 0;
  for (std::size_t i = 0; i < properties.size(); ++i) {
    for (const rc::Random& origin : drawn[i].origins) {
      const std::string& name = trials[next].check;
      Outcome& outcome = outcomes[next++];
      if (can_shrink(outcome) && !shrunk.contains(name))
        shrunk.emplace(name, shrink(adapter, properties[i], origin, outcome.judgement, options));
      ledger.record(name, std::move(outcome.cases.front()), std::move(outcome.judgement));
    }
  }
  for (auto& [name, simplest] : shrunk) {
    if (CheckResult& check = ledger.check(name); !check.failures.empty())
      add_if_simpler(check, std::move(simplest));
  }
}

}  // namespace easecheck::properties
