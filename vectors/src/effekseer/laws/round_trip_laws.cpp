// load(export(x)) = x, for a target that has both. The pipeline chains two targets.
#include <fmt/core.h>

#include <numbers>

#include "effekseer/laws/laws.hpp"
#include "reference/effekseer/typed_site.hpp"
#include "vectors/effekseer/family.hpp"
#include "vectors/effekseer_json.hpp"

namespace easecheck::effekseer {
namespace {

/// Each number of `given` is at the same place under `pointer` in what was loaded, in radians if `degrees`.
void add_fields(Experiment& experiment, const Json& given, const std::string& pointer, bool degrees) {
  if (given.is_structured()) {
    for (const auto& item : given.items())
      add_fields(experiment, item.value(), pointer + '/' + item.key(), degrees);
    return;
  }
  Relation relation{"load(export(x)) = x for " + pointer.substr(1), {{1, pointer}}, given.get<double>()};
  if (degrees) {
    const Bounded radians = Bounded(relation.constant) * (Bounded::pi() / 180);
    relation.constant *= std::numbers::pi / 180;
    relation.slack = radians.high - radians.low;
  }
  relation.unconditional = true;
  experiment.relations.push_back(std::move(relation));
}

Experiment round_trip(Choices& choices, const Site& site, const Model& model) {
  const Layout layout = site.runtime.layout;
  const Parameter parameter = draw_parameter(choices, site, model);
  const Json in = parameter_json(parameter);
  Experiment experiment{{export_op::op.request(in)}};
  const std::string holder = layout == Layout::fade                                               ? ""
                             : layout == Layout::legacy_color || layout == Layout::legacy_vector2 ? "/legacy"
                                                                                                  : "/easing";
  for (const std::string key : {"start", "end", "frames"}) {
    if (in.contains(key)) add_fields(experiment, in[key], fmt::format("{}/{}", holder, key), site.degrees);
  }
  if (in.contains("axis")) add_fields(experiment, in["axis"], "/axis", false);
  if (parameter.middle_enabled) add_fields(experiment, in["middle"], "/easing/middle", site.degrees);
  if (is_common(layout)) add_fields(experiment, in["type"], "/easing/type", false);
  experiment.follow_up = [&site, version = binary_version(model.release)](const Json& out) {
    return load_op::op.request({{"site", site.runtime.name},
                                {"version", version},
                                {"magnification", 1},
                                {"left_handed", false},
                                {"bytes", to_hex(Field(out, "out")["bytes"].bytes())}});
  };
  return experiment;
}

}  // namespace

void add_round_trip_laws(std::vector<Law>& laws, const Model& model) {
  for (const Site& site : sites()) {
    // The GPU's blocks are loaded only as parts of a whole section.
    const Layout layout = site.runtime.layout;
    if (site.since > model.release || layout == Layout::gpu_scale || layout == Layout::gpu_color) continue;
    if (typed_from(site, model)) continue;  // The pipeline plays its new bytes.
    laws.push_back({"round_trip",
                    std::string(site.name),
                    {&export_op::op, &load_op::op},
                    is_common(layout) ? 4 : 1,
                    [&site, &model](Choices& choices) { return round_trip(choices, site, model); }});
  }
}

}  // namespace easecheck::effekseer
