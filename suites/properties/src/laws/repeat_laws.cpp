// An answer depends on its request alone: not on earlier requests, nor on the order of its times.
#include <algorithm>

#include "laws/law.hpp"
#include "vectors/expectation.hpp"
#include "vectors/family.hpp"

namespace easecheck::properties {
namespace {

constexpr int repeat_trials = 8;

void add_leaves(Experiment& experiment, const Json& tree, const std::string& first, const std::string& again,
                bool reversed) {
  if (!tree.is_structured()) {
    experiment.relations.push_back(
        same("the same answer for " + first.substr(1) + " when asked again", {0, first}, {2, again}));
    return;
  }
  std::size_t from_end = tree.size();
  for (const auto& item : tree.items()) {
    const std::string step = (Json::json_pointer() / item.key()).to_string();
    const std::string mirrored = '/' + std::to_string(--from_end);
    add_leaves(experiment, item.value(), first + step,
               again + (reversed && first == "/value" ? mirrored : step), reversed);
  }
}

}  // namespace

Experiment repeated(const Request& request, const Request& between, const Model& model) {
  Experiment experiment{{request, between, request}};
  const Json shape = expected(op_named(request.op), request.in, model);
  if (!shape.is_object()) return experiment;
  const bool sampled = request.in.contains("t") && shape.contains("value") && shape["value"].is_array();
  if (sampled) std::ranges::reverse(experiment.requests.back().in["t"].get_ref<Json::array_t&>());
  add_leaves(experiment, shape, "", "", sampled);
  return experiment;
}

void add_repeat_laws(std::vector<Law>& laws, const Model& model) {
  for (const Op* op : ops()) {
    // Each named curve has this law to itself.
    if (op->draw == nullptr || family_of(*op).is_table_op(*op)) continue;
    laws.push_back({"repeat", std::string(op->name), {op}, repeat_trials, [op, &model](Choices& choices) {
                      const Request first = op->request(op->draw(choices, model));
                      return repeated(first, op->request(op->draw(choices, model)), model);
                    }});
  }
}

}  // namespace easecheck::properties
