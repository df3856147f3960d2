#include "runtime/launcher/toolchain.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <cstring>

#include "platform/error.hpp"
#include "platform/files.hpp"
#include "platform/process.hpp"

namespace easecheck::runtime {
namespace {

/// A symbol or mark in a library, and the flag that a program needs to link with it.
struct Trace {
  std::string_view bytes;
  std::string_view flag;
  bool needs_clang = false;  ///< If Clang left it: GCC has another runtime library for it, or none.
};

/// The user's code is compiled with these: never fused, and with no assertions. Without -pipe, a compiler
/// that is killed leaves its assembly in the temporary folder.
constexpr std::string_view common_flags =
    "-std=c++17 -w -pipe -pthread -DNDEBUG -ffp-contract=off -fno-access-control";

constexpr std::string_view llvm_bitcode_member = "`\nBC\xC0\xDE";

constexpr Trace traces[] = {
    {"__asan_init", "-fsanitize=address", true}, {"__ubsan_handle", "-fsanitize=undefined", true},
    {"__tsan_init", "-fsanitize=thread", true},  {"__gcov_init", "--coverage"},
    {"llvm_gcov_init", "--coverage", true},      {"St7__debug", "-D_GLIBCXX_DEBUG"},
    {"_ZNSt3__1", "-stdlib=libc++", true},       {llvm_bitcode_member, "-flto", true},
};

std::string environment_or(const char* name, const char* absent = "") {
  const char* value = std::getenv(name);
  return value != nullptr && *value != '\0' ? value : absent;
}

std::string version_of(const std::string& compiler) {
  if (is_windows())
    throw Error("this compiles C++ with GCC or Clang for Linux: install WSL, and run easecheck in it");
  const Finished asked = run_command(shell_command(compiler + " --version"), Seconds(60));
  if (asked.status == 0) return asked.output;
  throw Error(
      fmt::format("this needs the C++ compiler {}: install it (apt-get install g++, or clang), or name "
                  "another in CXX\n{}",
                  compiler, asked.errors));
}

}  // namespace

Toolchain toolchain_for(std::string_view library) {
  const auto holds = [&](std::string_view bytes) {
    return memmem(library.data(), library.size(), bytes.data(), bytes.size()) != nullptr;
  };
  std::string flags = fmt::format("-Og {}", common_flags);
  const bool bitcode = holds(llvm_bitcode_member);
  if (!bitcode && !holds("_ZTIN9Effekseer")) flags += " -fno-rtti";
  if (holds("_ZNSbIDs") && !holds("St7__cxx11")) flags += " -D_GLIBCXX_USE_CXX11_ABI=0";
  bool needs_clang = false;
  for (const Trace& trace : traces) {
    if (!holds(trace.bytes)) continue;
    flags += fmt::format(" {}", trace.flag);
    needs_clang |= trace.needs_clang;
  }
  const bool clang = needs_clang && (bitcode || holds("clang version"));
  const std::string compiler = environment_or("CXX", clang ? "clang++" : "c++");
  // A position-dependent program takes objects of either kind.
  return {fmt::format("{} {} {}", compiler, flags, environment_or("CXXFLAGS")),
          "-no-pie " + environment_or("LDFLAGS"), version_of(compiler)};
}

Toolchain toolchain_for_sources() {
  // Upstream is written with MSVC, which takes some things that GCC takes only with -fpermissive.
  const std::string compiler = environment_or("CXX", "c++");
  return {fmt::format("{} -O0 {} -fpermissive -ffunction-sections -fdata-sections {}", compiler, common_flags,
                      environment_or("CXXFLAGS")),
          "-Wl,--gc-sections " + environment_or("LDFLAGS"), version_of(compiler)};
}

}  // namespace easecheck::runtime
