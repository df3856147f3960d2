#include <set>

#include "suites/pipeline.hpp"
#include "suites/properties.hpp"
#include "suites/run.hpp"
#include "vectors/choices.hpp"
#include "vectors/op.hpp"

namespace easecheck {

void check_vectors(Adapter& adapter, Ledger& ledger) {
  const RunOptions& options = ledger.options();
  for (const Op* op : ops()) {
    const std::string name(op->name);
    if (!options.selection.may_include(name + '/')) continue;
    if (!adapter.hello().ops.contains(name)) {
      ledger.target().unsupported_ops.push_back(name);
      continue;
    }
    std::vector<Request> requests;
    const AddCase add = [&](const std::string& /*case_name*/, Json in) {
      requests.push_back({name, std::move(in)});
    };
    op->aim(add, options.model);
    SeededChoices choices(options.seed, name);
    if (op->probe != nullptr) op->probe(add, choices, options.model);
    ledger.ask(adapter, std::move(requests));
  }
}

TargetResult check_live(Adapter& adapter, const RunOptions& options) {
  Ledger ledger(options, adapter.hello());
  check_vectors(adapter, ledger);
  check_generated(adapter, ledger);
  check_laws(adapter, ledger);
  return ledger.finish();
}

std::vector<std::string> check_names(const Model& model, const std::set<std::string>& announced) {
  std::vector<std::string> names;
  std::set<std::string> seen;
  for (const Op* op : ops()) {
    if (!announced.contains(std::string(op->name))) continue;
    op->aim(
        [&](const std::string& /*case_name*/, const Json& in) {
          std::string name = check_name(*op, in, model);
          if (seen.insert(name).second) names.push_back(std::move(name));
        },
        model);
  }
  std::ranges::move(law_names(model, announced), std::back_inserter(names));
  return names;
}

std::vector<std::string> check_names(const Model& model) {
  std::set<std::string> all;
  for (const Op* op : ops()) all.emplace(op->name);
  std::vector<std::string> names = check_names(model, all);
  std::ranges::move(pipeline_check_names(model), std::back_inserter(names));
  return names;
}

}  // namespace easecheck
