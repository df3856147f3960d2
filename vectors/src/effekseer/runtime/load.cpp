// effekseer.load: the fields that the runtime reads from the bytes of a site.
#include <fmt/core.h>

#include <set>

#include "effekseer/factors.hpp"
#include "reference/effekseer/loading.hpp"
#include "reference/effekseer/writing.hpp"
#include "vectors/aiming.hpp"
#include "vectors/effekseer_json.hpp"
#include "vectors/variation.hpp"

namespace easecheck::effekseer::load_op {
namespace {

/// GPU scale and colour are loaded as parts of one section, under this name.
constexpr std::string_view gpu_section_site = "gpu_particles";

bool has_own_loader(const RuntimeSite& site) {
  return site.layout != Layout::gpu_scale && site.layout != Layout::gpu_color;
}

bool is_gpu(const Field& in) { return in["site"].text() == gpu_section_site; }

const RuntimeSite& site_of(const Field& in) {
  const RuntimeSite* site = find_runtime_site(in["site"].text());
  if (site == nullptr || !has_own_loader(*site)) in["site"].expected("a site of the runtime");
  return *site;
}

std::string subject(const Field& in, const Model& /*model*/) {
  return std::string(is_gpu(in) ? gpu_section_site : site_of(in).name);
}

Json eased_json(Json start, Json end, Json coefficients) {
  return {{"start", std::move(start)}, {"end", std::move(end)}, {"coefficients", std::move(coefficients)}};
}

/// What a short block leaves unread is whatever the memory held.
Json without_unread(Json easing, const LoadedBlock& loaded) {
  if (loaded.unread.empty()) return easing;
  for (const std::string key : {"start", "end", "middle"}) {
    if (easing.contains(key) && !loaded.was_read(key + "."))
      easing[key] = null_because("the loader leaves a member unset");
  }
  const std::pair<const char*, const char*> lists[] = {{"coefficients", "abc"}, {"axis_types", "xyz"}};
  for (const auto& [key, parts] : lists) {
    for (std::size_t i = 0; easing.contains(key) && i < easing[key].size(); ++i) {
      if (!loaded.was_read(easing[key].size() == 1 ? key : std::string(key) + '.' + parts[i]))
        easing[key][i] = null_because("the loader leaves a member unset");
    }
  }
  return easing;
}

template <Number R>
Json fields_json(const Block<R>& block, const LoadedBlock& loaded, Layout layout) {
  const int n = components(layout);
  Json coefficients = leaves(block.coefficients);
  Json out = Json::object();
  if (layout == Layout::fade) {
    out["frames"] = leaf(block.frames);
    out["coefficients"] = std::move(coefficients);
  } else if (layout == Layout::legacy_color) {
    out["legacy"] = eased_json(color_range_json(block.start_color, block.start_space),
                               color_range_json(block.end_color, block.end_space), std::move(coefficients));
  } else if (layout == Layout::legacy_vector2) {
    out["legacy"] = eased_json(range_json(block.start, n), range_json(block.end, n), std::move(coefficients));
  } else {
    if (layout == Layout::axis_float) out["axis"] = range_json(block.axis, 3);
    out["easing"] = without_unread(easing_json(block, n), loaded);
  }
  out["consumed"] = loaded.consumed;
  return out;
}

/// Nothing is computed, so all readings agree.
Json gpu_json(const GpuSection& section) {
  const auto pair = [](Range<double> xyz, const Range<double>& single) {
    xyz.max[3] = single.max[0];
    xyz.min[3] = single.min[0];
    return Json::array({leaves(converted<Binary64>(xyz.max)), leaves(converted<Binary64>(xyz.min))});
  };
  const auto colors = [](const Range<std::int32_t>& range) { return Json(std::array{range.max, range.min}); };
  const auto speed = [](const Block<double>& block) {
    return leaves(converted<Binary64>(block.coefficients));
  };
  const auto& [shape, scale_type, color_type, scale, color, size] = section;
  Json out = object_of("scale_type", scale_type);
  if (scale_type == GpuSection::easing) {
    out["scale"] =
        eased_json(pair(scale.start, scale.start_single), pair(scale.end, scale.end_single), speed(scale));
  }
  out["color_type"] = color_type;
  if (color_type == GpuSection::easing) {
    out["color"] = object_of("space", color.start_space);
    out["color"].update(eased_json(colors(color.start_color), colors(color.end_color), speed(color)));
  }
  out["consumed"] = size;
  return out;
}

Json answer(const Field& in, const Model& model, Reading reading) {
  const std::string bytes = in["bytes"].bytes();
  const int version = in["version"].integer();
  if (is_gpu(in)) {
    const std::optional<GpuSection> section = read_gpu_section(bytes);
    return section ? gpu_json(*section) : Json();
  }
  const RuntimeSite& site = site_of(in);
  const double magnification = in.number_or("magnification", 1);
  const bool left_handed = in.boolean_or("left_handed", false);
  const LoadedBlock loaded = read_block(bytes, site, version, model);
  if (loaded.overrun || version < site.since) return {};
  return read(reading, [&]<Number R>() {
    return fields_json(
        placed(converted<R>(loaded.block), site, version, R(magnification), left_handed, model), loaded,
        site.layout);
  });
}

std::string damage(const Field& in, const Model& model) {
  const std::string bytes = in["bytes"].bytes();
  if (is_gpu(in)) return read_gpu_section(bytes) ? "" : "the section is cut short or has an unknown type";
  return read_block(bytes, site_of(in), in["version"].integer(), model).damage;
}

/// Follows each block, so that a loader which reads too far finds something.
constexpr std::string_view next_section = "\x11\x22\x33\x44\x55\x66\x77\x48";

Json input(std::string_view site, int version, const std::string& bytes, double magnification = 1,
           bool left_handed = false) {
  return {{"site", site},
          {"version", version},
          {"magnification", magnification},
          {"left_handed", left_handed},
          {"bytes", to_hex(bytes + std::string(next_section))}};
}

/// Every field differs from every other.
Block<double> distinct(bool has_middle = false, std::int32_t type = speed_type, bool per_axis = false) {
  Block<double> block = distinct_block();
  block.start_eq = {0, 1};
  block.end_eq = {-1, 3};
  block.middle_eq = {4, 5};
  block.start_single = {{1.25}, {1.75}};
  block.end_single = {{2.25}, {2.75}};
  block.frames = 12.5;
  block.has_middle = has_middle;
  block.type = type;
  block.channels = {1, 0, 2};
  block.per_axis = per_axis;
  block.axis_types = {51, 12, 60};
  return block;
}

/// Both sides of each threshold that the site meets, and the versions that editors write.
std::set<int> versions_of(const RuntimeSite& site, const Model& model) {
  std::set<int> versions{1500, 1610, 1710, 1810};
  if (is_common(site.layout)) versions.insert({13, 14, 15, 1600, 1607, 1608});
  if (site.layout == Layout::legacy_color) versions.insert({color_space_from - 1, color_space_from});
  if (site.magnified) versions.insert({1, 2, 7, 8});
  if (site.since > 0) versions.insert(site.since);
  if (site.layout == Layout::fade) versions = {1610};
  if (site.layout == Layout::legacy_float) versions.insert(13);
  std::erase_if(versions,
                [&](int version) { return version < site.since || version > binary_version(model.release); });
  return versions;
}

/// A sized block with its body changed and its size put right.
std::string resized(std::string body) {
  return encode(Storage::i32, static_cast<double>(body.size())) + std::move(body);
}

void aim_at_odd_blocks(const AddCase& add, const RuntimeSite& site) {
  constexpr int version = 1610;
  const auto add_bytes = [&](const char* name, const std::string& bytes) {
    add(name, input(site.name, version, bytes));
  };
  const std::string body = block_bytes(distinct(), site, version).substr(4);
  add_bytes("surplus-in-block", resized(body + std::string(next_section)));
  add_bytes("damaged-cut-in-references", resized(body.substr(0, 4)));
  add_bytes("damaged-cut-after-references", resized(body.substr(0, 16)));
  add_bytes("damaged-cut-after-ranges", resized(body.substr(0, 16 + 16 * components(site.layout))));
  add_bytes("damaged-cut-before-channels", resized(body.substr(0, body.size() - 8)));
  add_bytes("damaged-cut-before-flag", resized(body.substr(0, body.size() - 4)));
  // A flag is true when it is above 0, not when it is 1 or not 0.
  for (const int word : {2, -1}) {
    auto fields = block_fields(distinct(word > 0, linear_type, word > 0), site, version);
    for (auto& field : fields) {
      if (field.name.ends_with("_flag")) field.integer = word;
      if (field.name == "channels.w") field.integer = 9;
    }
    add_bytes(word > 0 ? "flags-of-2" : "negative-flags", to_bytes(fields));
  }
}

void aim_at_site(const AddCase& add, const RuntimeSite& site, const Model& model) {
  for (const int version : versions_of(site, model)) {
    const auto add_block = [&](const char* name, const Block<double>& block, double magnification,
                               bool left_handed) {
      add(fmt::format("v{}-{}", version, name),
          input(site.name, version, block_bytes(block, site, version), magnification, left_handed));
    };
    Block<double> plain = distinct();
    add_block("plain", plain, 1, false);
    add_block("magnified-left-handed", plain, 2.5, true);
    plain.start_space = plain.end_space = hsva_space;
    if (site.layout == Layout::legacy_color) add_block("hsva", plain, 1, false);
    plain.end_space = rgba_space;
    if (site.layout == Layout::legacy_color) add_block("mixed-spaces", plain, 1, false);
    if (!is_common(site.layout) || version < site.extended_from) continue;
    add_block("every-field", distinct(true, speed_type, true), 1, false);
    if (version != 1610) continue;
    add_block("named-type", distinct(false, 41, false), 1, false);
    add_block("per-axis", distinct(false, linear_type, true), 1, false);
    add_block("middle-magnified", distinct(true, 22, false), 10, false);
    add_block("middle-left-handed", distinct(true, 22, false), 1, true);
  }
  if (site.layout == Layout::scalar || site.layout == Layout::vector3) aim_at_odd_blocks(add, site);
}

std::string section_bytes(std::int32_t shape, std::int32_t scale, std::int32_t color, std::int32_t space) {
  GpuSection section{shape, scale, color, distinct(), distinct()};
  section.color.coefficients = cubic_of_speeds(10, -30);
  section.color.start_space = space;
  return gpu_section_bytes(section);
}

void aim_at_gpu(const AddCase& add) {
  for (int i = 0; i < 10; ++i) {
    const std::int32_t scale = i % 2 == 0 ? GpuSection::easing : 0;
    const std::int32_t color = i < 5 ? i : GpuSection::easing;
    add(fmt::format("shape{}-scale{}-color{}-space{}", i % 5, scale, color, i % 2),
        input(gpu_section_site, i < 5 ? 1800 : 1810, section_bytes(i % 5, scale, color, i % 2),
              i % 3 == 0 ? 1 : 2.5, i % 4 == 0));
  }
  Json in = input(gpu_section_site, 1810, "");
  in["bytes"] = to_hex(gpu_section_bytes({}));
  add("nothing-follows", in);
}

Json varied_gpu_section(const Json& row) {
  const std::string bytes = section_bytes(row["shape"], row["scale"], row["color"], row["space"]);
  return input(gpu_section_site, row["version"], bytes, row["magnification"], row["left_handed"]);
}

void aim(const AddCase& add, const Model& model) {
  for (const RuntimeSite& site : runtime_sites()) {
    if (has_own_loader(site)) aim_at_site(add, site, model);
  }
  if (model.release >= Release::v1_80) aim_at_gpu(add);
}

Json draw(Choices& choices, const Model& model) {
  std::vector<const RuntimeSite*> loaders;
  for (const RuntimeSite& site : runtime_sites()) {
    if (has_own_loader(site)) loaders.push_back(&site);
  }
  const RuntimeSite& site = *choices.one_of(loaders);
  const std::set<int> versions = versions_of(site, model);
  const int version = choices.chance(2) ? choices.one_of(versions) : *versions.rbegin();
  const std::string bytes = block_bytes(draw_block(choices, site.layout, model), site, version);
  const double magnification = choices.one_of({1.0, 2.0, to_binary32(0.01), 12.5});
  return input(site.name, version, bytes, magnification, choices.chance(2));
}

/// A loader only copies the type, so three stand for all: with coefficients, without, and the last.
std::vector<Variation> vary(const Model& model) {
  std::vector<Variation> variations;
  for (const RuntimeSite& site : runtime_sites()) {
    if (!has_own_loader(site)) continue;
    std::vector<Factor> factors{
        {"version", versions_of(site, model)}, {"magnification", {1, 2.5}}, flag("left_handed")};
    add_block_factors(factors, site.layout, 62);
    const auto varied = [&site](const Json& row) {
      const std::string bytes = block_bytes(varied_block(distinct(), row), site, row["version"]);
      return input(site.name, row["version"], bytes, row["magnification"], row["left_handed"]);
    };
    variations.push_back({std::string(site.name), factors, varied});
  }
  if (model.release < Release::v1_80) return variations;
  variations.push_back({std::string(gpu_section_site),
                        {{"shape", {0, 1, 2, 3, 4}},
                         {"scale", {0, 2}},
                         {"color", {0, 1, 2, 3, 4}},
                         {"space", {0, 1}},
                         {"version", {1800, 1810}},
                         {"magnification", {1, 2.5}},
                         flag("left_handed")},
                        varied_gpu_section});
  return variations;
}

}  // namespace

extern const Op op{.name = "effekseer.load",
                   .summary = "the fields that the runtime loads from a block",
                   .inputs = "site version bytes magnification left_handed place in_header",
                   .subject = subject,
                   .answer = answer,
                   .aim = aim,
                   .vary = vary,
                   .draw = draw,
                   .damage = damage,
                   .defects = {&middle_not_magnified, &middle_not_mirrored},
                   .conditional = {"middle", "axis_types", "scale", "color"},
                   .by_release = true};

}  // namespace easecheck::effekseer::load_op
