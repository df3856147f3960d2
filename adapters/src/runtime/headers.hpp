#pragma once

#include <filesystem>
#include <optional>

namespace easecheck::runtime {

/// The folder of Effekseer's source tree that holds Effekseer.h and Effekseer/. `named` may be that folder,
/// its Effekseer/, a checkout or an unpacked release. If it is empty, the library's build folder tells.
std::filesystem::path find_headers(const std::filesystem::path& library, const std::filesystem::path& named);

/// A source file under `headers` that was written after the library, if there is one.
std::optional<std::filesystem::path> newer_source(const std::filesystem::path& library,
                                                  const std::filesystem::path& headers);

}  // namespace easecheck::runtime
