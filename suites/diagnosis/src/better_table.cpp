#include "better_table.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "suites/judge.hpp"
#include "vectors/aiming.hpp"
#include "vectors/expectation.hpp"
#include "vectors/family.hpp"
#include "vectors/references.hpp"

namespace easecheck::diagnosis {
namespace {

struct JudgedCurve {
  Request request;
  const CheckResult* check;

  bool failed() const { return !check->failures.empty(); }

  /// A check that passed keeps no cases, but its answers were those of the model.
  bool fits(const Family& other, const Model& model) const {
    std::vector<Case> own;
    if (!failed()) {
      Request sampled = request;
      sampled.in["t"] = aimed_times();
      own.push_back({sampled, model_reply(sampled, model, Reading::binary64)});
    }
    const std::vector<Case>& cases = failed() ? check->observed : own;
    return !cases.empty() && std::ranges::all_of(cases, [&](const Case& seen) {
      const std::optional<Request> asked = in_table_of(other, seen.request);
      return asked && judge({*asked, seen.reply}, model).kind != Judgement::Kind::failed;
    });
  }
};

/// The curves of a reference that the target was judged on.
std::vector<JudgedCurve> judged_curves(const TargetResult& target, const Family& family, const Model& model) {
  std::vector<JudgedCurve> curves;
  for (const TableEntry& entry : family.table(model)) {
    Request request = family.table_op().request({{family.selector, entry.id}});
    const auto check = std::ranges::find(target.checks, check_name(family.table_op(), request.in, model),
                                         &CheckResult::name);
    if (check != target.checks.end() && check->was_judged()) curves.push_back({std::move(request), &*check});
  }
  return curves;
}

}  // namespace

std::string better_table(const TargetResult& target, const Model& model) {
  std::string words;
  std::ptrdiff_t best = 0;
  for (const Family* own : references()) {
    const std::vector<JudgedCurve> curves = judged_curves(target, *own, model);
    for (const Family* other : references()) {
      // Only the curves that both tables have can speak for one of them.
      std::vector<JudgedCurve> shared = curves;
      std::erase_if(shared, [&](const JudgedCurve& curve) { return !in_table_of(*other, curve.request); });
      const auto here = std::ranges::count_if(shared, &JudgedCurve::failed);
      if (other == own || here <= best) continue;
      // Under --exact a curve can fail with every value inside its interval, which no other table mends.
      const auto misfits = [&](const Family& family) {
        return std::ranges::count_if(shared, [&](const JudgedCurve& curve) {
          return (curve.failed() || &family != own) && !curve.fits(family, model);
        });
      };
      const auto there = misfits(*other);
      const auto gain = there < here ? misfits(*own) - there : 0;
      if (gain <= best) continue;
      best = gain;
      words = fmt::format(
          "it fits {}'s table better than {}'s ({} of {} curves differ, against {}): if that "
          "is what it follows, give --reference {}",
          other->title, own->title, there, shared.size(), there + gain, other->name);
    }
  }
  return words;
}

}  // namespace easecheck::diagnosis
