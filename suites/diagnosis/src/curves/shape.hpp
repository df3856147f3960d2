// One curve of any family, computed by the model's own formula with some of its constants changed.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "reference/model.hpp"
#include "reference/number/tape.hpp"
#include "vectors/family.hpp"

namespace easecheck::diagnosis {

struct Faults;

struct Shape {
  const Model* model = nullptr;
  bool has_settings = false;  ///< Whether the case gives the next three, and not the defaults.
  double duration = 1;
  double amplitude = 0;
  double period = 0;
  std::array<double, 3> coefficients{};  ///< Of a preset.

  // `as` sets these.
  const Family* family = nullptr;
  const Faults* faults = nullptr;
  std::int32_t id = 0;
  CurveTraits traits;

  /// Another curve with the same settings.
  Shape as(const Family& other_family, std::int32_t other_id) const;

  /// Of the curve that it computes, if it is an alias.
  std::string name() const;

  bool is(Form form) const { return traits.form == form; }

  /// 0 for In, 1 for Out and 2 for InOut. A Flash has none: only its strokes have a direction.
  std::optional<int> mode() const;

  /// Of a Quad, Cubic, Quart or Quint; else 0.
  int power() const;
};

/// The curve that a case asks for by its id, if the op is that of its family's table.
std::optional<Shape> shape_in_table(const Op& op, const Field& in, const Model& model);

/// A way to write a curve: as the model does, as textbooks do, or by reflection of their In or their Out.
enum class Writing { model, direct, from_in, from_out };

struct Tuning {
  /// Pairs of a constant of the formula and what stands in its place, with either sign.
  std::vector<std::pair<double, double>> constants;
  std::optional<double> amplitude;
  bool pinned = true;          ///< Whether the special cases at the ends apply.
  bool rescaled = false;       ///< Each 2^x is stretched so that 2^-10 becomes 0.
  bool quarter_phase = false;  ///< Elastic's phase is a quarter of a period at any amplitude.
  double phase = 0;            ///< Added to the argument of each sine, in whole waves.
  bool mirrored = false;  ///< An In, or the first half of an InOut, is the reflection of what follows it.
  Writing writing = Writing::model;
};

/// In binary64. NaN where the model is indeterminate.
double value_of(const Shape& shape, double t, const Tuning& tuning = {});

/// Times on the same piece of a formula give the same tape. Its inputs are `inputs_of` and have
/// `input_names`.
Tape trace(const Shape& shape, double t, Writing writing = Writing::model);
std::vector<double> inputs_of(const Shape& shape, double t);
const std::vector<std::string>& input_names(const Shape& shape);

/// The step at `root` as a formula, with `names` for the inputs.
std::string text_of(const Tape& tape, int root, const std::vector<std::string>& names);

}  // namespace easecheck::diagnosis
