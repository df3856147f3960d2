// The files of an Effekseer checkout that the gate reads, from a folder or from a git revision.
#pragma once

#include <deque>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "reference/effekseer/site.hpp"
#include "source/declarations.hpp"

namespace easecheck::gate {

// These folders are the same in every release. Within them, things are found by their names in the code.
inline constexpr std::string_view cpp_folder = "Dev/Cpp";
inline constexpr std::string_view library_folder = "Dev/Cpp/Effekseer";
inline constexpr std::string_view runtime_folder = "Dev/Cpp/Effekseer/Effekseer";
inline constexpr std::string_view renderer_folder = "Dev/Cpp/EffekseerRendererCommon";
inline constexpr std::string_view editor_folder = "Dev/Editor/EffekseerCore";
inline constexpr std::string_view languages_folder = "Dev/release/resources/languages";

/// Bytes by path, from the top of the checkout.
using FileContents = std::map<std::string, std::string>;

/// From upstream's name of a member, function or type to the checkout's.
using Renames = std::map<std::string, std::string>;

/// Whether the gate reads this file.
bool is_read(std::string_view path);

bool is_shader(std::string_view path);

FileContents read_folder(const std::filesystem::path& root);

/// Also reads the file `extension`. Throws an Error, with the git command that mends it, if the repository
/// lacks the revision.
FileContents read_revision(const std::filesystem::path& root, const std::string& revision,
                           const std::string& extension);

/// Whether git sees a change in any of these pathspecs, which may be submodules.
bool differs_from_revision(const std::filesystem::path& root, const std::string& revision,
                           const std::vector<std::string>& paths);

/// Writes the C++ and the shaders into a folder, for their compilers.
void write_code(const FileContents& contents, const std::filesystem::path& root);

class Checkout {
 public:
  /// `root` is a folder that holds at least its C++ and its shaders.
  Checkout(std::filesystem::path root, FileContents contents, Renames renames);

  const std::filesystem::path& root() const { return root_; }
  const SourceFiles& all() const { return all_; }
  SourceFiles under(std::string_view folder) const;
  const SourceFiles& runtime() const { return runtime_; }
  const SourceFiles& editor() const { return editor_; }
  const SourceFile* find(std::string_view path) const;

  /// Whether the runtime, the renderer or the editor has GPU particles. Then all their parts must be there.
  bool has_gpu_particles() const;

  /// The extension file's name for one of upstream's, or else that itself.
  std::string renamed(std::string_view name) const;

  /// The definitions by the first of those two names that has any.
  std::vector<Definition> types(const SourceFiles& files, std::string_view name) const;
  std::vector<Definition> functions(const SourceFiles& files, std::string_view name) const;

  // These throw `Unreadable` unless there is exactly one definition.
  Definition runtime_type(std::string_view name) const;
  Definition editor_type(std::string_view name) const;

 private:
  std::filesystem::path root_;
  Renames renames_;
  std::deque<SourceFile> files_;
  SourceFiles all_;
  SourceFiles runtime_;
  SourceFiles editor_;
};

/// The files below `folder` whose tokens differ between two checkouts, or that only one of them has.
/// Comments, formatting and line ends make no difference, and nor does moving a file as it is.
std::vector<std::string> changed_files(const Checkout& now, const Checkout& base, std::string_view folder);

/// The runtime's name for a member of either enum. Only that of type 0 differs.
std::string runtime_name(const std::string& member);

/// The classes of the editor's Data folder, found by following its properties from a node. The exporter has
/// others of the same names.
class EditorClasses {
 public:
  explicit EditorClasses(const Checkout& checkout);

  const std::vector<Definition>& all() const { return classes_; }

  /// The class of the parameter of a site that can gain a type. Where the properties cannot be followed, it
  /// is the class that upstream uses. Throws `Unreadable` if that is gone too.
  Definition of_site(const effekseer::Site& site) const;

  /// A property or field, of the class or of one that it derives from, whose declaration names this type.
  std::optional<Place> member_of_type(const Definition& owner, std::string_view type) const;

 private:
  const Checkout& checkout_;
  std::vector<Definition> classes_;
};

}  // namespace easecheck::gate
