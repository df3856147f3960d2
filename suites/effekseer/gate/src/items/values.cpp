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
  std::int64_t value = 0;
  std::string authority;
};

constexpr std::string_view runtime_enum = "Easing3Type";

const Enumeration& enum_of(const Revision& revision, const char* name) {
  return name == runtime_enum ? revision.runtime_types() : revision.editor_enum(name);
}

const Enumerator* find_member(const Enumeration& enumeration, const std::string& name) {
  const auto found = std::ranges::find_if(enumeration.members, [&](const Enumerator& member) {
    return runtime_name(member.name) == runtime_name(name);
  });
  return found == enumeration.members.end() ? nullptr : &*found;
}

/// The member before which, or else after which, one of this value belongs.
Place place_for(const Enumeration& enumeration, std::int64_t value) {
  for (const Enumerator& member : enumeration.members) {
    if (member.value >= value) return member.place;
  }
  return enumeration.members.empty() ? enumeration.place : enumeration.members.back().place;
}

/// The built-in table comes first, so that a change which puts a wrong base right passes.
std::vector<Locked> locked_members(const Subject& subject, const char* name, ChecklistItem& item) {
  const auto table = [&](const Model& model) {
    return name == runtime_enum ? effekseer::easing_types(model) : effekseer::editor_enum(name, model);
  };
  std::vector<Locked> locked;
  for (const effekseer::EnumMember& member : table({}))
    locked.push_back({member.name, member.value, "the locked table"});
  const std::size_t built_in = locked.size();
  const auto lock_added = [&](const auto& members, const auto& authority_of) {
    for (const auto& member : members) {
      const auto clashes = [&](const Locked& old) {
        return old.name == member.name || old.value == member.value;
      };
      if (std::ranges::none_of(std::span(locked).first(built_in), clashes))
        locked.push_back({member.name, member.value, authority_of(member.name)});
    }
  };
  const auto the_base = [](const std::string& /*member*/) { return "the base"; };
  try {
    if (subject.base != nullptr) lock_added(enum_of(*subject.base, name).members, the_base);
  } catch (const Unreadable& unreadable) {
    // A change that mends the base must be able to pass, and the base's extension file has its values too.
    item.add(Level::warning, {},
             fmt::format("{} is not held to the base's, where {}", name, unreadable.what()));
    lock_added(table(subject.base->model), the_base);
  }
  lock_added(table(subject.now.model),
             [&](const std::string& member) { return place_text(subject.now.extension_places.at(member)); });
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
  std::map<std::int64_t, const Enumerator*> owners;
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

void check_enum(const Subject& subject, const char* name, ChecklistItem& item) {
  const Enumeration& enumeration = enum_of(subject.now, name);
  const std::vector<Locked> locked = locked_members(subject, name, item);
  const std::string twin = name == runtime_enum ? "" : subject.now.editor_enums.get().twin;
  vouch(item, enumeration.place,
        fmt::format("{}: {} members{}", enumeration.name, enumeration.members.size(),
                    twin.empty() ? "" : ", as in " + twin),
        [&] {
          check_locked(enumeration, locked, item);
          check_distinct(enumeration, locked, item);
        });
}

/// The loader reads as many bytes as the enum has, and the exporter writes four.
void check_width(const RuntimeProbe& runtime, ChecklistItem& item) {
  if (runtime.type_size == sizeof(std::int32_t)) return;
  item.add(Level::failure, runtime.types.place,
           fmt::format("{} has {} bits, but effect files hold a 32-bit integer", runtime.types.name,
                       8 * runtime.type_size));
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
    if (effekseer::is_known_type(static_cast<std::int32_t>(member.value), subject.now.model)) continue;
    item.add(
        Level::failure, member.place,
        fmt::format("the reference does not know {}. Add this entry to {}, with the curve's formula in t",
                    member.name, subject.extension_name),
        fmt::format("curve {} = {}\n  FORMULA\n", member.name, member.value));
  }
}

}  // namespace

void check_values(const Subject& subject, ChecklistItem& item) {
  for (const char* name : {runtime_enum.data(), "EasingType", "EasingStart", "EasingEnd"})
    attempt(item, [&] { check_enum(subject, name, item); });
  attempt(item, [&] {
    check_width(subject.now.runtime.get(), item);
    name_conditionals(subject.now.files.runtime_type(runtime_enum), item);
  });
  attempt(item, [&] {
    const Enumeration& editor = subject.now.editor_enum("EasingType");
    const Enumeration& runtime = subject.now.runtime_types();
    check_unknown(subject, editor, runtime, true, item);
    check_unknown(subject, runtime, editor, false, item);
  });
}

}  // namespace easecheck::gate
