// What two runtimes draw of one effect, and why that differs.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "adapters/adapter.hpp"
#include "adapters/player.hpp"
#include "suites/inspect.hpp"
#include "suites/result.hpp"

namespace easecheck::diff {

template <class T>
struct Sides {
  T before;
  T after;
};

struct Options {
  Sides<Command> players;
  bool exact = false;            ///< Whether every bit counts, and not only what could be seen.
  std::optional<double> frames;  ///< How many to compare, if the user says so.
};

/// The name of the quantity that is the number of a node's instances.
inline constexpr std::string_view instance_count = "instances";

/// How one quantity of one node differs, over the whole effect.
struct Difference {
  std::string path;    ///< Of the node in the binary.
  inspect::Node node;  ///< As the editor shows it, if that is known.
  std::string quantity;
  std::string unit;
  double first_frame = 0;

  // Where it is largest.
  double size = -1;  ///< Infinite if only one side has a number.
  double frame = 0;
  std::size_t instance = 0;
  std::size_t component = 0;
  Sides<float> values{};

  /// The size in multiples of the least that could be seen. It ranks unlike quantities.
  double weight() const;
};

/// A parameter that the two sides play differently, and what the model says of them.
struct Cause {
  enum class Right { before, after, both, neither };

  inspect::Node node;
  std::string site;
  Right right = Right::both;
  std::string defect;  ///< The id of the known defect that one side has, or empty.
  std::string text;
};

struct EffectDiff {
  enum class Outcome { same, differs, not_played };

  std::string file;
  Outcome outcome = Outcome::same;
  std::string trouble;                  ///< Why a side did not play it to the end, or empty.
  std::vector<Difference> differences;  ///< Heaviest first.
  std::vector<Cause> causes;
  std::vector<std::string> missing;  ///< The resources that were not found.
  std::vector<std::string> notes;    ///< What was not compared.
  double frames = 0;
  std::uint64_t values = 0;

  /// Of an effect that differs. It is infinite if a side does not play it to the end.
  double weight() const;
};

/// Plays an effect on both sides at once, in constant memory.
EffectDiff compare(const Performance& performance, const Options& options);

/// Plays it again, for the old over the new of the instance with each difference.
std::vector<Plot> plots_of(const Performance& performance, const Options& options,
                           std::span<const Difference> differences);

/// Whether the model has a parameter that could lie behind one of the differences.
bool has_suspects(const EffectDiff& diff, const inspect::Inspection& inspection, double step);

/// Asks both runtimes how they play each such parameter, and holds their answers to the model.
std::vector<Cause> causes_of(const EffectDiff& diff, const inspect::Inspection& inspection, double step,
                             const Sides<Adapter*>& runtimes);

}  // namespace easecheck::diff
