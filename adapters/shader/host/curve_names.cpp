#include "curve_names.hpp"

#include <algorithm>
#include <cctype>
#include <map>
#include <vector>

#include "vectors/dotween/family.hpp"
#include "vectors/effekseer/family.hpp"

namespace easecheck::shader_host {
namespace {

struct Spelled {
  std::vector<std::string> spellings;  ///< Folded.
  CurveName curve;
};

/// DOTween's curves, each with Effekseer's name for the same form. A name may have a prefix, so the order is
/// Linear, then InOut before the Out that it ends in, then In, and last Flash, which other names end in.
std::multimap<int, Spelled> spelled_curves() {
  std::multimap<int, Spelled> ranked;
  for (const TableEntry& ease : dotween::family.table({})) {
    const CurveTraits traits = dotween::family.traits(ease.id);
    Spelled spelled{.curve = {dotween::family.curve_name(ease.id, {})}};
    for (const std::string& name : spellings_of(traits.form, traits.direction, Dialect::shader))
      spelled.spellings.push_back(folded(name));
    for (const TableEntry& type : effekseer::family.table({})) {
      const CurveTraits other = effekseer::family.traits(type.id);
      if (other.form == traits.form && other.direction == traits.direction)
        spelled.curve.effekseer = effekseer::family.curve_name(type.id, {});
    }
    const int rank = traits.direction              ? 3 - static_cast<int>(*traits.direction)
                     : traits.form == Form::linear ? 0
                                                   : 4;
    ranked.emplace(rank, std::move(spelled));
  }
  return ranked;
}

bool erase_once(std::string& text, std::string_view part) {
  const std::size_t at = text.find(part);
  if (at != std::string::npos) text.erase(at, part.size());
  return at != std::string::npos;
}

std::string without_ease(std::string_view name) {
  std::string rest = folded(name);
  if (!erase_once(rest, "easing")) erase_once(rest, "ease");
  return rest;
}

bool is_spelling_of(std::string_view name, std::string_view curve) {
  const std::string rest = without_ease(name);
  const std::string wanted = without_ease(curve);
  if (rest == wanted) return true;
  for (const std::string mode : {"inout", "out", "in"}) {
    if (!wanted.starts_with(mode)) continue;
    // What comes before a bare "EaseOut" is a form, and no prefix.
    if (wanted == mode) return false;
    if (rest == wanted.substr(mode.size()) + mode) return true;
    break;
  }
  return folded(name).ends_with("ease" + wanted);
}

}  // namespace

std::string folded(std::string_view name) {
  std::string letters;
  for (const unsigned char c : name) {
    if (std::isalnum(c) != 0) letters += static_cast<char>(std::tolower(c));
  }
  return letters;
}

std::optional<CurveName> recognise_curve(std::string_view name) {
  std::string rest = folded(name);
  if (rest.find("outin") != std::string::npos) return {};  // A mode that neither table has.
  // A name that says "ease" may have a prefix, such as a library's own.
  const bool any_prefix =
      static_cast<int>(erase_once(rest, "easing")) + static_cast<int>(erase_once(rest, "ease")) > 0;
  const auto is = [&](const std::string& wanted) {
    return any_prefix ? rest.ends_with(wanted) : rest == wanted;
  };
  static const std::multimap<int, Spelled> curves = spelled_curves();
  for (const auto& [rank, spelled] : curves) {
    const auto& [spellings, curve] = spelled;
    // A bare "flash" is seldom a curve.
    if (std::ranges::any_of(spellings, is) && (any_prefix || curve.dotween != "Flash")) return curve;
  }
  return {};
}

std::optional<CurveName> recognise_own_curve(std::string_view name, const OwnCurves& own) {
  auto found = own.find(name);
  if (found == own.end())
    found = std::ranges::find_if(own, [&](const auto& curve) { return is_spelling_of(name, curve.first); });
  if (found == own.end()) return {};
  return CurveName{"", found->first, found->second};
}

std::optional<Table> table_of(std::span<const std::string> names) {
  bool same_case = true;
  bool long_form = false;
  for (const std::string& name : names) {
    const std::optional<CurveName> curve = recognise_curve(name);
    if (!curve || curve->dotween == "Linear") continue;
    if (curve->effekseer.empty() || !folded(name).ends_with(folded(curve->effekseer))) return Table::dotween;
    same_case &= name.ends_with(curve->effekseer);
    long_form |= curve->effekseer != "Ease" + curve->dotween;
  }
  if (same_case != long_form) return {};
  return same_case ? Table::effekseer : Table::dotween;
}

}  // namespace easecheck::shader_host
