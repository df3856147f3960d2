// The effects that a user names, in files, folders and packages, and the resources that they refer to.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace easecheck::inspect {

struct EffectFile {
  std::string path;     ///< For an effect in a package, PACKAGE#NAME.
  std::string error;    ///< Set instead for a folder or package that cannot be listed or has no effect.
  std::string package;  ///< The path of its package, if it is in one.
  std::string entry;    ///< Its place in that package's archive.
};

/// Each path that is not a folder, and the effects under each that is, by name. A package stands for the
/// effects in it. A file that several paths or links lead to comes once.
std::vector<EffectFile> find_effect_files(std::span<const std::string> paths);

/// Its bytes. Throws an Error that starts with its path.
std::string read_effect(const EffectFile& file);

/// Whether a runtime can load these bytes, which it cannot of a project. Throws an Error if they are no
/// effect.
bool has_binary(std::string_view bytes);

/// A model, curve or material by the name that the effect has for it, in any letter case. Nothing if it is
/// not there.
std::optional<std::string> read_resource(const EffectFile& file, std::string name);

}  // namespace easecheck::inspect
