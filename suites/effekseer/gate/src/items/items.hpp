// The parts of the checklist that need only the sources, and what they look at.
#pragma once

#include <cstdint>
#include <future>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "adapters/probe.hpp"
#include "checkout/checkout.hpp"
#include "probes/probes.hpp"
#include "reference/model.hpp"
#include "suites/checklist.hpp"
#include "vectors/case.hpp"
#include "vectors/op.hpp"

namespace easecheck::gate {

using Level = Finding::Level;

/// A checkout, with the model that its extension file makes and the probes that its code compiles to.
struct Revision {
  Checkout files;
  Model model;
  std::map<std::string, Place> extension_places;  ///< Of each curve of the extension file, by its name.
  Seconds timeout{};                              ///< For each answer of a probe.

  // Each waits for its compiler, and throws `Unreadable` if that failed.
  std::shared_future<RuntimeProbe> runtime;
  std::shared_future<UniformProbe> uniforms;
  std::shared_future<EditorEnums> editor_enums;
  std::shared_future<SpeedFunction> speed_function;

  const Enumeration& runtime_types() const { return runtime.get().types; }
  const Enumeration& editor_enum(const char* name) const { return editor_enums.get().by_name.at(name); }
};

/// What the items look at.
struct Subject {
  const Revision& now;
  const Revision* base = nullptr;
  std::string extension_name;  ///< Where new curves go.
};

inline void add_unreadable(const Unreadable& unreadable, ChecklistItem& item,
                           Level level = Level::unreadable) {
  item.add(level, unreadable.place, unreadable.what(), unreadable.listing);
}

/// Runs one part of an item. What that cannot read becomes a finding, and the other parts still run.
template <typename Part>
void attempt(ChecklistItem& item, Part part, Level level = Level::unreadable) {
  try {
    part();
  } catch (const Unreadable& unreadable) {
    add_unreadable(unreadable, item, level);
  }
}

/// Runs one part of an item, and records `evidence` at `place` if it found nothing wrong.
template <typename Part>
void vouch(ChecklistItem& item, const Place& place, const std::string& evidence, Part part) {
  const std::size_t before = item.findings.size();
  part();
  for (std::size_t i = before; i < item.findings.size(); ++i) {
    if (item.findings[i].level >= Level::failure) return;
  }
  item.add(Level::checked, place, evidence);
}

/// Item 1.
void check_values(const Subject& subject, ChecklistItem& item);

/// Item 2, and the runtime's own cubic for item 4.
void check_dispatch(const Subject& subject, Checklist& checklist);

/// Item 2: how the curves that the extension file redefines have moved, and which of its curves miss an end.
void show_moved_curves(const Subject& subject, ChecklistItem& item);

/// Item 3. With `strict`, the keys that upstream has always lacked fail too.
void check_language_keys(const Subject& subject, bool strict, Checklist& checklist);

/// Item 4: the editor's coefficients. `unread` is the level of code that cannot be run.
void check_coefficients(const Subject& subject, Level unread, Checklist& checklist);

/// Item 4: the legacy structs. `unread` is the level of a loader that cannot be run.
void check_legacy_structs(const Subject& subject, Level unread, Checklist& checklist);

/// Item 4: the way of the coefficients into the shaders' uniforms.
void check_uniforms(const Revision& revision, ChecklistItem& item);

/// Item 5.
void check_legacy_paths(const Subject& subject, ChecklistItem& item);

/// Marks the failures that the base has too, points the others at the line that changed, and fails a known
/// defect that has come back.
void compare_with_base(const Subject& subject, const Checklist& base, Checklist& checklist);

/// The types of the extension file whose curves differ from those of the base, or else from the built-in
/// ones.
std::vector<std::string> redefined_types(const Subject& subject);

/// The sites that the extension file gives a type, and that of the base does not.
std::vector<std::string_view> newly_typed_sites(const Subject& subject);

// What a probe answers is held to the model by the same cases and judge as a built implementation.

/// An op's golden inputs, and one dense grid for each of its checks.
std::vector<Json> inputs_of(const Op& op, const Model& model);

/// What some code answered to a series of cases, up to the first at which it broke.
struct Observation {
  std::vector<Case> cases;
  std::string behaviour;  ///< All of it as text. It is the same only if the code behaves the same.
  std::string errors;     ///< What it printed as it broke.

  /// `out` is the answer in the op's form, unless the probe broke.
  void add(Request request, const ProbeAnswer& answer, Json out);
};

/// The first case that is wrong, as a failure at `place` that starts with `what`. Counts the values in
/// `item`, and notes the known defects that they show.
std::optional<Finding> first_failure(const Observation& observation, const std::string& what,
                                     const Place& place, const Model& model, ChecklistItem& item,
                                     Checklist& checklist);

/// Names each `#if` in a definition's file, since only the arm that the compiler took was run.
void name_conditionals(const Definition& definition, ChecklistItem& item);

}  // namespace easecheck::gate
