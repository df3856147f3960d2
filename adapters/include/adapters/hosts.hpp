// Implementations that run in a process of their own. Where one of our host programs loads a file and speaks
// for it, an Error says what is missing if the file or the host's runtime is not there.
#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "adapters/adapter.hpp"
#include "platform/process.hpp"

namespace easecheck {

struct Family;

/// What the user's options say about opening a target.
struct AdapterSettings {
  Model model;
  Seconds timeout{10};                ///< For each reply; starting may take twice as long.
  std::string device;                 ///< The Vulkan device; empty for the default.
  const Family* reference = nullptr;  ///< The table that named curves are held to, if the user chose one.
};

/// Starts a program that speaks the protocol, and restarts it after a crash. Throws an Error, with the
/// program's standard error, if it does not answer `hello`; an {"error": text} reply to that is shown as it
/// is.
std::unique_ptr<Adapter> open_process(const Command& command, const AdapterSettings& settings);

/// Starts our host program for a built Effekseer library, compiling it first unless it is in the cache. An
/// empty `include_folder` is looked for from the library.
std::unique_ptr<Adapter> open_runtime(const std::filesystem::path& library,
                                      const std::filesystem::path& include_folder,
                                      const AdapterSettings& settings);

/// A built EffekseerCore.dll.
std::unique_ptr<Adapter> open_editor(const std::filesystem::path& library, const AdapterSettings& settings);

/// A DOTween.dll.
std::unique_ptr<Adapter> open_dotween(const std::filesystem::path& library, const AdapterSettings& settings);

/// A C# file, a folder of them or a .NET library. `selection` is empty, or names a type or a member.
std::unique_ptr<Adapter> open_csharp(const std::filesystem::path& location, const std::string& selection,
                                     const AdapterSettings& settings);

/// A shared library with the entry point of easecheck.h.
std::unique_ptr<Adapter> open_native(const std::filesystem::path& library, const AdapterSettings& settings);

/// A JavaScript or TypeScript file or package, as MODULE or MODULE#EXPORT.
std::unique_ptr<Adapter> open_node(const std::string& module, const AdapterSettings& settings);

}  // namespace easecheck
