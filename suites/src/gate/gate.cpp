#include "suites/gate.hpp"

#include <fmt/core.h>

#include "items/items.hpp"
#include "platform/files.hpp"
#include "source/interpreter.hpp"
#include "targets/targets.hpp"
#include "vectors/extension_file.hpp"

namespace easecheck::gate {
namespace {

/// The oldest release that loads the files of this runtime, or the newest if that cannot be told.
Release release_of(const Checkout& checkout) try {
  const std::optional<Constant> constant = find_constant(checkout.runtime(), "SupportBinaryVersion");
  if (!constant) return Model().release;
  const double version = Interpreter(checkout.runtime()).evaluate(constant->value).value;
  for (const Release release : all_releases) {
    if (version <= binary_version(release)) return release;
  }
  return Model().release;
} catch (const Unreadable&) {
  return Model().release;
}

void extend(Revision& revision, std::string_view text, const std::string& file, const std::string& label) {
  ParsedExtension parsed = parse_extension(text, label);
  revision.model.extension = std::make_shared<const Extension>(std::move(parsed.extension));
  for (const auto& [name, line] : parsed.lines) revision.extension_places[name] = {file, line};
}

/// The extension file's path from the top of the checkout, or as it was given if it lies elsewhere.
std::string extension_name(const GateOptions& options) {
  if (options.extension.empty()) return std::string(extension_file_name);
  return path_below(options.extension, options.checkout).value_or(options.extension.string());
}

Revision read_checkout(const GateOptions& options, const std::string& extension) {
  Revision revision{Checkout(read_folder(options.checkout))};
  revision.model.release = options.release.value_or(release_of(revision.files));
  const std::filesystem::path file =
      options.extension.empty() ? options.checkout / extension : options.extension;
  if (!options.extension.empty() || std::filesystem::exists(file)) {
    extend(revision, read_file(file, largest_extension_file), extension, file.string());
  }
  return revision;
}

Revision read_base(const GateOptions& options, const std::string& extension) {
  Revision revision{Checkout(read_revision(options.checkout, options.base, extension))};
  if (const SourceFile* file = revision.files.find(extension)) {
    extend(revision, file->text(), extension, options.base + ":" + extension);
  }
  return revision;
}

void check_sources(const Subject& subject, const GateOptions& options, const BuiltResults& built,
                   Checklist& checklist) {
  // Code that the interpreter cannot follow has still been checked if what was built from it has.
  const auto level = [](bool is_built) { return is_built ? Level::warning : Level::unreadable; };
  check_values(subject, checklist.values());
  check_coefficients(subject, level(built.has_editor), checklist.cubic());
  check_dispatch(subject, level(built.has_runtime), checklist);
  show_moved_curves(subject, checklist.dispatch());
  check_language_keys(subject, options.run.strict, checklist);
  check_legacy_structs(subject, level(built.has_runtime), checklist.cubic());
  if (subject.now.files.has_gpu_particles()) check_uniforms(subject.now.files, checklist.cubic());
  check_legacy_paths(subject, checklist.legacy_paths());
}

}  // namespace
}  // namespace easecheck::gate

namespace easecheck {

std::optional<std::string> path_below(const std::filesystem::path& file, const std::filesystem::path& top) {
  std::error_code unreachable;
  const std::filesystem::path path = std::filesystem::relative(file, top, unreachable);
  return path.empty() || *path.begin() == ".." ? std::nullopt : std::optional(path.generic_string());
}

Checklist run_gate(const GateOptions& options) {
  using namespace gate;
  const std::string extension = extension_name(options);
  const Revision now = read_checkout(options, extension);
  const auto base =
      options.base.empty() ? nullptr : std::make_unique<Revision>(read_base(options, extension));
  const Subject subject{now, base.get(), extension};

  Checklist checklist{options.checkout.string()};
  checklist.notes.push_back(fmt::format("model of Effekseer {}{}", release_name(now.model.release),
                                        now.model.extension ? ", extended by " + extension : ""));
  if (base) checklist.notes.push_back("compared with " + options.base);

  BuiltResults built;
  const auto check_code = [&] {
    built = run_built(options, now.model);
    check_sources(subject, options, built, checklist);
  };
  now.files.has_gpu_particles() ? check_shaders(subject, options, checklist, check_code) : check_code();
  point_at_changed_lines(subject, checklist.dispatch());
  point_at_changed_lines(subject, checklist.cubic());
  add_built(built, now.files, options, checklist);
  require_built(built, subject, options, checklist);
  return checklist;
}

}  // namespace easecheck
