#pragma once

#include <optional>

#include "checkout.hpp"

namespace easecheck::gate {

/// A file of easing code whose tokens differ between two checkouts, if there is one. Comments, formatting,
/// line ends and the names of source files make no difference.
///
/// Easing code is every source or shader whose code mentions easing, the headers that
/// the runtime's formulas include with their source files, and the files of the types that the editor's
/// easing classes and exporter name.
std::optional<Place> changed_easing_code(const Checkout& checkout, const Checkout& base);

}  // namespace easecheck::gate
