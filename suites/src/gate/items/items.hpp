// The parts of the checklist that need only the sources.
#pragma once

#include "subject.hpp"

namespace easecheck::gate {

/// Item 1.
void check_values(const Subject& subject, ChecklistItem& item);

/// Item 2, and the runtime's own cubic for item 4. `unread` is the level of code that is not understood.
void check_dispatch(const Subject& subject, Level unread, Checklist& checklist);

/// Item 2: how the curves that the extension file redefines have moved, and which of its curves miss an end.
void show_moved_curves(const Subject& subject, ChecklistItem& item);

/// Item 3. With `strict`, the keys that upstream has always lacked fail too.
void check_language_keys(const Subject& subject, bool strict, Checklist& checklist);

/// Item 4: the editor's coefficients.
void check_coefficients(const Subject& subject, Level unread, ChecklistItem& item);

/// Item 4: the legacy structs.
void check_legacy_structs(const Subject& subject, Level unread, ChecklistItem& item);

/// Item 4: the way of the coefficients into the shaders' uniforms.
void check_uniforms(const Checkout& checkout, ChecklistItem& item);

/// Item 5.
void check_legacy_paths(const Subject& subject, ChecklistItem& item);

/// Moves each failed case to the one line of its function that differs from the base, if there is one.
void point_at_changed_lines(const Subject& subject, ChecklistItem& item);

/// The function that holds a type's formula by upstream's habit.
std::string formula_name(const std::string& type);

/// The types of the extension file whose curves differ from those of the base, or else from the built-in
/// ones.
std::vector<std::string> redefined_types(const Subject& subject);

}  // namespace easecheck::gate
