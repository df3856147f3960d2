#include "suites/judge.hpp"

#include <algorithm>
#include <cmath>
#include <deque>
#include <optional>
#include <utility>
#include <vector>

#include "judge/witness.hpp"
#include "platform/error.hpp"
#include "reference/cannot_judge.hpp"
#include "suites/comparison.hpp"
#include "suites/long_runs.hpp"
#include "vectors/expectation.hpp"
#include "vectors/scripting.hpp"

namespace easecheck {
namespace {

Judgement failed(const Case& observed, Json expected, std::string message, bool malformed = false) {
  Witness witness{observed.request, std::move(expected), to_json(observed.reply)};
  return {.kind = Judgement::Kind::failed,
          .failure = Failure{std::move(message), std::nullopt, std::move(witness)},
          .deviation = INFINITY,
          .malformed = malformed};
}

/// What one model expects of a case, and whether it accepts an implementation's answer.
class ModelAnswer {
 public:
  ModelAnswer(const Op& op, const Case& observed, Model model)
      : op_(op),
        observed_(observed),
        model_(std::move(model)),
        result_(expected(op, observed.request.in, model_)) {}

  const Json& result() const { return result_; }

  Model model_without(const Defect& defect) const {
    Model mended = model_;
    mended.fixed.push_back(&defect);
    return mended;
  }

  Discrepancy by_bits(const Json& out) const { return compare(op_, result_, nullptr, judged(out, storage_)); }

  Discrepancy by_interval(const Json& out) { return compare(op_, result_, &accept(), judged(out, storage_)); }

  bool accepts(const Json& out) {
    return !by_bits(out).mismatch || (!fails_at_the_start() && !by_interval(out).mismatch);
  }

  /// Whether this model's intervals can tell it from another.
  bool excludes(const ModelAnswer& other) {
    if (other.result_.is_null()) return true;
    if (op_.bounds == nullptr) return by_interval(wire_form(op_, other.result_)).mismatch.has_value();
    const Json bounds = acceptance(op_, observed_.request.in, model_, &other.result_);
    return compare(op_, result_, &bounds, other.result_).mismatch.has_value();
  }

  const Json& accept() {
    if (!accept_) accept_ = acceptance(op_, observed_.request.in, model_, &observed_.reply.out);
    return *accept_;
  }

 private:
  bool fails_at_the_start() const {
    if (!is_long_run(observed_)) return false;
    const Case start = start_of(observed_);
    return !ModelAnswer(op_, start, model_).accepts(start.reply.out);
  }

  const Json& judged(const Json& out, Json& storage) const {
    if (op_.from_wire == nullptr || result_.is_null()) return out;
    return storage = op_.from_wire(Field(out, "out"), result_);
  }

  const Op& op_;
  const Case& observed_;
  Model model_;
  Json result_;
  std::optional<Json> accept_;
  mutable Json storage_;
};

/// The model with some of the defects that a case shows fixed, and the others as shipped.
struct Variant {
  std::vector<bool> fixed;  ///< For each of those defects.
  ModelAnswer* answer;
};

/// An implementation may have fixed any of the known defects and kept the others, so its answer is right if
/// any variant of the model accepts it. Notes what the answer tells of each defect.
bool fits_some_fixes(const Op& op, const Case& observed, const Model& model, ModelAnswer& shipped,
                     Judgement& judgement) {
  const Json& out = observed.reply.out;
  const std::vector<const Defect*> defects = defects_shown(op, observed.request.in, model, shipped.result());
  if (defects.empty()) return shipped.accepts(out);

  // Each defect doubles the list: the variants so far, and then each of them with this defect fixed as well.
  std::deque<ModelAnswer> answers;
  std::vector<Variant> variants{{std::vector<bool>(defects.size()), &shipped}};
  for (std::size_t i = 0; i < defects.size(); ++i) {
    for (Variant variant : std::vector(variants)) {
      variant.fixed[i] = true;
      variant.answer = &answers.emplace_back(op, observed, variant.answer->model_without(*defects[i]));
      variants.push_back(std::move(variant));
    }
  }
  std::vector<Variant> fitting = variants;
  std::erase_if(fitting, [&](const Variant& variant) { return !variant.answer->accepts(out); });
  if (fitting.empty()) return false;

  for (std::size_t i = 0; i < defects.size(); ++i) {
    const auto mended =
        std::ranges::find_if(fitting, [&](const Variant& variant) { return variant.fixed[i]; });
    if (mended == fitting.end()) {  // Only variants that have the defect explain the answer.
      judgement.defects.emplace_back(defects[i], DefectState::present);
      continue;
    }
    std::vector<bool> other_fixes = mended->fixed;
    other_fixes[i] = false;
    const ModelAnswer& with_defect = *std::ranges::find(variants, other_fixes, &Variant::fixed)->answer;
    if (mended->answer->excludes(with_defect)) {  // The defect would have shown, and it did not.
      judgement.defects.emplace_back(defects[i], DefectState::fixed);
    } else if (!with_defect.by_bits(out).mismatch && mended->answer->by_bits(out).mismatch) {
      // Here the defect is no larger than rounding, but the answer has its very bits.
      judgement.defects.emplace_back(defects[i], DefectState::slight);
    }
  }
  return true;
}

/// A run with another number of frames, and a value for each of them, is wrong but well formed.
bool has_other_frames(const Json& out, const Mismatch& mismatch) {
  return mismatch.field == "value" && mismatch.actual.is_array() && out.contains("frames") &&
         out["frames"] == mismatch.actual.size();
}

Judgement judge_answer(const Op& op, const Case& observed, const Model& model, bool exact,
                       ModelAnswer& shipped) {
  const Json& out = observed.reply.out;
  Judgement judgement{.values = count_leaves(shipped.result()).determinate};
  Discrepancy discrepancy = shipped.by_bits(out);
  // What upstream mended during a release was shipped both ways. The early builds have the most defects.
  const std::optional<Model> early = early_model(op, model);
  std::optional<ModelAnswer> early_answer;
  ModelAnswer& first = early ? early_answer.emplace(op, observed, *early) : shipped;
  if (exact && discrepancy.mismatch && first.by_bits(out).mismatch) {
    // Only shipped behaviour will do.
  } else if (op.defects.empty() && !discrepancy.mismatch) {
    return judgement;
  } else if (fits_some_fixes(op, observed, early.value_or(model), first, judgement)) {
    // Bounds that are not finite, as at a pole, tell nothing.
    if (discrepancy.mismatch && judgement.defects.empty())
      judgement.values = count_leaves(shipped.accept()).determinate;
    if (discrepancy.mismatch && op.scripting != nullptr && judgement.values > 0 && shipped.accepts(out))
      judgement.note = op.scripting->remark(shipped.result(), out);
    return judgement;
  } else {
    discrepancy = shipped.by_interval(out);
  }
  judgement.kind = Judgement::Kind::failed;
  judgement.failure = failure_of(observed, wire_form(op, shipped.result()), *discrepancy.mismatch, exact);
  judgement.deviation = discrepancy.deviation;
  judgement.malformed =
      discrepancy.mismatch->kind == Mismatch::Kind::shape && !has_other_frames(out, *discrepancy.mismatch);
  return judgement;
}

Judgement judge_within_limits(const Case& observed, const Model& model, bool exact) {
  const auto& [request, reply] = observed;
  const Op& op = op_named(request.op);
  require_known_inputs(op, request.in);
  ModelAnswer shipped(op, observed, model);
  if (reply.kind == Reply::Kind::unsupported) return {Judgement::Kind::unsupported};
  if (reply.kind == Reply::Kind::not_run) return {.kind = Judgement::Kind::not_judged, .reason = reply.text};
  if (reply.kind != Reply::Kind::answered) {
    const bool damaged = op.damage != nullptr && !op.damage(Field(request.in, "in"), model).empty();
    if (damaged || count_leaves(shipped.result()).indeterminate > 0) return {Judgement::Kind::unspecified};
    return failed(observed, wire_form(op, shipped.result()),
                  reply.kind == Reply::Kind::refused ? "it refused a valid case: " + reply.text : reply.text);
  }
  try {
    Judgement judgement = judge_answer(op, observed, model, exact && op.tolerance == nullptr, shipped);
    if (judgement.kind == Judgement::Kind::passed && judgement.values == 0)
      judgement.kind = Judgement::Kind::unspecified;
    return judgement;
  } catch (const Error& error) {  // From reading `out`: the input has been read already.
    return failed(observed, wire_form(op, shipped.result()), error.what(), true);
  }
}

}  // namespace

Judgement judge(const Case& observed, const Model& model, bool exact) {
  try {
    return judge_within_limits(observed, model, exact);
  } catch (const CannotJudge& limit) {
    if (observed.reply.kind == Reply::Kind::unsupported) return {Judgement::Kind::unsupported};
    return {.kind = Judgement::Kind::not_judged, .reason = limit.what()};
  }
}

}  // namespace easecheck
