// The built runtime and editor get the checks of `easecheck run`.
#include <fmt/core.h>

#include <algorithm>

#include "gate/checkout/easing_code.hpp"
#include "gate/items/items.hpp"
#include "platform/error.hpp"
#include "suites/pipeline.hpp"
#include "suites/run.hpp"
#include "targets.hpp"

namespace easecheck::gate {
namespace {

bool has_judged(const TargetResult& result, std::string_view op) {
  return std::ranges::any_of(result.checks, [&](const CheckResult& check) {
    return check.name.starts_with(op) && check.counts.cases > 0;
  });
}

bool is_named_curve(const std::string& check) {
  return check.starts_with("effekseer.curve/") && !check.ends_with("/StartEndSpeed");
}

ChecklistItem& item_of(const std::string& check, Checklist& checklist) {
  if (check.starts_with("effekseer.enums/") || check == "effekseer.abi/Easing3Type")
    return checklist.values();
  return is_named_curve(check) ? checklist.dispatch() : checklist.cubic();
}

/// The definition that a check is about: a curve's formula, a struct, an enum or the editor's coefficients.
Place source_of(const std::string& check, const Checkout& checkout) {
  const std::string subject = check.substr(check.find('/') + 1);
  std::vector<Definition> found;
  const auto otherwise = [&](std::vector<Definition> definitions) {
    if (found.empty()) found = std::move(definitions);
  };
  if (check.starts_with("effekseer.curve/")) {
    otherwise(find_functions(checkout.runtime(), formula_name(subject)));
    otherwise(find_functions(checkout.runtime(), "getEaseValue"));
  }
  if (check.starts_with("effekseer.legacy/")) otherwise(find_types(checkout.runtime(), "easing_" + subject));
  if (check.starts_with("effekseer.abi/")) otherwise(find_types(checkout.runtime(), subject));
  if (check.starts_with("effekseer.evaluate/")) otherwise(find_types(checkout.runtime(), "ParameterEasing"));
  if (check.starts_with("effekseer.enums/")) otherwise(find_types(checkout.editor(), subject));
  if (check.starts_with("effekseer.speed/")) otherwise(find_types(checkout.editor(), "MathUtl"));
  return found.empty() ? Place{} : found.front().place;
}

void add_checks(const TargetResult& result, const Checkout& checkout, Checklist& checklist) {
  std::map<int, std::uint64_t> passed;
  for (const CheckResult& check : result.checks) {
    ChecklistItem& item = item_of(check.name, checklist);
    item.values += check.counts.values;
    if (check.status() == CheckResult::Status::passed) passed[item.number] += check.counts.values;
    if (check.status() == CheckResult::Status::failed) {
      add_failure(check, result.target, source_of(check.name, checkout), item);
    } else if (check.status() == CheckResult::Status::skipped && is_named_curve(check.name)) {
      item.add(Level::unreadable, source_of(check.name, checkout),
               fmt::format("{}: {} was skipped: {}", result.target, check.name, check.skipped));
    }
  }
  for (const auto& [number, values] : passed) {
    checklist.items.at(number - 1)
        .add(Level::checked, {}, fmt::format("{}: {} values", result.target, values));
  }
}

void warn_if_older(const std::filesystem::path& built, const SourceFiles& sources,
                   const std::filesystem::path& root, ChecklistItem& item) {
  std::error_code no_file;
  auto latest = std::filesystem::last_write_time(built, no_file);
  if (no_file) return;
  const SourceFile* newest = nullptr;
  for (const SourceFile* source : sources) {
    const auto time = std::filesystem::last_write_time(root / source->path(), no_file);
    if (time <= latest) continue;
    latest = time;
    newest = source;
  }
  if (newest != nullptr)
    item.add(Level::warning, newest->at(0),
             fmt::format("{} is older than this source; build it again", built.string()));
}

}  // namespace

void add_failure(const CheckResult& check, const std::string& what, const Place& place, ChecklistItem& item) {
  const Failure& failure = check.failures.front();
  const std::string cause = check.diagnosis.empty() ? "" : "; " + check.diagnosis;
  const std::size_t before = item.findings.size();
  item.add(Level::failure, place, fmt::format("{}: {}: {}{}", what, check.name, failure.message, cause));
  if (item.findings.size() > before && failure.witness)
    item.findings.back().witness = std::make_shared<Witness>(*failure.witness);
}

BuiltResults run_built(const GateOptions& options, const Model& model) {
  RunOptions run = options.run;
  run.model = model;
  BuiltResults built;
  std::vector<std::shared_ptr<Adapter>> adapters;
  std::vector<LiveTarget> sound;
  for (const BuiltTarget& target : options.built) {
    const auto result = std::make_shared<TargetResult>();
    try {
      Adapter& adapter = *adapters.emplace_back(target.open(model));
      *result = check_live(adapter, run);
      if (verdict_of(*result) == Verdict::pass) sound.push_back({target.name, &adapter});
    } catch (const Error& error) {
      result->error = error.what();
    }
    result->target = target.name;
    const bool is_runtime =
        has_judged(*result, "effekseer.curve/") && has_judged(*result, "effekseer.legacy/");
    const bool is_editor = has_judged(*result, "effekseer.speed/");
    built.entries.push_back({result, target.file, is_runtime, is_editor});
    built.has_runtime = built.has_runtime || is_runtime;
    built.has_editor = built.has_editor || is_editor;
  }
  // A layer that fails by itself would only fail again in the pipeline.
  for (const Chain& chain : chains_of(sound))
    built.entries.push_back({std::make_shared<TargetResult>(check_pipeline(chain, run))});
  return built;
}

void add_built(const BuiltResults& built, const Checkout& checkout, const GateOptions& options,
               Checklist& checklist) {
  ChecklistItem& cubic = checklist.cubic();
  for (const auto& [result, file, is_runtime, is_editor] : built.entries) {
    add_checks(*result, checkout, checklist);
    for (const auto& [id, defect] : result->defects) checklist.note_defect(id, defect);
    if (!result->error.empty())
      cubic.add(Level::unreadable, {}, fmt::format("{}: {}", result->target, result->error));
    if (is_runtime) warn_if_older(file, checkout.runtime(), options.checkout, cubic);
    if (is_editor) warn_if_older(file, checkout.editor(), options.checkout, cubic);
  }
}

void require_built(const BuiltResults& built, const Subject& subject, const GateOptions& options,
                   Checklist& checklist) {
  if (built.has_runtime && built.has_editor) return;
  ChecklistItem& item = checklist.cubic();
  Level level = Level::unreadable;
  std::string reason;
  Place place;
  if (options.source_only) {
    level = Level::skipped;
    reason = "--source-only is given";
  } else if (subject.base == nullptr) {
    reason = "--source-only passes without it";
  } else if (const std::optional<Place> changed =
                 changed_easing_code(subject.now.files, subject.base->files)) {
    place = *changed;
    reason = "this easing code differs from the base";
  } else if (!redefined_types(subject).empty()) {
    place = {subject.extension_name};
    reason = "a curve differs from the base";
  } else {
    level = Level::skipped;
    reason = "no easing code differs from the base";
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

}  // namespace easecheck::gate
