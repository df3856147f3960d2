// Where a node keeps each site, what makes the site active, and the migrations that move or make one.
#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "binary/exporter.hpp"
#include "limits.hpp"
#include "project/project.hpp"
#include "reference/effekseer/sampling.hpp"

namespace easecheck::inspect {
namespace {

using effekseer::KeyedKind;

enum class Drawing { none = 0, sprite = 2, ribbon = 3, ring = 4, model = 5, track = 6 };

Drawing drawing_of(Element node) {
  return static_cast<Drawing>(integer_in(node["DrawingValues/Type"], static_cast<int>(Drawing::sprite)));
}

/// Whether the node itself shows or sounds anything.
bool has_output(Element node) {
  return (flag_in(node["IsRendered"], true) && drawing_of(node) != Drawing::none) ||
         integer_in(node["SoundValues/Type"], 0) == 1 || flag_in(node["GpuParticles/Enabled"], false);
}

bool inherits_color(Element node) {
  const std::int32_t mode = integer_in(node["RendererCommonValues/ColorInheritType"], 0);
  return mode == 1 || mode == 2;  // When created, or always.
}

/// A viewing angle v leaves a gap of 360 - v, centred on 90 degrees.
double crescent_start(double angle) { return (360 - static_cast<float>(angle)) / 2 + 90; }
double crescent_end(double angle) { return 360 - (360 - static_cast<float>(angle)) / 2 + 90; }

effekseer::Range<double> converted(const effekseer::Range<double>& range, double (*convert)(double)) {
  const auto [min, max] = std::minmax({convert(range.min[0]), convert(range.max[0])});
  return {.min = {min}, .max = {max}};
}

struct NodeReader {
  std::uint32_t tool_rank = 0;  ///< See `tool_version_rank`.
  std::size_t equations = 0;
  std::vector<ActiveParameter> found;
  std::map<std::string, Node> by_binary_path;
  std::vector<ActiveKeys> keyed;
  std::size_t nodes = 0;
  std::size_t samples = 0;
  Node current;  ///< The node that is being read.

  /// Returns whether any child is exported, as one is when it or a descendant has output.
  bool read_children(Element parent, const std::string& prefix, const std::string& binary_prefix) {
    std::size_t exported = 0;
    std::size_t position = 0;
    for (const Element node : parent["Children"].children("Node")) {
      if (++nodes > limits::nodes) {
        throw node.error(fmt::format("more than the limit of {} nodes", limits::nodes));
      }
      const std::string path = prefix + std::to_string(++position);
      const std::size_t earlier = found.size();
      const std::size_t earlier_keyed = keyed.size();
      current = describe(node, path);
      read_sites(node);
      const std::string binary_path = binary_prefix + std::to_string(exported + 1);
      if (read_children(node, path + ".", binary_path + ".") || has_output(node)) {
        by_binary_path[binary_path] = describe(node, path);
        ++exported;
      } else {
        found.resize(earlier);
        keyed.resize(earlier_keyed);
      }
    }
    return exported > 0;
  }

 private:
  /// In the order in which the exporter writes them.
  void read_sites(Element node) {
    read_transform(node);
    read_renderer_common(node);
    const bool drawn = flag_in(node["IsRendered"], true) ||
                       std::ranges::any_of(node["Children"].children("Node"), inherits_color);
    if (drawn) read_drawing(node);
    if (flag_in(node["GpuParticles/Enabled"], false)) {
      add_typed("gpu_scale", node["GpuParticles/Scale"]);
      const std::size_t earlier = keyed.size();
      add_typed_color("gpu_color", node["GpuParticles/RenderColor/ColorAll"]);
      if (keyed.size() > earlier) {
        const Element life = node["GpuParticles/Basic/LifeTime"];
        keyed.back().value.life = std::max({1.0F, float_in(life["Min"], 100), float_in(life["Max"], 100)});
      }
    }
  }

  Node describe(Element node, const std::string& path) const {
    const Element common = node["CommonValues"];
    const Element removed =
        common[before("1.80β2") ? "RemoveWhenLifeIsExtinct" : "Removal/WhenLifeIsExtinct"];
    const std::int32_t life =
        std::max({1, integer_in(common["Life/Min"], 100), integer_in(common["Life/Max"], 100)});
    const Element name = node["Name"];
    return {.name = name ? excerpt(name.text()) : "Node",
            .path = path,
            .life = static_cast<double>(life),
            .outlives = !flag_in(removed, true),
            .is_trail = drawing_of(node) == Drawing::ribbon || drawing_of(node) == Drawing::track};
  }

  bool before(std::string_view version) const { return tool_rank < tool_version_rank(version); }

  ActiveParameter load(std::string_view site, Element parameter) const {
    const effekseer::Parameter saved = read_parameter(parameter, *effekseer::find_site(site), equations);
    ActiveParameter loaded{current, saved, saved};
    order_bounds(loaded.value);
    return loaded;
  }

  static bool eases(std::string_view site, Element selector) {
    return selector && integer_in(selector, 0) == easing_selector(*effekseer::find_site(site));
  }

  void add(std::string_view site, Element selector, Element parameter) {
    if (eases(site, selector)) found.push_back(load(site, parameter));
  }

  /// A site stored as GROUP/Type and GROUP/Easing.
  void add_typed(std::string_view site, Element group) { add(site, group["Type"], group["Easing"]); }

  /// A site stored as NAME and NAME_Easing.
  void add_suffixed(std::string_view site, Element parent, const std::string& name) {
    add(site, parent[name], parent[name + "_Easing"]);
  }

  void add_keyed(std::string_view name, KeyedKind kind, Element selector, Element parameter) {
    const effekseer::KeyedSite& site = *effekseer::find_keyed_site(name, kind);
    if (integer_in(selector, 0) != site.selector) return;
    const bool old = before("1.50") && kind == KeyedKind::fcurve && site.channels > 1;
    ActiveKeys& keys = keyed.emplace_back(ActiveKeys{current, read_keyed(parameter, site, old)});
    if (old) keys.saved = read_keyed(parameter, site, false);
    if ((samples += sample_count(keys.value)) > limits::samples)
      throw selector.error(fmt::format("more than the limit of {} samples of F-curves", limits::samples));
  }

  void add_fcurve(std::string_view site, Element selector, Element parameter) {
    add_keyed(site, KeyedKind::fcurve, selector, parameter);
  }

  void add_typed_color(std::string_view site, Element group) {
    add_typed(site, group);
    add_fcurve(site, group["Type"], group["FCurve/FCurve"]);
    add_keyed(site, KeyedKind::gradient, group["Type"], group["Gradient"]);
  }

  void add_suffixed_color(std::string_view site, Element parent, const std::string& name) {
    add_suffixed(site, parent, name);
    add_fcurve(site, parent[name], parent[name + "_FCurve/FCurve"]);
  }

  void read_uvs(Element common, Element advanced) {
    const auto add_uv = [&](std::string_view site, Element texture, Element enabled) {
      if (flag_in(enabled, false)) add_fcurve(site, texture["UV"], texture["UVFCurve"]);
    };
    add_fcurve("uv", common["UV"], common["UVFCurve"]);
    const Element alpha = advanced["AlphaTextureParam"];
    const Element distortion = advanced["UVDistortionTextureParam"];
    const bool old = before("1.60α6");
    add_uv("uv_alpha", alpha, old ? advanced["EnableAlphaTexture"] : alpha["Enabled"]);
    add_uv("uv_distortion", distortion, old ? advanced["EnableUVDistortion"] : distortion["Enabled"]);
    const Element blend = advanced["BlendTextureParams"];
    if (!flag_in(blend["Enabled"], false)) return;
    add_uv("uv_blend", blend["BlendTextureParam"], blend["Enabled"]);
    add_uv("uv_blend_alpha", blend["BlendAlphaTextureParam"], blend["EnableBlendAlphaTexture"]);
    add_uv("uv_blend_distortion", blend["BlendUVDistortionTextureParam"],
           blend["EnableBlendUVDistortionTexture"]);
  }

  void read_transform(Element node) {
    const Element rotation = node["RotationValues"];
    const Element scaling = node["ScalingValues"];
    add_typed("location", node["LocationValues"]);
    add_typed("rotation", rotation);
    add("rotation_axis", rotation["Type"], rotation["AxisEasing"]);
    add_typed("scale", scaling);
    add("scale_single", scaling["Type"], scaling["SingleEasing"]);
    add_fcurve("location", node["LocationValues/Type"], node["LocationValues/LocationFCurve/FCurve"]);
    add_fcurve("rotation", rotation["Type"], rotation["RotationFCurve/FCurve"]);
    add_fcurve("scale", scaling["Type"], scaling["FCurve/FCurve"]);
    add_fcurve("scale_single", scaling["Type"], scaling["SingleFCurve"]);
  }

  void read_renderer_common(Element node) {
    const Element common = node["RendererCommonValues"];
    add("fade_in", common["FadeInType"], common["FadeIn"]);
    add("fade_out", common["FadeOutType"], common["FadeOut"]);
    add("fade_out_after_removed", common["FadeOutType"], common["FadeOut"]);
    const Element advanced = node["AdvancedRendererCommonValuesValues"];
    read_uvs(common, advanced);
    for (const std::string number : {"1", "2"}) {
      const Element data = common["CustomData" + number];
      add("custom_data" + number, data["CustomData"], data["Easing"]);
      add_fcurve("custom_data" + number, data["CustomData"], data["FCurve"]);
      add_fcurve("custom_data" + number + "_color", data["CustomData"], data["FCurveColor"]);
    }
    // Before the cutoff had a switch, choosing its kind was enough.
    const Element cutoff = advanced["AlphaCutoffParam"];
    if (!flag_in(cutoff["Enabled"], before("1.60α6"))) return;
    add_typed("alpha_cutoff", cutoff);
    add_fcurve("alpha_cutoff", cutoff["Type"], cutoff["FCurve"]);
    add_keyed("alpha_cutoff", KeyedKind::four_point, cutoff["Type"], cutoff["FourPointInterpolation"]);
  }

  void read_drawing(Element node) {
    const Element drawing = node["DrawingValues"];
    switch (drawing_of(node)) {
      case Drawing::sprite: return read_whole_color("sprite_color", drawing, "Sprite", "ColorAll");
      case Drawing::model: return read_whole_color("model_color", drawing, "Model", "Color");
      case Drawing::ribbon:  // A ribbon was once called a stripe.
        return add_suffixed("ribbon_color", drawing[drawing["Stripe"] ? "Stripe" : "Ribbon"], "ColorAll");
      case Drawing::ring: return read_ring(drawing["Ring"]);
      case Drawing::track: return read_track(drawing);
      case Drawing::none: return;
    }
  }

  void read_whole_color(std::string_view site, Element drawing, std::string_view old_parent,
                        const std::string& old_name) {
    if (before("1.70α1")) {
      add_suffixed_color(site, drawing[old_parent], old_name);
    } else {
      add_typed_color(site, drawing["ColorAll"]);
    }
  }

  void read_track(Element drawing) {
    constexpr std::pair<std::string_view, std::string_view> parts[] = {
        {"track_left_color", "ColorLeft"},     {"track_left_middle_color", "ColorLeftMiddle"},
        {"track_center_color", "ColorCenter"}, {"track_center_middle_color", "ColorCenterMiddle"},
        {"track_right_color", "ColorRight"},   {"track_right_middle_color", "ColorRightMiddle"}};
    for (const auto& [site, name] : parts) {
      if (before("1.70α2")) {
        add_suffixed_color(site, drawing["Track"], std::string(name));
      } else {
        add_typed_color(site, drawing[fmt::format("Trail{}", name)]);
      }
    }
  }

  void read_ring(Element ring) {
    read_crescent_angle("ring_start_angle", ring, "StartingAngle", crescent_start);
    read_crescent_angle("ring_end_angle", ring, "EndingAngle", crescent_end);
    add_suffixed("ring_viewing_angle", ring, "ViewingAngle");
    add_suffixed("ring_outer", ring, "Outer");
    add_suffixed("ring_inner", ring, "Inner");
    add_suffixed("ring_center_ratio", ring, "CenterRatio");
    add_suffixed("ring_outer_color", ring, "OuterColor");
    add_suffixed("ring_center_color", ring, "CenterColor");
    add_suffixed("ring_inner_color", ring, "InnerColor");
  }

  /// Before 1.50, any viewing angle but a fixed 360 replaces the crescent's selectors and ranges.
  void read_crescent_angle(std::string_view site, Element ring, const std::string& name,
                           double (*convert)(double)) {
    const Element crescent = ring["RingShape/Crescent"];
    const bool is_crescent = integer_in(ring["RingShape/Type"], 0) == 1;
    const std::int32_t viewing_selector = integer_in(ring["ViewingAngle"], 0);
    const bool replaced =
        before("1.50") && (viewing_selector != 0 || float_in(ring["ViewingAngle_Fixed"], 360) < 360);
    if (!replaced && is_crescent) add_suffixed(site, crescent, name);
    if (!replaced || !eases("ring_viewing_angle", ring["ViewingAngle"])) return;

    const effekseer::Parameter viewing = load("ring_viewing_angle", ring["ViewingAngle_Easing"]).value;
    ActiveParameter angle = load(site, crescent[name + "_Easing"]);
    angle.value.start = converted(viewing.start, convert);
    angle.value.end = converted(viewing.end, convert);
    angle.lost_speeds =
        viewing.start_speed != angle.value.start_speed || viewing.end_speed != angle.value.end_speed;
    if (!is_crescent || !eases(site, crescent[name])) angle.saved.reset();
    found.push_back(std::move(angle));
  }
};

constexpr std::size_t most_equations = 16;  // The editor drops any more.

/// Each feature, by a part of the names of its elements. A project holds only what differs from the defaults.
constexpr std::pair<std::string_view, std::string_view> unmodelled_features[] = {
    {"MaterialFile", "materials"},
    {"LocationAbsValues", "force fields"},
    {"DynamicEquation", "dynamic equations"},
    {"NurbsCurve", "NURBS curves"},
    {"PVA", "velocities and accelerations"},
    {"GenerationLocationValues", "spawn shapes"},
    {"KillRules", "kill rules"},
    {"Collisions", "collisions"},
    {"GpuParticles", "GPU particles"},
};

std::vector<std::string_view> unmodelled_in(Element root) {
  std::vector<std::string_view> found;
  for (const auto& [part, feature] : unmodelled_features) {
    if (root.has_descendant(part)) found.push_back(feature);
  }
  const auto is_parent = [](Element node) { return node["Children"].has_children(); };
  if (std::ranges::any_of(root["Children"].children("Node"), is_parent)) found.emplace_back("parent nodes");
  return found;
}

}  // namespace

Project read_project(const Document& document) {
  const Element project = document.top()["EffekseerProject"];
  if (!project) throw document.top().error("not an effect: the outer element is not <EffekseerProject>");
  const Element root = project["Root"];
  if (!root) throw project.error("<Root> is missing");

  const Element version = project["ToolVersion"];
  const std::size_t equations = project["Dynamic/Equations"].children("DynamicEquation").size();
  NodeReader reader{.tool_rank = version ? tool_version_rank(version.text()) : 0,
                    .equations = std::min(equations, most_equations)};
  reader.read_children(root, "", "");
  return {excerpt(version.text()),
          std::move(reader.found),
          unmodelled_in(root),
          reader.tool_rank >= first_unknown_rank,
          std::move(reader.by_binary_path),
          std::move(reader.keyed)};
}

}  // namespace easecheck::inspect
