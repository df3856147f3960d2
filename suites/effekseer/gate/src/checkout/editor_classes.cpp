#include <algorithm>
#include <iterator>
#include <string>
#include <vector>

#include "checkout.hpp"

namespace easecheck::gate {
namespace {

struct SitePath {
  std::string_view site;
  std::string_view upstream_class;
  std::string_view properties[4];  ///< From a node. Editors before 1.70 have others for some colours.
};

constexpr std::string_view color = "ColorEasingParamater";
constexpr std::string_view vector = "Vector2DEasingParamater";
constexpr std::string_view drawing = "DrawingValues";
constexpr std::string_view common = "RendererCommonValues";
constexpr SitePath site_paths[] = {
    {"ring_outer", vector, {drawing, "Ring", "Outer_Easing"}},
    {"ring_inner", vector, {drawing, "Ring", "Inner_Easing"}},
    {"ring_outer_color", color, {drawing, "Ring", "OuterColor_Easing"}},
    {"ring_center_color", color, {drawing, "Ring", "CenterColor_Easing"}},
    {"ring_inner_color", color, {drawing, "Ring", "InnerColor_Easing"}},
    {"sprite_color", color, {drawing, "ColorAll", "Easing"}},
    {"model_color", color, {drawing, "ColorAll", "Easing"}},
    {"ribbon_color", color, {drawing, "Ribbon", "ColorAll_Easing"}},
    {"track_left_color", color, {drawing, "TrailColorLeft", "Easing"}},
    {"track_left_middle_color", color, {drawing, "TrailColorLeftMiddle", "Easing"}},
    {"track_center_color", color, {drawing, "TrailColorCenter", "Easing"}},
    {"track_center_middle_color", color, {drawing, "TrailColorCenterMiddle", "Easing"}},
    {"track_right_color", color, {drawing, "TrailColorRight", "Easing"}},
    {"track_right_middle_color", color, {drawing, "TrailColorRightMiddle", "Easing"}},
    {"fade_in", "FadeInParamater", {common, "FadeIn"}},
    {"fade_out", "FadeOutParamater", {common, "FadeOut"}},
    {"fade_out_after_removed", "FadeOutParamater", {common, "FadeOut"}},
    {"custom_data1", vector, {common, "CustomData1", "Easing"}},
    {"custom_data2", vector, {common, "CustomData2", "Easing"}},
    {"gpu_scale", "EasingParams", {"GpuParticles", "Scale", "Easing"}},
    {"gpu_color", color, {"GpuParticles", "RenderColor", "ColorAll", "Easing"}}};

/// The declarations of a class's own properties and fields, each from its modifiers to its name.
std::vector<Tokens> declarations_in(Tokens body) {
  std::vector<Tokens> declarations;
  for (std::size_t start = 0, i = 0; i < body.size(); ++i) {
    const Token& token = body[i];
    const bool is_bracket = token.is("{") || token.is("(") || token.is("[");
    if (!is_bracket && !token.is(";") && !token.is("=") && !token.is("=>")) continue;
    const Tokens head = body.subspan(start, i - start);
    const bool is_type = find_token(head, "class") != nullptr || find_token(head, "enum") != nullptr;
    if (head.size() >= 2 && !is_type && !token.is("(") && !token.is("[")) declarations.push_back(head);
    i = is_bracket ? closing_bracket(body, i) : i + statement_end(body.subspan(i));
    start = i + 1;
  }
  return declarations;
}

/// Null unless exactly one class has the name.
const Definition* class_named(std::string_view name, const std::vector<Definition>& classes) {
  if (std::ranges::count(classes, name, &Definition::name) != 1) return nullptr;
  return &*std::ranges::find(classes, name, &Definition::name);
}

/// The declarations of a class and of those that it derives from.
std::vector<Excerpt> members_of(const Definition& type, const std::vector<Definition>& classes) {
  std::vector<Excerpt> members;
  std::vector<const Definition*> family{&type};
  for (std::size_t i = 0; i < family.size(); ++i) {
    const Definition& owner = *family[i];
    for (const Tokens declaration : declarations_in(owner.body.tokens))
      members.push_back({owner.body.file, declaration});
    // A base class comes first after the colon, before any interface.
    const Token* colon = find_token(owner.head, ":");
    if (colon == nullptr || colon == &owner.head.back()) continue;
    const Token* name = colon + 1;
    while (name + 2 <= &owner.head.back() && name[1].is(".")) name += 2;
    const Definition* base = class_named(name->spelling, classes);
    if (base != nullptr && std::ranges::count(family, base) == 0) family.push_back(base);
  }
  return members;
}

}  // namespace

EditorClasses::EditorClasses(const Checkout& checkout) : checkout_(checkout) {
  for (const SourceFile* file : checkout.editor()) {
    if (file->path().find("/Data/") != std::string::npos)
      std::ranges::move(types_in(*file), std::back_inserter(classes_));
  }
}

Definition EditorClasses::of_site(const effekseer::Site& site) const {
  const auto class_of_property = [&](const Definition& owner, std::string_view name) -> const Definition* {
    const std::vector<Excerpt> members = members_of(owner, classes_);
    for (const std::string& spelling : {std::string(name), checkout_.renamed(name)}) {
      for (const auto& [file, declaration] : members) {
        if (declaration.back().is(spelling)) return class_named(declaration.end()[-2].spelling, classes_);
      }
    }
    return nullptr;
  };
  const SitePath& path = *std::ranges::find(site_paths, site.name, &SitePath::site);
  const Definition* owner = class_named("Node", classes_);
  for (const std::string_view property : path.properties) {
    if (owner != nullptr && !property.empty()) owner = class_of_property(*owner, property);
  }
  return owner != nullptr ? *owner : checkout_.editor_type(path.upstream_class);
}

std::optional<Place> EditorClasses::member_of_type(const Definition& owner, std::string_view type) const {
  const std::string renamed = checkout_.renamed(type);
  for (const auto& [file, declaration] : members_of(owner, classes_)) {
    for (const Token& token : declaration.first(declaration.size() - 1)) {
      if (token.is(type) || token.is(renamed)) return file->at(token.line);
    }
  }
  return std::nullopt;
}

}  // namespace easecheck::gate
