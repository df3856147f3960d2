#include "vectors/expectation.hpp"

#include <algorithm>
#include <bit>
#include <map>

#include "platform/error.hpp"
#include "reference/effekseer/random.hpp"
#include "vectors/reading.hpp"
#include "vectors/scripting.hpp"

namespace easecheck {

bool has_non_finite(const Json& tree) {
  if (tree.is_structured()) return std::any_of(tree.begin(), tree.end(), has_non_finite);
  return tree.is_string() && json_number(tree);
}

namespace {

Json reading_of(const Op& op, const Json& in, const Model& model, Reading reading, const Json* given) {
  const Bounded::Rules rules(std::max(op.arithmetic, model.arithmetic));
  try {
    const bool has_bounds =
        op.bounds != nullptr && (reading == Reading::bounded || reading == Reading::altered);
    if (has_bounds) return op.bounds(Field(in, "in"), model, reading, given);
    return op.answer(Field(in, "in"), model, reading);
  } catch (const effekseer::OutOfDraws&) {
    throw Error("in.draws: there are too few for this case");
  }
}

/// The run that the bounds follow may end in another frame than the model's own.
void admit(Json& accept, Json result) {
  if (accept.contains("value") && result.contains("value")) {
    const Json& bounds = accept["value"];
    Json& values = result["value"];
    while (bounds.is_array() && values.size() > bounds.size()) values.erase(values.size() - 1);
    while (values.is_array() && values.size() < bounds.size()) values.push_back(bounds[values.size()]);
  }
  unite(accept, result);
}

}  // namespace

Json expected(const Op& op, const Json& in, const Model& model, Reading reading) {
  return reading_of(op, in, model, reading, nullptr);
}

Json altered_reading(const Op& op, const Json& in, const Model& model, const Alteration& alteration) {
  Altered::fault = alteration;
  return expected(op, in, model, Reading::altered);
}

Json acceptance(const Op& op, const Json& in, const Model& model, const Json* given) {
  Json accept = reading_of(op, in, model, Reading::bounded, given);
  // The frames of a script must all come from one course, so the model's own may not be mixed in.
  if (op.scripting != nullptr && given != nullptr) return accept;
  Json own = expected(op, in, model);
  // Finite results in binary64 are inside the bounds already.
  const bool finite = !has_non_finite(own);
  admit(accept, std::move(own));
  if (!finite) admit(accept, expected(op, in, model, Reading::binary64));
  return accept;
}

Json wire_form(const Op& op, const Json& judged) {
  return op.to_wire != nullptr && !judged.is_null() ? op.to_wire(judged) : judged;
}

Reply model_reply(const Request& request, const Model& model, Reading reading) {
  const Op* op = find_op(request.op);
  if (op == nullptr) return {Reply::Kind::unsupported};
  Json judged = op->scripting != nullptr
                    ? expected(*op, op->scripting->with_own_draws(request.in), model, reading)
                    : expected(*op, request.in, model, reading);
  const LeafCount leaves = count_leaves(judged);
  if (leaves.determinate == 0 && leaves.indeterminate > 0) {
    return {Reply::Kind::refused, {}, "the result is indeterminate"};
  }
  return {Reply::Kind::answered, op->to_wire != nullptr ? op->to_wire(judged) : std::move(judged)};
}

LeafCount count_leaves(const Json& tree) {
  if (tree.is_null()) return {0, 1};
  if (!tree.is_structured() || is_choice(tree)) return {1, 0};
  LeafCount total;
  for (const Json& child : tree) {
    const LeafCount part = count_leaves(child);
    total.determinate += part.determinate;
    total.indeterminate += part.indeterminate;
  }
  return total;
}

bool same_bits(const Json& left, const Json& right) {
  if (left.is_number() && right.is_number()) {
    return std::bit_cast<std::uint64_t>(left.get<double>()) ==
           std::bit_cast<std::uint64_t>(right.get<double>());
  }
  if (!left.is_structured() || left.type() != right.type()) return left == right;
  if (left.size() != right.size()) return false;
  for (auto one = left.begin(), other = right.begin(); one != left.end(); ++one, ++other) {
    if ((left.is_object() && one.key() != other.key()) || !same_bits(*one, *other)) return false;
  }
  return true;
}

std::optional<Model> early_model(const Op& op, const Model& model) {
  const auto is_mended = [&](const Defect* defect) { return defect->mended_in == model.release; };
  if (model.early_build || std::ranges::none_of(op.defects, is_mended)) return std::nullopt;
  Model early = model;
  early.early_build = true;
  return early;
}

Model with_fixes(Model model, const std::vector<const Defect*>& defects, unsigned subset) {
  for (std::size_t i = 0; i < defects.size(); ++i) {
    if ((subset >> i & 1U) != 0) model.fixed.push_back(defects[i]);
  }
  return model;
}

std::vector<const Defect*> defects_shown(const Op& op, const Json& in, const Model& model,
                                         const Json& shipped) {
  std::vector<const Defect*> candidates;
  std::copy_if(op.defects.begin(), op.defects.end(), std::back_inserter(candidates),
               [&](const Defect* defect) { return model.has(*defect); });
  if (candidates.empty()) return {};
  std::map<unsigned, Json> results;
  const auto result = [&](unsigned subset) -> const Json& {
    if (subset == 0) return shipped;
    if (!results.contains(subset)) results[subset] = expected(op, in, with_fixes(model, candidates, subset));
    return results[subset];
  };
  const unsigned all = (1U << candidates.size()) - 1;
  const Json& intended = result(all);
  // One defect can hide another, so each is tried alone and as the only one left.
  const bool any = !same_bits(shipped, intended);
  std::vector<const Defect*> shown;
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    const unsigned alone = 1U << i;
    if (!same_bits(shipped, result(alone)) || (any && !same_bits(intended, result(all ^ alone)))) {
      shown.push_back(candidates[i]);
    }
  }
  return shown;
}

}  // namespace easecheck
