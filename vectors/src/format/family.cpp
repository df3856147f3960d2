#include "vectors/family.hpp"

#include <algorithm>

#include "platform/error.hpp"
#include "vectors/curve_readings.hpp"
#include "vectors/curves.hpp"

namespace easecheck {
namespace {

template <class Item>
std::vector<Item> of_all_families(std::span<const Item> Family::*list) {
  std::vector<Item> items;
  for (const Family* family : families()) std::ranges::copy(family->*list, std::back_inserter(items));
  return items;
}

void add_presets(std::vector<NamedCurve>& curves, const Family& family, const Op& op, const Model& model) {
  if (family.presets != nullptr) std::ranges::move(family.presets(op, model), std::back_inserter(curves));
}

}  // namespace

std::span<const Op* const> ops() {
  static const auto all = of_all_families(&Family::ops);
  return all;
}

std::span<const Defect* const> known_defects() {
  static const auto all = of_all_families(&Family::defects);
  return all;
}

const Family& family_of(const Op& op) {
  return **std::ranges::find_if(
      families(), [&](const Family* family) { return std::ranges::count(family->ops, &op) > 0; });
}

std::string judged_elsewhere(std::string_view check, const Model& model) {
  for (const Family* family : families()) {
    if (family->judged_elsewhere == nullptr) continue;
    if (std::string reason = family->judged_elsewhere(check, model); !reason.empty()) return reason;
  }
  return {};
}

std::vector<NamedCurve> named_curves(const Model& model) {
  std::vector<NamedCurve> curves;
  for (const Family* family : families()) {
    if (family->curve_ops.empty()) continue;
    const Op& op = family->table_op();
    for (const auto& [id, required] : family->table(model)) {
      const Json in = {{family->selector, id}};
      curves.push_back({check_name(op, in, model), op.request(in), required});
    }
    add_presets(curves, *family, op, model);
  }
  return curves;
}

std::vector<NamedCurve> swept_curves(const Model& model) {
  std::vector<NamedCurve> curves = named_curves(model);
  for (const Family* family : families()) {
    for (const CurveOp& other : family->curve_ops) {
      if (!family->is_table_op(*other.op)) add_presets(curves, *family, *other.op, model);
    }
  }
  return curves;
}

CurveReadings curve_readings(const Request& curve, const Model& model) {
  const Op& asked = op_named(curve.op);
  for (const auto& [op, formula] : family_of(asked).curve_ops) {
    if (op == &asked) return formula(Field(curve.in, "in"), model);
  }
  throw Error(curve.op + " is no curve of the time");
}

}  // namespace easecheck
