#include "checkout.hpp"

#include <algorithm>
#include <fstream>

#include "platform/error.hpp"
#include "platform/files.hpp"
#include "platform/strings.hpp"

namespace easecheck::gate {
namespace {

constexpr std::size_t largest_source = std::size_t{32} << 20;

bool is_inside(std::string_view path, std::string_view folder) {
  return path.size() > folder.size() && path.starts_with(folder) && path[folder.size()] == '/';
}

bool has_suffix(std::string_view path, std::initializer_list<std::string_view> suffixes) {
  const std::string lower = lower_case(path);
  return std::ranges::any_of(suffixes, [&](std::string_view suffix) { return lower.ends_with(suffix); });
}

/// Hidden files, other projects, and what a .NET build leaves.
bool is_foreign(std::string_view path) {
  const std::string slashed = "/" + std::string(path) + "/";
  return std::ranges::any_of(std::initializer_list<std::string_view>{"/.", "/3rdParty/", "/obj/", "/bin/"},
                             [&](std::string_view part) { return slashed.find(part) != std::string::npos; });
}

/// Whether the gate looks into this folder.
bool is_searched(std::string_view folder) {
  const auto is_on_the_way = [&](std::string_view wanted) {
    return folder == wanted || is_inside(folder, wanted) || is_inside(wanted, folder);
  };
  return !is_foreign(folder) &&
         (is_on_the_way(cpp_folder) || is_on_the_way(editor_folder) || is_on_the_way(languages_folder));
}

}  // namespace

bool is_shader(std::string_view path) {
  return has_suffix(path, {".fx", ".hlsl", ".hlsli", ".glsl", ".comp", ".vert", ".frag", ".metal", ".wgsl",
                           ".wgslc", ".spv"}) ||
         (path.find("/ShaderHeader/") != std::string_view::npos && has_suffix(path, {".h"}));
}

bool is_read(std::string_view path) {
  if (is_foreign(path)) return false;
  if (is_inside(path, library_folder) && has_suffix(path, {"/cmakelists.txt", ".cmake"})) return true;
  if (is_inside(path, cpp_folder)) {
    return is_shader(path) || has_suffix(path, {".h", ".hh", ".hpp", ".hxx", ".inl", ".inc", ".ipp", ".tpp",
                                                ".def", ".c", ".cc", ".cpp", ".cxx"});
  }
  if (is_inside(path, editor_folder)) return has_suffix(path, {".cs", ".csproj"});
  return is_inside(path, languages_folder) && has_suffix(path, {".csv", ".txt"});
}

Checkout::Checkout(std::filesystem::path root, FileContents contents, Renames renames)
    : root_(std::move(root)), renames_(std::move(renames)) {
  for (auto& file : contents) all_.push_back(&files_.emplace_back(file.first, std::move(file.second)));
  runtime_ = under(runtime_folder);
  editor_ = under(editor_folder);
}

SourceFiles Checkout::under(std::string_view folder) const {
  SourceFiles files = all_;
  std::erase_if(files, [&](const SourceFile* file) { return !is_inside(file->path(), folder); });
  return files;
}

const SourceFile* Checkout::find(std::string_view path) const {
  const auto found = std::ranges::lower_bound(all_, path, std::less(), &SourceFile::path);
  return found != all_.end() && (*found)->path() == path ? *found : nullptr;
}

bool Checkout::has_gpu_particles() const {
  for (const SourceFiles& files : {runtime_, editor_, under(renderer_folder)}) {
    for (const SourceFile* file : files) {
      if (lower_case(file->name()).find("gpuparticles") != std::string::npos) return true;
    }
  }
  return !functions(under(renderer_folder), "ToParamData").empty();
}

std::string Checkout::renamed(std::string_view name) const {
  const auto found = renames_.find(std::string(name));
  return found == renames_.end() ? std::string(name) : found->second;
}

std::vector<Definition> Checkout::types(const SourceFiles& files, std::string_view name) const {
  std::vector<Definition> found = find_types(files, renamed(name));
  return found.empty() ? find_types(files, name) : found;
}

std::vector<Definition> Checkout::functions(const SourceFiles& files, std::string_view name) const {
  std::vector<Definition> found = find_functions(files, renamed(name));
  return found.empty() ? find_functions(files, name) : found;
}

Definition Checkout::runtime_type(std::string_view name) const {
  return the_only(types(runtime_, name), name, {std::string(runtime_folder)});
}

Definition Checkout::editor_type(std::string_view name) const {
  return the_only(types(editor_, name), name, {std::string(editor_folder)});
}

std::vector<std::string> changed_files(const Checkout& now, const Checkout& base, std::string_view folder) {
  const auto says_the_same = [](const SourceFile* one, const SourceFile* other) {
    // The lexer does not know the comments of build files.
    const bool is_code = !has_suffix(one->path(), {".txt", ".cmake", ".csproj"});
    return one->text() == other->text() ||
           (is_code && std::ranges::equal(one->all_tokens(), other->all_tokens()));
  };
  SourceFiles gone = base.under(folder);
  std::erase_if(gone, [&](const SourceFile* old) { return now.find(old->path()) != nullptr; });
  std::vector<std::string> changed;
  for (const SourceFile* file : now.under(folder)) {
    const auto is_twin = [&](const SourceFile* old) { return says_the_same(file, old); };
    if (const SourceFile* old = base.find(file->path())) {
      if (!is_twin(old)) changed.push_back(file->path());
    } else if (const auto moved = std::ranges::find_if(gone, is_twin); moved != gone.end()) {
      gone.erase(moved);
    } else {
      changed.push_back(file->path());
    }
  }
  for (const SourceFile* old : gone) changed.push_back(old->path());
  return changed;
}

std::string runtime_name(const std::string& member) {
  return member == "LeftRightSpeed" ? "StartEndSpeed" : member;
}

FileContents read_folder(const std::filesystem::path& root) try {
  namespace fs = std::filesystem;
  if (!fs::is_directory(root / runtime_folder)) {
    throw Error(root.string() + ": this is not the top of an Effekseer checkout, which has the folder " +
                std::string(runtime_folder));
  }
  FileContents contents;

  const auto options = fs::directory_options::follow_directory_symlink;
  for (auto entry = fs::recursive_directory_iterator(root, options); entry != fs::end(entry); ++entry) {
    const std::string path = entry->path().lexically_relative(root).generic_string();
    if (entry->is_directory()) {
      const bool is_wanted =
          is_searched(path) && !fs::exists(entry->path() / "CMakeFiles" / "cmake.check_cache");
      if (!is_wanted) entry.disable_recursion_pending();
    } else if (is_read(path)) {
      contents[path] = read_file(entry->path(), largest_source);
    }
  }
  return contents;
} catch (const std::filesystem::filesystem_error& error) {
  throw Error((error.path1().empty() ? root : error.path1()).string() + ": " + error.code().message());
}

void write_code(const FileContents& contents, const std::filesystem::path& root) {
  for (const auto& [path, bytes] : contents) {
    // A damaged repository can hold a path that climbs out of its folder; `is_read` refuses those.
    if (!is_read(path) || !path.starts_with(cpp_folder)) continue;
    create_directories((root / path).parent_path());
    if (!(std::ofstream(root / path, std::ios::binary) << bytes << std::flush))
      throw Error("cannot write " + (root / path).string());
  }
}

}  // namespace easecheck::gate
