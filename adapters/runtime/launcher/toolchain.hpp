#pragma once

#include <string>
#include <string_view>

namespace easecheck::runtime {

/// How to build a program that links with a library.
struct Toolchain {
  std::string compile;  ///< The start of a shell command: the compiler and its flags.
  std::string link_flags;
  std::string version;  ///< As the compiler states it.
};

/// Follows the traces that a build leaves in the bytes of `library`; CXX, CXXFLAGS and LDFLAGS have the last
/// word. Throws an Error if the compiler is missing.
Toolchain toolchain_for(std::string_view library);

/// For a program that links with nothing of the user's, and holds only what its `main` reaches.
Toolchain toolchain_for_sources();

}  // namespace easecheck::runtime
