// What the files of dotween.script share.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "reference/dotween/script/script.hpp"
#include "vectors/law.hpp"
#include "vectors/op.hpp"
#include "vectors/scripting.hpp"

namespace easecheck::dotween::script_op {

struct Feature {
  std::string_view name;
  std::string_view needs;  ///< Another feature, without which no script shows this one.
};

/// Each builds on those before it, so a script is checked under the last one that it uses. The first is the
/// one that every target has.
std::span<const Feature> features();

/// What a target may report of a tween.
enum class Query { active, playing, complete, loops, elapsed };
inline constexpr std::string_view query_names[] = {"IsActive", "IsPlaying", "IsComplete", "CompletedLoops",
                                                   "Elapsed"};

inline constexpr std::string_view type_names[] = {"float",   "int",   "Vector2",
                                                  "Vector3", "Color", "Quaternion"};

/// One overload of a method. Its arguments have a letter each: v variable, p point, n number, t time,
/// i integer, b bool, e ease, l loop type, a axis, m mode of randomness, w tween and c callback.
struct Signature {
  std::string_view name;
  std::string_view arguments;
  Method method;
  std::string_view feature;
};

/// Throws an Error if the method has no such overload.
const Signature& signature_of(const Field& call);

struct Program {
  Script script;
  std::vector<Query> queries;
  Features features;  ///< With the names of its queries.

  std::string_view subject() const;
};

/// Throws an Error that names the field.
Program program_from(const Field& in);

Json answer(const Field& in, const Model& model, Reading reading);
Json bounds(const Field& in, const Model& model, Reading reading, const Json* given);
void aim(const AddCase& add, const Model& model);
Json draw(Choices& choices, const Features& announced);
std::optional<Json> simplified(const Json& in, std::size_t index);
Story story(const Json& in, const Json& expected, const Json& actual);
std::vector<Law> shake_laws(const Model& model);

/// Whether the script is well formed, and DOTween runs it to its end.
bool is_sound(const Json& in);

/// The input for these commands. Its variables are those that they name of x, y, z and w (float), n (int),
/// u (Vector2), v (Vector3), c (Color) and r (Quaternion). It asks for all that a target may report.
Json input_of(Json commands);

}  // namespace easecheck::dotween::script_op
