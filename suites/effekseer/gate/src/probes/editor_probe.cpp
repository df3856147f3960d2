#include <fmt/core.h>

#include <algorithm>

#include "cpp_probe.hpp"
#include "probes.hpp"
#include "reference/effekseer/easing_type.hpp"
#include "source/declarations.hpp"

namespace easecheck::gate {
namespace {

constexpr std::string_view measured_twin = "a measured release";

/// The starts of the digests of the slices in 1.62, 1.70 and 1.80, whose built editors agree with the model.
constexpr std::string_view measured_digests[] = {
    "a6c916532abf48ac17a6764e42bebb9e",  // The enums.
    "66e212e5934ddca0baa6b5a5d42951c9",  // The function, in the namespace Utl.
    "6245c594e7d395f1a5ad48a5e92379d3",  // The same, in Utils.
};

bool has_slice(const Checkout& checkout, const std::set<std::string>& names, const std::string& digest) try {
  return slice_csharp(checkout.editor(), names).digest == digest;
} catch (const Unreadable&) {
  return false;
}

EditorProbe build_editor_probe(const Checkout& checkout, const Checkout* base,
                               const std::set<std::string>& names, const Place& place) {
  const CsharpSlice slice = slice_csharp(checkout.editor(), names);
  if (std::ranges::count(measured_digests, slice.digest.substr(0, 32)) > 0)
    return {.twin = std::string(measured_twin)};
  try {
    return {build_csharp_probe(slice.sources)};
  } catch (const CompileError& error) {
    throw_compile_error(error.what(), checkout, "this C# does not compile with just the code that it names");
  } catch (const Error& error) {
    if (base != nullptr && has_slice(*base, names, slice.digest)) return {.twin = "the base"};
    throw Unreadable(place,
                     fmt::format("this code must be run, since it differs from {}every measured release",
                                 base != nullptr ? "the base and from " : ""),
                     fmt::format("{}\n", error.what()));
  }
}

void take_values(Enumeration& enumeration, const std::vector<effekseer::EnumMember>& known) {
  for (Enumerator& member : enumeration.members) {
    const auto twin = std::ranges::find(known, member.name, &effekseer::EnumMember::name);
    if (twin == known.end())
      throw Unreadable(member.place, "the value of " + member.name + " cannot be told without the .NET SDK");
    member.value = twin->value;
  }
}

void take_values(Enumeration& enumeration, const ProbeAnswer& answer) {
  if (answer.numbers.size() != enumeration.members.size())
    throw Unreadable(enumeration.place, "the members of this enum depend on the build", answer.errors);
  for (std::size_t i = 0; i < answer.numbers.size(); ++i)
    enumeration.members[i].value = static_cast<std::int64_t>(answer.numbers[i]);
}

}  // namespace

EditorEnums read_editor_enums(const Checkout& checkout, const Checkout* base, const Model& base_model,
                              Seconds timeout) {
  EditorEnums enums;
  std::set<std::string> names;
  for (const char* name : {"EasingType", "EasingStart", "EasingEnd"})
    names.insert((enums.by_name[name] = list_members(checkout.editor_type(name))).name);
  const EditorProbe built = build_editor_probe(checkout, base, names, enums.by_name["EasingType"].place);
  enums.twin = built.twin;
  Probe probe(built.command.value_or(Command{}), timeout);
  for (auto& [name, enumeration] : enums.by_name) {
    if (built.command) {
      take_values(enumeration, probe.ask("values " + enumeration.name));
    } else {
      take_values(enumeration,
                  effekseer::editor_enum(name, built.twin == measured_twin ? Model{} : base_model));
    }
  }
  return enums;
}

SpeedFunction build_speed_probe(const Checkout& checkout, const Checkout* base) {
  // The class may be partial, and may have overloads that take the enums.
  const std::vector<Definition> parts = checkout.types(checkout.editor(), "MathUtl");
  if (parts.empty()) throw_missing("MathUtl", {std::string(editor_folder)});
  for (const std::string& name : {checkout.renamed("Easing"), std::string("Easing")}) {
    for (const Definition& part : parts) {
      for (const Definition& function : functions_in(part.body)) {
        if (function.name != name || find_token(function.head, checkout.renamed("EasingStart")) != nullptr)
          continue;
        return {build_editor_probe(checkout, base, {part.name, name}, function.place), function,
                fmt::format("call {} {}", part.name, name)};
      }
    }
  }
  throw_missing("MathUtl.Easing", parts[0].place);
}

}  // namespace easecheck::gate
