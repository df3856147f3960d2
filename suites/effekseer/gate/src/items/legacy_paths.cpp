// Item 5. These paths store three coefficients and no type, so a named type cannot reach them unless the
// extension file says that it does. Whether it really does is for the pipeline to show.
#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "items.hpp"
#include "reference/effekseer/easing_type.hpp"
#include "reference/effekseer/typed_site.hpp"

namespace easecheck::gate {
namespace {

using effekseer::Site;
using Sites = std::vector<const Site*>;

/// An editor's class, or a runtime's struct, with the sites that it serves.
struct Holder {
  Definition type;
  Sites typed;
  Sites untyped;
};

void add_site(std::vector<Holder>& holders, Definition type, const Site& site, const Model& model) {
  auto holder = std::ranges::find(holders, type.token, [](const Holder& each) { return each.type.token; });
  if (holder == holders.end()) holder = holders.insert(holder, {std::move(type)});
  (typed_from(site, model) ? holder->typed : holder->untyped).push_back(&site);
}

bool is_on_gpu(const Site* site) { return site->name.starts_with("gpu_"); }

std::string site_names(const Sites& sites) {
  std::vector<std::string_view> names;
  for (const Site* site : sites) names.push_back(site->name);
  return fmt::format("{}", fmt::join(names, ", "));
}

/// Types that the base lacks, or without a base those that are not built in, and the redefined ones.
std::vector<std::string> new_or_changed_types(const Subject& subject) {
  std::vector<std::string> old;
  for (const effekseer::EnumMember& member :
       effekseer::easing_types(subject.base == nullptr ? Model{} : subject.base->model))
    old.push_back(member.name);
  std::vector<std::string> names = redefined_types(subject);
  for (const Enumeration& types : {subject.now.runtime_types(), subject.now.editor_enum("EasingType")}) {
    for (const Enumerator& member : types.members) {
      const std::string name = runtime_name(member.name);
      const bool is_listed = std::ranges::count(old, name) + std::ranges::count(names, name) > 0;
      if (!is_listed && member.value != effekseer::speed_type) names.push_back(name);
    }
  }
  return names;
}

/// The GPU's colour shares a class with the CPU's, but can do without the type.
std::string advice_for(Sites sites, const Model& model) {
  if (!std::ranges::all_of(sites, is_on_gpu)) std::erase_if(sites, is_on_gpu);
  return effekseer::undeclared_type_advice(site_names(sites), model);
}

void check_class(const Subject& subject, const EditorClasses& editor, const Holder& holder,
                 ChecklistItem& item) {
  const auto& [type, typed, untyped] = holder;
  const std::optional<Place> offer = editor.member_of_type(type, "EasingType");
  ++item.values;
  if (!offer || untyped.empty()) return;
  if (typed.empty()) {
    item.add(Level::failure, *offer,
             fmt::format("{} offers a type, but nothing shows that {} plays it. {}", type.name,
                         legacy_struct(*untyped.front()), advice_for(untyped, subject.now.model)));
  } else {
    item.add(Level::decision, *offer,
             fmt::format("{} also serves {}, where the editor offers a type that is never played", type.name,
                         site_names(untyped)));
  }
}

/// A data member, as opposed to a parameter, a local variable or a use of one of the enum's values.
std::optional<Place> stored_type(const Checkout& checkout, const Definition& type) {
  const Tokens body = type.body.tokens;
  for (std::size_t i = 0; i + 2 < body.size(); ++i) {
    if (!body[i].is("Easing3Type") && !body[i].is(checkout.renamed("Easing3Type"))) continue;
    const bool declares = body[i + 2].is(";") || body[i + 2].is("=") || body[i + 2].is("{");
    if (declares && body[i + 1].kind == Token::Kind::word && !function_around(*type.body.file, body[i].line))
      return type.body.file->at(body[i].line);
  }
  return std::nullopt;
}

void check_struct(const Subject& subject, const EditorClasses& editor, const Holder& holder,
                  const std::vector<std::string>& changed, ChecklistItem& item) {
  const auto& [type, typed, untyped] = holder;
  const Checkout& checkout = subject.now.files;
  const std::optional<Place> stored = stored_type(checkout, type);
  if (stored && typed.empty()) {
    item.add(Level::failure, *stored,
             fmt::format("{} holds a type, but nothing shows that it gets one from {}. {}", type.name,
                         editor.of_site(*untyped.front()).name, advice_for(untyped, subject.now.model)));
  } else if (!untyped.empty() && changed.empty()) {
    item.add(Level::checked, type.place,
             fmt::format("{} has the speed cubic alone: {}", type.name, site_names(untyped)));
  } else if (!untyped.empty()) {
    item.add(Level::decision, type.place,
             fmt::format("{} will not get {}: {}", type.name, fmt::join(changed, ", "), site_names(untyped)));
  }
}

/// The editor's classes with a start speed and no type.
std::vector<Definition> classes_with_speeds_alone(const EditorClasses& editor) {
  std::vector<Definition> classes;
  for (const Definition& type : editor.all()) {
    if (editor.member_of_type(type, "EasingStart") && !editor.member_of_type(type, "EasingType"))
      classes.push_back(type);
  }
  return classes;
}

void check_other_classes(const Subject& subject, const EditorClasses& editor,
                         const std::vector<Holder>& known, const std::vector<std::string>& changed,
                         ChecklistItem& item) {
  const std::vector<Definition> old = subject.base == nullptr
                                          ? std::vector<Definition>()
                                          : classes_with_speeds_alone(EditorClasses(subject.base->files));
  for (const Definition& type : classes_with_speeds_alone(editor)) {
    if (std::ranges::count(known, type.token, [](const Holder& holder) { return holder.type.token; }) > 0)
      continue;
    if (changed.empty() && std::ranges::count(old, type.name, &Definition::name) > 0) continue;
    item.add(Level::decision, type.place,
             fmt::format("{} has speeds but no type, so no named type reaches it", type.name));
  }
}

}  // namespace

std::vector<std::string_view> newly_typed_sites(const Subject& subject) {
  std::vector<std::string_view> names;
  for (const Site& site : effekseer::sites()) {
    const std::optional<int> from = typed_from(site, subject.now.model);
    if (from && (subject.base == nullptr || from != typed_from(site, subject.base->model)))
      names.push_back(site.name);
  }
  return names;
}

void check_legacy_paths(const Subject& subject, ChecklistItem& item) {
  const Checkout& checkout = subject.now.files;
  const Model& model = subject.now.model;
  const bool has_gpu = checkout.has_gpu_particles();
  const EditorClasses editor(checkout);
  std::vector<Holder> classes;
  std::vector<Holder> structs;
  for (const Site& site : effekseer::sites()) {
    if (!can_gain_type(site) || (is_on_gpu(&site) ? !has_gpu : site.since > model.release)) continue;
    attempt(item, [&] {
      add_site(classes, editor.of_site(site), site, model);
      add_site(structs, checkout.runtime_type(legacy_struct(site)), site, model);
    });
  }
  for (const Holder& holder : classes) check_class(subject, editor, holder, item);
  attempt(item, [&] {
    const std::vector<std::string> changed = new_or_changed_types(subject);
    for (const Holder& holder : structs) check_struct(subject, editor, holder, changed, item);
    check_other_classes(subject, editor, classes, changed, item);
  });
}

}  // namespace easecheck::gate
