#include <set>

#include "items.hpp"
#include "suites/judge.hpp"
#include "vectors/choices.hpp"

namespace easecheck::gate {

std::vector<Json> inputs_of(const Op& op, const Model& model) {
  std::vector<Json> inputs;
  op.aim([&](const std::string& /*name*/, const Json& in) { inputs.push_back(in); }, model);
  std::set<std::string> with_grid;
  const auto add_first = [&](const std::string& /*name*/, const Json& in) {
    if (with_grid.insert(check_name(op, in, model)).second) inputs.push_back(in);
  };
  SeededChoices choices(1, "gate");
  op.probe(add_first, choices, model);
  return inputs;
}

void Observation::add(Request request, const ProbeAnswer& answer, Json out) {
  const Reply::Kind kind = answer.is_broken ? Reply::Kind::broken : Reply::Kind::answered;
  cases.push_back({std::move(request), {kind, std::move(out), answer.is_broken ? answer.text : ""}});
  behaviour += answer.text + "\n";
  errors = answer.errors.empty() || answer.errors.ends_with('\n') ? answer.errors : answer.errors + "\n";
}

std::optional<Finding> first_failure(const Observation& observation, const std::string& what,
                                     const Place& place, const Model& model, ChecklistItem& item,
                                     Checklist& checklist) {
  for (const Case& observed : observation.cases) {
    const auto& [request, reply] = observed;
    const Judgement judgement = judge(observed, model);
    item.values += judgement.values;
    for (const auto& [defect, state] : judgement.defects)
      checklist.note_defect(std::string(defect->id),
                            {state, std::string(defect->shipped), checklist.cubic().check_name()}, place);
    // The cases after one that broke were not asked, so it fails even where any answer would be right.
    const bool is_broken = reply.kind == Reply::Kind::broken;
    if (!judgement.failure && !is_broken) continue;
    const Failure failure = judgement.failure.value_or(Failure{});
    const Witness witness = failure.witness.value_or(Witness{request});
    Json given = witness.request.in;
    for (const char* known : {"kind", "type", "t", "seed", "draws"}) given.erase(known);
    return Finding{Level::failure,
                   place,
                   what + ": " + (is_broken ? "the code " + reply.text : failure.message) +
                       (given.empty() ? "" : ", for " + to_text(given)),
                   is_broken ? observation.errors : "",
                   witness,
                   what + observation.behaviour};
  }
  return std::nullopt;
}

void name_conditionals(const Definition& definition, ChecklistItem& item) {
  const SourceFile& file = *definition.body.file;
  for (const Conditional& conditional : file.conditionals()) {
    const bool is_include_guard = conditional.first_line == file.all_tokens().front().line &&
                                  conditional.directive.starts_with("#ifndef");
    if (is_include_guard) continue;
    item.add(Level::warning, file.at(conditional.first_line),
             "only what `" + conditional.directive + "` selects with this compiler and CXXFLAGS was run");
  }
}

}  // namespace easecheck::gate
