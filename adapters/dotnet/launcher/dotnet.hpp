// The user's .NET SDK. Each function throws an Error that says how to get one, if there is none.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/cache.hpp"
#include "platform/process.hpp"

namespace easecheck {

inline constexpr Shelf dotnet_shelf{"dotnet", 200};

/// Where the SDK keeps its C# compiler and that compiler's libraries.
std::filesystem::path roslyn_folder();

/// The command for the program of a folder of hosts/ and further sources, which is compiled on first use.
Command dotnet_program(const char* host, const std::vector<std::string>& sources);

}  // namespace easecheck
