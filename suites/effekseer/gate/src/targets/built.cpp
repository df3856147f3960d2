// The built runtime and editor get the checks of `easecheck run`.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "adapters/stale_build.hpp"
#include "items/items.hpp"
#include "platform/error.hpp"
#include "platform/parallel.hpp"
#include "reference/effekseer/typed_site.hpp"
#include "suites/pipeline.hpp"
#include "suites/run.hpp"
#include "suites/waivers.hpp"
#include "targets.hpp"
#include "vectors/effekseer/family.hpp"
#include "vectors/op.hpp"

namespace easecheck::gate {
namespace {

enum class Layer { runtime, editor };

/// What the gate knows of the checks of one op.
struct Route {
  const Op* op;
  Layer layer;
  bool is_needed;  ///< Whether a target without it is no built runtime or editor.
  bool is_basic;   ///< Whether it is of an enum or a formula itself. The other checks rest on these.
  std::string_view definition;  ///< The name of the code that it is about, with {} for the check's subject.
};

constexpr Route routes[] = {
    {&effekseer::curve_op::op, Layer::runtime, true, true, "getEaseValue"},
    {&effekseer::legacy_op::op, Layer::runtime, true, true, "easing_{}"},
    {&effekseer::abi_op::op, Layer::runtime, false, false, "{}"},
    {&effekseer::hsv_op::op, Layer::runtime, false, false, "HSVToRGB"},
    {&effekseer::evaluate_op::op, Layer::runtime, true, false, "ParameterEasing"},
    {&effekseer::load_op::op, Layer::runtime, true, false, "ParameterEasing"},
    {&effekseer::play_op::op, Layer::runtime, true, false, ""},
    {&effekseer::enums_op::op, Layer::editor, true, true, "{}"},
    {&effekseer::speed_op::op, Layer::editor, true, true, "MathUtl"},
    {&effekseer::export_op::op, Layer::editor, true, false, "ExportEasing"},
};

Route route_of(const CheckResult& check) {
  const Route* route = std::ranges::find(routes, find_op(check.op), &Route::op);
  return route == std::end(routes) ? Route{} : *route;
}

bool is_built(Layer layer, const TargetResult& result) {
  return std::ranges::all_of(routes, [&](const Route& route) {
    const auto is_judged = [&](const CheckResult& check) {
      return check.op == route.op->name && check.was_judged();
    };
    return route.layer != layer || !route.is_needed || std::ranges::any_of(result.checks, is_judged);
  });
}

bool is_of_enum(const CheckResult& check) {
  return check.op == effekseer::enums_op::op.name ||
         (check.op == effekseer::abi_op::op.name && check.subject == "Easing3Type");
}

bool is_basic(const CheckResult& check) { return route_of(check).is_basic || is_of_enum(check); }
bool has_failed(const CheckResult& check) { return check.status() == CheckResult::Status::failed; }

/// The site, if this is the check that plays the type which the extension file gives it.
const effekseer::Site* typed_site_of(const CheckResult& check, const Model& model) {
  const effekseer::Site* site = check.op.empty() ? effekseer::find_site(check.subject) : nullptr;
  return site != nullptr && typed_from(*site, model) ? site : nullptr;
}

ChecklistItem& item_of(const CheckResult& check, const Model& model, Checklist& checklist) {
  if (typed_site_of(check, model) != nullptr) return checklist.legacy_paths();
  if (is_of_enum(check)) return checklist.values();
  const bool is_named_curve = check.op == effekseer::curve_op::op.name && check.subject != "StartEndSpeed";
  return is_named_curve ? checklist.dispatch() : checklist.cubic();
}

/// The definition that a check is about: a curve's formula, a struct, an enum or the editor's coefficients.
Place source_of(const CheckResult& check, const Revision& now) {
  const Checkout& checkout = now.files;
  Route route = route_of(check);
  if (const effekseer::Site* site = typed_site_of(check, now.model)) route.definition = legacy_struct(*site);
  if (route.definition.empty()) return {};
  const SourceFiles& files = route.layer == Layer::runtime ? checkout.runtime() : checkout.editor();
  const std::string name = fmt::format(fmt::runtime(route.definition), check.subject);
  std::vector<Definition> found;
  if (check.op == effekseer::curve_op::op.name)
    found = checkout.functions(files, formula_name(check.subject));
  if (found.empty()) found = checkout.types(files, name);
  if (found.empty()) found = checkout.functions(files, name);
  return found.empty() ? Place{} : found.front().place;
}

/// The base is not built, so it has a target's failures only if it has the same code, and its probes failed
/// each of the formulas that the target fails.
bool has_only_old_failures(const TargetResult& result, const Subject& subject, const Checklist& checklist) {
  std::set<std::string> old;
  for (const ChecklistItem& item : checklist.items) {
    for (const Finding& finding : item.findings) {
      if (finding.level != Level::inherited || !finding.witness) continue;
      const Request& request = finding.witness->request;
      old.insert(check_name(op_named(request.op), request.in, subject.now.model));
    }
  }
  bool has_any = false;
  for (const CheckResult& check : result.checks) {
    if (!has_failed(check) || !is_basic(check)) continue;
    const std::string_view folder = route_of(check).layer == Layer::runtime ? library_folder : editor_folder;
    if (!old.contains(check.name) || !changed_files(subject.now.files, subject.base->files, folder).empty())
      return false;
    has_any = true;
  }
  return has_any;
}

/// If a basic check fails, those that rest on it are only named, and under its item.
void add_failures(const TargetResult& result, const Subject& subject, Checklist& checklist) {
  const Revision& now = subject.now;
  if (has_only_old_failures(result, subject, checklist)) {
    const auto count = std::ranges::count_if(result.checks, has_failed);
    return checklist.cubic().add(Level::inherited, {},
                                 fmt::format("{}: {} checks fail, as its source does", result.target, count));
  }
  const auto cause = std::ranges::find_if(
      result.checks, [](const CheckResult& check) { return has_failed(check) && is_basic(check); });
  std::string followers;
  for (const CheckResult& check : result.checks) {
    if (!has_failed(check)) continue;
    if (cause == result.checks.end() || is_basic(check)) {
      add_failure(check, result.target, source_of(check, now), item_of(check, now.model, checklist));
    } else {
      followers += check.name + "\n";
    }
  }
  if (followers.empty()) return;
  item_of(*cause, now.model, checklist)
      .add(Level::failure, source_of(*cause, now),
           fmt::format("{}: these checks fail too, perhaps for the same cause", result.target), followers);
}

void add_checks(const TargetResult& result, const Subject& subject, Checklist& checklist) {
  add_failures(result, subject, checklist);
  std::map<int, std::uint64_t> passed;
  std::string absent;
  for (const CheckResult& check : result.checks) {
    ChecklistItem& item = item_of(check, subject.now.model, checklist);
    item.values += check.counts.values;
    if (check.status() == CheckResult::Status::passed) passed[item.number] += check.counts.values;
    if (check.status() == CheckResult::Status::absent) absent += check.name + "\n";
    if (!check.waived.empty()) add_waived(check, source_of(check, subject.now), item);
  }
  for (const auto& [number, values] : passed)
    checklist.items.at(number - 1)
        .add(Level::checked, {}, fmt::format("{}: {} values", result.target, values));
  if (!absent.empty())
    checklist.cubic().add(Level::skipped, {}, result.target + " lacks what these checks need", absent);
  // Item 5 must not pass on a typed site that could not be played.
  const bool is_of_typed_sites = std::ranges::any_of(result.checks, [&](const CheckResult& check) {
    return !check.not_judged.empty() && typed_site_of(check, subject.now.model) != nullptr;
  });
  for (const std::string& gap : gaps_of(result, {})) {
    (is_of_typed_sites ? checklist.legacy_paths() : checklist.cubic())
        .add(Level::unreadable, {}, gap.starts_with(result.target) ? gap : result.target + ": " + gap);
  }
}

/// Without a base, any source may have changed.
void check_age(const std::filesystem::path& built, std::string_view folder, const Subject& subject,
               ChecklistItem& item) {
  const Checkout& checkout = subject.now.files;
  if (!std::filesystem::is_regular_file(built) || !std::filesystem::is_directory(checkout.root() / folder))
    return;
  const auto path_of = [&](const std::filesystem::path& file) {
    return file.lexically_relative(checkout.root()).generic_string();
  };
  const std::vector<std::string> changed = subject.base == nullptr
                                               ? std::vector<std::string>()
                                               : changed_files(checkout, subject.base->files, folder);
  const auto has_changed = [&](const std::filesystem::path& file) {
    return subject.base == nullptr ? checkout.find(path_of(file)) != nullptr
                                   : std::ranges::count(changed, path_of(file)) > 0;
  };
  if (const auto source = newer_source(built, checkout.root() / folder, has_changed))
    item.add(Level::unreadable, {path_of(*source)},
             built.string() + " is older than this source; build it again");
}

/// The first file of the runtime or the editor's core that differs from the base.
std::optional<Place> changed_code(const Subject& subject) {
  for (const std::string_view folder : {library_folder, editor_folder}) {
    const std::vector<std::string> changed = changed_files(subject.now.files, subject.base->files, folder);
    if (!changed.empty()) return Place{changed.front()};
  }
  return std::nullopt;
}

/// Says which built code is missing, unless the options or the base excuse it.
void require_built(const BuiltResults& built, const Subject& subject, const GateOptions& options,
                   Checklist& checklist) {
  if (built.has_runtime && built.has_editor) return;
  // A target that was given and could not be opened has said why, and is not missing.
  const auto was_refused = [](const BuiltResults::Entry& entry) { return !entry.result.error.empty(); };
  if (std::ranges::any_of(built.entries, was_refused)) return;
  ChecklistItem& item = checklist.cubic();
  Level level = Level::unreadable;
  std::string reason;
  Place place;
  const std::vector<std::string_view> typed = newly_typed_sites(subject);
  if (options.source_only && !typed.empty()) {
    checklist.legacy_paths().add(
        Level::decision, {subject.extension_name},
        fmt::format("the type of {} was not played; only the built runtime and editor can show that it works",
                    fmt::join(typed, ", ")));
  }
  if (options.source_only) {
    level = Level::skipped;
    reason = "--source-only is given";
  } else if (subject.base == nullptr) {
    reason = "--source-only passes without it";
  } else if (const std::optional<Place> changed = changed_code(subject)) {
    place = *changed;
    reason = "this code differs from the base";
  } else if (!redefined_types(subject).empty()) {
    place = {subject.extension_name};
    reason = "a curve differs from the base";
  } else if (!typed.empty()) {
    place = {subject.extension_name};
    reason = "a site has gained a type";
  } else {
    level = Level::skipped;
    reason = "the code of the runtime and of the editor's core is that of the base";
  }
  const auto missing = [&](std::string_view what, std::string_view target) {
    item.add(level, place,
             level == Level::skipped
                 ? fmt::format("the built {}, since {}", what, reason)
                 : fmt::format("the built {} is missing: give --with {} ({})", what, target, reason));
  };
  if (!built.has_runtime) missing("runtime", "runtime:LIBRARY");
  if (!built.has_editor) missing("editor", "editor:EffekseerCore.dll");
}

}  // namespace

void waive(TargetResult& result, const GateOptions& options) {
  if (options.waivers.empty()) return;
  Report report{.targets = {std::move(result)}};
  apply_waivers(report, read_waivers(options.waivers));
  result = std::move(report.targets.front());
}

void add_waived(const CheckResult& check, const Place& place, ChecklistItem& item) {
  if (check.status() == CheckResult::Status::waived)
    item.add(Level::decision, place, fmt::format("{} differs, and is waived: {}", check.name, check.waived));
}

void add_failure(const CheckResult& check, const std::string& what, const Place& place, ChecklistItem& item) {
  const Failure& failure = check.failures.front();
  const std::string cause = check.diagnosis.empty() ? "" : "; " + check.diagnosis;
  const std::size_t before = item.findings.size();
  item.add(Level::failure, place, fmt::format("{}: {}: {}{}", what, check.name, failure.message, cause));
  if (item.findings.size() > before) item.findings.back().witness = failure.witness;
}

BuiltResults run_built(const GateOptions& options, const Model& model) {
  RunOptions run = options.run;
  run.model = model;
  BuiltResults built{std::vector<BuiltResults::Entry>(options.built.size())};
  std::vector<std::shared_ptr<Adapter>> adapters(options.built.size());
  parallel_for(options.built.size(), [&](std::size_t i) {
    TargetResult result;
    try {
      adapters[i] = options.built[i].open(model);
      result = check_live(*adapters[i], run);
    } catch (const Error& error) {
      result.error = error.what();
    }
    result.target = options.built[i].name;
    waive(result, options);
    built.entries[i] = {result, options.built[i].file, is_built(Layer::runtime, result),
                        is_built(Layer::editor, result)};
  });
  built.has_runtime = std::ranges::any_of(built.entries, &BuiltResults::Entry::is_runtime);
  built.has_editor = std::ranges::any_of(built.entries, &BuiltResults::Entry::is_editor);

  // A layer that fails by itself would only fail again in the pipeline.
  std::vector<LiveTarget> sound;
  for (std::size_t i = 0; i < adapters.size(); ++i) {
    if (verdict_of(built.entries[i].result) == Verdict::pass)
      sound.push_back({options.built[i].name, adapters[i].get()});
  }
  for (const Chain& chain : chains_of(sound)) {
    TargetResult result =
        with_waived_seeds(run, [&](const RunOptions& seeded) { return check_pipeline(chain, seeded); });
    waive(result, options);
    // A typed site needs both layers. The one that was left out has already kept the gate from passing.
    std::erase_if(result.checks, [&](const CheckResult& check) {
      return sound.size() < adapters.size() && typed_site_of(check, model) != nullptr &&
             check.status() == CheckResult::Status::not_judged;
    });
    built.entries.push_back({std::move(result)});
  }
  for (std::size_t i = 0; i < adapters.size(); ++i) {
    if (adapters[i]) check_exit(adapters[i]->finish(), built.entries[i].result);
  }
  return built;
}

void add_built(const BuiltResults& built, const Subject& subject, const GateOptions& options,
               Checklist& checklist) {
  ChecklistItem& cubic = checklist.cubic();
  for (const auto& [result, file, is_runtime, is_editor] : built.entries) {
    add_checks(result, subject, checklist);
    for (const auto& [id, defect] : result.defects) checklist.note_defect(id, defect);
    if (is_runtime) check_age(file, library_folder, subject, cubic);
    if (is_editor) check_age(file, editor_folder, subject, cubic);
  }
  require_built(built, subject, options, checklist);
}

}  // namespace easecheck::gate
