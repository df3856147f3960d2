// effekseer.export: the bytes that the editor writes for a parameter.
#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "effekseer/editor/exported_bytes.hpp"
#include "effekseer/factors.hpp"
#include "reference/effekseer/defects.hpp"
#include "reference/effekseer/exporting.hpp"
#include "reference/effekseer/layout.hpp"
#include "reference/effekseer/loading.hpp"
#include "reference/effekseer/typed_site.hpp"
#include "reference/effekseer/writing.hpp"
#include "vectors/effekseer_json.hpp"
#include "vectors/variation.hpp"

namespace easecheck::effekseer::export_op {
namespace {

/// The exporter's common routine, called alone: there are no limits, and `magnification` multiplies the
/// bounds.
constexpr std::string_view direct_site_name = "direct";

const Site& direct_site(int components) {
  static const Site scalar{direct_site_name, *find_runtime_site("scale_single")};
  static const Site vector{direct_site_name, *find_runtime_site("location")};
  return components == 1 ? scalar : vector;
}

const Site& site_of(const Field& in) {
  if (in["site"].text() == direct_site_name)
    return direct_site(in["layout"].choice({"float", "vector3"}) == 0 ? 1 : 3);
  const Site* site = find_site(in["site"].text());
  if (site == nullptr) in["site"].expected("a site of the editor");
  if (in.has("layout")) in["layout"].choice({layout_name(site->runtime.layout)});
  return *site;
}

std::string subject(const Field& in, const Model& /*model*/) { return std::string(site_of(in).name); }

template <Number R>
Json judged_form(const std::vector<BlockField<R>>& fields) {
  std::vector<BlockField<Json>> leaves;
  leaves.reserve(fields.size());
  for (const auto& [name, storage, integer, real] : fields)
    leaves.push_back({name, storage, integer, storage == Storage::f32 ? leaf(real) : Json(integer)});
  return judged_fields(std::move(leaves));
}

Json answer(const Field& in, const Model& model, Reading reading) {
  const Site& site = site_of(in);
  const Parameter parameter = parameter_from(in, site);
  const int version =
      in.has("version") ? in["version"].integer(site.runtime.since) : binary_version(model.release);
  if (const auto from = typed_from(site, model); from && (!in.has("version") || version >= *from)) return {};
  const bool direct = site.name == direct_site_name;
  const double factor = in.number_or("magnification", 1);
  const bool unsized = direct && site.runtime.layout == Layout::scalar && !in.boolean_or("size_prefix", true);
  return read(reading, [&]<Number R>() {
    const Block<R> block = direct ? exported(parameter, R(factor), model) : exported<R>(parameter, model);
    std::vector<BlockField<R>> fields = block_fields(block, site.runtime, version);
    if (unsized) fields.erase(fields.begin());
    return judged_form(fields);
  });
}

/// The block that plays the same with a float's individual type as its main type. Null if there is none.
Json with_type_folded(const Json& expected) {
  if (!expected["fields"].contains("axis_types:i32")) return {};
  Json judged = expected;
  Json& fields = judged["fields"];
  const Json type = fields["axis_types:i32"];
  if (type == speed_type && fields["type:i32"] != speed_type) return {};
  fields["type:i32"] = type;
  fields["per_axis_flag:i32"] = 0;
  std::size_t dropped = fields.erase("axis_types:i32");
  for (const char* key : {"coefficients.a:f32", "coefficients.b:f32", "coefficients.c:f32"})
    dropped += type == speed_type ? 0 : fields.erase(key);
  const auto shorten = [&](Json& size) { size = size.get<std::size_t>() - 4 * dropped; };
  shorten(judged["length"]);
  for (const auto& field : fields.items()) {
    if (field.key().ends_with("size:i32")) shorten(field.value());
  }
  return judged;
}

/// An exporter may mend the dropped individual type in either form.
Json from_wire(const Field& out, const Json& expected) {
  const std::string bytes = out["bytes"].bytes();
  const Json folded = with_type_folded(expected);
  if (folded.is_null() || folded["length"] != bytes.size()) return decoded(bytes, expected);
  const Json found = decoded(bytes, folded);
  Json unfolded = expected;
  for (const auto& [key, value] : found["fields"].items()) {
    if (storage_of(key) == Storage::f32) {
      unfolded["fields"][key] = value;
    } else if (value != folded["fields"][key]) {
      return decoded(bytes, expected);
    }
  }
  return unfolded;
}

std::string damage(const Field& in, const Model& model) {
  const Site& site = site_of(in);
  return block_damage(exported_settings(parameter_from(in, site), model), site.runtime, model);
}

Json input(const Parameter& parameter, double magnification = 1) {
  Json in = parameter_json(parameter, magnification);
  if (parameter.site == &direct_site(1)) in["size_prefix"] = true;
  return in;
}

/// Every bound differs from every other, and is within the site's limits.
Parameter distinct(const Site& site) {
  const double unit = site.highest == 1 ? 0x1p-7 : 1;
  const auto range = [&](double first) {
    Range<double> bounds;
    for (int i = 0; i < 4; ++i) {
      bounds.min[i] = (first + 2 * i) * unit;
      bounds.max[i] = (first + 2 * i + 17) * unit;
    }
    return bounds;
  };
  return {.site = &site,
          .start = range(5),
          .end = range(90),
          .start_speed = -20,
          .end_speed = 30,
          .middle = range(40),
          .individual_types = {51, 12, 60},
          .axis = range(-30),
          .start_single = range(1),
          .end_single = range(64),
          .frames = 12.5};
}

void aim_at_common(const AddCase& add, const Site& site, const Model& model) {
  Parameter parameter = distinct(site);
  parameter.middle_enabled = true;
  parameter.start_eq = {0, 1};
  parameter.end_eq = {-1, 3};
  parameter.middle_eq = {15, 5};
  add("middle-and-equations", input(parameter, 2));
  parameter = distinct(site);
  parameter.individual_enabled = true;
  add("individual-types", input(parameter));
  parameter.type = linear_type;
  add("individual-types-under-linear", input(parameter));
  parameter.individual_types[0] = speed_type;
  add("individual-type-0", input(parameter));
  parameter.individual_enabled = false;
  add("individual-type-0-off", input(parameter));

  parameter = distinct(site);
  parameter.random_groups = {300, -1, 300};
  add("groups-off", input(parameter));
  parameter.random_group_enabled = true;
  add("groups-aba", input(parameter));
  if (site.runtime.layout != Layout::vector3 && site.name != "scale_single") return;
  const std::pair<const char*, std::array<std::int32_t, 3>> patterns[] = {{"groups-aaa", {2, 2, 2}},
                                                                          {"groups-aab", {1, 1, 0}},
                                                                          {"groups-abb", {5, 256, 256}},
                                                                          {"groups-abc", {2, 1, 0}}};
  for (const auto& [name, groups] : patterns) {
    parameter.random_groups = groups;
    add(name, input(parameter));
  }
  if (site.name != "location" && site.name != "scale_single") return;
  parameter = distinct(site);
  for (const EnumMember& type : easing_types(model)) {
    parameter.type = type.value;
    add(type.name, input(parameter));
  }
}

void aim_at_old_versions(const AddCase& add, const Site& site) {
  const RuntimeSite& runtime = site.runtime;
  std::set<int> versions;
  if (runtime.layout == Layout::vector3) versions = {13, 14, 1500, 1600};
  if (runtime.extended_from == 1608) versions = {1607, 1608};
  if (site.name == "sprite_color") versions = {color_space_from - 1, color_space_from};
  for (const int version : versions) {
    Json in = input(distinct(site));
    in["version"] = version;
    add(fmt::format("v{}", version), in);
  }
}

void aim_at_site(const AddCase& add, const Site& site, const Model& model) {
  const Layout layout = site.runtime.layout;
  Parameter parameter = distinct(site);
  add("plain", input(parameter));
  add("magnified", input(parameter, 10));
  if (components(layout) == 4) {
    parameter.start_color_space = parameter.end_color_space = hsva_space;
    add("hsva", input(parameter));
    parameter.end_color_space = rgba_space;
    add("mixed-spaces", input(parameter));
  } else {
    parameter.start.min.fill(-1000);
    parameter.end.max.fill(1000);
    parameter.frames = -2;
    add("far-bounds", input(parameter));
  }
  if (is_common(layout)) aim_at_common(add, site, model);
  aim_at_old_versions(add, site);
}

std::vector<const Site*> sites_of(const Model& model) {
  std::vector<const Site*> found;
  for (const Site& site : sites()) {
    if (site.since <= model.release) found.push_back(&site);
  }
  return found;
}

Json varied(const Json& row) {
  const std::string name = row["site"];
  Parameter parameter =
      distinct(name == direct_site_name ? direct_site(row["components"]) : *find_site(name));
  if (row["far_bounds"]) {
    parameter.start.min.fill(-1000);
    parameter.end.max.fill(1000);
    parameter.axis = parameter.start_single = parameter.start;
    parameter.end_single = parameter.end;
    parameter.frames = -2;
  }
  const Block<double> settings = varied_block({}, row);
  parameter.start_color_space = settings.start_space;
  parameter.end_color_space = settings.end_space;
  parameter.type = settings.type;
  parameter.middle_enabled = settings.has_middle;
  parameter.individual_enabled = settings.per_axis;
  parameter.random_group_enabled = row.contains("channels");
  std::copy_n(settings.channels.begin(), 3, parameter.random_groups.begin());
  if (row.value("equations", false)) parameter.start_eq = parameter.middle_eq = {0, 15};
  if (row["even_speeds"]) parameter.start_speed = parameter.end_speed = 0;
  Json in = input(parameter, row["magnification"]);
  if (in.contains("size_prefix")) in["size_prefix"] = row["size_prefix"];
  if (row.contains("version")) in["version"] = row["version"];
  return in;
}

/// Both sides of each threshold that the layout meets.
Factor version_factor(const RuntimeSite& loader) {
  std::set<int> versions{1500};
  if (is_common(loader.layout)) versions.insert({13, 14, 1600, 1607, 1608});
  if (loader.layout == Layout::legacy_color) versions.insert({color_space_from - 1, color_space_from});
  std::erase_if(versions, [&](int version) { return version < loader.since; });
  return {"version", versions};
}

std::vector<Factor> factors_of(Layout layout, const Json& names) {
  std::vector<Factor> factors{
      {"site", names}, {"magnification", {1, 10}}, flag("far_bounds"), flag("even_speeds")};
  add_block_factors(factors, layout, 62);
  if (is_common(layout)) factors.push_back(flag("equations"));
  return factors;
}

void aim(const AddCase& add, const Model& model) {
  for (const Site* site : sites_of(model)) aim_at_site(add, *site, model);
  for (const int n : {1, 3}) {
    Parameter parameter = distinct(direct_site(n));
    parameter.middle_enabled = true;
    Json in = input(parameter, to_binary32(0.01));
    add(n == 1 ? "float-scaled" : "vector3-scaled", in);
    in["size_prefix"] = false;
    if (n == 1) add("float-without-size", in);
  }
}

Json draw(Choices& choices, const Model& model) {
  const Parameter parameter = draw_parameter(choices, *choices.one_of(sites_of(model)), model);
  return input(parameter, choices.one_of({1.0, 0.5, 100.0}));
}

/// Most exporters write one version, so the pairs are covered without that input and again with it.
std::vector<Variation> vary(const Model& model) {
  std::vector<Variation> variations;
  for (const RuntimeSite& loader : runtime_sites()) {
    Json names;
    for (const Site* site : sites_of(model)) {
      if (&site->runtime == &loader) names.push_back(site->name);
    }
    if (names.empty()) continue;
    std::vector<Factor> factors = factors_of(loader.layout, names);
    variations.push_back({std::string(loader.name), factors, varied});
    if (factors.emplace_back(version_factor(loader)).values.empty()) continue;
    variations.push_back({std::string(loader.name) + "-versions", factors, varied});
  }
  std::vector<Factor> factors = factors_of(Layout::vector3, Json::array({direct_site_name}));
  factors.insert(factors.end(), {{"components", {1, 3}}, flag("size_prefix")});
  variations.push_back({std::string(direct_site_name), factors, varied});
  return variations;
}

}  // namespace

extern const Op op{
    .name = "effekseer.export",
    .summary = "the block that the editor exports for a parameter",
    .inputs =
        "site layout version reopened magnification size_prefix start_speed end_speed start(min max) "
        "end(min max) middle(min max) start_eq(min max) end_eq(min max) middle_eq(min max) "
        "type middle_enabled random_group_enabled random_groups individual_enabled "
        "individual_types axis(min max) start_color_space end_color_space frames "
        "start_single(min max) start_xyz(min max) end_single(min max) end_xyz(min max)",
    .subject = subject,
    .answer = answer,
    .aim = aim,
    .vary = vary,
    .draw = draw,
    .damage = damage,
    .to_wire = fields_to_wire,
    .from_wire = from_wire,
    .defects = {&axis_speed_missing, &individual_type_dropped},
    .extras = {"version", "reopened"},
    .by_release = true};

}  // namespace easecheck::effekseer::export_op
