#pragma once

#include <filesystem>
#include <memory>

#include "adapters/adapter.hpp"
#include "adapters/settings.hpp"

namespace easecheck {

/// Starts our host program for a built Effekseer library, compiling it first unless it is in the cache. An
/// empty `include_folder` is looked for from the library. Throws an Error that says what is missing.
std::unique_ptr<Adapter> open_runtime(const std::filesystem::path& library,
                                      const std::filesystem::path& include_folder,
                                      const AdapterSettings& settings);

}  // namespace easecheck
