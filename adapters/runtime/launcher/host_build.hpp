#pragma once

#include <filesystem>

#include "reference/model.hpp"

namespace easecheck::runtime {

/// The host program for a library and its headers. It is compiled again when a header, the compiler or its
/// flags have changed, and only linked again when just the library has.
std::filesystem::path build_host(const std::filesystem::path& library, const std::filesystem::path& headers,
                                 const Model& model);

/// The same for the player of `diff`.
std::filesystem::path build_player(const std::filesystem::path& library,
                                   const std::filesystem::path& headers);

}  // namespace easecheck::runtime
