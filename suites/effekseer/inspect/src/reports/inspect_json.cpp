#include "reference/effekseer/easing_type.hpp"
#include "reports/inspect_report.hpp"
#include "vectors/effekseer_json.hpp"
#include "vectors/keyframes_json.hpp"

namespace easecheck {
namespace {

Json place_json(const std::string& file, const inspect::Node& node, std::string_view site) {
  Json entry = object_of("file", file);
  entry["node"] = node.path;
  entry["node_name"] = node.name;
  entry["site"] = site;
  return entry;
}

void add_remarks(Json& entry, const auto& parameter) {
  Json defects = Json::object();
  Json notes = Json::array();
  for (const auto& [defect, text] : parameter.remarks) {
    (defect != nullptr ? defects[std::string(defect->id)] : notes.emplace_back()) = text;
  }
  if (!parameter.damage.empty()) entry["damage"] = parameter.damage;
  entry["defects"] = std::move(defects);
  entry["notes"] = std::move(notes);
}

Json parameter_entry(const std::string& file, const inspect::InspectedParameter& parameter,
                     const Model& model) {
  const effekseer::Parameter& value = parameter.value;
  Json entry = place_json(file, parameter.node, value.site->name);
  entry["type"] = value.type;
  entry["type_name"] = effekseer::type_name(value.type, model);
  Json fields = parameter_json(value);
  fields.erase("magnification");
  for (const auto& field : fields.items()) entry[field.key()] = std::move(field.value());
  add_remarks(entry, parameter);
  return entry;
}

}  // namespace

std::string inspection_json(const inspect::Inspection& inspection, const Model& model) {
  std::string items;
  for (const inspect::InspectedParameter& parameter : inspection.parameters) {
    items += ",\n    " + to_text(parameter_entry(inspection.path, parameter, model));
  }
  return items;
}

std::string keyed_json(const inspect::Inspection& inspection, const Model& model) {
  std::string items;
  for (const inspect::InspectedKeys& parameter : inspection.keyed) {
    Json entry = place_json(inspection.path, parameter.node, parameter.site->name);
    entry["kind"] = kind_name(parameter.site->kind);
    if (parameter.keys) entry.update(keyed_parameter_json(parameter.keys->loaded_by(model.release)));
    entry["bytes"] = to_hex(keyed_bytes(parameter.block, *parameter.site, binary_version(model.release)));
    add_remarks(entry, parameter);
    items += ",\n    " + to_text(entry);
  }
  return items;
}

Json totals_json(const inspect::Totals& totals, const inspect::Options& options) {
  Json members = object_of("sites", Json::object());
  for (const auto& [site, count] : totals.by_site) members["sites"][std::string(site)] = count;
  members["keyed_sites"] = totals.keyed_by_site;
  if (!options.upgrade_from) return members;
  Json changes = Json::array();
  for (const auto& [file, node, site, change] : totals.changes) {
    Json& entry = changes.emplace_back(place_json(file, node, site));
    entry["difference"] = number_json(change.difference);
    entry["condition"] = change.condition;
  }
  Json& upgrade = members["upgrade"] = object_of("from", release_name(*options.upgrade_from));
  upgrade["to"] = release_name(options.model.release);
  upgrade["changes"] = std::move(changes);
  upgrade["unexamined"] = Json::array();
  for (const auto& [file, features] : totals.unexamined)
    upgrade["unexamined"].push_back({{"file", file}, {"uses", features}});
  return members;
}

}  // namespace easecheck
