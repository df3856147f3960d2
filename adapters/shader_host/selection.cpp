#include "selection.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "platform/error.hpp"

namespace easecheck::shader_host {
namespace {

using Parameters = std::vector<std::uint32_t>;

bool takes_time(const gpu::Function& function) { return function.parameters == Parameters{1}; }
bool takes_time_then_coefficients(const gpu::Function& function) {
  return function.parameters == Parameters{1, 3};
}

bool could_be_cubic(const gpu::Function& function) {
  return takes_time_then_coefficients(function) || function.parameters == Parameters{3, 1};
}

bool is_candidate(const gpu::Function& function) { return takes_time(function) || could_be_cubic(function); }

const gpu::Function* find_cubic(const std::vector<gpu::Function>& all, bool by_signature) {
  const auto named = std::ranges::find_if(all, [](const gpu::Function& function) {
    return could_be_cubic(function) && folded(function.name) == "easingspeed";
  });
  if (named != all.end()) return &*named;
  // Generated WGSL and stripped SPIR-V have lost the name.
  const bool unique = by_signature && std::ranges::count_if(all, takes_time_then_coefficients) == 1;
  return unique ? &*std::ranges::find_if(all, takes_time_then_coefficients) : nullptr;
}

Selection select_all(const std::vector<gpu::Function>& all, std::optional<Table> table) {
  Selection selection{.table = table};
  std::set<std::string> names;
  for (const gpu::Function& function : all) {
    const std::optional<CurveName> curve = recognise_curve(function.name);
    if (!takes_time(function) || !curve || curve->in(table.value_or(Table::dotween)).empty()) continue;
    if (!names.insert(function.name).second) continue;
    selection.functions.push_back(function);
    selection.curves.push_back(curve);
  }
  // Alone, a function called "linear" is more often about colour.
  if (names.size() == 1 && folded(*names.begin()) == "linear") selection = {};
  if (const gpu::Function* cubic = find_cubic(all, selection.functions.empty())) {
    selection.functions.insert(selection.functions.begin(), *cubic);
    selection.curves.emplace(selection.curves.begin());
  }
  return selection;
}

Selection select_one(const std::vector<gpu::Function>& all, std::string_view wanted,
                     std::optional<Table> table) {
  const std::string_view name = wanted.substr(0, wanted.find('='));
  const auto function = std::ranges::find_if(
      all, [&](const gpu::Function& other) { return other.name == name && is_candidate(other); });
  if (function == all.end()) {
    throw Error(fmt::format("there is no easing function {}. {}", name, describe_candidates(all)));
  }
  const bool renamed = name != wanted;
  if (!takes_time(*function) && !renamed) return {{*function}, {std::nullopt}};
  if (!takes_time(*function))
    throw Error(fmt::format("{} takes more than a time, so it is no named curve", name));
  const std::string_view meaning = renamed ? wanted.substr(name.size() + 1) : name;
  const std::optional<CurveName> curve = recognise_curve(meaning);
  if (!curve) {
    throw Error(
        fmt::format("{} is not the name of a curve. Say which one the function computes, as #{}=OutQuad "
                    "for DOTween's or #{}=EaseOutQuadratic for Effekseer's",
                    meaning, name, name));
  }
  if (renamed) table = meaning == curve->effekseer ? Table::effekseer : Table::dotween;
  return {{*function}, {curve}, table};
}

}  // namespace

Selection select_functions(const std::vector<gpu::Function>& all, std::string_view wanted) {
  if (wanted == "dotween") return select_all(all, Table::dotween);
  if (wanted == "effekseer") return select_all(all, Table::effekseer);
  std::vector<std::string> names;
  for (const gpu::Function& function : all) {
    if (takes_time(function)) names.push_back(function.name);
  }
  return wanted.empty() ? select_all(all, table_of(names)) : select_one(all, wanted, table_of(names));
}

std::string describe_candidates(const std::vector<gpu::Function>& all) {
  constexpr int shown_limit = 50;
  std::string list;
  int count = 0;
  for (const gpu::Function& function : all) {
    if (!is_candidate(function) || ++count > shown_limit) continue;
    list += fmt::format("\n  {} ({}) at {}", function.name, takes_time(function) ? "t" : "t and coefficients",
                        function.location.text());
  }
  if (count == 0) return "No function returns a float from a float, or from a float and a vector of three.";
  if (count > shown_limit) list += fmt::format("\n  and {} more", count - shown_limit);
  return "Name one of these candidates with #FUNCTION:" + list;
}

}  // namespace easecheck::shader_host
