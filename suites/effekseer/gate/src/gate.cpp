#include "suites/gate.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "items/items.hpp"
#include "platform/files.hpp"
#include "platform/parallel.hpp"
#include "reference/effekseer/language_defect.hpp"
#include "targets/targets.hpp"
#include "vectors/extension_file.hpp"

namespace easecheck::gate {
namespace {

/// The oldest release that loads the files of this runtime, or the newest if that cannot be told.
Release release_of(const Revision& revision) try {
  const std::optional<int> version = revision.runtime.get().binary_version;
  for (const Release release : all_releases) {
    if (version && *version <= binary_version(release)) return release;
  }
  return Model().release;
} catch (const Unreadable&) {
  return Model().release;
}

/// The extension file's path from the top of the checkout, or as it was given if it lies elsewhere.
std::string extension_name(const GateOptions& options) {
  if (options.extension.empty()) return std::string(extension_file_name);
  return path_below(options.extension, options.checkout).value_or(options.extension.string());
}

std::unique_ptr<Revision> make_revision(const std::filesystem::path& root, FileContents contents,
                                        std::optional<ParsedExtension> parsed, const GateOptions& options) {
  auto revision = std::make_unique<Revision>(
      Revision{Checkout(root, std::move(contents), parsed ? parsed->extension.renames : Renames())});
  revision->timeout = options.timeout;
  if (!parsed) return revision;
  revision->model.extension = std::make_shared<const Extension>(std::move(parsed->extension));
  for (const auto& [name, line] : parsed->lines)
    revision->extension_places[name] = {extension_name(options), line};
  return revision;
}

std::unique_ptr<Revision> read_checkout(const GateOptions& options) {
  FileContents contents = read_folder(options.checkout);
  const std::filesystem::path file =
      options.extension.empty() ? options.checkout / extension_file_name : options.extension;
  std::optional<ParsedExtension> parsed;
  if (!options.extension.empty() || std::filesystem::exists(file))
    parsed = parse_extension(read_file(file, largest_extension_file), file.string());
  return make_revision(options.checkout, std::move(contents), std::move(parsed), options);
}

/// The base's code is put in `folder`.
std::unique_ptr<Revision> read_base(const GateOptions& options, const std::filesystem::path& folder) {
  const std::string extension = extension_name(options);
  FileContents contents = read_revision(options.checkout, options.base, extension);
  write_code(contents, folder);
  std::optional<ParsedExtension> parsed;
  if (contents.contains(extension))
    parsed = parse_extension(contents[extension], options.base + ":" + extension);
  return make_revision(folder, std::move(contents), std::move(parsed), options);
}

/// `twin` is the revision whose C# needs no running if there is no .NET, or null.
void start_compilers(Revision& revision, const Revision* twin, std::launch launch) {
  const Checkout& files = revision.files;
  const Checkout* twin_files = twin == nullptr ? nullptr : &twin->files;
  const Model twin_model = twin == nullptr ? Model{} : twin->model;
  const Seconds timeout = revision.timeout;
  revision.runtime = std::async(launch, build_runtime_probe, std::cref(files), timeout);
  if (files.has_gpu_particles())
    revision.uniforms = std::async(launch, build_uniform_probe, std::cref(files));
  revision.editor_enums =
      std::async(launch, read_editor_enums, std::cref(files), twin_files, twin_model, timeout);
  revision.speed_function = std::async(launch, build_speed_probe, std::cref(files), twin_files);
}

void check_sources(const Subject& subject, const GateOptions& options, const BuiltResults& built,
                   Checklist& checklist) {
  check_values(subject, checklist.values());
  // Code that a probe cannot reach has still been checked if what was built from it has.
  const auto level = [](bool is_built) { return is_built ? Level::warning : Level::unreadable; };
  check_coefficients(subject, level(built.has_editor), checklist);
  check_dispatch(subject, checklist);
  show_moved_curves(subject, checklist.dispatch());
  check_language_keys(subject, options.run.strict, checklist);
  check_legacy_structs(subject, level(built.has_runtime), checklist);
  if (subject.now.uniforms.valid()) check_uniforms(subject.now, checklist.cubic());
  check_legacy_paths(subject, checklist.legacy_paths());
}

/// What the base's sources give by themselves. Its known defects are no failures, even with `strict`.
Checklist check_base(const Subject& subject, GateOptions options, const Checklist& now) {
  const Subject base{*subject.base, nullptr, subject.extension_name};
  options.checkout = base.now.files.root();
  options.run.strict = false;
  Checklist checklist;
  const auto check_code = [&] { check_sources(base, options, {}, checklist); };
  // Shaders take most of the time, and those that are as they were have nothing to add to a pass.
  const bool needs_shaders =
      now.items[3].status() == ChecklistItem::Status::fail ||
      std::ranges::any_of(changed_files(subject.now.files, base.now.files, cpp_folder),
                          [](const std::string& path) {
                            return is_shader(path) || path.find("/Shader/") != std::string::npos;
                          });
  needs_shaders ? check_shaders(base, options, checklist, check_code) : check_code();
  return checklist;
}

/// The judge passes a known defect, so `strict` must fail those that the probes showed. Item 3 fails its own.
void fail_known_defects(const Checklist& probed, ChecklistItem& item) {
  for (const auto& [id, defect] : probed.defects) {
    if (defect.state == DefectState::present && id != effekseer::missing_field_keys.id)
      item.add(Level::failure, {}, fmt::format("the known defect {} is present: {}", id, defect.summary));
  }
}

/// One probe that does not compile keeps several items from being checked. Its errors are shown once.
void drop_repeated_listings(Checklist& checklist) {
  std::set<std::string> shown;
  for (ChecklistItem& item : checklist.items) {
    for (Finding& finding : item.findings) {
      if (finding.level == Level::unreadable && !shown.insert(finding.message + finding.listing).second)
        finding.listing.clear();
    }
  }
}

}  // namespace
}  // namespace easecheck::gate

namespace easecheck {

std::optional<std::string> path_below(const std::filesystem::path& file, const std::filesystem::path& top) {
  const std::filesystem::path path = real_path(file).lexically_relative(real_path(top));
  return path.empty() || *path.begin() == ".." ? std::nullopt : std::optional(path.generic_string());
}

Checklist run_gate(const GateOptions& options) {
  using namespace gate;
  // The base must outlive `now`, whose compilers read it.
  std::optional<TemporaryDirectory> base_folder;
  std::unique_ptr<Revision> base;
  const std::unique_ptr<Revision> now = read_checkout(options);
  if (!options.base.empty()) {
    base = read_base(options,
                     base_folder.emplace(std::filesystem::temp_directory_path() / "easecheck-base").path());
    // What the base shares with the checkout is in the cache by the time that it is wanted.
    start_compilers(*base, base.get(), std::launch::deferred);
  }
  start_compilers(*now, base.get(), thread_count() > 1 ? std::launch::async : std::launch::deferred);
  now->model.release = options.release ? *options.release : release_of(*now);
  if (base) base->model.release = options.release ? *options.release : release_of(*base);
  const Subject subject{*now, base.get(), extension_name(options)};

  Checklist checklist{options.checkout.string()};
  checklist.notes.push_back(
      fmt::format("model of Effekseer {}{}", release_name(now->model.release),
                  now->model.extension ? ", extended by " + subject.extension_name : ""));
  if (base) checklist.notes.push_back("compared with " + options.base);

  BuiltResults built;
  const auto check_code = [&] {
    built = run_built(options, now->model);
    check_sources(subject, options, built, checklist);
    if (options.run.strict) fail_known_defects(checklist, checklist.cubic());
  };
  check_shaders(subject, options, checklist, check_code);
  if (base) compare_with_base(subject, check_base(subject, options, checklist), checklist);
  add_built(built, subject, options, checklist);
  drop_repeated_listings(checklist);
  return checklist;
}

}  // namespace easecheck
