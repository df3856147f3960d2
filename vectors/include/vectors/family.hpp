// A family is a body of easing that we model. Generic code knows one only by this descriptor.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "vectors/op.hpp"
#include "vectors/spelling.hpp"

namespace easecheck {

struct CurveReadings;
struct Law;
struct NamedCurve;

/// An op whose answer is a curve of the time, which can therefore be swept.
struct CurveOp {
  const Op* op;
  CurveReadings (*formula)(const Field& in, const Model& model);  ///< `in` needs no times.
};

struct TableEntry {
  std::int32_t id = 0;
  bool required = true;  ///< Whether a target that has the table is expected to have this curve.
};

struct CurveTraits {
  Form form = Form::other;
  std::optional<Direction> direction;  ///< If there is one, the In, Out and InOut have consecutive ids.
  double amplitude = 0;                ///< The default of that setting, if the family's curves have it.
  std::string_view author;             ///< Whose formula it is, if other families differ from it.
  std::optional<std::int32_t> alias_of;
};

/// The constants of Back, Elastic and Expo as a family's formulas spell them, or 0 for one that they lack.
struct CurveParameters {
  double overshoot = 0;
  double in_out_overshoot_factor = 0;
  double period = 0;
  double in_out_period_factor = 0;
  double exponent = 0;  ///< The k of 2^(k x).
};

/// How a target that has only another family's op can answer `op`.
struct StandIn {
  const Op* op;
  const Op* through;
  std::vector<Json> (*inputs)(const Json& in);  ///< Of `through`. The first that is supported counts.
};

struct Family {
  std::string_view name;   ///< The start of the names of its ops.
  std::string_view title;  ///< As sentences name it.
  std::span<const Op* const> ops;

  /// The first asks for a curve of the table, whose id is its input `selector`. Empty if there is no table.
  std::span<const CurveOp> curve_ops;
  std::string_view selector;

  /// The curves that need nothing but their id.
  std::vector<TableEntry> (*table)(const Model& model) = [](const Model&) {
    return std::vector<TableEntry>();
  };
  std::string (*curve_name)(std::int32_t id, const Model& model);
  CurveTraits (*traits)(std::int32_t id) = [](std::int32_t) { return CurveTraits(); };
  CurveParameters parameters;

  /// Optional: the curves of one of `curve_ops` that need more than an id.
  std::vector<NamedCurve> (*presets)(const Op& op, const Model& model) = nullptr;

  /// The ops that a module of a script may answer with one export: `dotweenTween` for dotween.tween.
  std::span<const Op* const> exports;

  std::span<const Release> releases;  ///< Oldest first. Empty if only one is modelled.
  std::span<const Defect* const> defects;

  /// Optional: its laws beyond those that every curve and op has. The model must outlive them.
  std::vector<Law> (*laws)(const Model& model) = nullptr;

  /// Optional: why a check's own cases cannot be judged, and which check stands in for it; or empty.
  std::string (*judged_elsewhere)(std::string_view check, const Model& model) = nullptr;

  /// The ops that hold a target to the table. A family that has any can be named by --reference.
  std::span<const Op* const> table_ops;
  std::span<const StandIn> stand_ins;

  /// Optional: why a wrong answer to this request counts only under --exact, or empty. `offered` tells which
  /// ops the target has.
  std::string (*excuse)(const Request& request, const std::function<bool(const Op&)>& offered) = nullptr;

  const Op& table_op() const { return *curve_ops.front().op; }
  bool is_table_op(const Op& op) const { return !curve_ops.empty() && &op == &table_op(); }
};

/// The rows of registry.def.
std::span<const Family* const> families();

const Family& family_of(const Op& op);

/// The first reason that any family's `judged_elsewhere` gives.
std::string judged_elsewhere(std::string_view check, const Model& model);

/// Those of every family.
std::span<const Defect* const> known_defects();

}  // namespace easecheck
