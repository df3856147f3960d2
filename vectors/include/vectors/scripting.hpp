// What an op whose inputs are programs tells the generic code. Few implementations can run every program, so
// a target announces its features as the op's extras, and is sent only programs that keep to them.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "vectors/json_fwd.hpp"

namespace easecheck {

class Choices;

using Features = std::set<std::string>;

/// A failed program in words, each part of several lines.
struct Story {
  std::string program;
  std::string expected;
  std::string actual;
};

struct Scripting {
  /// Those that a target must have announced.
  Features (*needs)(const Json& in);

  /// An aimed program, without the observations that such a target cannot make.
  Json (*fitted)(Json in, const Features& announced);

  Json (*draw)(Choices& choices, const Features& announced);

  /// The program after its `index`th simplification: null if that leaves no valid one, and nothing after the
  /// last.
  std::optional<Json> (*simplified)(const Json& in, std::size_t index);

  /// Ends a program and two answers at the command to which a field of the answer belongs.
  void (*cut)(std::string_view field, Json& in, Json& expected, Json& actual);

  /// `actual` may have any shape.
  Story (*story)(const Json& in, const Json& expected, const Json& actual);

  /// What to say of a right answer that took another course than the original's, or empty.
  std::string (*remark)(const Json& expected, const Json& actual);

  /// The program with the random numbers that it leaves to the target, for when the model is the target.
  Json (*with_own_draws)(Json in);

  /// The ease that a program is about, if it asks for nothing else that a target may lack. Otherwise empty.
  std::string (*sole_ease)(const Json& in);

  /// A field of the answer, as a user would call it.
  std::string (*field_name)(const std::string& field, const Json& in);
};

}  // namespace easecheck
