#include "suites/diagnosis.hpp"

#include <algorithm>
#include <map>
#include <memory>
#include <span>

#include "better_table.hpp"
#include "cases/borrowed_curves.hpp"
#include "cases/causes.hpp"
#include "cases/evidence.hpp"
#include "curves/searches.hpp"
#include "platform/parallel.hpp"
#include "reference/cannot_judge.hpp"
#include "suites/long_runs.hpp"
#include "vectors/expectation.hpp"
#include "vectors/family.hpp"

namespace easecheck {
namespace diagnosis {
namespace {

/// Under `--exact` a check can fail with every value inside its interval.
Cause other_bits(const Evidence& evidence) {
  const bool wide = evidence.all([&](const Observation& observation) {
    return same_bits(expected(evidence.op, observation.in(), evidence.model, Reading::binary64),
                     observation.actual);
  });
  if (wide) return "it computes in binary64, so it is right but has not the bits of binary32";
  const bool same_side = std::ranges::all_of(evidence.cases, [&](const Observation& observation) {
    return defects_shown(evidence.op, observation.in(), evidence.model, observation.expected).empty();
  });
  return same_side ? Cause("it is right to within rounding, but has other bits") : std::nullopt;
}

/// The values, if they are all samples of one curve, and else none.
Values curve_samples(const Evidence& evidence) {
  if (!evidence.numeric || evidence.values.empty() || evidence.values.front().shape == nullptr) return {};
  const auto is_sample = [&](const Value& value) {
    return value.shape->id == evidence.values.front().shape->id && std::isfinite(value.progress()) &&
           value.duration > 0;
  };
  if (!std::ranges::all_of(where(evidence.values, &Value::wrong), is_sample)) return {};
  return where(evidence.values, is_sample);
}

/// A guess may lie past a limit of ours that the case itself keeps to. That costs the diagnosis, and never
/// the verdict.
void within_limits(const std::function<void()>& search) {
  try {
    search();
  } catch (const CannotJudge&) {
    return;
  }
}

/// The search for what one check saw of one op.
struct Inquiry {
  CheckResult* check;
  const Op* op;
  std::unique_ptr<Evidence> evidence;
  Values samples;
  std::optional<CurveCause> curve;
  Cause cause;
  std::string difference;
  std::vector<Case> shortened;  ///< The cases, if some are long runs: each guess judges them anew.

  /// Words that hold of what the search has seen.
  std::string qualified(const std::string& words) const {
    return shortened.empty() || words.empty()
               ? words
               : "in the first " + std::to_string(steps_of_a_start) + " steps: " + words;
  }

  void begin(const Model& model) {
    if (std::ranges::any_of(check->observed, is_long_run))
      std::ranges::transform(check->observed, std::back_inserter(shortened), start_of);
    evidence = std::make_unique<Evidence>(shortened.empty() ? check->observed : shortened, *op, model);
    if (evidence->failed == 0) return;
    within_limits([&] { difference = qualified(difference_of(*evidence)); });
    samples = curve_samples(*evidence);
    if (samples.empty()) return;
    curve = explain_curve(samples);
    if (!curve) curve = explain_as_foreign(samples);
  }

  Cause conclusion(const std::vector<FaultyCurve>& faulty) const {
    if (curve) return curve->words;
    if (!evidence->answered) return std::nullopt;
    if (Cause found = samples.empty() ? borrowed_curves(*evidence, faulty) : curve_with_memory(samples))
      return found;
    using Kinds = std::vector<Cause (*)(const Evidence&)>;
    const Faults& own = evidence->faults;
    // The generic searches would take the frames of a script for fields or components.
    const Kinds kinds = op->scripting != nullptr ? Kinds{own.late_search, unrepeatable}
                        : !samples.empty()
                            ? Kinds{misread_input, unrepeatable}
                            : Kinds{other_release,   own.early_search, misplaced_fields,   altered_formula,
                                    own.late_search, misread_input,    transformed_fields, unrepeatable};
    for (const auto kind : kinds) {
      if (Cause found = kind(*evidence)) return found;
    }
    return std::nullopt;
  }
};

/// One curve often allows several causes: t^2 at a scaled time is also a scaled t^2. The cause that most
/// other curves have is then the likely one, and it may explain a curve whose error is too small to fit
/// alone.
void prefer_common_causes(std::vector<Inquiry>& inquiries) {
  std::map<std::string, std::size_t> votes;
  std::vector<Guess> common;
  for (const Inquiry& inquiry : inquiries) {
    if (inquiry.curve && ++votes[inquiry.curve->inside.words] == 2 && inquiry.curve->general)
      common.push_back(inquiry.curve->inside);
  }
  std::ranges::stable_sort(common, std::greater(), [&](const Guess& guess) { return votes[guess.words]; });
  for (Inquiry& inquiry : inquiries) {
    const std::size_t own = inquiry.curve ? votes[inquiry.curve->inside.words] : 0;
    for (auto guess = common.begin(); guess != common.end() && votes[guess->words] > own; ++guess) {
      auto cause = explain_curve_by(*guess, inquiry.samples);
      if (!cause) continue;
      inquiry.curve = std::move(cause);
      break;
    }
  }
}

/// Of the causes that one curve leaves open, that which begins with the whole cause of another curve.
void settle_alternatives(std::vector<Inquiry>& inquiries) {
  for (Inquiry& inquiry : inquiries) {
    if (!inquiry.curve) continue;
    const std::string all = inquiry.curve->inside.words;
    for (std::size_t from = 0; all.find(or_else) != std::string::npos && from < all.size();) {
      const std::string one = all.substr(from, all.find(or_else, from) - from);
      from += one.size() + or_else.size();
      const auto supports = [&](const Inquiry& other) {
        return other.curve && !other.curve->inside.words.empty() &&
               one.starts_with(other.curve->inside.words);
      };
      if (std::ranges::none_of(inquiries, supports)) continue;
      inquiry.curve->words.replace(0, all.size(), one);
      break;
    }
  }
}

/// A table that is numbered in another way is one fault, however many checks it fails.
void explain_ordinals(std::vector<Inquiry>& inquiries, const TargetResult& target, const Family& family) {
  std::vector<const Values*> failing;
  for (const Inquiry& inquiry : inquiries) {
    if (family.is_table_op(*inquiry.op) && !inquiry.samples.empty()) failing.push_back(&inquiry.samples);
  }
  if (failing.empty()) return;
  const std::string prefix = std::string(family.table_op().name) + '/';
  const auto judged = std::ranges::count_if(target.checks, [&](const CheckResult& check) {
    return check.name.starts_with(prefix) && check.was_judged();
  });
  const std::optional<Guess> guess = other_ordinals(failing, static_cast<std::size_t>(judged));
  for (Inquiry& inquiry : inquiries) {
    if (!guess || inquiry.samples.empty() || inquiry.samples.front().shape->family != &family) continue;
    if (auto cause = explain_curve_by(*guess, inquiry.samples)) inquiry.curve = std::move(cause);
  }
}

/// Those that are asked for by number, as a tween or a parameter does.
std::vector<FaultyCurve> faulty_curves(const std::vector<Inquiry>& inquiries) {
  std::vector<FaultyCurve> curves;
  for (const Family* family : families()) {
    for (const Op* op : faults_of(*family).lenders) {
      for (const Inquiry& inquiry : inquiries) {
        if (inquiry.curve && inquiry.op == op)
          curves.push_back({*inquiry.samples.front().shape, {inquiry.curve->words, inquiry.curve->predict}});
      }
    }
  }
  return curves;
}

/// A check of the pipeline holds several ops. Each that fails needs its cause.
void conclude(std::span<const Inquiry> inquiries, bool exact) {
  CheckResult& check = *inquiries.front().check;
  std::vector<std::string> causes;
  bool complete = !check.crashed;
  for (const Inquiry& inquiry : inquiries) {
    if (check.difference.empty()) check.difference = inquiry.difference;
    const bool by_bits = inquiry.evidence->failed == 0;
    if (by_bits && !(exact && inquiries.size() == 1)) continue;
    const Cause cause = by_bits ? other_bits(*inquiry.evidence) : inquiry.cause;
    complete = complete && cause;
    if (cause) add_once(causes, inquiry.qualified(*cause));
  }
  if (complete && !causes.empty()) check.diagnosis += (check.diagnosis.empty() ? "" : ": ") + clauses(causes);
}

/// With the defects fixed that the target was seen to have fixed, and the mended ones that it still has.
Model model_of(const TargetResult& target, Model model) {
  for (const Defect* defect : known_defects()) {
    const auto finding = target.defects.find(std::string(defect->id));
    if (finding != target.defects.end() && finding->second.state == DefectState::fixed)
      model.fixed.push_back(defect);
    if (finding != target.defects.end() && finding->second.state == DefectState::present)
      model.early_build = model.early_build || defect->mended_in == model.release;
  }
  return model;
}

}  // namespace
}  // namespace diagnosis

void diagnose(TargetResult& target, const RunOptions& options) {
  using namespace diagnosis;
  std::vector<Inquiry> inquiries;
  for (CheckResult& check : target.checks) {
    if (check.failures.empty()) continue;
    std::vector<std::string> ops;
    for (const Case& seen : check.observed) add_once(ops, seen.request.op);
    for (const std::string& name : ops) {
      // The pipeline also asks for whole files, which have no model.
      if (const Op* op = find_op(name)) inquiries.push_back({&check, op});
    }
  }
  if (inquiries.empty()) return;
  const Model model = model_of(target, options.model);
  within_limits([&] { target.better_table = better_table(target, model); });
  parallel_for(inquiries.size(), [&](std::size_t i) { inquiries[i].begin(model); });
  prefer_common_causes(inquiries);
  settle_alternatives(inquiries);
  for (const Family* family : families()) explain_ordinals(inquiries, target, *family);
  const std::vector<FaultyCurve> faulty = faulty_curves(inquiries);
  parallel_for(inquiries.size(), [&](std::size_t i) {
    Inquiry& inquiry = inquiries[i];
    if (inquiry.evidence->failed > 0) within_limits([&] { inquiry.cause = inquiry.conclusion(faulty); });
  });
  for (auto first = inquiries.begin(); first != inquiries.end();) {
    const auto last = std::find_if(first, inquiries.end(),
                                   [&](const Inquiry& other) { return other.check != first->check; });
    conclude({first, last}, options.exact);
    first = last;
  }
  for (const Family* family : families()) faults_of(*family).explain_together(target.checks);
}

TargetResult diagnosed(Ledger& ledger) {
  TargetResult result = ledger.finish();
  diagnose(result, ledger.options());
  return result;
}

}  // namespace easecheck
