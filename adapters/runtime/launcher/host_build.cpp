#include "runtime/launcher/host_build.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <string>

#include "core/cache.hpp"
#include "platform/error.hpp"
#include "platform/files.hpp"
#include "platform/process.hpp"
#include "platform/strings.hpp"
#include "reference/formula.hpp"
#include "runtime/launcher/toolchain.hpp"
#include "vectors/extension_file.hpp"

namespace easecheck::runtime {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t library_size_limit = std::size_t{1} << 30;
constexpr Shelf host_shelf{"runtime", 32};

using Renames = std::map<std::string, std::string>;

/// The first quoted name after `phrase`, or empty. GCC's quotation marks follow the locale.
std::string name_after(std::string_view line, std::string_view phrase) {
  constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789";
  const std::size_t found = line.find(phrase);
  if (found == std::string_view::npos) return {};
  line.remove_prefix(std::min(line.find_first_of(letters, found + phrase.size()), line.size()));
  return std::string(line.substr(0, line.find_first_not_of(letters)));
}

std::string missing_name(std::string_view line) {
  if (line.find("error: ") == std::string_view::npos) return {};
  for (const char* before : {"no member named ", "no type named ", "no template named "}) {
    if (line.find(before) != std::string_view::npos) return name_after(line, before);
  }
  for (const char* after : {" is not a member of ", " in namespace "}) {
    if (line.find(after) != std::string_view::npos) return name_after(line, "error: ");
  }
  return {};
}

/// The lines that the extension file lacks or has wrong, going by the names that GCC or Clang did not find.
/// Empty if it missed none.
std::string rename_advice(const std::string& compiler_output, const Renames& renames) {
  std::map<std::string, std::string> advice;
  for (const std::string& line : lines_of(compiler_output)) {
    const std::string name = missing_name(line);
    if (name.empty()) continue;
    const auto declared = std::ranges::find(renames, name, &Renames::value_type::second);
    if (declared != renames.end()) {
      advice[name] =
          fmt::format("`rename {0} {1}`, but the headers have neither {0} nor {1}", declared->first, name);
    } else if (renames.contains(name)) {
      advice[name] = fmt::format(
          "`rename {} {}`, but that name is part of Effekseer's interface, which "
          "easecheck cannot follow",
          name, renames.at(name));
    } else {
      advice[name] = "";
    }
  }
  std::string text;
  for (const auto& [name, wrong] : advice) {
    text += wrong.empty() ? fmt::format("\nIf {0} was renamed, add to {1}: rename {0} NEW_NAME", name,
                                        extension_file_name)
                          : "\nThe extension file has " + wrong;
  }
  return text;
}

/// Without the compiler's notes and excerpts, which are of our own macros.
std::string first_errors(const std::string& output) {
  constexpr std::size_t shown = 2000;
  std::string errors;
  for (const std::string& line : lines_of(output)) {
    if (line.find(" note: ") == std::string::npos && !line.starts_with(' ')) errors += line + '\n';
  }
  return errors.size() > shown ? errors.substr(0, shown) + "\n..." : errors;
}

/// The file that `command` writes. `key` holds all that it depends on.
fs::path cached_output(const std::string& command, const std::string& key, const char* extension,
                       const std::string& trouble, const Renames& renames) {
  return cached_file(host_shelf, key, extension, [&](const fs::path& made) {
    const Finished finished =
        run_command(shell_command(command + " -o " + shell_quote(made.string()) + " 2>&1"), Seconds(600));
    if (finished.status == 0) return;
    throw Error(fmt::format("{}{}\n$ {}\n{}", trouble, rename_advice(finished.output, renames), command,
                            first_errors(finished.output)));
  });
}

std::string known_releases() {
  return fmt::format("{} to {}", release_name(all_releases.front()), release_name(all_releases.back()));
}

/// One of our programs, linked with the library whose bytes are `code`.
fs::path build_program(const char* name, const std::string& flags, const fs::path& library,
                       const std::string& code, const fs::path& headers, const Renames& renames) {
  const Toolchain tools = toolchain_for(code);
  const fs::path sources = share_directory() / "hosts" / name;
  const std::string compile = tools.compile + flags;

  // No path is in this key, so a copy of the checkout needs no second compilation.
  const fs::path object = cached_output(
      fmt::format("{} -I {} -isystem {} -c {}", compile, shell_quote(headers.string()),
                  shell_quote((share_directory() / "include").string()),
                  shell_quote((sources / "main.cpp").string())),
      compile + tools.version + digest_of_sources(sources) + digest_of_sources(headers), ".o",
      fmt::format("{}: easecheck's host does not compile against these headers. It needs Effekseer {}.",
                  headers.string(), known_releases()),
      renames);

  const std::string link = fmt::format("{} {} {} -Xlinker -rpath -Xlinker {} {}", tools.compile,
                                       shell_quote(object.string()), shell_quote(library.string()),
                                       shell_quote(library.parent_path().string()), tools.link_flags);
  // A thin archive only names its members, so its time counts as well as its bytes.
  const auto written = fs::last_write_time(library).time_since_epoch().count();
  return cached_output(
      link, link + sha256(code) + fmt::to_string(written), "",
      fmt::format(
          "{}: the adapter does not link with this library. Was it built for this machine, from the headers "
          "in {}, with its symbols visible? Give its compiler and flags in CXX, CXXFLAGS and LDFLAGS",
          library.string(), headers.string()),
      renames);
}

}  // namespace

fs::path build_host(const fs::path& library, const fs::path& headers, const Model& model) {
  const std::string code = read_file(library, library_size_limit);
  const Renames renames = model.extension ? model.extension->renames : Renames();
  const auto renamed = renames.find("ParameterEasingFloat");
  const std::string easing = renamed == renames.end() ? "ParameterEasingFloat" : renamed->second;
  if (code.find(fmt::format("N9Effekseer{}{}", easing.size(), easing)) == std::string::npos) {
    throw Error(fmt::format(
        "{}: it exports no easing code of Effekseer {}. Name the core library (libEffekseer.a), "
        "built by GCC or Clang; a shared one must not hide its symbols. If ParameterEasingFloat was renamed, "
        "add to easecheck.curves: rename ParameterEasingFloat NEW_NAME",
        library.string(), known_releases()));
  }
  std::string flags;  // ../host/renames.hpp reads them.
  for (const auto& [old_name, name] : renames) flags += fmt::format(" -DHOST_RENAME_{}=,{}", old_name, name);
  return build_program("runtime", flags, library, code, headers, renames);
}

fs::path build_player(const fs::path& library, const fs::path& headers) {
  return build_program("player", " -faccess-control", library, read_file(library, library_size_limit),
                       headers, {});
}

}  // namespace easecheck::runtime
