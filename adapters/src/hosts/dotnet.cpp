#include "dotnet.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <sstream>

#include "platform/error.hpp"
#include "platform/files.hpp"

namespace easecheck {
namespace {

namespace fs = std::filesystem;

constexpr int oldest_sdk = 8;
constexpr std::string_view how_to_get_it =
    "editor: and dotween: targets need the .NET SDK, version 8 or later. To get it, run\n"
    "  micromamba create -p DIR -c conda-forge dotnet-sdk=9\n"
    "and set DOTNET_ROOT to DIR/lib/dotnet, or put that folder on the PATH";

fs::path find_dotnet() {
  if (const auto program = find_program("dotnet")) return *program;
  const char* root = std::getenv("DOTNET_ROOT");
  if (root != nullptr && exists(fs::path(root) / "dotnet")) return fs::path(root) / "dotnet";
  throw Error(fmt::format("dotnet was not found: {}", how_to_get_it));
}

/// The folder of the newest SDK or runtime. They are listed oldest first, as "PREFIX VERSION [PARENT]".
fs::path newest(const fs::path& dotnet, const std::string& listing, std::string_view prefix) {
  std::istringstream lines(run_command({{dotnet.string(), listing}}, Seconds(30)).output);
  fs::path folder;
  for (std::string line; std::getline(lines, line);) {
    const std::size_t open = line.find(" [");
    if (!line.starts_with(prefix) || open == std::string::npos) continue;
    const std::string version = line.substr(prefix.size(), open - prefix.size());
    if (std::strtol(version.c_str(), nullptr, 10) < oldest_sdk) continue;
    folder = fs::path(line.substr(open + 2, line.rfind(']') - open - 2)) / version;
  }
  if (folder.empty()) {
    throw Error(fmt::format("`{} {}` shows nothing recent: {}", dotnet.string(), listing, how_to_get_it));
  }
  return folder;
}

std::vector<fs::path> source_files(const fs::path& folder) {
  std::vector<fs::path> files;
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.path().extension() == ".cs") files.push_back(entry.path());
  }
  std::sort(files.begin(), files.end());
  return files;
}

/// Calls the C# compiler itself: `dotnet build` takes several times as long and may reach for the network.
void compile(const fs::path& dotnet, const fs::path& runtime, const fs::path& folder, const fs::path& host) {
  const fs::path compiler = newest(dotnet, "--list-sdks", "") / "Roslyn" / "bincore" / "csc.dll";
  const fs::path draft = make_unique_directory(host.parent_path());
  // The compiler splits its arguments at commas and semicolons unless they are quoted.
  const auto quoted = [](const fs::path& path) { return fmt::format("\"{}\"", path.string()); };
  const Finished run = run_command({{dotnet.string(), compiler.string(), "@compiler.rsp",
                                     "-lib:" + quoted(runtime), "-out:" + quoted(draft / host.filename())},
                                    {{"DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1"}},
                                    folder},
                                   std::chrono::minutes(5));
  // Renaming is atomic, so runs side by side see a whole host or none. The loser's draft is dropped.
  std::error_code lost;
  if (run.status == 0) fs::rename(draft, host.parent_path(), lost);
  fs::remove_all(draft);
  if (!exists(host)) {
    throw Error(fmt::format("cannot compile the .NET host into {}:\n{}{}", host.parent_path().string(),
                            run.output, run.errors));
  }
}

}  // namespace

Command dotnet_host(const std::vector<std::string>& arguments) {
  const fs::path dotnet = absolute(find_dotnet());
  const fs::path runtime = newest(dotnet, "--list-runtimes", "Microsoft.NETCore.App ");
  const fs::path folder = share_directory() / "hosts" / "dotnet";

  std::string ingredients = runtime.string() + read_file(folder / "compiler.rsp");
  for (const fs::path& file : source_files(folder)) ingredients += read_file(file);
  const fs::path host =
      absolute(cache_directory()) / ("dotnet-" + sha256(ingredients).substr(0, 16)) / "host.dll";
  if (!exists(host)) compile(dotnet, runtime, folder, host);

  Command command{{dotnet.string(), "exec", "--runtimeconfig", (folder / "host.runtimeconfig.json").string(),
                   host.string()},
                  // Otherwise each host that is killed leaves its debugger pipes in the temporary folder.
                  {{"DOTNET_EnableDiagnostics", "0"}}};
  command.arguments.insert(command.arguments.end(), arguments.begin(), arguments.end());
  return command;
}

}  // namespace easecheck
