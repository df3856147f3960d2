#include "runtime/host_build.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <set>
#include <string>
#include <vector>

#include "platform/error.hpp"
#include "platform/files.hpp"
#include "platform/process.hpp"

namespace easecheck::runtime {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t library_size_limit = std::size_t{1} << 30;
constexpr std::size_t cached_file_limit = 32;

std::string environment_or(const char* name, const char* absent = "") {
  const char* value = std::getenv(name);
  return value != nullptr && *value != '\0' ? value : absent;
}

/// The flags that the host must share with the library, each known by a symbol that it leaves there.
std::string matching_flags(std::string_view library) {
  constexpr std::pair<std::string_view, std::string_view> traces[] = {
      {"__asan_init", " -fsanitize=address"}, {"__ubsan_handle", " -fsanitize=undefined"},
      {"__tsan_init", " -fsanitize=thread"},  {"__gcov_init", " --coverage"},
      {"St7__debug", " -D_GLIBCXX_DEBUG"},    {"St3__1", " -stdlib=libc++"},
  };
  const auto holds = [&](std::string_view symbol) { return library.find(symbol) != std::string_view::npos; };
  std::string flags = holds("_ZTIN9Effekseer") ? "" : " -fno-rtti";
  for (const auto& [symbol, flag] : traces) {
    if (holds(symbol)) flags += flag;
  }
  return flags;
}

std::string digest_of_sources(const fs::path& folder) {
  std::set<fs::path> files;
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    const fs::path& file = entry.path();
    if (file.extension() == ".h" || file.extension() == ".hpp" || file.filename() == "main.cpp")
      files.insert(file);
  }
  std::string digests;
  for (const fs::path& file : files)
    digests += file.lexically_relative(folder).string() + sha256(read_file(file));
  return sha256(digests);
}

/// Every edit of the user's library leaves a file in the cache, so the least recently used ones go.
void prune(const fs::path& cache) {
  std::error_code gone;  // Another run may be pruning too.
  std::vector<std::pair<fs::file_time_type, fs::path>> files;
  for (const auto& entry : fs::directory_iterator(cache))
    files.emplace_back(entry.last_write_time(gone), entry.path());
  std::ranges::sort(files, std::greater());
  for (std::size_t i = cached_file_limit; i < files.size(); ++i) fs::remove_all(files[i].second, gone);
}

std::string first_errors(const std::string& output) {
  constexpr std::size_t shown = 2000;
  return output.size() > shown ? output.substr(0, shown) + "\n..." : output;
}

/// The file that `command` writes from `inputs`, made in a folder of its own so that no run sees half of it.
fs::path cached_output(const std::string& command, const std::string& inputs, const char* extension,
                       const std::string& trouble) {
  const fs::path cache = cache_directory() / "runtime";
  fs::path output = cache / (sha256(command + inputs).substr(0, 32) + extension);
  std::error_code absent;
  fs::last_write_time(output, fs::file_time_type::clock::now(), absent);
  if (fs::exists(output)) return output;

  fs::create_directories(cache);
  const fs::path draft = make_unique_directory(cache / "draft");
  const fs::path made = draft / output.filename();
  const Finished finished =
      run_command(shell_command(command + " -o " + shell_quote(made.string()) + " 2>&1"), Seconds(600));
  if (finished.status == 0) fs::rename(made, output);
  fs::remove_all(draft);

  constexpr int command_not_found = 127;
  if (finished.status == command_not_found) {
    throw Error("runtime: needs a C++ compiler: install one (apt-get install g++), or name it in CXX\n" +
                finished.output);
  }
  if (finished.status != 0)
    throw Error(fmt::format("{}\n$ {}\n{}", trouble, command, first_errors(finished.output)));
  prune(cache);
  return output;
}

}  // namespace

fs::path build_host(const fs::path& library, const fs::path& headers) {
  const std::string code = read_file(library, library_size_limit);
  if (code.find("_ZN9Effekseer") == std::string::npos) {
    throw Error(fmt::format("{}: holds no code of Effekseer; name the core library, built by GCC or Clang",
                            library.string()));
  }
  const fs::path sources = share_directory() / "hosts/runtime";

  // Inline code of the headers is compiled here: never fused, and with no assertions, as in a release build.
  const std::string compiler =
      fmt::format("{} -std=c++17 -Og -w -pthread -DNDEBUG -ffp-contract=off -fno-access-control{} {}",
                  environment_or("CXX", "c++"), matching_flags(code), environment_or("CXXFLAGS"));
  const fs::path object = cached_output(
      fmt::format("{} -I {} -c {}", compiler, shell_quote(headers.string()),
                  shell_quote((sources / "main.cpp").string())),
      digest_of_sources(sources) + digest_of_sources(headers), ".o",
      fmt::format(
          "{}: the adapter does not compile against these headers. It needs Effekseer 1.62 to 1.80 and "
          "nlohmann/json (apt-get install nlohmann-json3-dev)",
          headers.string()));

  // A thin archive only names its members, so its time counts as well as its bytes.
  const auto written = fs::last_write_time(library).time_since_epoch().count();
  return cached_output(
      fmt::format("{} {} {} -Xlinker -rpath -Xlinker {} {}", compiler, shell_quote(object.string()),
                  shell_quote(library.string()), shell_quote(library.parent_path().string()),
                  environment_or("LDFLAGS")),
      sha256(code) + std::to_string(written), "",
      fmt::format(
          "{}: the adapter does not link with this library. Was it built for this machine, from the headers "
          "in {}? Give its compiler and flags in CXX, CXXFLAGS and LDFLAGS",
          library.string(), headers.string()));
}

}  // namespace easecheck::runtime
