// Item 4, for the shaders. One HLSL source is written by hand; each backend's shader is generated from it,
// and the header that the backend really compiles is generated from that.
#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "adapters/shader_adapter.hpp"
#include "platform/error.hpp"
#include "platform/parallel.hpp"
#include "suites/run.hpp"
#include "targets.hpp"
#include "vectors/effekseer/family.hpp"

namespace easecheck::gate {
namespace {

struct Copy {
  const SourceFile* file = nullptr;
  Place function;
  ShaderFacts facts;
  TargetResult result;

  bool is_original() const { return file->path().find("DX11/Shader/") != std::string::npos; }

  bool has_judged(const Op& op) const {
    return std::ranges::any_of(result.checks, [&](const CheckResult& check) {
      return check.op == op.name && check.counts.cases > 0;
    });
  }
  bool is_translated() const { return facts.language == "Metal" || facts.language == "WGSL"; }
  bool was_run_whole() const {
    return has_judged(effekseer::gpu_update_op::op) || has_judged(effekseer::gpu_spawn_op::op);
  }
};

std::string_view stem_of(const SourceFile& file) { return file.name().substr(0, file.name().find('.')); }

bool is_generated_header(const SourceFile& file) {
  return file.path().find("/ShaderHeader/") != std::string::npos;
}

/// Every shader declares the uniforms, but only a copy reads one.
bool holds_cubic(const SourceFile& file) {
  const Tokens tokens = file.tokens_if_it_has("Easing");
  for (std::size_t i = 1; i < tokens.size(); ++i) {
    if (tokens[i - 1].is(".") && (tokens[i].is("ScaleEasing") || tokens[i].is("ColorEasing"))) return true;
  }
  return !find_functions({&file}, "EasingSpeed").empty();
}

bool is_spawn_shader(const SourceFile& file) { return stem_of(file).find("spawn") != std::string_view::npos; }

/// Compiled copies cannot be searched, so they are known by the names of their sources.
std::vector<Copy> find_copies(const Checkout& checkout) {
  SourceFiles shaders = checkout.under(cpp_folder);
  std::erase_if(shaders, [](const SourceFile* file) { return !is_shader(file->path()); });
  std::set<std::string_view> stems = {"gpu_particles_spawn_cs", "gpu_particles_update_cs"};
  for (const SourceFile* file : shaders) {
    if (!is_generated_header(*file) && (holds_cubic(*file) || is_spawn_shader(*file)))
      stems.insert(stem_of(*file));
  }
  std::vector<Copy> copies;
  for (const SourceFile* file : shaders) {
    if (stems.contains(stem_of(*file))) copies.push_back({file, file->at(0)});
  }
  return copies;
}

/// The line of the first of these texts that follows all those before it; none in a compiled file. A header
/// holds its shader in a string, so tokens are of no use here.
Place line_with(const SourceFile& file, std::initializer_list<std::string> texts) {
  std::size_t position = 0;
  for (const std::string& text : texts) position = file.text().find(text, position);
  if (position == std::string::npos) return file.at(0);
  return file.at(1 + static_cast<std::size_t>(std::ranges::count(file.text().substr(0, position), '\n')));
}

void run_copy(Copy& copy, const GateOptions& options, const Revision& revision) try {
  const Model& model = revision.model;
  const std::shared_ptr<Adapter> shader = options.open_shader(options.checkout / copy.file->path(), model);
  copy.facts = describe_shader(*shader);
  if (!copy.facts.not_runnable.empty()) return;
  if (!copy.facts.functions.empty()) {
    const auto& cubic = copy.facts.functions.front();
    const SourceFile* holder = revision.files.find(path_below(cubic.file, options.checkout).value_or(""));
    copy.function = line_with(holder != nullptr ? *holder : *copy.file, {" " + cubic.name + "(", "return"});
  }
  RunOptions run = options.run;
  run.model = model;
  run.exact = false;  // A GPU has no one right set of bits.
  copy.result = check_live(*shader, run);
  copy.result.target = "shader:" + (options.checkout / copy.file->path()).string();
  waive(copy.result, options);
} catch (const Error& error) {
  copy.result.error = error.what();
}

/// Where the colour is eased, or else the scale. One that lacks its own uniform has taken the other's.
Place call_site(const SourceFile& file, bool of_color) {
  const std::string scale = ".ScaleEasing";
  const std::string color = ".ColorEasing";
  Place own = line_with(file, {of_color ? color : scale});
  if (own.line > 0) return own;
  return of_color ? line_with(file, {scale, "\n", scale}) : line_with(file, {color});
}

/// The line to show: that of the cubic, unless only the shader around it is wrong.
Place place_of(const CheckResult& check, const Copy& copy) {
  const SourceFile& file = *copy.file;
  const std::string& subject = check.subject;
  if (check.op == effekseer::gpu_layout_op::op.name) return line_with(file, {subject});
  if (subject == "call-site") return call_site(file, line_with(file, {".ColorEasing"}).line == 0);
  if (subject == "scale" || subject.ends_with("color")) return call_site(file, subject != "scale");
  // A law has no op of its own, so the case that broke it tells what it is about.
  const bool is_law =
      check.op.empty() && check.shown_by.empty() && !check.failures.empty() && check.failures[0].witness;
  const Op* op = find_op(is_law ? check.failures[0].witness->request.op : check.op);
  return op == &effekseer::gpu_speed_op::op || op == &effekseer::lint_op::op ? copy.function : file.at(0);
}

/// All that a shader answered in the checks that it failed, for `Finding::behaviour`.
std::string behaviour_of(const TargetResult& result) {
  std::string behaviour;
  for (const CheckResult& check : result.checks) {
    if (check.status() != CheckResult::Status::failed) continue;
    behaviour += fmt::format("{} {} {} {}\n", check.name, check.counts.failed, check.deviation,
                             check.failures.front().message);
    for (const Case& observed : check.observed) behaviour += to_text(observed.reply.out);
  }
  return behaviour;
}

void add_copy(const Copy& copy, bool is_original_sound, ChecklistItem& item) {
  const auto& checks = copy.result.checks;
  item.values += copy.result.counts().values;
  for (const CheckResult& check : checks) add_waived(check, place_of(check, copy), item);
  // A wrong cubic fails every check that rests on it, so the first failure says it all.
  const auto failed = std::ranges::find(checks, CheckResult::Status::failed, &CheckResult::status);
  if (!copy.facts.not_runnable.empty()) {
    item.add(Level::skipped, copy.file->at(0), copy.facts.not_runnable);
  } else if (failed != checks.end()) {
    const bool is_stale = is_original_sound && !copy.is_original();
    add_failure(*failed, is_stale ? "stale, or edited by hand; generate it again" : "shader",
                place_of(*failed, copy), item);
    item.findings.back().behaviour = behaviour_of(copy.result);
  } else if (const std::vector<std::string> gaps = gaps_of(copy.result, {}); !gaps.empty()) {
    item.add(Level::unreadable, copy.file->at(0), gaps.front());
  } else if (is_spawn_shader(*copy.file) && copy.is_translated() &&
             copy.has_judged(effekseer::gpu_layout_op::op)) {
    item.add(Level::checked, copy.file->at(0), copy.result.name + ", for its uniform layout only");
  } else if (is_spawn_shader(*copy.file) && !copy.has_judged(effekseer::gpu_spawn_op::op)) {
    item.add(Level::unreadable, copy.file->at(0), "this could not be run whole as a spawn shader");
  } else if (!is_spawn_shader(*copy.file) && !copy.has_judged(effekseer::gpu_speed_op::op)) {
    item.add(Level::unreadable, copy.file->at(0), "no speed cubic was found in this shader");
  } else {
    const bool is_here = copy.function.file == copy.file->path();
    item.add(Level::checked, is_here ? copy.function : copy.file->at(0), copy.result.name);
  }
}

/// Both sides of a known defect pass, so a fix that was not carried to every copy shows only here.
void check_same_defects(const Copy& original, const Copy& copy, ChecklistItem& item) {
  for (const auto& [id, finding] : copy.result.defects) {
    const auto source = original.result.defects.find(id);
    const bool is_fixed = finding.state == DefectState::fixed;
    if (source == original.result.defects.end() || (source->second.state == DefectState::fixed) == is_fixed)
      continue;
    item.add(Level::failure, copy.file->at(0),
             fmt::format("stale: this copy {} {}, unlike {}; generate it again",
                         is_fixed ? "has fixed" : "still has", id, original.file->path()));
  }
}

std::string folder_of(const SourceFile& file) { return file.path().substr(0, file.path().rfind('/')); }
std::string backend_of(const SourceFile& file) { return file.path().substr(0, file.path().rfind("/Shader")); }

/// Each shader is run on the layout that it declares, so only here does it show if two disagree.
void check_same_layout(const Copy& spawn, const Copy& update, ChecklistItem& item) {
  if (!is_spawn_shader(*spawn.file) || folder_of(*spawn.file) != folder_of(*update.file) ||
      spawn.facts.particle_layout.empty() || update.facts.particle_layout.empty() ||
      spawn.facts.particle_layout == update.facts.particle_layout) {
    return;
  }
  item.add(Level::failure, spawn.file->at(0),
           fmt::format("stale: this lays a particle out otherwise than {}; generate both again",
                       update.file->path()));
}

/// The hand-written shader of the same name, or else every one. A header also comes from its backend's text.
std::vector<const Copy*> sources_of(const Copy& copy, const std::vector<Copy>& copies) {
  const auto is_namesake = [&](const Copy& other) { return stem_of(*other.file) == stem_of(*copy.file); };
  const bool has_original = std::ranges::any_of(
      copies, [&](const Copy& other) { return other.is_original() && is_namesake(other); });
  std::vector<const Copy*> sources;
  for (const Copy& other : copies) {
    const bool is_its_text = is_generated_header(*copy.file) && !is_generated_header(*other.file) &&
                             is_namesake(other) && backend_of(*other.file) == backend_of(*copy.file);
    if (is_its_text || (other.is_original() && (is_namesake(other) || !has_original)))
      sources.push_back(&other);
  }
  return sources;
}

/// What cannot be run whole must change when its source does, and only then. A change that no generator would
/// carry over, as in a function that the shader never calls, allows either.
void check_regenerated(const Copy& copy, const std::vector<Copy>& copies, const Subject& subject,
                       const GateOptions& options, ChecklistItem& item) {
  const Checkout& now = subject.now.files;
  const Checkout& base = subject.base->files;
  const SourceFile* old_copy = base.find(copy.file->path());
  if (old_copy == nullptr) return;
  const bool has_changed =
      old_copy->text() != copy.file->text() && whole_code(*old_copy, base) != whole_code(*copy.file, now);
  const bool keeps_names = copy.facts.not_runnable.empty();
  for (const Copy* source : sources_of(copy, copies)) {
    const SourceFile* old = base.find(source->file->path());
    if (old != nullptr && whole_code(*old, base) == whole_code(*source->file, now)) continue;
    if (has_changed || old == nullptr) return;
    if (!source->is_translated() &&
        reached_code(*old, base, keeps_names) == reached_code(*source->file, now, keeps_names))
      continue;
    item.add(Level::failure, copy.file->at(0),
             fmt::format("stale: the code of {} differs from the base, and this does not; generate it again",
                         source->file->path()));
    return;
  }
  if (!has_changed) return;
  // Upstream's generator is part of the submodule LLGI, and each backend has scripts that make its headers.
  if (differs_from_revision(options.checkout, options.base,
                            {"Dev/Cpp/3rdParty/LLGI", backend_of(*copy.file) + "/compile*"})) {
    item.add(
        Level::decision, copy.file->at(0),
        "this changed with its generator, though its source did not. It cannot be run whole, so review it");
  } else {
    item.add(Level::failure, copy.file->at(0),
             "this differs from the base though its source does not, and it cannot be run whole; change the "
             "hand-written HLSL and generate it again");
  }
}

/// A backend that compiles headers needs one for its update shader.
void check_header_exists(const Copy& copy, const Checkout& checkout, ChecklistItem& item) {
  const std::string& path = copy.file->path();
  const std::size_t folder = path.rfind("/Shader/");
  if (folder == std::string::npos || !stem_of(*copy.file).ends_with("_cs")) return;
  const std::string headers = path.substr(0, folder) + "/ShaderHeader";
  const std::string header = fmt::format("{}/{}.h", headers, stem_of(*copy.file));
  if (checkout.under(headers).empty() || checkout.find(header) != nullptr) return;
  item.add(Level::failure, copy.file->at(0), fmt::format("its generated header {} is missing", header));
}

}  // namespace

void check_shaders(const Subject& subject, const GateOptions& options, Checklist& checklist,
                   const std::function<void()>& meanwhile) {
  ChecklistItem& item = checklist.cubic();
  const Revision& revision = subject.now;
  if (!revision.files.has_gpu_particles()) return meanwhile();
  std::vector<Copy> copies = find_copies(revision.files);
  parallel_for(copies.size() + 1,
               [&](std::size_t i) { i == 0 ? meanwhile() : run_copy(copies[i - 1], options, revision); });
  if (std::ranges::all_of(copies, [](const Copy& copy) { return !copy.facts.not_runnable.empty(); })) {
    item.add(Level::unreadable, {std::string(cpp_folder)},
             "this checkout has GPU particles, but no shader with the speed cubic that can be run");
  }
  const bool is_original_sound = std::ranges::all_of(copies, [](const Copy& copy) {
    return !copy.is_original() || verdict_of(copy.result) == Verdict::pass;
  });
  for (const Copy& copy : copies) {
    add_copy(copy, is_original_sound, item);
    check_header_exists(copy, revision.files, item);
    for (const auto& [id, defect] : copy.result.defects) checklist.note_defect(id, defect, copy.file->at(0));
    for (const Copy& other : copies) {
      check_same_layout(copy, other, item);
      if (other.is_original() && !copy.is_original() && is_original_sound &&
          verdict_of(copy.result) == Verdict::pass)
        check_same_defects(other, copy, item);
    }
    if (subject.base != nullptr && !copy.is_original() && !copy.was_run_whole())
      check_regenerated(copy, copies, subject, options, item);
  }
}

}  // namespace easecheck::gate
