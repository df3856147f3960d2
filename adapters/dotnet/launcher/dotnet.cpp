// Compiles our C# programs on first use, and starts the host for the editor or for DOTween.
#include "dotnet/launcher/dotnet.hpp"

#include <fmt/core.h>

#include <cstdlib>

#include "adapters/hosts.hpp"
#include "adapters/probe.hpp"
#include "adapters/stale_build.hpp"
#include "core/cache.hpp"
#include "core/library_path.hpp"
#include "platform/error.hpp"
#include "platform/files.hpp"
#include "platform/strings.hpp"
#include "reference/formula.hpp"

namespace easecheck {
namespace {

namespace fs = std::filesystem;

constexpr int oldest_sdk = 8;
constexpr std::string_view how_to_get_it =
    "C# code needs the .NET SDK, version 8 or later. To get it, run\n"
    "  micromamba create -p DIR -c conda-forge dotnet-sdk=9\n"
    "and set DOTNET_ROOT to DIR/lib/dotnet, or put that folder on the PATH";

fs::path find_dotnet() {
  if (const auto program = find_program("dotnet")) return *program;
  const char* root = std::getenv("DOTNET_ROOT");
  if (const auto program = root != nullptr ? program_in(root, "dotnet") : std::nullopt) return *program;
  throw Error(fmt::format("dotnet was not found: {}", how_to_get_it));
}

/// The folder of the newest SDK or runtime. They are listed oldest first, as "PREFIX VERSION [PARENT]".
fs::path newest(const fs::path& dotnet, const std::string& listing, std::string_view prefix) {
  fs::path folder;
  for (const std::string& line : lines_of(run_command({{dotnet.string(), listing}}, Seconds(30)).output)) {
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

}  // namespace

fs::path roslyn_folder() { return newest(find_dotnet(), "--list-sdks", "") / "Roslyn" / "bincore"; }

// The C# compiler is called itself: `dotnet build` takes several times as long and may reach for the network.
Command dotnet_program(const char* host, const std::vector<std::string>& sources) {
  // .NET joins the paths of a program's files with this, and would fail with only a number.
  if (const char separator = is_windows() ? ';' : ':';
      cache_directory().string().find(separator) != std::string::npos) {
    throw Error(fmt::format(
        "{}: .NET runs nothing from a path with \"{}\" in it; set XDG_CACHE_HOME to another folder",
        cache_directory().string(), separator));
  }
  const fs::path dotnet = find_dotnet();
  const fs::path runtime = newest(dotnet, "--list-runtimes", "Microsoft.NETCore.App ");
  const fs::path roslyn = roslyn_folder();
  const fs::path folder = share_directory() / "hosts" / host;
  const auto compile = [&](const fs::path& made) {
    // The compiler drops every quote from a path, so it works on copies, and is given no path of the cache.
    const fs::path draft = made.parent_path();
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
      const fs::path copy = draft / entry.path().lexically_relative(folder);
      if (copy.extension() != ".cs" && copy.extension() != ".rsp") continue;
      create_directories(copy.parent_path());
      write_file(copy, read_file(entry.path()));
    }
    for (std::size_t i = 0; i < sources.size(); ++i) write_file(draft / fmt::format("{}.cs", i), sources[i]);
    // It splits its arguments at commas and semicolons unless they are quoted.
    const auto quoted = [](const fs::path& path) { return fmt::format("\"{}\"", path.string()); };
    const Command command{{dotnet.string(), (roslyn / "csc.dll").string(), "@compiler.rsp", "-recurse:*.cs",
                           "-preferreduilang:en", "-lib:" + quoted(runtime), "-lib:" + quoted(roslyn),
                           "-out:" + made.filename().string()},
                          {{"DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1"}},
                          draft};
    const Finished run = run_command(command, std::chrono::minutes(5));
    if (run.status != 0) throw CompileError("the C# compiler says:\n" + run.output + run.errors);
  };

  std::string key =
      runtime.string() + roslyn.string() + read_file(folder / "compiler.rsp") + digest_of_sources(folder);
  for (const std::string& source : sources) key += sha256(source);
  return {{dotnet.string(), "exec", "--runtimeconfig",
           (share_directory() / "hosts" / "dotnet" / "host.runtimeconfig.json").string(),
           cached_file(dotnet_shelf, key, ".dll", compile).string()},
          // Otherwise each program that is killed leaves its debugger pipes in the temporary folder.
          {{"DOTNET_EnableDiagnostics", "0"}}};
}

namespace {

Command dotnet_host(const std::vector<std::string>& arguments) {
  Command command = dotnet_program("dotnet", {});
  command.arguments.insert(command.arguments.end(), arguments.begin(), arguments.end());
  return command;
}

/// Compares the DLL with the editor core's sources, if it lies in their checkout.
void require_fresh_editor(const fs::path& library) {
  std::error_code unreadable;
  for (auto above = real_path(library).parent_path(); above.has_relative_path();
       above = above.parent_path()) {
    const fs::path sources = above / "Dev/Editor/EffekseerCore";
    if (is_directory(sources, unreadable)) return require_fresh(library, sources);
  }
}

}  // namespace

std::unique_ptr<Adapter> open_editor(const fs::path& library, const AdapterSettings& settings) {
  std::vector<std::string> arguments{"editor", library_path(library)};
  require_fresh_editor(library);
  if (const auto& extension = settings.model.extension) {
    for (const auto& [old_name, name] : extension->renames)
      arguments.insert(arguments.end(), {old_name, name});
  }
  return open_process(dotnet_host(arguments), settings);
}

std::unique_ptr<Adapter> open_dotween(const fs::path& library, const AdapterSettings& settings) {
  return open_process(dotnet_host({"dotween", library_path(library)}), settings);
}

Command build_csharp_probe(const std::vector<std::string>& sources) {
  return dotnet_program("probe", sources);
}

}  // namespace easecheck
