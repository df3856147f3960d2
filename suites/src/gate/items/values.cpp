// Item 1. Effect files store these values, so a value that changes makes old files play another curve.
#include <fmt/core.h>

#include <algorithm>

#include "items.hpp"
#include "reference/effekseer/easing_type.hpp"

namespace easecheck::gate {
namespace {

/// A member that an enum must have.
struct Locked {
  std::string name;
  std::int32_t value = 0;
  std::string authority;
};

const Enumerator* find_member(const Enumeration& enumeration, const std::string& name) {
  const auto found = std::ranges::find_if(enumeration.members, [&](const Enumerator& member) {
    return runtime_name(member.name) == runtime_name(name);
  });
  return found == enumeration.members.end() ? nullptr : &*found;
}

/// The member before which, or else after which, one of this value belongs.
Place place_for(const Enumeration& enumeration, std::int32_t value) {
  for (const Enumerator& member : enumeration.members) {
    if (member.value >= value) return member.place;
  }
  return enumeration.members.empty() ? enumeration.place : enumeration.members.back().place;
}

/// The built-in table comes first, so that a change which puts a wrong base right passes.
std::vector<Locked> locked_members(const Subject& subject, const Enumeration& enumeration, bool is_runtime) {
  const auto table = [&](const Model& model) {
    return is_runtime ? effekseer::easing_types(model) : effekseer::editor_enum(enumeration.name, model);
  };
  std::vector<Locked> locked;
  for (const effekseer::EnumMember& member : table({}))
    locked.push_back({member.name, member.value, "the locked table"});
  const std::size_t built_in = locked.size();
  const auto is_built_in = [&](const std::string& name, std::int32_t value) {
    return std::ranges::any_of(std::span(locked).first(built_in), [&](const Locked& member) {
      return member.name == name || member.value == value;
    });
  };
  if (subject.base != nullptr) {
    const Checkout& base = subject.base->files;
    for (const Definition& old : find_types(is_runtime ? base.runtime() : base.editor(), enumeration.name)) {
      for (const Enumerator& member : read_enumeration(old).members) {
        if (!is_built_in(member.name, member.value))
          locked.push_back({member.name, member.value, "the base"});
      }
    }
  }
  for (const effekseer::EnumMember& member : table(subject.now.model)) {
    if (is_built_in(member.name, member.value)) continue;
    locked.push_back({member.name, member.value, place_text(subject.now.extension_places.at(member.name))});
  }
  return locked;
}

void check_locked(const Enumeration& enumeration, const std::vector<Locked>& locked, ChecklistItem& item) {
  for (const auto& [name, value, authority] : locked) {
    ++item.values;
    const Enumerator* member = find_member(enumeration, name);
    if (member == nullptr) {
      item.add(Level::failure, place_for(enumeration, value),
               fmt::format("{} lacks {} = {}, which {} has", enumeration.name, name, value, authority));
    } else if (member->value != value) {
      item.add(Level::failure, member->place,
               fmt::format("{} is {} in {}, but {} in {}", member->name, member->value, enumeration.name,
                           value, authority));
    }
  }
}

/// Of two members with one value, the one to blame is that which has no claim to it.
void check_distinct(const Enumeration& enumeration, const std::vector<Locked>& locked, ChecklistItem& item) {
  std::map<std::int32_t, const Enumerator*> owners;
  for (const Locked& claim : locked) {
    const Enumerator* member = find_member(enumeration, claim.name);
    if (member != nullptr && member->value == claim.value) owners.emplace(claim.value, member);
  }
  for (const Enumerator& member : enumeration.members) {
    const Enumerator* owner = owners.emplace(member.value, &member).first->second;
    if (owner == &member) continue;
    item.add(Level::failure, member.place,
             fmt::format("{} uses the value {} of {}", member.name, member.value, owner->name));
  }
}

void check_enum(const Subject& subject, const Enumeration& enumeration, bool is_runtime,
                ChecklistItem& item) {
  const std::vector<Locked> locked = locked_members(subject, enumeration, is_runtime);
  vouch(item, enumeration.place, fmt::format("{}: {} members", enumeration.name, enumeration.members.size()),
        [&] {
          check_locked(enumeration, locked, item);
          check_distinct(enumeration, locked, item);
        });
}

/// The loader reads as many bytes as the enum has, and the exporter writes four.
void check_width(const Enumeration& runtime, ChecklistItem& item) {
  for (const std::string_view type : {"", "int", "int32_t", "uint32_t", "unsigned"}) {
    if (runtime.underlying_type == type) return;
  }
  item.add(Level::failure, runtime.place,
           fmt::format("{} is stored as {}, but effect files hold a 32-bit integer", runtime.name,
                       runtime.underlying_type));
}

/// The members that the model does not know have nothing but the other enum to be held to.
void check_unknown(const Subject& subject, const Enumeration& one, const Enumeration& other, bool is_first,
                   ChecklistItem& item) {
  const std::vector<effekseer::EnumMember> known = effekseer::easing_types(subject.now.model);
  for (const Enumerator& member : one.members) {
    if (std::ranges::count(known, runtime_name(member.name), &effekseer::EnumMember::name) > 0) continue;
    const Enumerator* twin = find_member(other, member.name);
    if (twin != nullptr && !is_first) continue;
    if (twin == nullptr) {
      item.add(Level::failure, member.place,
               fmt::format("{} = {} is in {}, but not in {} at {}", member.name, member.value, one.name,
                           other.name, place_text(other.place)));
    } else if (twin->value != member.value) {
      item.add(Level::failure, twin->place,
               fmt::format("{} is {} in {}, but {} in {} at {}", member.name, twin->value, other.name,
                           member.value, one.name, place_text(member.place)));
    }
    if (effekseer::is_known_type(member.value, subject.now.model)) continue;
    item.add(
        Level::failure, member.place,
        fmt::format("the reference does not know {}. Add this entry to {}, with the curve's formula in t",
                    member.name, subject.extension_name),
        fmt::format("curve {} = {}\n  FORMULA\n", member.name, member.value));
  }
}

}  // namespace

void check_values(const Subject& subject, ChecklistItem& item) {
  const Checkout& checkout = subject.now.files;
  attempt(item, [&] {
    const Enumeration runtime = checkout.runtime_types();
    check_enum(subject, runtime, true, item);
    check_width(runtime, item);
  });
  for (const std::string_view name : {"EasingType", "EasingStart", "EasingEnd"}) {
    attempt(item, [&] { check_enum(subject, checkout.editor_enum(name), false, item); });
  }
  attempt(item, [&] {
    const Enumeration editor = checkout.editor_enum("EasingType");
    const Enumeration runtime = checkout.runtime_types();
    check_unknown(subject, editor, runtime, true, item);
    check_unknown(subject, runtime, editor, false, item);
  });
}

}  // namespace easecheck::gate
