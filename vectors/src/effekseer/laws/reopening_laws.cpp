// A project that is saved and opened again exports the same bytes. A project holds only what differs from the
// defaults, so each trial leaves as little at its default as it can.
#include "effekseer/laws/laws.hpp"
#include "reference/effekseer/sampling.hpp"
#include "reference/effekseer/typed_site.hpp"
#include "vectors/effekseer/family.hpp"
#include "vectors/effekseer_json.hpp"
#include "vectors/keyed_json.hpp"
#include "vectors/keyframes_json.hpp"

namespace easecheck::effekseer {
namespace {

Experiment reopened(const Op& op, Json in) {
  Experiment experiment{.requests = {op.request(in)},
                        .same_answers = "a project that is saved and opened again exports the same bytes"};
  in["reopened"] = true;
  experiment.requests.push_back(op.request(std::move(in)));
  return experiment;
}

/// Type 0 is the default, and only it exports its speeds. So a common easing needs a trial for each.
Experiment reopened_easing(Choices& choices, const Site& site, bool named_type, const Model& model) {
  Parameter parameter = draw_parameter(choices, site, model);
  parameter.start_speed = choices.one_of({10, 20, 30});
  parameter.end_speed = choices.one_of({-10, -20, -30});
  if (components(site.runtime.layout) == 4)
    parameter.start_color_space = parameter.end_color_space = hsva_space;
  if (is_common(site.runtime.layout)) {
    parameter.type = named_type ? 21 : 0;
    parameter.middle_enabled = parameter.random_group_enabled = true;
    parameter.individual_enabled = site.runtime.layout == Layout::vector3;
    parameter.individual_types = {51, 12, 60};
    // Each axis is seen to keep its group in one of the two.
    parameter.random_groups = named_type ? std::array{7, 7, 8} : std::array{7, 8, 8};
    parameter.start_eq = {0, 1};
    parameter.end_eq = {2, 3};
    parameter.middle_eq = {4, 5};
  }
  return reopened(export_op::op, parameter_json(parameter));
}

/// The values need all their digits, which a project must keep.
Experiment reopened_keys(Choices& choices, const KeyedSite& site) {
  KeyedParameter parameter = site.kind == KeyedKind::four_point ? draw_keyed_parameter(choices, site)
                                                                : distinct_keyed_parameter(site);
  for (auto& marker : parameter.gradient.colors) marker.value[0] = choices.real(0, 1);
  for (KeyframeCurve& curve : parameter.curves) {
    for (Keyframe& key : curve.keys) {
      for (double* value : {&key.left[1], &key.right[1], &key.value})
        *value = to_binary32(*value + (has_levels(site) && value == &key.value ? 0 : choices.real(0, 1)));
    }
  }
  return reopened(export_keyed_op::op, keyed_parameter_json(parameter));
}

/// A gradient is not saved if it equals the default, so each way to differ from that has a trial.
void add_nearly_default_gradients(std::vector<Law>& laws, const KeyedSite& site) {
  const Json white = keyed_parameter_json(
      {.site = &site, .gradient = {{{0, {1, 1, 1, 1}}, {1, {1, 1, 1, 1}}}, {{0, {1}}, {1, {1}}}}});
  const auto add = [&](const Json& in) {
    laws.push_back({"reopen", keyed_subject(site), {&export_keyed_op::op}, 1, [in](Choices&) {
                      return reopened(export_keyed_op::op, in);
                    }});
  };
  for (const char* list : {"colors", "alphas"}) {
    for (std::size_t part = 0; part < white["gradient"][list][1].size(); ++part) {
      Json in = white;
      in["gradient"][list][1][part] = 0.5;
      add(in);
    }
    Json in = white;
    in["gradient"][list].erase(1);
    add(in);
  }
}

}  // namespace

void add_reopening_laws(std::vector<Law>& laws, const Model& model) {
  for (const Site& site : sites()) {
    if (site.since > model.release || typed_from(site, model)) continue;
    if (site.runtime.layout == Layout::legacy_float)
      continue;  // The viewing angle is only read, from old projects.
    for (const bool named_type : {false, true}) {
      if (named_type && !is_common(site.runtime.layout)) continue;
      laws.push_back({"reopen",
                      std::string(site.name),
                      {&export_op::op},
                      1,
                      [&site, named_type, &model](Choices& choices) {
                        return reopened_easing(choices, site, named_type, model);
                      }});
    }
  }
  for (const KeyedSite* site : editor_keyed_sites(model.release)) {
    laws.push_back({"reopen", keyed_subject(*site), {&export_keyed_op::op}, 1, [site](Choices& choices) {
                      return reopened_keys(choices, *site);
                    }});
    if (site->name == "sprite_color" && site->kind == KeyedKind::gradient)
      add_nearly_default_gradients(laws, *site);
  }
}

}  // namespace easecheck::effekseer
