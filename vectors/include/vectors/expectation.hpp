// What the model expects of a case.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "vectors/case.hpp"
#include "vectors/op.hpp"

namespace easecheck {

/// The judged form in one reading.
Json expected(const Op& op, const Json& in, const Model& model, Reading reading = Reading::binary32);

/// Every right answer: the bounded reading, joined with the binary32 reading's own result, overflow and NaN
/// included. For a run of steps it is narrower if the answer to judge is `given`: see `Op::bounds`.
Json acceptance(const Op& op, const Json& in, const Model& model, const Json* given = nullptr);

/// A judged form as `out`.
Json wire_form(const Op& op, const Json& judged);

/// How an implementation that is the model answers. It refuses a case with no determinate result.
Reply model_reply(const Request& request, const Model& model, Reading reading = Reading::binary32);

struct LeafCount {
  std::size_t determinate = 0;
  std::size_t indeterminate = 0;
};

LeafCount count_leaves(const Json& tree);

/// Whether any leaf is NaN or infinite.
bool has_non_finite(const Json& tree);

/// Equal in every bit but NaN payloads. Objects must have their keys in the same order.
bool same_bits(const Json& left, const Json& right);

/// The known defects that change the result of this case, whose binary32 reading is `shipped`.
std::vector<const Defect*> defects_shown(const Op& op, const Json& in, const Model& model,
                                         const Json& shipped);

/// The model of the release's early builds, if upstream has since mended a defect that the op shows.
std::optional<Model> early_model(const Op& op, const Model& model);

/// The model with the defects fixed whose bit is set in `subset`.
Model with_fixes(Model model, const std::vector<const Defect*>& defects, unsigned subset);

}  // namespace easecheck
