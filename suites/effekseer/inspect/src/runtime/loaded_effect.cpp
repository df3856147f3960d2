#include <algorithm>
#include <cmath>
#include <numbers>

#include "adapters/adapter.hpp"
#include "binary/exporter.hpp"
#include "binary/pattern.hpp"
#include "reference/effekseer/loading.hpp"
#include "reference/number/float.hpp"
#include "runtime/runtime.hpp"
#include "vectors/effekseer/family.hpp"
#include "vectors/effekseer_json.hpp"
#include "vectors/keyed_json.hpp"

namespace easecheck::inspect {
namespace {

using namespace effekseer;

constexpr double degrees_per_radian = 180 / std::numbers::pi;

/// The GPU's ranges are pairs of max and min; a scale's fourth component is its uniform factor.
void read_gpu_scale(const Field& pair, Range<double>& xyz, Range<double>& single) {
  xyz = {point_from(pair.items(2)[1], 4), point_from(pair.items(2)[0], 4)};
  single = {{std::exchange(xyz.min[3], 0)}, {std::exchange(xyz.max[3], 0)}};
}

Range<std::int32_t> gpu_color_from(const Field& pair) {
  return {color_from(pair.items(2)[1]), color_from(pair.items(2)[0])};
}

Block<double> block_from(const Field& item, Layout layout) {
  const int n = components(layout);
  Block<double> block;
  if (is_common(layout) || layout == Layout::legacy_float) {
    block = easing_from(item["easing"], n);
    if (n == 1) block.channels = {block.channels[0]};
    if (layout == Layout::axis_float) block.axis = range_from(item["axis"], 3);
    return block;
  }
  const Field eased = layout == Layout::fade        ? item
                      : layout == Layout::gpu_scale ? item["scale"]
                      : layout == Layout::gpu_color ? item["color"]
                                                    : item["legacy"];
  block.coefficients = coefficients_from(eased["coefficients"]);
  if (layout == Layout::fade) {
    block.frames = eased["frames"].number();
  } else if (layout == Layout::gpu_scale) {
    read_gpu_scale(eased["start"], block.start, block.start_single);
    read_gpu_scale(eased["end"], block.end, block.end_single);
  } else if (layout == Layout::gpu_color) {
    block.start_color = gpu_color_from(eased["start"]);
    block.end_color = gpu_color_from(eased["end"]);
    block.start_space = block.end_space = eased["space"].integer();
  } else if (layout == Layout::legacy_color) {
    block.start_color = color_range_from(eased["start"]);
    block.end_color = color_range_from(eased["end"]);
    block.start_space = eased["start"]["mode"].integer();
    block.end_space = eased["end"]["mode"].integer();
  } else {
    block.start = range_from(eased["start"], n);
    block.end = range_from(eased["end"], n);
  }
  return block;
}

/// The editor's angle, in whole degrees, of a slope of the cubic.
std::int32_t angle_of(double slope) {
  return std::isnan(slope)
             ? 0
             : static_cast<std::int32_t>(std::lround(std::atan(slope) * degrees_per_radian - 45));
}

template <class T>
Range<double> scaled(const Range<T>& range, double factor) {
  Range<double> result;
  for (int i = 0; i < 4; ++i) {
    result.min[i] = static_cast<float>(range.min[i] * factor);
    result.max[i] = static_cast<float>(range.max[i] * factor);
  }
  return result;
}

/// The inverse of the export. `magnification` is what the runtime has applied to start and end.
Parameter parameter_of(const Block<double>& block, const Site& site, double magnification) {
  const bool color = components(site.runtime.layout) == 4;
  const double unit = site.degrees ? degrees_per_radian : 1;
  const auto [a, b, c] = block.coefficients;
  const bool has_speeds = block.type == speed_type;
  const std::array channels{block.channels[0], block.channels[1], block.channels[2]};
  return {.site = &site,
          .start = color ? scaled(block.start_color, 1) : scaled(block.start, unit / magnification),
          .end = color ? scaled(block.end_color, 1) : scaled(block.end, unit / magnification),
          .start_speed = has_speeds ? angle_of(c) : 0,
          .end_speed = has_speeds ? angle_of(3 * a + 2 * b + c) : 0,
          .type = block.type,
          .middle_enabled = block.has_middle,
          .middle = scaled(block.middle, unit),
          .start_eq = block.start_eq,
          .end_eq = block.end_eq,
          .middle_eq = block.middle_eq,
          .random_group_enabled = site.runtime.layout == Layout::vector3 && channels != std::array{0, 1, 2},
          .random_groups = channels,
          .individual_enabled = block.per_axis,
          .individual_types = block.axis_types,
          .axis = block.axis,
          .start_single = block.start_single,
          .end_single = block.end_single,
          .start_color_space = block.start_space,
          .end_color_space = block.end_space,
          .frames = block.frames};
}

double applied_magnification(const Site& site, int version, double magnification, const Model& model) {
  Block<Binary64> unit;
  unit.start.min[0] = 1;
  const double applied =
      to_double(placed(unit, site.runtime, version, Binary64(magnification), false, model).start.min[0]);
  return applied == 0 ? 1 : applied;
}

const Site& site_of(const Field& item) {
  const Site* site = find_site(item["site"].text());
  if (site == nullptr) item["site"].expected("a site of the editor");
  return *site;
}

/// The runtime lists its nodes in the order of the binary, but not the sites of one node.
std::vector<Field> in_export_order(std::vector<Field> items) {
  for (auto first = items.begin(); first != items.end();) {
    const auto in_same_node = [&](const Field& item) {
      return item["node"].text() == (*first)["node"].text();
    };
    const auto last = std::find_if_not(first, items.end(), in_same_node);
    std::ranges::sort(first, last, {}, [](const Field& item) { return export_order(site_of(item)); });
    first = last;
  }
  return items;
}

/// Before version 15 the runtime makes a ring's two angles from its viewing angle.
bool is_stored(const Site& site, int version) { return version >= 15 || !site.name.ends_with("_angle"); }

Node node_of(const Field& item) {
  const std::string drawing = item.has("drawing") ? item["drawing"].text() : "";
  return {.path = item["node"].text(),
          .life = std::max(1.0, item.number_or("life", Node().life)),
          .outlives = item.boolean_or("outlives", false),
          .is_trail = drawing == "ribbon" || drawing == "track"};
}

InspectedKeys keys_of(const Field& item, int version, double magnification) {
  const KeyedSite& site = keyed_site_from(item);
  // The runtime has magnified a location already.
  const KeyedBlock<Binary32> stored = placed(converted<Binary32>(keyed_block_from(item, site)), site, version,
                                             Binary32(magnification == 0 ? 1 : 1 / magnification), false);
  std::string bytes;
  for (const auto& [name, storage, integer, real] :
       keyed_fields(stored, site, binary_version(all_releases.back())))
    bytes += encode(storage, storage == Storage::f32 ? to_double(real) : integer);
  LoadedKeyedBlock loaded = read_keyed_block(bytes, site, binary_version(all_releases.back()));
  return {node_of(item), &site, std::nullopt, std::move(loaded.block), std::move(loaded.damage)};
}

}  // namespace

void load_effect(Adapter& adapter, const Binary& binary, const Model& model, Inspection& inspection) {
  const Request request{effect_query, object_of("bytes", to_hex(binary.bytes))};
  const Reply reply = adapter.ask({&request, 1}).at(0);
  if (reply.kind != Reply::Kind::answered) throw Error("the runtime could not load it: " + reply.text);
  const Field out(reply.out, "out");
  std::vector<InspectedParameter>& parameters = inspection.parameters;
  std::vector<Pattern> patterns;
  for (const Field& item : in_export_order(out["parameters"].items())) {
    const Site& site = site_of(item);
    const Block<double> block = block_from(item, site.runtime.layout);
    const double magnification =
        applied_magnification(site, binary.version, out.number_or("magnification", 1), model);
    if (is_stored(site, binary.version)) {
      patterns.emplace_back(pattern_of_loaded(block, site, binary.version, magnification)).parameter =
          parameters.size();
    }
    parameters.push_back({{.node = node_of(item), .value = parameter_of(block, site, magnification)},
                          block_damage(block, site.runtime, model)});
  }
  // The runtime loads a short block without a word, and holds values that the file does not.
  for (auto& [parameter, explanation] : compare(patterns, binary, model).mismatches) {
    parameters[parameter].damage = "what the runtime loaded is not in the file: " + explanation;
  }
  for (const Field& item : out.has("keyed") ? out["keyed"].items() : std::vector<Field>())
    inspection.keyed.push_back(keys_of(item, binary.version, out.number_or("magnification", 1)));
}

}  // namespace easecheck::inspect
