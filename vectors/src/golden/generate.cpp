#include <fmt/core.h>

#include <bit>
#include <cmath>
#include <functional>

#include "platform/parallel.hpp"
#include "vectors/expectation.hpp"
#include "vectors/family.hpp"
#include "vectors/golden.hpp"
#include "vectors/variation.hpp"

namespace easecheck {
namespace {

/// The tree with each real number as the hexadecimal of its binary32 bits.
Json bits_of(Json tree) {
  if (tree.is_structured()) {
    for (Json& child : tree) child = bits_of(std::move(child));
    return tree;
  }
  const std::optional<double> value = json_number(tree);
  if (!value || tree.is_number_integer()) return tree;
  return std::isnan(*value) ? "7fc00000"
                            : fmt::format("{:08x}", std::bit_cast<std::uint32_t>(static_cast<float>(*value)));
}

Json ids_of(const std::vector<const Defect*>& defects) {
  Json ids = Json::array();
  for (const Defect* defect : defects) ids.push_back(defect->id);
  return ids;
}

/// The answers of a build that still has the defects which upstream mended during the release, if they show.
void add_early_answers(Json& answers, const Op& op, const Json& in, const Model& early) {
  const Json shipped = expected(op, in, early);
  std::vector<const Defect*> others = defects_shown(op, in, early, shipped);
  std::vector<const Defect*> present = others;
  const auto is_mended = [&](const Defect* defect) { return defect->mended_in == early.release; };
  std::erase_if(others, is_mended);
  std::erase_if(present, std::not_fn(is_mended));
  for (unsigned subset = 0; !present.empty() && subset < 1U << others.size(); ++subset) {
    const Model model = with_fixes(early, others, subset);
    answers["fixed"].push_back({{"defects", ids_of(model.fixed)},
                                {"present", ids_of(present)},
                                {"accept", acceptance(op, in, model)}});
    if (subset == 0) answers["fixed"].back()["out"] = wire_form(op, shipped);
  }
}

struct Aimed {
  const Op* op;
  Model model;
  std::string name;
  Json in;
  Json answers;
};

std::vector<Aimed> aimed_cases(const Model& base) {
  std::vector<Aimed> cases;
  for (const Op* op : ops()) {
    const Release newest = Model().release;
    const std::span<const Release> releases =
        op->by_release ? family_of(*op).releases : std::span(&newest, 1);
    for (const Release release : std::vector(releases.rbegin(), releases.rend())) {
      const Model model{.release = release, .extension = base.extension};
      const auto add = [&](const std::string& name, const Json& in) {
        cases.push_back({op, model, check_name(*op, in, model) + '/' + name, in});
      };
      add_golden_cases(*op, add, model);
    }
  }
  return cases;
}

}  // namespace

Json golden_answers(const Op& op, const Json& in, const Model& model) {
  const Json shipped = expected(op, in, model);
  Json answers = {{"out", shipped.is_null() ? Json::object() : wire_form(op, shipped)},
                  {"bits", bits_of(shipped)},
                  {"exact", expected(op, in, model, Reading::exact)},
                  {"accept", acceptance(op, in, model)}};
  const std::vector<const Defect*> defects = defects_shown(op, in, model, shipped);
  for (unsigned subset = 1; subset < 1U << defects.size(); ++subset) {
    const Model mended = with_fixes(model, defects, subset);
    answers["fixed"].push_back({{"defects", ids_of(mended.fixed)}, {"accept", acceptance(op, in, mended)}});
  }
  if (const std::optional<Model> early = early_model(op, model)) add_early_answers(answers, op, in, *early);
  const std::string damage = op.damage != nullptr ? op.damage(Field(in, "in"), model) : "";
  if (!damage.empty()) answers["damaged"] = damage;
  return answers;
}

VectorSet generate_vectors(const Model& model) {
  std::vector<Aimed> cases = aimed_cases(model);
  parallel_for(cases.size(), [&](std::size_t i) {
    cases[i].answers = golden_answers(*cases[i].op, cases[i].in, cases[i].model);
  });

  // Releases that agree on a case share its line. Where an older one differs, its name ends in "@RELEASE".
  VectorSet vectors;
  std::multimap<std::string, std::pair<const Aimed*, std::size_t>> placed;
  for (const Aimed& aimed : cases) {
    std::vector<Json>& lines = vectors[std::string(aimed.op->name) + ".jsonl"];
    const std::string_view release = release_name(aimed.model.release);
    const auto [first, last] = placed.equal_range(aimed.name);
    const auto same = std::find_if(first, last, [&](const auto& entry) {
      return same_bits(entry.second.first->in, aimed.in) &&
             same_bits(entry.second.first->answers, aimed.answers);
    });
    if (same != last) {
      lines[same->second.second]["releases"].push_back(release);
      continue;
    }
    Json line = {{"name", first == last ? aimed.name : fmt::format("{}@{}", aimed.name, release)},
                 {"op", aimed.op->name}};
    if (aimed.op->by_release) line["releases"] = {release};
    line["in"] = aimed.in;
    line.update(aimed.answers);
    placed.emplace(aimed.name, std::pair(&aimed, lines.size()));
    lines.push_back(std::move(line));
  }
  return vectors;
}

}  // namespace easecheck
