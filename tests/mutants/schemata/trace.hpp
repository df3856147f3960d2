// What the mutated library and the program that loads it share.
#pragma once

#include <cstdint>

namespace easecheck::mutation {

/// What a computation did at the place of a mutant. Stronger is later.
enum class Contact : std::uint8_t {
  none,
  ill_typed,  ///< The change makes no sense for these types, such as a difference of two strings.
  same,       ///< The change would have given the same value.
  changed,
};

/// The number of the one fault that is switched on, or -1.
extern int active;

/// One for each mutant.
extern Contact* contacts;

}  // namespace easecheck::mutation
