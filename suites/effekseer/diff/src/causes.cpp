// A renderer is handed the sum of many parameters. So to say which side is right, each parameter that could
// lie behind a difference is played alone on both runtimes, and judged.
#include <fmt/core.h>

#include <algorithm>

#include "suites/diagnosis.hpp"
#include "suites/diff.hpp"
#include "vectors/expectation.hpp"

namespace easecheck::diff {
namespace {

/// A site whose name contains `site` can change each quantity whose name contains `quantity`.
struct Influence {
  std::string_view site;
  std::string_view quantity;
  bool is_inherited = false;  ///< Whether it also changes that of the node's descendants.
};

constexpr Influence influences[] = {{"location", "position", true},
                                    {"rotation", "position", true},
                                    {"scale", "position", true},
                                    {"rotation", "rotation and scale", true},
                                    {"scale", "rotation and scale", true},
                                    {"location", "direction", true},
                                    {"color", "colour", true},
                                    {"fade", "colour", true},
                                    {"ring_", "ring's"},
                                    {"uv", "UV"},
                                    {"custom_data", "custom data"},
                                    {"alpha_cutoff", "alpha cutoff"}};

bool is_suspect(const EffectDiff& diff, const inspect::Node& node, std::string_view site) {
  return std::ranges::any_of(diff.differences, [&](const Difference& difference) {
    return std::ranges::any_of(influences, [&](const Influence& influence) {
      const bool reaches = difference.node.path == node.path ||
                           (influence.is_inherited && difference.node.path.starts_with(node.path + '.'));
      return reaches && site.find(influence.site) != std::string_view::npos &&
             difference.quantity.find(influence.quantity) != std::string::npos;
    });
  });
}

/// A runtime's name ends with its release.
Model model_of(const Adapter& runtime) {
  const std::string& name = runtime.hello().name;
  return {.release = find_release(name.substr(name.rfind(' ') + 1)).value_or(Model().release)};
}

/// What the model says of one side's answer.
struct Opinion {
  Opinion(const Case& seen, const Model& model) : judgement(judge(seen, model)) {
    if (!judgement.failure) return;
    Ledger ledger({model});
    ledger.record(check_name(op_named(seen.request.op), seen.request.in, model), seen, judgement);
    fault = diagnosed(ledger).checks.front().headline();
  }

  std::vector<const Defect*> defects() const {
    std::vector<const Defect*> present;
    for (const auto& [defect, state] : judgement.defects) {
      if (state == DefectState::present) present.push_back(defect);
    }
    return present;
  }

  Judgement judgement;
  std::string fault;  ///< Empty if it is right.
};

/// A defect that both sides have explains no difference, but neither side is then called right.
std::optional<Cause> cause_in_defects(const Sides<std::vector<const Defect*>>& present) {
  const auto first_beyond = [](const auto& own, const auto& other) -> const Defect* {
    const auto found = std::ranges::find_if(
        own, [&](const Defect* defect) { return std::ranges::count(other, defect) == 0; });
    return found == own.end() ? nullptr : *found;
  };
  const Defect* before = first_beyond(present.before, present.after);
  const Defect* after = first_beyond(present.after, present.before);
  if (before == nullptr && after == nullptr) return std::nullopt;
  if (before != nullptr && after != nullptr) {
    return Cause{.right = Cause::Right::neither,
                 .text = fmt::format("the old side has the known defect {}, and the new side has {}: {}; {}",
                                     before->id, after->id, before->shipped, after->shipped)};
  }
  const bool is_old = before != nullptr;
  const Defect& defect = is_old ? *before : *after;
  const std::vector<const Defect*>& shared = is_old ? present.after : present.before;
  return Cause{.right = is_old ? Cause::Right::after : Cause::Right::before,
               .defect = std::string(defect.id),
               .text = fmt::format(
                   "the {} side has the known defect {}, and the {} side {}: {}", is_old ? "old" : "new",
                   defect.id, is_old ? "new" : "old",
                   shared.empty() ? "is right" : fmt::format("has only {}, as both do", shared.front()->id),
                   defect.shipped)};
}

std::optional<Cause> cause_in(const Sides<Case>& cases, const Sides<Model>& models) {
  using Right = Cause::Right;
  const Opinion before(cases.before, models.before);
  const Opinion after(cases.after, models.after);
  if (!before.fault.empty() && !after.fault.empty())
    return Cause{
        .right = Right::neither,
        .text = fmt::format("both sides are wrong; the old: {}; the new: {}", before.fault, after.fault)};
  if (!after.fault.empty())
    return Cause{.right = Right::before, .text = "the new side is wrong: " + after.fault};
  if (!before.fault.empty())
    return Cause{.right = Right::after, .text = "the old side is wrong: " + before.fault};
  if (before.judgement.kind != Judgement::Kind::passed || after.judgement.kind != Judgement::Kind::passed)
    return std::nullopt;
  if (auto cause = cause_in_defects({before.defects(), after.defects()})) return cause;
  // Both are right. If the newer model rejects the older side's answer, upstream changed between the
  // releases.
  const bool upgrades = models.before.release < models.after.release;
  const Model& older = upgrades ? models.before : models.after;
  const Model& newer = upgrades ? models.after : models.before;
  const Opinion outdated(upgrades ? cases.before : cases.after, newer);
  if (outdated.fault.empty()) return std::nullopt;
  return Cause{.text = fmt::format("each side is right for its release, and this changed from {} to {}: {}",
                                   release_name(older.release), release_name(newer.release), outdated.fault)};
}

}  // namespace

bool has_suspects(const EffectDiff& diff, const inspect::Inspection& inspection, double step) {
  bool found = false;
  inspect::runtime_questions(inspection, step, {},
                             [&](const inspect::Node& node, std::string_view site, const Request&) {
                               found = found || is_suspect(diff, node, site);
                             });
  return found;
}

std::vector<Cause> causes_of(const EffectDiff& diff, const inspect::Inspection& inspection, double step,
                             const Sides<Adapter*>& runtimes) {
  const Sides<Model> models{model_of(*runtimes.before), model_of(*runtimes.after)};
  std::vector<Cause> causes;
  const auto examine = [&](const inspect::Node& node, std::string_view site, Request request) {
    if (!is_suspect(diff, node, site)) return;
    // No instance was older than the frames that were compared, so what comes later is no cause.
    auto& steps = request.in["steps"].get_ref<Json::array_t&>();
    steps.resize(std::min(steps.size(), static_cast<std::size_t>(diff.frames / step) + 1));
    const auto is_known = [&](const Cause& cause) {
      return cause.node.path == node.path && cause.site == site;
    };
    if (std::ranges::any_of(causes, is_known)) return;
    const auto answer_of = [&](Adapter* runtime) {
      return Case{request, supports(runtime->hello(), request) ? runtime->ask({&request, 1}).at(0) : Reply()};
    };
    const Sides<Case> cases{answer_of(runtimes.before), answer_of(runtimes.after)};
    if (same_bits(cases.before.reply.out, cases.after.reply.out)) return;
    std::optional<Cause> cause = cause_in(cases, models);
    if (!cause) return;
    cause->node = node;
    cause->site = site;
    causes.push_back(std::move(*cause));
  };
  inspect::runtime_questions(inspection, step,
                             {.release = std::min(models.before.release, models.after.release)}, examine);
  return causes;
}

}  // namespace easecheck::diff
