// The table of ops. An op is one question that an implementation can be asked, with the model's answer to it.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "reference/model.hpp"
#include "vectors/field.hpp"

namespace easecheck {

class Choices;
struct Request;
struct Scripting;
struct Variation;

/// The number type in which a formula is computed. `altered` is for `altered_reading` alone.
enum class Reading { binary32, binary64, exact, bounded, altered };

/// Takes a case: a name that is unique in its check, and its input.
using AddCase = std::function<void(std::string name, Json in)>;

/// How far the samples of an op may stray, if its standard prescribes no arithmetic.
struct Tolerance {
  std::string_view quantity;  ///< What the error is an error in, such as "time".
  double limit = 0;           ///< Beyond rounding. The op's bounded reading allows for it.

  /// The error of each item of an answer's `value`, beyond rounding. Empty if this input has no such measure.
  std::vector<double> (*errors)(const Field& in, const std::vector<double>& values);
};

struct Op {
  std::string_view name;
  std::string_view summary;

  /// Every field that `in` may have, with the members of an object in brackets: "kind start(min max) t".
  std::string_view inputs;

  /// The part of a check's name after the op, such as the curve.
  std::string (*subject)(const Field& in, const Model& model);

  /// The model's answer in its judged form: see `read` in reading.hpp. Throws an Error if `in` is malformed.
  Json (*answer)(const Field& in, const Model& model, Reading reading);

  /// Optional: the bounded and altered readings, where following each path through `answer` would not do.
  /// `given` is what an implementation answered, or null. It may narrow the bounds of a run to the course
  /// that it took.
  Json (*bounds)(const Field& in, const Model& model, Reading reading, const Json* given) = nullptr;

  /// The cases aimed at ends, breakpoints and branches. They are the golden vectors.
  void (*aim)(const AddCase& add, const Model& model);

  /// Optional: the factors whose values are to be combined.
  std::vector<Variation> (*vary)(const Model& model) = nullptr;

  /// Optional: further cases for live targets that are too bulky to store, such as dense grids of times.
  void (*probe)(const AddCase& add, Choices& choices, const Model& model) = nullptr;

  /// Optional: one random valid input.
  Json (*draw)(Choices& choices, const Model& model) = nullptr;

  /// Optional: why the input is one that a tool should refuse, or empty.
  std::string (*damage)(const Field& in, const Model& model) = nullptr;

  /// Both or neither: if the judged form is not `out` itself, the ways to `out` and back. `expected` is the
  /// model's judged form.
  Json (*to_wire)(const Json& judged) = nullptr;
  Json (*from_wire)(const Field& out, const Json& expected) = nullptr;

  std::vector<const Defect*> defects;

  /// Optional inputs, which are sent only to an adapter that announces them.
  std::vector<std::string_view> extras;

  /// Members of `out` whose presence is part of the answer.
  std::vector<std::string_view> conditional;

  /// Whether the model or the cases differ between the releases of its family.
  bool by_release = false;

  /// An op that runs on a GPU is judged by Vulkan's rules, whatever the adapter says.
  Arithmetic arithmetic = Arithmetic::ieee;

  /// Optional: its inputs are programs, and `extras` names the features that they may use.
  const Scripting* scripting = nullptr;

  /// Optional. Such an op has no one right set of bits, and a report gives its worst error even if it passes.
  const Tolerance* tolerance = nullptr;

  Request request(Json in) const;
};

/// Those of every family.
std::span<const Op* const> ops();

/// Null for an unknown name.
const Op* find_op(std::string_view name);

/// Throws an Error that lists the ops.
const Op& op_named(std::string_view name);

/// Throws an Error that names the first field, at any depth, which is not among the op's inputs.
void require_known_inputs(const Op& op, const Json& in);

/// Without such fields. An answer may have members of its own, and may go on as the input of another op.
Json only_known_inputs(const Op& op, const Json& in);

/// "OP/SUBJECT".
std::string check_name(const Op& op, const Json& in, const Model& model);

/// Text as the subject of a check: what is not plain is percent-encoded, so that a name is one shell word.
std::string subject_text(std::string_view text);

}  // namespace easecheck
