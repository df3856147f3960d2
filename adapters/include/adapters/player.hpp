// A player is a program that plays one effect and tells what it would draw. docs/diff.md has its protocol.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "platform/process.hpp"

namespace easecheck {

/// Our player for a built Effekseer library, which is compiled unless it is in the cache. An empty
/// `include_folder` is looked for from the library.
Command runtime_player(const std::filesystem::path& library, const std::filesystem::path& include_folder);

/// Some numbers of an instance that belong together, such as its position.
struct Quantity {
  std::string name;
  std::string unit;    ///< Or empty.
  std::string labels;  ///< A letter for each component, such as "xyz", repeated as often as needed. Or empty.
  std::size_t offset = 0;
  std::size_t count = 0;
};

struct DrawnNode {
  std::vector<Quantity> quantities;
  std::vector<float> values;  ///< A row for each instance of the last update.

  std::size_t row_size() const { return quantities.back().offset + quantities.back().count; }
  const Quantity* find(const std::string& name) const;
};

/// What a player is to play.
struct Performance {
  std::string effect;  ///< The bytes of its file.
  std::function<std::optional<std::string>(const std::string& name)> resource;
  double step = 1;  ///< The frames of an update.
  std::int32_t seed = 1;
  Seconds timeout{10};  ///< For loading, and for each update.
};

class Player {
 public:
  /// Throws an Error if the program cannot be started. The performance must outlive the player.
  Player(const Command& command, const Performance& performance);

  /// Reads the next update. Nothing is drawn once the effect is over or there is trouble.
  void advance();

  bool is_playing() const { return !is_over_ && trouble.empty(); }

  std::map<std::string, DrawnNode> nodes;  ///< By their paths, such as "2.1". They appear when first drawn.
  double length = 0;                       ///< The frame after which it only ends or repeats itself.
  std::set<std::string> missing;           ///< The resources that it asked for in vain.
  std::set<std::string> notes;
  std::string trouble;  ///< What it did instead of playing on, such as "refuses the file".

 private:
  void send(std::string_view bytes);
  bool take(const std::string& line);
  bool arrived(Process::Wait wait);

  const Performance& performance_;
  Process process_;
  bool is_over_ = false;
};

}  // namespace easecheck
