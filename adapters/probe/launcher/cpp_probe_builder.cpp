#include <fmt/core.h>

#include "adapters/probe.hpp"
#include "core/cache.hpp"
#include "platform/files.hpp"
#include "runtime/launcher/toolchain.hpp"

namespace easecheck {
namespace {

constexpr Shelf probe_shelf{"probes", 1000};

const runtime::Toolchain& probe_tools() {
  static const runtime::Toolchain tools = runtime::toolchain_for_sources();
  return tools;
}

std::filesystem::path probe_headers() { return share_directory() / "hosts" / "probe"; }

}  // namespace

CppProbeBuilder::CppProbeBuilder(const std::filesystem::path& root,
                                 const std::vector<std::string>& include_folders,
                                 const std::vector<std::string>& files)
    : root_(root) {
  for (const std::string& folder : include_folders) include_flags_ += " -I " + shell_quote(folder);
  for (const std::string& file : files) includes_ += fmt::format("#include \"{}\"\n", file);
  preprocessed_ = compile(includes_, "-E -P");
}

Command CppProbeBuilder::build(const std::string& code) const {
  const runtime::Toolchain& tools = probe_tools();
  const std::string key = tools.compile + tools.link_flags + tools.version +
                          digest_of_sources(probe_headers()) + code + preprocessed_;
  const auto make = [&](const std::filesystem::path& program) {
    // The object is kept too, so that a probe which needs further files to link learns that quickly.
    const auto object = cached_file(probe_shelf, key, ".o", [&](const std::filesystem::path& made) {
      compile(includes_ + code, fmt::format("-iquote {} -c -o {}", shell_quote(probe_headers().string()),
                                            shell_quote(made.string())));
    });
    compile("", fmt::format("{} {} -o {}", shell_quote(object.string()), tools.link_flags,
                            shell_quote(program.string())));
  };
  return {{cached_file(probe_shelf, key, "", make).string()}};
}

std::string CppProbeBuilder::compile(const std::string& source, const std::string& arguments) const {
  Command command = shell_command(fmt::format("{}{} {} {} 2>&1", probe_tools().compile, include_flags_,
                                              source.empty() ? "" : "-x c++ -", arguments));
  command.directory = root_;
  command.environment["LC_ALL"] = "C";  // The messages are searched for places and names.
  Finished finished = run_command(command, Seconds(600), source);
  if (finished.status != 0) throw CompileError(finished.output);
  return std::move(finished.output);
}

}  // namespace easecheck
