// The files of an Effekseer checkout that the gate reads, from a folder or from a git revision.
#pragma once

#include <deque>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "gate/source/enumeration.hpp"

namespace easecheck::gate {

// These folders are the same in every release. Within them, things are found by their names in the code.
inline constexpr std::string_view cpp_folder = "Dev/Cpp";
inline constexpr std::string_view runtime_folder = "Dev/Cpp/Effekseer/Effekseer";
inline constexpr std::string_view renderer_folder = "Dev/Cpp/EffekseerRendererCommon";
inline constexpr std::string_view editor_folder = "Dev/Editor/EffekseerCore";
inline constexpr std::string_view languages_folder = "Dev/release/resources/languages";

inline constexpr std::size_t largest_source = std::size_t{32} << 20;

/// Bytes by path, from the top of the checkout.
using FileContents = std::map<std::string, std::string>;

/// Whether the gate reads this file, and whether it looks into this folder.
bool is_read(std::string_view path);
bool is_searched(std::string_view folder);

bool is_shader(std::string_view path);

FileContents read_folder(const std::filesystem::path& root);

/// Also reads the file `extension`. Throws an Error, with the git command that mends it, if the repository
/// lacks the revision.
FileContents read_revision(const std::filesystem::path& root, const std::string& revision,
                           const std::string& extension);

class Checkout {
 public:
  explicit Checkout(FileContents contents);

  const SourceFiles& all() const { return all_; }
  SourceFiles under(std::string_view folder) const;
  const SourceFiles& runtime() const { return runtime_; }
  const SourceFiles& editor() const { return editor_; }
  const SourceFile* find(std::string_view path) const;

  /// Whether the runtime, the renderer or the editor has GPU particles. Then all their parts must be there.
  bool has_gpu_particles() const;

  // These throw `Unreadable` unless there is exactly one definition.
  Definition runtime_type(std::string_view name) const;
  Definition editor_type(std::string_view name) const;
  Enumeration runtime_types() const { return read_enumeration(runtime_type("Easing3Type")); }
  Enumeration editor_enum(std::string_view name) const { return read_enumeration(editor_type(name)); }

 private:
  std::deque<SourceFile> files_;
  SourceFiles all_;
  SourceFiles runtime_;
  SourceFiles editor_;
};

/// The runtime's name for a member of either enum. Only that of type 0 differs.
std::string runtime_name(const std::string& member);

}  // namespace easecheck::gate
