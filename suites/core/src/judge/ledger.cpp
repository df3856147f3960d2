#include "suites/ledger.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "adapters/features.hpp"
#include "judge/witness.hpp"
#include "platform/parallel.hpp"
#include "vectors/curves.hpp"
#include "vectors/expectation.hpp"
#include "vectors/family.hpp"
#include "vectors/op.hpp"
#include "vectors/scripting.hpp"

namespace easecheck {
namespace {

constexpr std::size_t failures_kept = 3;

/// Cases are kept for diagnosis until they hold this many values, about 60 MB.
constexpr std::uint64_t most_kept_values = 1'000'000;

/// A waiver file knows this many cases of one check by their keys. No live run has as many.
constexpr std::size_t most_keys = 20'000;

/// What a case weighs besides its values.
constexpr std::uint64_t case_overhead = 40;

/// A case of the check that shows the defect, with the intended answer as the expected one.
std::optional<Witness> witness_of(const std::string& id, const CheckResult& check, const Model& model) {
  for (const Case& observed : check.observed) {
    for (const auto& [defect, state] : judge(observed, model).defects) {
      if (defect->id != id || state != DefectState::present) continue;
      const Reply intended = model_reply(observed.request, with_fixes(model, {defect}, 1));
      return Witness{observed.request, intended.out, observed.reply.out};
    }
  }
  return std::nullopt;
}

void note_worst_error(TargetResult& target, const Case& observed) {
  const auto& [request, reply] = observed;
  const Op* op = find_op(request.op);
  if (op == nullptr || op->tolerance == nullptr || !reply.out.contains("value")) return;
  const Json& samples = reply.out["value"];
  if (!samples.is_array() || samples.size() != request.in["t"].size()) return;
  std::vector<double> values;
  values.reserve(samples.size());
  for (const Json& sample : samples) values.push_back(json_number(sample).value_or(NAN));
  const std::vector<double> errors = op->tolerance->errors(Field(request.in, "in"), values);
  if (errors.empty()) return;
  const auto worst = static_cast<std::size_t>(std::ranges::max_element(errors) - errors.begin());
  const auto [entry, added] = target.worst_errors.try_emplace(request.op);
  if (!added && errors[worst] <= entry->second.error) return;
  entry->second = {errors[worst], request.in, values[worst]};
  entry->second.in["t"] = Json::array({request.in["t"][worst]});
}

}  // namespace

void check_exit(const std::string& fault, TargetResult& result) {
  if (fault.empty()) return;
  result.checks.push_back(
      {.name = exit_check, .failures = {{fault}}, .deviation = INFINITY, .crashed = true});
}

Ledger::Ledger(RunOptions options, const Hello& hello) : options_(std::move(options)) { introduce(hello); }

void Ledger::introduce(const Hello& hello) {
  result_.name = hello.name;
  result_.notes = hello.notes;
  result_.unmatched = hello.unmatched;
  for (const auto& [name, announced] : hello.extras) {
    const Op* op = find_op(name);
    for (const std::string& feature : announced) {
      if (op != nullptr && op->scripting != nullptr && std::ranges::count(op->extras, feature) == 0)
        result_.notes.push_back(
            fmt::format(R"({} has no feature "{:.80}", which it announces)", name, feature));
    }
  }
  hello_ = hello;
  options_.model.arithmetic = hello.arithmetic;
}

CheckResult& Ledger::check(const std::string& name) {
  const auto [entry, added] = positions_.try_emplace(name, result_.checks.size());
  if (added) result_.checks.push_back({.name = name, .answers = {options_.seed}});
  return result_.checks[entry->second];
}

void Ledger::keep(CheckResult& check, Case observed, std::uint64_t values) {
  if (kept_values_ > most_kept_values) return;
  check.observed.push_back(std::move(observed));
  kept_values_ += values + case_overhead;
  if (kept_values_ <= most_kept_values) return;
  // A cause must explain every value, so part of them is of no use.
  for (CheckResult& each : result_.checks) each.observed = {};
}

void Ledger::keep_answer(Answers& answers, const Case& observed, const Judgement& judgement) {
  if (judgement.failure && kept_wrong_values_ <= most_kept_values) {
    kept_wrong_values_ += judgement.values + case_overhead;
    answers.wrong[key_of(observed.request)] =
        wrong_answer(observed, judgement.deviation, options_.model, options_.exact);
  } else if (judgement.failure) {
    ++answers.unlisted;
    answers.unlisted_deviation = std::max(answers.unlisted_deviation, judgement.deviation);
  } else if (judgement.kind == Judgement::Kind::passed || observed.reply.kind == Reply::Kind::unsupported) {
    std::set<CaseKey>& keys = judgement.kind == Judgement::Kind::passed ? answers.right : answers.declined;
    if (keys.size() < most_keys) keys.insert(key_of(observed.request));
  }
}

std::string Ledger::excuse_for(const Request& request) const {
  const Op* op = find_op(request.op);
  if (options_.exact || op == nullptr || family_of(*op).excuse == nullptr) return {};
  return family_of(*op).excuse(request,
                               [&](const Op& other) { return hello_.ops.contains(std::string(other.name)); });
}

void Ledger::record(const std::string& check_name, Case observed, Judgement judgement,
                    const std::optional<Place>& place) {
  CheckResult& entry = check(check_name);
  if (std::string excuse = judgement.failure ? excuse_for(observed.request) : ""; !excuse.empty()) {
    if (!entry.was_judged()) entry.skipped = std::move(excuse);
    ++entry.counts.unspecified;
    return;
  }
  note_ease(observed);
  if (options_.keeps_answers) keep_answer(entry.answers, observed, judgement);
  for (const auto& [defect, state] : judgement.defects) {
    result_.note_defect(std::string(defect->id), {state, std::string(defect->shipped), check_name});
  }
  if (!judgement.note.empty() && std::ranges::count(result_.notes, judgement.note) == 0)
    result_.notes.push_back(judgement.note);
  if (judgement.kind == Judgement::Kind::not_judged) {
    if (++entry.counts.not_judged == 1) entry.not_judged = std::move(judgement.reason);
    return;
  }
  if (judgement.kind == Judgement::Kind::unsupported || judgement.kind == Judgement::Kind::unspecified) {
    ++(judgement.kind == Judgement::Kind::unsupported ? entry.counts.unsupported : entry.counts.unspecified);
    return;
  }
  note_worst_error(result_, observed);
  ++entry.counts.cases;
  if (entry.counts.unspecified > 0) entry.skipped.clear();
  entry.counts.values += judgement.values;
  if (judgement.failure) {
    ++entry.counts.failed;
    entry.crashed |= observed.reply.kind == Reply::Kind::broken;
    judgement.failure->place = place;
    const bool is_worst = judgement.deviation > entry.deviation;
    entry.failures.insert(is_worst ? entry.failures.begin() : entry.failures.end(),
                          std::move(*judgement.failure));
    if (entry.failures.size() > failures_kept) entry.failures.pop_back();
    entry.deviation = std::max(entry.deviation, judgement.deviation);
  }
  keep(entry, std::move(observed), judgement.values);
}

void Ledger::ask(Adapter& adapter, std::vector<Request> requests) {
  std::vector<Request> sent;
  std::vector<std::string> names;
  for (Request& request : requests) {
    std::string name = check_name(op_named(request.op), request.in, options_.model);
    if (!options_.selection.includes(name)) continue;
    CheckResult& entry = check(name);  // The checks keep the order of the requests.
    if (entry.op.empty()) {
      entry.op = request.op;
      entry.subject = op_named(request.op).subject(Field(request.in, "in"), options_.model);
    }
    if (!supports(adapter.hello(), request)) {
      record(name, {std::move(request)}, {Judgement::Kind::unsupported});
      continue;
    }
    sent.push_back(std::move(request));
    names.push_back(std::move(name));
  }
  std::vector<Reply> replies = adapter.ask(sent);
  std::vector<Case> cases(sent.size());
  std::vector<Judgement> judgements(sent.size());
  parallel_for(sent.size(), [&](std::size_t i) {
    cases[i] = {std::move(sent[i]), std::move(replies[i])};
    judgements[i] = judge(cases[i], options_.model, options_.exact);
  });
  for (std::size_t i = 0; i < cases.size(); ++i)
    record(names[i], std::move(cases[i]), std::move(judgements[i]));
}

void Ledger::expect_whole_tables() {
  for (const NamedCurve& curve : named_curves(options_.model)) {
    // --reference is about the curves that have a name, and a preset needs more.
    const bool is_expected =
        curve.required && (options_.reference == nullptr || curve.request.in.size() == 1);
    // A sweep has a check for each preset of a curve, and other commands one for them all.
    for (const std::string& name :
         {curve.name, check_name(op_named(curve.request.op), curve.request.in, options_.model)}) {
      if (!positions_.contains(name)) continue;
      CheckResult& entry = check(name);
      entry.required =
          is_expected && entry.counts.unsupported > 0 && !result_.recorded && !hello_.single_curve;
      if (entry.counts.cases > 0 && entry.counts.unsupported > 0 && entry.not_judged.empty())
        entry.not_judged = "it calls a part of a curve unsupported";
    }
  }
}

void Ledger::note_ease(const Case& observed) {
  const Op* op = find_op(observed.request.op);
  if (op == nullptr || op->scripting == nullptr) return;
  std::string ease = op->scripting->sole_ease(observed.request.in);
  if (ease.empty() || !supports(hello_, observed.request)) return;
  auto known = std::ranges::find(script_eases_, ease, &std::pair<std::string, bool>::first);
  if (known == script_eases_.end()) known = script_eases_.emplace(known, std::move(ease), false);
  known->second |= observed.reply.kind != Reply::Kind::unsupported;
}

/// Features are optional, so a misspelt method fails nothing. Only these notes can show it.
void Ledger::note_script_gaps(const Op& op) {
  const std::string name(op.name);
  const auto is_own = [&](const CheckResult& each) { return each.name.starts_with(name + '/'); };
  if (!hello_.ops.contains(name) || std::ranges::none_of(result_.checks, is_own)) return;
  const Features announced = features_of(hello_, name);
  std::vector<std::string_view> lacking, idle, declined;
  for (const std::string_view feature : op.extras) {
    const std::string own = fmt::format("{}/{}", name, feature);
    const bool has_check = positions_.contains(own);
    if (has_check ? check(own).status() != CheckResult::Status::absent : !options_.selection.includes(own))
      continue;
    if (!announced.contains(std::string(feature))) {
      lacking.push_back(feature);
    } else if (has_check) {
      idle.push_back(feature);
    }
  }
  for (const auto& [ease, answered] : script_eases_) {
    if (!answered) declined.push_back(ease);
  }
  const auto note = [&](std::string_view reason, const std::vector<std::string_view>& names) {
    if (!names.empty())
      result_.notes.push_back(fmt::format("not checked by {}, {}: {}", name, reason, fmt::join(names, ", ")));
  };
  note("because the target lacks these features", lacking);
  note("because their scripts need something else that it lacks", idle);
  note("because it declined these eases", declined);
}

TargetResult Ledger::finish() {
  expect_whole_tables();
  std::vector<CheckResult> defect_checks;
  for (const auto& [id, finding] : result_.defects) {
    if (!options_.strict || finding.state != DefectState::present || !options_.selection.wants_defect(id))
      continue;
    CheckResult& entry = defect_checks.emplace_back(CheckResult{.name = "defect/" + id});
    entry.failures.push_back({fmt::format("the known defect {} is present: {}", id, finding.summary),
                              std::nullopt, witness_of(id, check(finding.check), options_.model)});
    entry.deviation = INFINITY;
    entry.shown_by = finding.check;
  }
  for (CheckResult& entry : result_.checks) {
    if (entry.failures.empty()) entry.observed = {};
    if (entry.plots.empty()) entry.plots = failure_plots(entry, options_.model);
    if (entry.was_judged() || !entry.skipped.empty() || !entry.not_judged.empty()) continue;
    if (std::string reason = judged_elsewhere(entry.name, options_.model); !reason.empty()) {
      // No other check follows a recording.
      (result_.recorded ? entry.not_judged : entry.skipped) = std::move(reason);
      continue;
    }
    const bool any_answer = entry.counts.unspecified > 0 && entry.counts.unsupported == 0;
    entry.skipped = any_answer ? "any answer is right" : "the target does not support it";
  }
  for (const Op* op : ops()) {
    if (op->scripting != nullptr) note_script_gaps(*op);
  }
  std::ranges::move(defect_checks, std::back_inserter(result_.checks));
  return std::move(result_);
}

}  // namespace easecheck
