// A .efkpkg is a zip archive. Each entry is named by a hash, and metafile.json gives its type and its name.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "suites/effect_files.hpp"

namespace easecheck::inspect {

// Each throws an Error that starts with the package's path.

std::vector<EffectFile> effects_in_package(const std::string& package);
std::string read_package_entry(const std::string& package, const std::string& entry);
std::optional<std::string> read_package_resource(const std::string& package, const std::string& name);

}  // namespace easecheck::inspect
