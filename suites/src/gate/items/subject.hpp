#pragma once

#include <optional>

#include "gate/checkout/checkout.hpp"
#include "gate/source/unreadable.hpp"
#include "reference/model.hpp"
#include "suites/checklist.hpp"

namespace easecheck::gate {

using Level = Finding::Level;

/// A checkout, with the model that its extension file makes.
struct Revision {
  Checkout files;
  Model model;
  std::map<std::string, Place> extension_places;  ///< Of each curve of the extension file, by its name.
};

/// What the items look at.
struct Subject {
  const Revision& now;
  const Revision* base = nullptr;
  std::string extension_name;  ///< Where new curves go.
};

/// Runs one part of an item. What that cannot read becomes a finding, and the other parts still run.
template <typename Part>
void attempt(ChecklistItem& item, Part part, Level level = Level::unreadable) {
  try {
    part();
  } catch (const Unreadable& unreadable) {
    item.add(level, unreadable.place(), unreadable.what());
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

}  // namespace easecheck::gate
