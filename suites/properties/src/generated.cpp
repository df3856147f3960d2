// Random valid inputs of every op, judged against the model.
#include "adapters/features.hpp"
#include "property.hpp"
#include "suites/properties.hpp"
#include "vectors/op.hpp"

namespace easecheck {
namespace {

constexpr int cases_of_an_op = 200;
constexpr int scripts_of_an_op = 1000;

Judgement against_model(std::span<const Case> cases, const RunOptions& options) {
  return judge(cases.front(), options.model, options.exact);
}

}  // namespace

void check_generated(Adapter& adapter, Ledger& ledger) {
  const Model& model = ledger.options().model;
  std::vector<properties::Property> all;
  for (const Op* op : ops()) {
    if (op->draw == nullptr && op->scripting == nullptr) continue;
    const std::string name(op->name);
    // A copy, since a target that is restarted says hello anew.
    const Features features = features_of(adapter.hello(), name);
    all.push_back({name + '/',
                   {name},
                   op->scripting != nullptr ? scripts_of_an_op : cases_of_an_op,
                   [op, name, &model, features](Choices& choices) {
                     Json in = op->scripting != nullptr ? op->scripting->draw(choices, features)
                                                        : op->draw(choices, model);
                     properties::Trial trial{.check = check_name(*op, in, model), .judge = against_model};
                     trial.requests.push_back({name, std::move(in)});
                     return trial;
                   }});
  }
  properties::check_properties(adapter, ledger, std::move(all), &CheckResult::crashed);
}

}  // namespace easecheck
