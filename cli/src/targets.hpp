// From what the user typed to an implementation.
#pragma once

#include <memory>
#include <string>

#include "adapters/adapter.hpp"
#include "adapters/hosts.hpp"

namespace easecheck {

struct Target {
  std::string kind;      ///< "reference", "recording", "exec" and so on.
  std::string location;  ///< What follows the colon.
};

/// Whether the text is "reference" or starts with KIND and a colon.
bool names_its_kind(const std::string& text);

/// KIND:LOCATION, or a path whose name tells its kind. Throws an Error that lists the kinds.
Target parse_target(const std::string& text);

/// The file that a target names; empty for a command or the reference.
std::filesystem::path file_of(const Target& target);

/// Any kind but a recording.
std::unique_ptr<Adapter> open_target(const Target& target, const AdapterSettings& settings);

/// The program that plays effects for a runtime, or the command itself. Throws an Error for other kinds.
Command player_of(const Target& target);

}  // namespace easecheck
