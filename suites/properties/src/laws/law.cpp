#include "laws/law.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "platform/error.hpp"
#include "property.hpp"
#include "suites/comparison.hpp"
#include "suites/properties.hpp"
#include "vectors/expectation.hpp"
#include "vectors/family.hpp"
#include "vectors/reading.hpp"

namespace easecheck::properties {
namespace {

struct Span {
  double low = INFINITY;
  double high = -HUGE_VAL;
};

const Json& at(const Json& tree, const Json::json_pointer& pointer) {
  static const Json nothing;
  return tree.contains(pointer) ? tree[pointer] : nothing;
}

double number_of(const Json& leaf) {
  return leaf.is_boolean() ? (leaf.get<bool>() ? 1 : 0) : json_number(leaf).value_or(NAN);
}

/// The hull of a leaf of the bounded reading. Null unless all that it allows is finite.
std::optional<Span> hull_of(const Json& leaf) {
  Span span;
  for (const Json& alternative : is_choice(leaf) ? leaf.front() : Json::array({leaf})) {
    for (const Json& end : alternative.is_array() ? alternative : Json::array({alternative})) {
      const double value = number_of(end);
      if (!std::isfinite(value)) return std::nullopt;
      span = {std::min(span.low, value), std::max(span.high, value)};
    }
  }
  return span.low <= span.high ? std::optional(span) : std::nullopt;
}

/// One answer, beside all the right ones, whichever known defects the target has.
struct Answer {
  Answer(const Case& observed, const Model& model) {
    const Op& op = op_named(observed.request.op);
    const Json& in = observed.request.in;
    bits = expected(op, in, model);
    allowed = acceptance(op, in, model);
    const std::optional<Model> early = early_model(op, model);
    const Model& first = early ? *early : model;
    const std::vector<const Defect*> defects =
        defects_shown(op, in, first, early ? expected(op, in, first) : bits);
    for (unsigned subset = early ? 0 : 1; subset < 1U << defects.size(); ++subset) {
      unite(allowed, acceptance(op, in, with_fixes(first, defects, subset)));
    }
    const bool converts = op.from_wire != nullptr && !bits.is_null();
    actual = converts ? op.from_wire(Field(observed.reply.out, "out"), bits) : observed.reply.out;
  }

  Json bits;
  Json allowed;
  Json actual;
};

struct Measure {
  double error = 0;
  double tolerance = 0;
};

double allowance_of(const Relation& relation, std::span<const Answer> answers) {
  double allowance = 0;
  for (const std::vector<Term>& terms : relation.allowances) {
    double sum = 0;
    for (const auto& [request, path, weight] : terms)
      sum += weight * number_of(at(answers[request].actual, Json::json_pointer(path)));
    if (std::isfinite(sum)) allowance += std::abs(sum);
  }
  return allowance;
}

/// Null if the law does not apply.
std::optional<Measure> measure(const Relation& relation, std::span<const Answer> answers, bool exact) {
  Span right{0, 0};
  double sum = 0;
  double real_sum = 0;
  double size = std::abs(relation.constant);
  std::vector<bool> in_bounds;
  for (const auto& [request, path, weight] : relation.terms) {
    const Json::json_pointer pointer(path);
    const Answer& answer = answers[request];
    const std::optional<Span> span = hull_of(at(answer.allowed, pointer));
    if (!span) return std::nullopt;
    double value = number_of(at(answer.actual, pointer));
    // A float that is only copied may be spelled by its shortest decimal.
    if (span->low == span->high && to_binary32(value) == span->low) value = span->low;
    in_bounds.push_back(span->low <= value && value <= span->high);
    right.low += std::min(weight * span->low, weight * span->high);
    right.high += std::max(weight * span->low, weight * span->high);
    sum += weight * value;
    real_sum += weight * number_of(at(answer.bits, pointer));
    size += std::abs(weight * span->high);
  }
  const double slack = relation.slack + size * 0x1p-48;  // These sums round too, in binary64.
  const bool holds = right.low - slack <= relation.constant && relation.constant <= right.high + slack;
  if (!holds && !relation.unconditional) return std::nullopt;
  if (relation.partnered && in_bounds[0] && !in_bounds[1]) return std::nullopt;
  const bool bitwise = exact && relation.identical && real_sum == 0;
  return Measure{std::isfinite(sum) ? std::abs(sum - relation.constant) : INFINITY,
                 bitwise ? 0 : right.high - right.low + slack + allowance_of(relation, answers)};
}

Judgement judge_relations(const std::vector<Relation>& relations, std::span<const Case> cases,
                          const RunOptions& options) {
  std::vector<Answer> answers;
  for (const Case& each : cases) answers.emplace_back(each, options.model);
  Judgement judgement;
  for (const Relation& relation : relations) {
    const std::optional<Measure> measured = measure(relation, answers, options.exact);
    if (!measured) continue;
    ++judgement.values;
    const auto [error, tolerance] = *measured;
    if (error <= tolerance || error <= judgement.deviation) continue;
    const std::size_t shown = relation.terms.front().request;
    const auto& [request, reply] = cases[shown];
    judgement.kind = Judgement::Kind::failed;
    judgement.deviation = error;
    judgement.failure = Failure{
        fmt::format("{} does not hold: off by {:.3g}, where rounding allows {:.3g}", relation.claim, error,
                    tolerance),
        std::nullopt, Witness{request, wire_form(op_named(request.op), answers[shown].bits), reply.out}};
  }
  if (judgement.values == 0) judgement.kind = Judgement::Kind::unspecified;
  return judgement;
}

Judgement judge_sameness(const std::string& claim, const Case& first, const Case& second,
                         const Model& model) {
  const Op& op = op_named(first.request.op);
  const Json shape = expected(op, first.request.in, model);
  const auto judged = [&](const Case& each) {
    return op.from_wire != nullptr ? op.from_wire(Field(each.reply.out, "out"), shape) : each.reply.out;
  };
  const Json before = judged(first);
  const std::optional<Mismatch> mismatch = compare(op, before, nullptr, judged(second)).mismatch;
  Judgement judgement{.values = count_leaves(before).determinate};
  if (!mismatch) return judgement;
  judgement.kind = Judgement::Kind::failed;
  judgement.deviation = mismatch->deviation;
  judgement.failure = Failure{fmt::format("{} does not hold: {} was {} and is now {}", claim, mismatch->field,
                                          to_text(mismatch->expected), to_text(mismatch->actual)),
                              std::nullopt, Witness{second.request, first.reply.out, second.reply.out}};
  return judgement;
}

/// A reply that is no answer gets the ordinary verdict.
Judgement judge_law(const Experiment& experiment, std::size_t requests, std::span<const Case> cases,
                    const RunOptions& options) {
  for (const Case& each : cases) {
    if (each.reply.kind != Reply::Kind::answered) return judge(each, options.model);
  }
  if (cases.size() < requests) return judge(cases.front(), options.model);
  try {
    return experiment.same_answers.empty()
               ? judge_relations(experiment.relations, cases, options)
               : judge_sameness(experiment.same_answers, cases[0], cases[1], options.model);
  } catch (const Error&) {
    for (const Case& each : cases) {
      Judgement judgement = judge(each, options.model);
      if (judgement.malformed) return judgement;
    }
    throw;
  }
}

/// The model may have no answer to such a request, so it cannot give the ordinary verdict on a refusal.
Judgement judge_breach(const Experiment& claims, const Case& observed, const Model& model) {
  const auto& [request, reply] = observed;
  if (reply.kind == Reply::Kind::unsupported || reply.kind == Reply::Kind::not_run)
    return judge(observed, model);
  const bool answered = reply.kind == Reply::Kind::answered;
  std::optional<Breach> breach;
  try {
    breach = answered ? claims.breach(reply.out) : Breach{"it gave no answer: " + reply.text, INFINITY};
  } catch (const Error& error) {
    breach = {error.what(), INFINITY};
  }
  if (!breach) return {.values = 1};
  return {.kind = Judgement::Kind::failed,
          .values = 1,
          .failure = Failure{breach->words, std::nullopt,
                             Witness{request, {}, answered ? reply.out : to_json(reply)}},
          .deviation = std::isnan(breach->error) ? INFINITY : breach->error};
}

Property property_of(Law law) {
  const std::string check = fmt::format("law.{}/{}", law.name, law.subject);
  std::vector<std::string> ops;
  for (const Op* op : law.ops) ops.emplace_back(op->name);
  return {check, std::move(ops), law.trials, [check, draw = std::move(law.draw)](Choices& choices) {
            Experiment experiment = draw(choices);
            const std::size_t count = experiment.requests.size() + (experiment.follow_up ? 1 : 0);
            Trial trial{check, std::move(experiment.requests), {}, std::move(experiment.follow_up)};
            trial.judge = [claims = std::move(experiment), count](std::span<const Case> cases,
                                                                  const RunOptions& options) {
              if (claims.breach) return judge_breach(claims, cases.front(), options.model);
              return judge_law(claims, count, cases, options);
            };
            return trial;
          }};
}

std::vector<Property> all_laws(const Model& model) {
  std::vector<Law> laws;
  add_curve_laws(laws, model);
  for (const Family* family : families()) {
    if (family->laws != nullptr) std::ranges::move(family->laws(model), std::back_inserter(laws));
  }
  add_repeat_laws(laws, model);
  std::ranges::stable_sort(laws, {}, &Law::name);
  std::vector<Property> properties;
  properties.reserve(laws.size());
  for (Law& law : laws) properties.push_back(property_of(std::move(law)));
  return properties;
}

}  // namespace
}  // namespace easecheck::properties

namespace easecheck {

void check_laws(Adapter& adapter, Ledger& ledger) {
  // A law has nothing to add about a check that has met a crash, a refusal or something that is no number.
  properties::check_properties(adapter, ledger, properties::all_laws(ledger.options().model),
                               [](const CheckResult& check) { return std::isinf(check.deviation); });
  // Diagnosis explains single cases by the model, and a law is about several.
  for (CheckResult& check : ledger.target().checks) {
    if (check.name.starts_with("law.")) check.observed = {};
  }
}

std::vector<std::string> law_names(const Model& model, const std::set<std::string>& announced) {
  std::vector<std::string> names;
  for (const properties::Property& each : properties::all_laws(model)) {
    const auto is_announced = [&](const std::string& op) { return announced.contains(op); };
    const bool is_new = names.empty() || names.back() != each.name;  // A law may have several experiments.
    if (is_new && std::ranges::all_of(each.ops, is_announced)) names.push_back(each.name);
  }
  return names;
}

}  // namespace easecheck
